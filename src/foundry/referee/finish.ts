import { reversed } from "../../engine/basics/change";
import { text } from "../../engine/basics/text";
import { nextTask } from "../host/next-task";
import { areCardsWritten } from "../state/fight/message-model";
import { readFight } from "../state/fight/read";
import { pendingOf, storedIn } from "../state/fight/record";
import { showArrived } from "../state/fight/watch";
import { writeChanges } from "../state/fight/write";
import { writeCards } from "./cards/post";
import { clearPending, commit, pendingText, restoreOverwritten } from "./commit";
import type { CombatUpdate } from "./last-valid";
import { BLOCKED, refusal, type Reply } from "./messages";
import { isReferee } from "./seat";
import { unwritten, valuesIn, warn } from "./warnings";

/**
 * Makes a Combat's pending writes, and sets about clearing them. If one is refused and the `earlier` update is given,
 * the whole command is taken back. Null if this page stopped being the referee meanwhile, and so left the rest to the
 * next referee.
 */
export async function finishWrites(combat: Combat.Stored, earlier?: CombatUpdate): Promise<Reply | null> {
  await restoreOverwritten(combat);
  const json = storedIn(combat, "pending");
  const pending = pendingOf(combat);
  if (!pending) return { ok: true };
  if (!pending.ok) return refusal(pending.reason);
  const read = readFight(combat);
  if (!read.ok) return refusal(read.reason);
  if (!isReferee()) return null;
  const fight = read.value;
  const stands = () => game.combats.has(combat.id) && storedIn(combat, "pending") === json;

  // The cards go right behind the writes, unless one of those ended without reaching the network, as a vetoed one does.
  const underWay = nextTask();
  const { requests, verify } = writeChanges(fight, pending.value.changes, pending.value.cards);
  const mayBeVetoed = await Promise.race([underWay, ...requests.map((request) => request.then(() => true))]);
  const earlyCards = mayBeVetoed || !isReferee() ? null : writeCards(fight, pending.value);
  await Promise.all([...requests, earlyCards]);
  await restoreOverwritten(combat);
  const { due, left, blocked } = await verify();
  if (!isReferee()) return null;

  if (earlier && blocked.length && stands()) {
    const cards = earlyCards ? [...new Set([...pending.value.cards, ...pending.value.undone])] : [];
    const system = { ...earlier.system, pending: pendingText(due.map(reversed), cards) };
    if (await commit(combat, { ...earlier, system }, -1)) {
      const back = await finishWrites(combat);
      if (!back) return null;
      if (back.ok) warn(back.warnings);
      return refusal(text(BLOCKED, { values: valuesIn(fight, blocked) }));
    }
  }

  if (!earlyCards) await writeCards(fight, pending.value);
  if (!isReferee()) return null;
  const warnings = unwritten(fight, left);
  if (!areCardsWritten(pending.value, fight.battle.log)) warnings.push(text("JINKEI.relay.noCard"));
  if (stands()) {
    showArrived(combat);
    clearing = clearPending(combat).then(() => {
      if (stands()) warn([text("JINKEI.relay.uncleared")]);
    });
  }
  return { ok: true, warnings };
}

let clearing: Promise<void> = Promise.resolve();

/** Only the next command waits for the pending writes to be cleared. Their sender is answered before that. */
export const untilCleared = (): Promise<void> => clearing;
