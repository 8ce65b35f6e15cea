import { text, who, type Text } from "../../../basics/text";
import type { PlaceId } from "../../../boards/common/layout";
import { tokenOf, type UnitId } from "../../../core/unit";
import type { SwAct, SwBattle, Turn } from "../state";
import { turnOf } from "../turn";
import { ableUnits, firstPart, isAble, isFelled, partsOf, type Fighter } from "../unit";
import { boardIn, placeName, shifted } from "./hexes";

/*
 * A company is all that moves as one and may share a hex: a token's parts, with its riders and cargo.
 */

/** The part of its carrier that it rides or is loaded on. That ends when the whole falls, or the GM parts them by hand. */
export function carrierOf(battle: SwBattle, unit: Fighter): Fighter | undefined {
  const token = tokenOf(unit.id);
  const seat = battle.state.riders.find((each) => each.unit === token);
  const carrier = seat && battle.units[seat.on];
  if (!carrier || isFelled(battle, carrier)) return undefined;
  const under = [carrier, ...partsOf(battle, carrier)].filter(({ place }) => place === battle.units[seat.unit]?.place);
  return under.find((part) => isAble(battle, part)) ?? under[0];
}

export const companyId = (battle: SwBattle, unit: Fighter): UnitId => tokenOf((carrierOf(battle, unit) ?? unit).id);

export function companyOf(battle: SwBattle, unit: Fighter): Fighter[] {
  const id = companyId(battle, unit);
  // Most have no rider.
  if (!battle.state.riders.some((seat) => seat.unit === id || tokenOf(seat.on) === id)) return partsOf(battle, unit);
  const lead = battle.units[id] ?? unit;
  const company = partsOf(battle, lead);
  for (const seat of battle.state.riders) {
    const rider = battle.units[seat.unit];
    if (rider && rider !== lead && companyId(battle, rider) === id) company.push(...partsOf(battle, rider));
  }
  return company;
}

/** The part that a company's move is measured from: the first that still stands. */
export function leadOf(battle: SwBattle, unit: Fighter): Fighter {
  const mover = firstPart(battle, carrierOf(battle, unit) ?? unit);
  return [mover, ...partsOf(battle, mover)].find((part) => isAble(battle, part)) ?? mover;
}

/** The hexes that a company would stand in, with this unit at `to`. Undefined is off the board. */
export const hexesUnder = (battle: SwBattle, unit: Fighter, to: PlaceId) =>
  companyOf(battle, unit)
    .filter((part) => isAble(battle, part))
    .map((part) => shifted(battle, part.place, unit.place, to));

export function othersThan(battle: SwBattle, unit: Fighter): Fighter[] {
  const company = companyOf(battle, unit);
  return ableUnits(battle).filter((each) => !company.includes(each));
}

/** Why a 突破 or a free step cannot end here. It may end on an ally, as any move may. */
export function landingRefusal(battle: SwBattle, unit: Fighter, end: PlaceId): Text | null {
  for (const place of hexesUnder(battle, unit, end)) {
    if (!place || place.blocksMove) return text("JINKEI.sw25.refusal.noRoom", { place: placeName(battle, end) });
    const foe = ableUnits(battle).find((each) => each.side !== unit.side && each.place === place.id);
    if (foe) return text("JINKEI.sw25.refusal.endsOnFoe", { place: place.name, unit: who(foe) });
  }
  return null;
}

/** 1マス1ユニット: one who is moved by force needs free hexes for its whole company, since it cannot step on from them. */
export function standRefusal(battle: SwBattle, unit: Fighter, to: PlaceId): Text | null {
  const others = othersThan(battle, unit);
  for (const place of [boardIn(battle).place(to), ...hexesUnder(battle, unit, to)]) {
    if (!place || place.blocksMove) {
      return text("JINKEI.sw25.refusal.cannotStand", { unit: who(unit), place: placeName(battle, to) });
    }
    const occupant = others.find((each) => each.place === place.id);
    if (occupant) return text("JINKEI.sw25.refusal.occupied", { unit: who(occupant), place: place.name });
  }
  return null;
}

/** Puts a unit in a hex, as the latest to arrive there. */
export function arrive(act: SwAct, unit: UnitId, to: PlaceId | null): void {
  const { arrivals = [] } = act.state;
  const from = arrivals.find((each) => each.unit === unit)?.from ?? act.unit(unit).place;
  act.setState({ arrivals: [...arrivals.filter((each) => each.unit !== unit), { unit, from }] });
  act.set(["units", unit, "place"], to);
}

/** Moves a unit with all its company. A destroyed part that would leave the board stays behind. */
export function placeUnit(act: SwAct, id: UnitId, to: PlaceId): void {
  const unit = act.unit(id);
  for (const each of companyOf(act.battle, unit)) {
    const end = each.id === id ? to : shifted(act.battle, each.place, unit.place, to)?.id;
    if (end) arrive(act, each.id, end);
  }
}

export const companyTurns = (battle: SwBattle, unit: Fighter): Turn[] =>
  companyOf(battle, unit).map(({ id }) => turnOf(battle, id));
