import { seededDice } from "../../basics/seeded";
import type { Battle } from "../../core/battle";
import { gameOf } from "../../rules/game";
import { adviceFor } from "./advice";
import { after, stepsOf } from "./steps";

/**
 * Proposes and plays one turn of a battle that is only imagined, which leaves its odds remembered. Null when it cannot
 * go on.
 */
export function practise(battle: Battle, seed: number): Battle | null {
  const dice = seededDice(seed);
  if (gameOf(battle).lifecycle.stage(battle) === "unstarted") return after(battle, { type: "start" }, dice);
  const [proposal] = adviceFor(battle, Object.keys(battle.units))?.proposals ?? [];
  const [first, ...rest] = proposal?.orders ?? [];
  if (!proposal || !first) return null;
  stepsOf(battle, proposal);
  return rest.reduce((now, order) => now && (after(now, order, dice) ?? now), after(battle, first, dice));
}
