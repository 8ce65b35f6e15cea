import type { Battle } from "../../../engine/core/battle";
import { combatViewOf } from "../../state/fight/combat-view";
import { consult } from "./consult";

/** About a round of a usual fight. */
const TURNS = 16;

/** A worker's first thoughts take many times as long as its later ones, so it has them while the fight has yet to begin. */
export async function warmUp(combat: Combat.Stored): Promise<void> {
  const view = combatViewOf(combat);
  let battle: Battle | null = view.ok ? view.value.battle : null;
  for (let turn = 0; battle && turn < TURNS && !combat.started; turn++)
    battle = await consult("practise", battle, turn);
}
