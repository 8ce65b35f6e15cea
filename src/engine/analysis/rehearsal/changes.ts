import { withValue } from "../../basics/change";
import { accepted, refused, text, who, type Checked } from "../../basics/text";
import type { PlaceId } from "../../boards/common/layout";
import { MAX_UNITS, unitIn, unitsOf, type Battle } from "../../core/battle";
import { CONCEALED, FLYING, INVISIBLE, poolOf, tokenOf, type Unit, type UnitId } from "../../core/unit";
import { gameOf } from "../../rules/game";

/*
 * What a GM can try before rehearsing again. Each gives a new battle, and takes a token with all its parts.
 */

const partsOf = (battle: Battle, id: UnitId): Unit[] =>
  unitsOf(battle).filter((unit) => tokenOf(unit.id) === tokenOf(id));

/** As it would come on: unhurt, with nothing spent, and nowhere yet. */
function freshCopy(unit: Unit, token: UnitId, number: number): Unit {
  return {
    ...unit,
    id: token + unit.id.slice(tokenOf(unit.id).length),
    name: `${unit.name} +${number}`,
    place: null,
    pools: unit.pools.map((pool) => (pool.id === "hp" || pool.id === "mp" ? { ...pool, value: pool.max } : pool)),
    statuses: unit.statuses.filter((status) => [FLYING, CONCEALED, INVISIBLE].includes(status)),
    lingering: [],
    abilities: unit.abilities.map((ability) => ({ ...ability, used: 0 })),
  };
}

const withUnit = (battle: Battle, unit: Unit): Battle => ({ ...battle, units: { ...battle.units, [unit.id]: unit } });

/** Whether it could be put there by force. Some games move only those who are on the field, so it may come from next door. */
function hasRoom(battle: Battle, unit: Unit, to: PlaceId): boolean {
  const { board, movement, lifecycle } = gameOf(battle);
  const place = board(battle).place(to);
  const crowd = unitsOf(battle).filter((other) => other.place === to && lifecycle.isAble(battle, other));
  if (place && "capacity" in place && typeof place.capacity === "number" && crowd.length >= place.capacity)
    return false;
  return [null, ...board(battle).neighbours(to)].some((from) => {
    // Under its own id, it would bring along the parts that have been placed already.
    const coming = { ...unit, id: "+", place: from };
    return !movement.standRefusal(withUnit(battle, coming), coming, to);
  });
}

/** The nearest place to `from`, on foot, where a unit can stand with no enemy and no new fault in the deployment. */
function freePlace(battle: Battle, unit: Unit, from: PlaceId): PlaceId | undefined {
  const game = gameOf(battle);
  const board = game.board(battle);
  const faults = game.lifecycle.startRefusals(battle).length;
  const isFree = (place: PlaceId): boolean => {
    if (unitsOf(battle).some((other) => other.place === place && other.side !== unit.side)) return false;
    return (
      hasRoom(battle, unit, place) &&
      game.lifecycle.startRefusals(withUnit(battle, { ...unit, place })).length <= faults
    );
  };
  const reached = new Set([from]);
  for (const place of reached) {
    if (isFree(place)) return place;
    for (const next of board.neighbours(place)) if (board.canStep(place, next)) reached.add(next);
  }
  return undefined;
}

/** One more of this unit, as near to it as there is room. */
export function withOneMore(battle: Battle, id: UnitId): Checked<Battle> {
  const parts = partsOf(battle, id);
  if (!parts.length) return refused(text("JINKEI.refusal.noUnit"));
  if (unitsOf(battle).length + parts.length > MAX_UNITS) {
    return refused(text("JINKEI.rehearsal.refusal.tooMany", { limit: MAX_UNITS }));
  }
  let number = 1;
  while (unitIn(battle, `${tokenOf(id)}+${number}`)) number++;
  let changed = battle;
  /** Where the copies stand, by the places of their originals. Parts that share a place still do. */
  const places = new Map<PlaceId, PlaceId>();
  for (const part of parts) {
    if (part.place === null) return refused(text("JINKEI.refusal.offBoard", { unit: who(part) }));
    const copy = freshCopy(part, `${tokenOf(id)}+${number}`, number);
    const place = places.get(part.place) ?? freePlace(changed, copy, [...places.values()].at(-1) ?? part.place);
    if (!place) return refused(text("JINKEI.rehearsal.refusal.noRoom", { unit: who(part) }));
    changed = withUnit(changed, { ...copy, place });
    places.set(part.place, place);
  }
  return accepted(changed);
}

/** With its HP, and the most that it can have, changed by so much. Nobody falls or gets up by it. */
export function withMoreHp(battle: Battle, id: UnitId, amount: number): Battle {
  return partsOf(battle, id).reduce((changed, part) => {
    const hp = poolOf(part, "hp");
    if (!hp || hp.value <= 0) return changed;
    const path = ["units", part.id, "pools", hp.id];
    const raised = withValue(changed, [...path, "value"], Math.max(1, hp.value + amount));
    return hp.max ? withValue(raised, [...path, "max"], Math.max(1, hp.max + amount)) : raised;
  }, battle);
}
