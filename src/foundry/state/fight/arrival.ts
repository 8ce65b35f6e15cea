import { same, valueAt } from "../../../engine/basics/change";
import { isDormant } from "./in-use";
import { areCardsWritten } from "./message-model";
import { readFight } from "./read";
import { latestCommandIn, logOf, pendingOf, storedIn } from "./record";
import { isLate, type Stamp } from "./stamp";

/*
 * A command's writes reach a page one by one. The page draws once, when the last is in. It sees that for itself, a round
 * trip before the referee clears the pending writes.
 */

/** The pending writes that this page has stopped waiting for: they have arrived, or else they are overdue. */
const waitsOver = new WeakMap<Combat, { pending: string; arrived: boolean }>();

/** Fights that a former referee has written to, and whose referee has yet to keep that or to write over it. */
const disputed = new WeakSet<Combat>();

const hasPending = (combat: Combat): boolean => !!pendingOf(combat)?.ok;

function waitOver(combat: Combat): { arrived: boolean } | null {
  const wait = waitsOver.get(combat);
  return wait?.pending === storedIn(combat, "pending") ? wait : null;
}

/** Whether a command of this fight is committed, and this page waits for its writes before it draws. */
export const isWriting = (combat: Combat): boolean => hasPending(combat) && !waitOver(combat);

/** Whether the latest command may be half written, or may yet be taken back. Unlike drawing, scripts wait this out. */
export const isUnfinished = (combat: Combat): boolean =>
  disputed.has(combat) || (hasPending(combat) && !waitOver(combat)?.arrived);

export function endWait(combat: Combat, arrived: boolean): void {
  waitsOver.set(combat, { pending: storedIn(combat, "pending"), arrived });
}

/** Reads the whole fight, so it is asked only when a command's first write or its card comes in. */
export function hasArrived(combat: Combat.Stored): boolean {
  const pending = pendingOf(combat);
  if (disputed.has(combat) || !pending?.ok || !areCardsWritten(pending.value, logOf(combat))) return false;
  const { changes } = pending.value;
  if (!changes.length) return true;
  // Its rule set is on the way. The page draws when the writes are cleared.
  if (isDormant(combat)) return false;
  const fight = readFight(combat);
  return fight.ok && changes.every(({ path, after }) => same(valueAt(fight.value.battle, path), after));
}

/** Notes an update to a Combat. True if it only cleared writes that had arrived, and so leaves nothing to draw. */
export function noteUpdate(combat: Combat, stamp: Stamp | null): boolean {
  const hadArrived = !!waitsOver.get(combat)?.arrived && !disputed.has(combat);
  if (!waitOver(combat)) waitsOver.delete(combat);
  if (!stamp) return false;

  if (storedIn(combat, "pending")) {
    if (isLate(stamp)) disputed.add(combat);
    return false;
  }
  // A clearing that crossed a former referee's commit settles nothing.
  const crossed = stamp.clearing && stamp.base !== latestCommandIn(combat);
  if (!isLate(stamp) && !crossed) disputed.delete(combat);
  return hadArrived && !!stamp.clearing;
}
