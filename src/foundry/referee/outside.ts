import { text, type Text } from "../../engine/basics/text";
import { newAction, Refused } from "../../engine/core/act";
import { REFEREE, type CardRow, type Command, type Privacy } from "../../engine/core/battle";
import { restRule } from "../../engine/rules/rest-rules";
import { say } from "../host/language";
import { rollDie } from "../host/rolls";
import { everyActor } from "../host/world";
import { ownCardOf } from "../state/adapter/adapter";
import { outsideRecordOf, outsideUndoRefusal } from "../state/fight/outside-record";
import { breakFor, restFor, type ActorReset } from "../state/fight/resets";
import { nameOfActor, type SheetChange } from "../state/fight/sheet-changes";
import { describeSheetChange, undoSheetChanges, writeSheetChanges } from "../state/fight/sheet-writes";
import { presenceOfToken } from "../state/fight/sides";
import { attempt } from "../state/fight/write";
import { restName, restSettings } from "../state/settings/rests";
import { postCard } from "./cards/post";
import { refusal, type OutsideOrder, type OutsideRequest, type Reply } from "./messages";
import { decideByHand } from "./outside-hand";
import type { Decided } from "./outside-members";
import { decideUse } from "./outside-use";
import { isReferee } from "./seat";
import { UNWRITTEN } from "./warnings";

function doneBut(left: SheetChange[]): Reply {
  const values = [...new Set(left.map((change) => say(describeSheetChange(change))))].join(", ");
  return { ok: true, warnings: left.length ? [text(UNWRITTEN, { values })] : [] };
}

/** Everyone reads that it happened, and only an actor's observers read what it did to that actor, if they see its token. */
function cardOfResets(command: Command, title: string | Text, summary: Text, resets: ActorReset[]): Decided {
  const action = { ...newAction(command), title };
  const tokens: Decided["tokens"] = {};
  action.lines.push({ text: summary, unit: null });
  for (const { actor, rows, lines, cast } of resets.filter(({ changes }) => changes.length)) {
    const unit = actor.uuid;
    const named = lines.map((what): CardRow => ({
      text: text("JINKEI.rests.line.of", { unit: { unit }, what }),
      unit,
    }));
    action.lines.push(...[...rows, ...named].map((row) => ({ ...row, unit: row.unit ?? unit, veiled: null })));
    const { token } = actor;
    const presence = token ? presenceOfToken(token) : { hidden: false };
    const names = { ...cast, [unit]: { name: nameOfActor(actor) } };
    for (const [id, { name }] of Object.entries(names)) action.cast[id] = { name, ...presence };
    if (token) tokens[unit] = { scene: token.parent?.id ?? "", token: token.id ?? "" };
  }
  return { action, changes: resets.flatMap(({ changes }) => changes), tokens };
}

function decideResets(order: OutsideOrder<"break" | "rest" | "time">, command: Command): Decided {
  if (order.type === "break") {
    const resets = everyActor().map((actor) => breakFor(actor, order.break));
    const title = text(`JINKEI.intermission.kind.${order.break}`);
    return cardOfResets(command, title, text(`JINKEI.intermission.resets.${order.break}`), resets);
  }
  const rest =
    order.type === "time"
      ? restRule("time", { rounds: order.rounds })
      : restSettings.current().list.find(({ id }) => id === order.rest);
  if (!rest) throw new Refused(text("JINKEI.rests.refusal.noRest"), false);
  const chosen = everyActor().filter(({ uuid }) => order.actors.includes(uuid));
  const resets = chosen.map((actor) => restFor(actor, rest, rollDie));
  return cardOfResets(command, restName(rest), text("JINKEI.rests.line.passes", { rounds: rest.rounds }), resets);
}

async function undo(id: string, sender: User): Promise<Reply> {
  const reason = outsideUndoRefusal(id, sender);
  if (reason) return refusal(reason);
  const message = game.messages.get(id);
  const left = await undoSheetChanges(outsideRecordOf(message)?.changes ?? []);
  await message?.update({ system: { undone: true } });
  return doneBut(left);
}

async function pressCard(order: OutsideOrder<"card">, sender: User, privacy: Privacy): Promise<Reply> {
  const card = ownCardOf(game.messages.get(order.card));
  const reason = card ? await card.press(order.press, sender, privacy) : text("JINKEI.rests.refusal.noCard");
  return reason ? refusal(reason) : { ok: true };
}

/** The card goes first and commits it: a repeated request finds the card, and Undo finds whatever was written. */
async function commit({ action, speaker, changes, tokens }: Decided): Promise<Reply> {
  const { id, command, dice, revealed } = action;
  await attempt(() => postCard(action, null, speaker, { user: command.by.user, dice, revealed, changes, tokens }));
  if (!game.messages.has(id)) return refusal(text("JINKEI.rests.refusal.noCard"));
  return doneBut(await writeSheetChanges(changes));
}

/** Carries out what is done outside a fight. Null if this page has stopped being the referee. */
export async function refereeOutside(request: OutsideRequest, sender: User): Promise<Reply | null> {
  const { id, order, force, privacy } = request;
  if (!isReferee()) return null;
  if (game.messages.has(id)) return { ok: true };
  const isForAnyone = !force && ["use", "hand", "card", "undo"].includes(order.type);
  if (!sender.isGM && !isForAnyone) return refusal(text("JINKEI.refusal.gmOnly"));
  if (game.paused && !sender.isGM) return refusal(text("JINKEI.relay.paused"));
  if (order.type === "undo") return undo(order.card, sender);
  if (order.type === "card") return pressCard(order, sender, privacy);
  const command = { id, order, force, privacy };
  try {
    const by = { ...REFEREE, user: sender.id ?? "" };
    if (order.type === "use") return await commit(decideUse(order, command, sender));
    if (order.type === "hand") return await commit(decideByHand(order.order, command, sender));
    return await commit(decideResets(order, { ...command, by }));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { ok: false, reason: error.reason, overridable: error.overridable };
  }
}
