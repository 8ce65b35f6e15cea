import type { Line } from "../../engine/battle/battle";
import { CONCEALED } from "../../engine/battle/unit";
import type { Rolled } from "../../engine/dice/command";
import { firstWord } from "../../engine/dice/palette";
import { text } from "../../engine/text";
import { storeAccount } from "../chat/model";
import { rollOf } from "../chat/rolls";
import { chosenPrivacy } from "../compat";
import { say, t } from "../language";

const verbatim = (words: string) => text("JINKEI.dice.verbatim", { words });

/** Posts a rolled command as an action's card, with no fight behind it. */
export function postRoll(
  { command, comment, secret, sum, outcome, verdict, thrown }: Rolled,
  typed: string,
  { actor, speaker }: { actor: Actor | null; speaker: ChatMessage.SpeakerData },
): Promise<ChatMessage | undefined> {
  const token = game.scenes.get(speaker.scene ?? "")?.tokens.get(speaker.token ?? "");
  const unseen = token?.hidden || actor?.statuses.has(CONCEALED);
  // Numbers taken from a sheet are shown only to those who may observe it.
  const written = firstWord(typed);
  const unit = actor && /[{｛]/.test(written) ? actor.uuid : null;
  const tone = outcome === "success" || outcome === "critical" ? "good" : "bad";
  const shown = unit ? written : command;
  const lines: Line[] = [{ text: verbatim(shown), unit, sum, ...(verdict && { verdict }), ...(outcome && { tone }) }];
  if (unit) lines.push({ text: text("JINKEI.dice.rolledAs", { command }), unit, veiled: null });

  const account = storeAccount({
    ...{ id: "", unit: null, lines, prompts: [], overruled: [], amended: false },
    title: comment ? verbatim(comment) : text(secret ? "JINKEI.dice.secret" : "JINKEI.dice.title"),
    img: (!unseen && actor?.img) || "",
    cast: unit ? { [unit]: { name: "", hidden: false } } : {},
  });
  const privacy = chosenPrivacy();
  const told = (user: User) => (privacy === "self" ? user.isSelf : user.isGM && (secret || privacy !== "public"));
  const whisper = game.users.filter(told).map(({ id }) => id);
  const summary = [shown, `→ ${sum.total}`, verdict && say(verdict), comment].filter(Boolean).join(" ");
  return ChatMessage.create({
    type: "action",
    system: { account },
    speaker: unseen ? { alias: game.user.name } : speaker,
    rolls: thrown.map((dice) => JSON.stringify(rollOf(dice))),
    whisper,
    blind: privacy === "blind",
    // Exports and other modules read this, so it has only what everyone may know.
    content: `<p>${foundry.utils.escapeHTML(whisper.length ? t("JINKEI.dice.secret") : summary)}</p>`,
  });
}
