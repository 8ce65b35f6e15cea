import { tokenOf } from "../../battle/unit";
import type { PlaceId } from "../../boards/layout";
import { text, who, type Text } from "../../text";
import { ableUnits, isAble } from "./body";
import { boardIn, carry, companyId, companyOf, listOf, nameOf, shifted } from "./field";
import type { Fighter } from "./fighter";
import type { SwAct, SwBattle } from "./state";
import { hasMoveLeft, leadOf } from "./stride";

export interface Crowd {
  place: PlaceId;
  /** One unit of each company there. */
  units: Fighter[];
}

/** 1マス1ユニット: the hexes that break it. */
export function crowdsIn(battle: SwBattle): Crowd[] {
  const byPlace = new Map<PlaceId, Map<string, Fighter>>();
  for (const unit of ableUnits(battle)) {
    const place = unit.place ?? "";
    byPlace.set(place, (byPlace.get(place) ?? new Map<string, Fighter>()).set(companyId(battle, unit), unit));
  }
  return [...byPlace].flatMap(([place, units]) => (units.size > 1 ? [{ place, units: [...units.values()] }] : []));
}

export const sharing = (battle: SwBattle, { place, units }: Crowd) => ({
  units: listOf(units.map(who)),
  place: nameOf(battle, place),
});

/** 自陣営のターン終了時に同じマスに複数のユニットが存在していてはならない */
export function crowdRefusal(battle: SwBattle): Text | null {
  const crowd = crowdsIn(battle)
    .map(({ place, units }) => ({ place, units: units.filter((unit) => unit.side === battle.state.side) }))
    .find(({ units }) => units.length > 1);
  return crowd ? text("JINKEI.sw25.refusal.crowded", sharing(battle, crowd)) : null;
}

const crowdsOf = (battle: SwBattle, unit: Fighter): Crowd[] =>
  crowdsIn(battle).filter(({ units }) => units.some((each) => companyId(battle, each) === companyId(battle, unit)));

/** The nearest hexes that a unit could step to, with room for all its company. */
function nearestEmpty(battle: SwBattle, unit: Fighter): PlaceId[] {
  const board = boardIn(battle);
  const company = companyOf(battle, unit);
  const taken = new Set(ableUnits(battle).flatMap((each) => (company.includes(each) ? [] : [each.place])));
  const living = company.filter((part) => isAble(battle, part));
  const under = (to: PlaceId) => living.map((part) => shifted(battle, part.place, unit.place, to));
  const tried = new Set([unit.place]);
  for (let ring = [unit.place ?? ""]; ring.length;) {
    ring = ring
      .flatMap((place) => board.neighbours(place))
      .filter((to) => tried.size < tried.add(to).size && under(to).every((each) => each && !each.blocksMove));
    const empty = ring.filter((to) => under(to).every((each) => !taken.has(each?.id ?? "")));
    if (empty.length) return empty;
  }
  return [];
}

/** Where a unit may step for nothing, because it shares a hex and nobody there has a move left to mend that. */
export function freeSteps(battle: SwBattle, unit: Fighter): PlaceId[] {
  if (battle.state.stage !== "running") return [];
  const stuck = crowdsOf(battle, unit).some(({ units }) => !units.some((each) => hasMoveLeft(battle, each)));
  return stuck ? nearestEmpty(battle, unit) : [];
}

export const stepName = (battle: SwBattle, to: PlaceId): Text =>
  text("JINKEI.sw25.button.stepAside", { place: nameOf(battle, to) });

/** One who has just got up under another is offered the free step at once. */
export function offerStepAside(act: SwAct, risen: Fighter): void {
  const unit = leadOf(act.battle, risen);
  const places = crowdsOf(act.battle, unit).length ? nearestEmpty(act.battle, unit) : [];
  if (!places.length) return;
  const { choice } = act.ask({
    id: `aside:${tokenOf(unit.id)}`,
    deciders: [unit.id],
    question: text("JINKEI.sw25.prompt.stepAside", { unit: who(risen) }),
    choices: [
      ...places.map((id) => ({ id, label: stepName(act.battle, id) })),
      { id: "stay", label: text("JINKEI.choice.stay") },
    ],
  });
  if (choice === "stay") return;
  carry(act, unit, choice);
  act.note(unit.id, text("JINKEI.sw25.line.stepsAside", { unit: who(unit), place: nameOf(act.battle, choice) }));
}
