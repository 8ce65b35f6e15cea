import { commandFirst } from "../../../engine/dice/palette-line";
import { RULESET_OUTLINES } from "../../../engine/rulesets/outlines";
import { chosenPrivacy } from "../../host/compat";
import { notify, say } from "../../host/language";
import { asParagraph } from "../../host/templates";
import { publicSpeaker } from "../../referee/cards/speaker";
import { paletteOf } from "../../state/palette/names";
import { postRoll, whisperFor } from "./card";
import { takePoolCommand, warnOfChangeInComment } from "./pool-command";
import { expandFor, rollerOf, tryLine } from "./roll";

/** Sends a line of an actor's palette: a command is rolled, and anything else is posted as chat. */
export async function sendLine(line: string, actor: Actor): Promise<unknown> {
  const roller = rollerOf({ actor });
  const command = commandFirst(line, paletteOf(actor).values, RULESET_OUTLINES.get(roller.ruleset)?.dice);
  if (takePoolCommand(command, roller)) return;
  const rolled = tryLine(command, roller);
  if (rolled?.ok) warnOfChangeInComment(command, roller);
  if (rolled) return rolled.ok ? postRoll(rolled.value, command, roller) : notify("warn", say(rolled.reason));
  const message = expandFor(line, actor);
  if (!message.ok) return notify("warn", say(message.reason));
  return ChatMessage.create({
    speaker: publicSpeaker(roller.speaker),
    whisper: whisperFor(chosenPrivacy()),
    content: asParagraph(message.value),
  });
}
