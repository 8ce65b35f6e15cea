import type { Ability } from "../../battle/ability";
import type { UsePlan } from "../../battle/ruleset";
import type { UnitId } from "../../battle/unit";
import type { Area } from "../../boards/board";
import type { PlaceId } from "../../boards/layout";
import { boardIn, engagementAt, present } from "./field";
import type { Fighter } from "./fighter";
import type { DxBattle } from "./state";

interface Aimed {
  unit: Fighter;
  ability: Ability;
  centre: PlaceId;
  area: Area | null;
  target: Fighter | undefined;
  exclude: UnitId[] | undefined;
}

/** Everyone in an area. An attack never catches its own user. */
export function caughtIn(battle: DxBattle, area: Area, unit: Fighter, ability: Ability): Fighter[] {
  const units = present(battle).filter((each) => each.id !== unit.id || ability.attack === "none");
  return units.filter(({ place }) => place !== null && area.covers(place));
}

/** 誤射: who could be hit, who is left out, and what leaving them out costs. */
export function friendlyFire(
  battle: DxBattle,
  aimed: Aimed,
): Pick<UsePlan, "candidates" | "affects"> & { penalty: number } {
  const { unit, ability, centre, area, target, exclude } = aimed;
  const board = boardIn(battle);
  const engagementOf = (place: PlaceId | null) => board.place(place)?.engagement;
  const attack = ability.attack !== "none";
  const optional = area ? ability.selective : attack && engagementOf(centre) !== engagementOf(unit.place);

  const near = optional ? engagementAt(battle, centre) : [target].filter((each) => !!each);
  const pool = area ? caughtIn(battle, area, unit, ability) : near;
  // Choosing a place, and nobody in it, stands for choosing every enemy there, or for a kindness every ally.
  const chosen = (each: Fighter) =>
    target && ability.range !== "self" ? each.id === target.id : !each.object && (each.side === unit.side) !== attack;
  const included = (each: Fighter) => !optional || (exclude ? !exclude.includes(each.id) : chosen(each));

  // Of several engagements, only the worst that holds a wanted target counts.
  const wanted = pool.filter(included);
  const leftOut = pool.filter((each) => !included(each)).map((each) => engagementOf(each.place));
  const penalties = wanted
    .map((each) => engagementOf(each.place))
    .map((engagement) => leftOut.filter((other) => other === engagement).length);
  return {
    candidates: pool.map((each) => ({ unit: each.id, included: included(each), optional })),
    affects: area ? Math.min(ability.count || wanted.length, wanted.length) : 1,
    penalty: attack ? Math.max(0, ...penalties) : 0,
  };
}
