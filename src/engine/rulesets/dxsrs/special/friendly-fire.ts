import type { PlaceId } from "../../../boards/common/layout";
import type { Area } from "../../../boards/metric/board";
import type { Ability } from "../../../core/ability";
import type { UnitId } from "../../../core/unit";
import type { UsePlan } from "../../../rules/plans";
import { isAimedAttack, rollsToHit } from "../abilities";
import { boardIn, engagementAt, placeOf, present, type DxBattle } from "../state";
import { isAble, isFallen, type Fighter } from "../unit";

/** An ability, and where it is aimed. */
interface Targeting {
  unit: Fighter;
  ability: Ability;
  centre: PlaceId;
  area: Area | null;
  target: Fighter | undefined;
  exclude: UnitId[] | undefined;
}

/** 射撃攻撃 spares its user's engagement, whatever its area. */
export function spares(battle: DxBattle, unit: Fighter, { attack }: Ability): (place: PlaceId) => boolean {
  const board = boardIn(battle);
  const own = placeOf(battle, unit)?.engagement;
  return (place) => attack === "shot" && board.place(place)?.engagement === own;
}

/** Everyone in an area. An attack passes over its user and the fallen, and over objects if it draws its targets. */
export function caughtIn(battle: DxBattle, area: Area, unit: Fighter, ability: Ability, target?: UnitId): Fighter[] {
  const spared = spares(battle, unit, ability);
  const inside = present(battle).filter(({ place }) => place !== null && area.covers(place) && !spared(place));
  if (!isAimedAttack(ability)) return inside;
  const isPassedOver = (each: Fighter) => (each.object ? ability.count > 0 : isFallen(each));
  return inside.filter((each) => each.id !== unit.id && (each.id === target || !isPassedOver(each)));
}

/** 誤射: who could be hit, who is left out, and what leaving them out costs. */
export function friendlyFire(
  battle: DxBattle,
  targeting: Targeting,
): Pick<UsePlan, "candidates" | "affects"> & { penalty: number } {
  const { unit, ability, centre, area, target, exclude } = targeting;
  const board = boardIn(battle);
  const engagementOf = (place: PlaceId | null) => board.place(place)?.engagement;
  const attack = isAimedAttack(ability);
  const optional = area ? ability.selective : rollsToHit(ability) && engagementOf(centre) !== engagementOf(unit.place);

  // The fallen and objects are neither counted nor drawn, unless they are aimed at.
  const counts = (each: Fighter) => isAble(each) || each.id === target?.id;
  const near = optional ? engagementAt(battle, centre).filter(counts) : [target].filter((each) => !!each);
  const pool = area ? caughtIn(battle, area, unit, ability, target?.id) : near;
  // Aiming at a place chooses every enemy there for an attack, and every ally for anything else.
  const chosen = (each: Fighter) =>
    target && ability.range !== "self" ? each.id === target.id : !each.object && (each.side === unit.side) !== attack;
  const included = (each: Fighter) => !optional || (exclude ? !exclude.includes(each.id) : chosen(each));

  // Of several engagements, only the worst that holds a wanted target counts.
  const wanted = pool.filter(included);
  const leftOut = new Map<string | undefined, number>();
  for (const each of attack ? pool : []) {
    if (!counts(each) || included(each)) continue;
    const engagement = engagementOf(each.place);
    leftOut.set(engagement, (leftOut.get(engagement) ?? 0) + 1);
  }
  const penalties = leftOut.size ? wanted.map((each) => leftOut.get(engagementOf(each.place)) ?? 0) : [];
  return {
    candidates: pool.map((each) => ({ unit: each.id, included: included(each), optional })),
    affects: area ? Math.min(ability.count || wanted.length, wanted.length) : 1,
    penalty: Math.max(0, ...penalties),
  };
}
