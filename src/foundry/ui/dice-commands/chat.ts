import { anyBoardOf } from "../../../engine/boards/registry";
import { looksSecret } from "../../../engine/dice/secret";
import { isLacking, isPlainlyCommand, isSentence } from "../../../engine/dice/talk";
import { RULESET_OUTLINES } from "../../../engine/rulesets/outlines";
import { chosenPrivacy, keepTyped, typedText } from "../../host/compat";
import { notify, say } from "../../host/language";
import { readLayout } from "../../state/scene/store";
import { postRoll } from "./card";
import { takePoolCommand, warnOfChangeInComment } from "./pool-command";
import { DIALECTS, expandFor, rollerOf, tryLine } from "./roll";

/** "D4 is blocked" and "K9 is empty" are commands in BCDice, but on a board with such a place they are plain chat. */
function speaksOfPlace(line: string): boolean {
  const [, word] = /^([DK]\d+)\s/.exec(line.normalize("NFKC")) ?? [];
  const layout = word && canvas.scene ? readLayout(canvas.scene) : null;
  return !!layout?.ok && anyBoardOf(layout.value).places.some(({ name }) => name === word);
}

/** Takes a line typed into chat if it is a dice command. Foundry drops the line when this gives false. */
export function interceptChat(_log: unknown, message: string, data?: { speaker?: ChatMessage.SpeakerData }): boolean {
  const line = typedText(message).trim();
  if (line.startsWith("/") || ((speaksOfPlace(line) || isSentence(line)) && !looksSecret(line))) return true;
  const roller = rollerOf({ speaker: data?.speaker });
  if (takePoolCommand(line, roller, () => keepTyped(line))) return false;
  const rolled = tryLine(line, roller);
  if (!rolled) return true;
  if (rolled.ok) {
    warnOfChangeInComment(line, roller);
    void postRoll(rolled.value, line, roller);
    return false;
  }
  notify("warn", say(rolled.reason));
  const expanded = expandFor(line, roller.actor);
  const meant = expanded.ok ? expanded.value : line;
  const isCommand = isPlainlyCommand(meant, DIALECTS) || isLacking(meant, RULESET_OUTLINES.get(roller.ruleset)?.dice);
  // "K9 is empty" may have been plain chat after all, so it is still posted, unless it was meant to be secret.
  if (!isCommand && !looksSecret(meant) && chosenPrivacy() === "public") return true;
  keepTyped(line);
  return false;
}
