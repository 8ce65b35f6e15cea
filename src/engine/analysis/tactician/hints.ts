import type { Battle } from "../../core/battle";
import { unitsOf } from "../../core/battle";
import { dryRun } from "../../core/run";
import type { UnitId } from "../../core/unit";
import type { PlaceId } from "../../boards/common/layout";
import { Refused, Waiting } from "../../core/act";
import { perform } from "../../rules/commands";
import { gameOf, type Game } from "../../rules/game";
import { aimingWith } from "../../rules/picks";
import { ONCE, type Approach, type TacticHints } from "../../rules/tactics";
import type { Order } from "../../core/battle";

export type Hints = TacticHints<Battle>;

/** The battle with a unit somewhere else, and nothing spent on getting there. */
export function standingAt(battle: Battle, unit: UnitId, place: PlaceId): Battle {
  if (battle.units[unit]?.place === place) return battle;
  const act = dryRun(battle);
  gameOf(battle).movement.placeUnit(act, unit, place);
  return act.battle;
}

export const ordersOf = (approach: Approach | null, unit: UnitId, to: PlaceId): Order[] =>
  approach ? (approach.orders?.(to) ?? [{ type: "move", unit, to }]) : [];

/** Null if it would be refused. */
function afterMoving(battle: Battle, unit: UnitId, approach: Approach): Battle | null {
  const act = dryRun(battle);
  try {
    for (const order of ordersOf(approach, unit, approach.places[0] ?? "")) perform(act, order);
  } catch (error) {
    if (error instanceof Refused) return null;
    if (!(error instanceof Waiting)) throw error;
  }
  return act.battle;
}

/** What the tactician finds out by trying, in a game that gives no hint. */
const DEFAULT_HINTS: Hints = {
  upNow: (battle, side) =>
    unitsOf(battle).filter((unit) => unit.side === side && gameOf(battle).turnOptions(battle, unit, "normal")?.active),
  isYetToAct: () => true,
  approaches(battle, unit) {
    const moves = gameOf(battle).turnOptions(battle, unit, "normal")?.moves ?? [];
    return moves.filter(({ refusal, places }) => !refusal && places.length);
  },
  ready(battle, { id }, ability, approach) {
    const then = approach ? afterMoving(battle, id, approach) : battle;
    const unit = then?.units[id];
    return unit && !gameOf(then).abilities.refusals(then, unit, ability).length ? ONCE : null;
  },
  edge: (battle, unit, ability) => (from, target) => {
    const there = aimingWith(standingAt(battle, unit.id, from), unit.id, ability);
    const order = { type: "use", unit: unit.id, ability: ability.id, target: target.id } as const;
    return gameOf(battle).planUse(there, order).refusals.length ? null : 0;
  },
  bestEdge: 0,
  isMain: () => true,
  stride: () => 1,
  range: (_battle, { range, max }) => ({ self: 0, close: 1, metres: max, sight: Infinity })[range],
  radius: (_battle, { area }) => ({ single: null, small: 0, area: 1, scene: Infinity })[area],
  huddles: false,
  meetsShield: () => false,
  hasLine: () => true,
  shelters: () => [],
  doorways: () => [],
  builtIn: () => [],
  furtherAttacks: () => 0,
  manoeuvres: () => [],
  answer: () => undefined,
  atRest: {},
  duelPlace: () => null,
};

const filled = new WeakMap<Game, Hints>();

export function hintsOf(battle: Battle): Hints {
  const game = gameOf(battle);
  let hints = filled.get(game);
  if (!hints) filled.set(game, (hints = { ...DEFAULT_HINTS, ...game.tactics }));
  return hints;
}
