import { added } from "../../basics/sum";
import { text, type Text } from "../../basics/text";
import type { PlaceId } from "../../boards/common/layout";
import type { UnitId } from "../../core/unit";
import { boardIn, distance, postOf, rowAt, squareAt, squaresIn, squaresNear, standingPlace } from "./board";
import { ahead, apart, stepsTo } from "./squares";
import { mustYetMove, postureOf, type MechaAct, type MechaBattle } from "./state";
import { isAble, type Machine } from "./unit";

export interface Route {
  /** From the start to the end, both included. */
  places: PlaceId[];
  refusal: Text | null;
}

/** Circling in a row costs 1. A charge from one forward row into the other costs nothing, as they are one square. */
export const costOfRoute = (battle: MechaBattle, places: PlaceId[]): number =>
  added(places.slice(1).map((to, index) => (to === places[index] ? 1 : distance(battle, places[index] ?? null, to))));

export function rowRefusal(battle: MechaBattle, unit: Machine, to: PlaceId): Text | null {
  if (rowAt(battle, to)?.row.side !== unit.side) return text("JINKEI.mecha.refusal.enemyRow");
  const front = postOf(battle, unit.side, "forward");
  const holds = (other: Machine) => other.id !== unit.id && other.place === front && isAble(other);
  const deserts = battle.rules.backupsAdvance && to !== front && !Object.values(battle.units).some(holds);
  return deserts ? text("JINKEI.mecha.refusal.lastForward") : null;
}

/** An aircraft that must move, and may not leave the forward row, moves within it. */
export function mayCircle(battle: MechaBattle, unit: Machine): boolean {
  const backup = postOf(battle, unit.side, "backup");
  return backup !== null && unit.place !== backup && mustYetMove(battle, unit) && !!rowRefusal(battle, unit, backup);
}

/** 前方と左右のどちらかにしか進めません. Nothing blocks a square, so nothing unseen can change a route. */
export function wayTo(battle: MechaBattle, unit: Machine, to: PlaceId, via: PlaceId[] = []): Route {
  const board = squaresIn(battle);
  const places = unit.place === null ? [] : [unit.place];
  if (!board || !places.length)
    return { places: [...places, to], refusal: board ? null : rowRefusal(battle, unit, to) };
  let refusal: Text | null = null;
  for (const goal of [...via, to].flatMap((id) => board.place(id) ?? [])) {
    const from = board.place(places.at(-1) ?? null) ?? goal;
    if (ahead(from, unit.facing, goal) < 0) refusal ??= text("JINKEI.mecha.refusal.behind", { place: goal.name });
    places.push(...stepsTo(from, unit.facing, goal).flatMap(({ x, y }) => board.at(x, y)?.id ?? []));
  }
  return { places, refusal };
}

export function reachOf(battle: MechaBattle, unit: Machine): PlaceId[] {
  const { movement } = postureOf(battle, unit.id);
  const board = squaresIn(battle);
  const from = squareAt(battle, unit.place);
  if (board && from) {
    return squaresNear(board, from, movement)
      .filter((to) => to !== from && apart(from, to) <= movement && ahead(from, unit.facing, to) >= 0)
      .map(({ id }) => id);
  }
  return boardIn(battle)
    .places.map(({ id }) => id)
    .filter((id) => id !== unit.place && distance(battle, unit.place, id) <= movement)
    .filter((id) => !wayTo(battle, unit, id).refusal);
}

export function placeUnit(act: MechaAct, id: UnitId, to: PlaceId | null): void {
  act.set(["units", id, "place"], standingPlace(act.battle, act.unit(id), to));
}
