import { rememberedLately } from "../../../basics/remembered";
import { text, who, type Text } from "../../../basics/text";
import type { PlaceId } from "../../../boards/common/layout";
import { amongSeen, presenceOf } from "../../../core/redact";
import { tokenOf } from "../../../core/unit";
import type { Offer } from "../../../rules/command";
import type { SwAct, SwBattle } from "../state";
import { ableUnits, type Fighter } from "../unit";
import { companyId, companyOf, landingRefusal, leadOf, placeUnit } from "./company";
import { nearestEmpty } from "./free-step";
import { listOf, placeName } from "./hexes";
import { hasMoveLeft } from "./stride";

export interface Crowd {
  place: PlaceId;
  /** One unit of each company there. */
  units: Fighter[];
}

const sharersAmong = rememberedLately((units: readonly Fighter[]) => {
  const counts = new Map<PlaceId | null, number>();
  for (const { place } of units) counts.set(place, (counts.get(place) ?? 0) + 1);
  return units.filter(({ place }) => counts.get(place) !== 1);
});

/** 1マス1ユニット: the hexes that break it. */
export function crowdsIn(battle: SwBattle): Crowd[] {
  const sharers = sharersAmong(ableUnits(battle));
  if (!sharers.length) return [];
  const byPlace = new Map<PlaceId, Map<string, Fighter>>();
  for (const unit of sharers) {
    const place = unit.place ?? "";
    byPlace.set(place, (byPlace.get(place) ?? new Map<string, Fighter>()).set(companyId(battle, unit), unit));
  }
  return [...byPlace].flatMap(([place, units]) => (units.size > 1 ? [{ place, units: [...units.values()] }] : []));
}

export const crowdValues = (battle: SwBattle, { place, units }: Crowd) => ({
  units: listOf(units.map(who)),
  place: placeName(battle, place),
});

/** 自陣営のターン終了時に同じマスに複数のユニットが存在していてはならない. Those who are penned in cannot obey. */
export function crowdRefusal(battle: SwBattle): Text | null {
  const canLeave = (unit: Fighter) =>
    unit.side === battle.state.side && (hasMoveLeft(battle, unit) || nearestEmpty(battle, unit).length > 0);
  const crowd = crowdsIn(battle).find(({ units }) => units.some(canLeave));
  return crowd ? text("JINKEI.sw25.refusal.crowded", crowdValues(battle, crowd)) : null;
}

const crowdsOf = (battle: SwBattle, unit: Fighter): Crowd[] =>
  crowdsIn(battle).filter(({ units }) => units.some((each) => companyId(battle, each) === companyId(battle, unit)));

/** The later it came to its hex in this turn, the higher. Those who have not moved are level. */
const latenessOf = (battle: SwBattle, unit: Fighter): number =>
  (battle.state.arrivals ?? []).findIndex((each) => each.unit === leadOf(battle, unit).id);

/** Where the later arrival may step for nothing, because it shares a hex and nobody there has a move left to mend that. */
export function freeSteps(battle: SwBattle, unit: Fighter): PlaceId[] {
  if (battle.state.stage !== "running" || battle.state.preparing || unit.side !== battle.state.side) return [];
  // A large body may fit nowhere else, and then whoever was there first gives way.
  const keepsHex = (other: Fighter) =>
    latenessOf(battle, other) <= latenessOf(battle, unit) || !nearestEmpty(battle, other).length;
  const yieldsTo = (other: Fighter) => other.side !== unit.side || (!hasMoveLeft(battle, other) && keepsHex(other));
  return crowdsOf(battle, unit).some(({ units }) => units.every(yieldsTo)) ? nearestEmpty(battle, unit) : [];
}

const stepName = (battle: SwBattle, to: PlaceId): Text =>
  text("JINKEI.sw25.button.stepAside", { place: placeName(battle, to) });

export const freeStepOffers = (battle: SwBattle, unit: Fighter): Offer[] =>
  freeSteps(battle, unit).map((to) => ({
    id: `aside:${unit.id}:${to}`,
    icon: "fa-shoe-prints",
    label: stepName(battle, to),
    heading: text("JINKEI.sw25.move.free"),
    fields: { unit: unit.id, to },
    refusal: null,
  }));

export function stepAside(act: SwAct, unit: Fighter, to: PlaceId): void {
  placeUnit(act, unit.id, to);
  act.note(unit.id, text("JINKEI.sw25.line.stepsAside", { unit: who(unit), place: placeName(act.battle, to) }));
}

/** One who has just got up under another steps aside at once. */
export function offerStepAside(act: SwAct, risen: Fighter): void {
  const { battle } = act;
  const unit = leadOf(battle, risen);
  const company = companyOf(battle, unit);
  // A hex that was missing from the choices would give away whoever lurks in it.
  const known = amongSeen(battle, (id) => {
    const { hidden, within = unit.side } = presenceOf(act.unit(id));
    return company.some((each) => each.id === id) || (!hidden && within === unit.side);
  });
  const [first, ...others] = crowdsOf(battle, unit).length ? nearestEmpty(known, unit) : [];
  if (!first) return;
  const question = {
    id: `aside:${tokenOf(unit.id)}`,
    deciders: [unit.id],
    question: text("JINKEI.sw25.prompt.stepAside", { unit: who(risen) }),
    choices: [first, ...others].map((id) => ({ id, label: stepName(battle, id) })),
  };
  const to = others.length ? act.ask(question).choice : first;
  if (landingRefusal(battle, unit, to)) return act.note(unit.id, text("JINKEI.line.stopsShort"));
  stepAside(act, unit, to);
}
