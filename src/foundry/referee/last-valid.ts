import type { StoredFight } from "../../engine/referee/stored-fight";
import { doneCommandsIn, latestCommandIn, storedFightIn, storedIn, turnOrderIn } from "../state/fight/record";
import { isLate, stampIn } from "../state/fight/stamp";
import { isReferee } from "./seat";

/** All that a command sets on its Combat. */
export interface CombatUpdate {
  scene?: string | null;
  round: number;
  turn: number | null;
  system: StoredFight & { pending: string; order: string[] };
}

export function currentUpdateOf(combat: Combat.Stored): CombatUpdate {
  const system = {
    ...storedFightIn(combat),
    pending: storedIn(combat, "pending"),
    order: [...turnOrderIn(combat)],
  };
  return { round: combat.round, turn: combat.turn, system };
}

/** Each Combat as the referee last saw it, and whether a stale update has since been written over that. */
export const lastValid = new WeakMap<Combat, { update: CombatUpdate; latest: string; overwritten: boolean }>();

export function rememberValid(combat: Combat.Stored): void {
  lastValid.set(combat, { update: currentUpdateOf(combat), latest: latestCommandIn(combat), overwritten: false });
}

/** A late update is kept only if it goes on from the latest command. So one that takes that command back is not. */
const follows = (combat: Combat, base: string, latest: string): boolean =>
  base === latest && (!latest || doneCommandsIn(combat).includes(latest));

export function watchCommits(onLate: (combat: Combat.Stored) => void): void {
  Hooks.on("updateCombat", ({ id }, _changes, options) => {
    const combat = game.combats.get(id ?? "");
    if (!combat || !isReferee()) return;
    const stamp = stampIn(options);
    const known = lastValid.get(combat);
    const late = !!stamp && isLate(stamp);
    const ownCommit = !!stamp && !late && !stamp.clearing;
    if (known && late && !follows(combat, stamp.base, known.latest)) known.overwritten = true;
    else if (!known?.overwritten || ownCommit) rememberValid(combat);
    if (late) onLate(combat);
  });
}
