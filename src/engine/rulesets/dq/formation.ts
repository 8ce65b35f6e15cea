import { added } from "../../basics/sum";
import { text, who, type Text } from "../../basics/text";
import type { Layout } from "../../boards/common/layout";
import { sideOf, SIDES, type Side } from "../../core/sides";
import { FLYING } from "../../core/unit";
import { hasStatus } from "../../rules/stats";
import { areasOf, FIELD_RANKS, rankOf, rowName, rowOf, unitsInRow, type Rank } from "./board";
import { isForming, type DqBattle } from "./state";
import { hasFled, isFallen, isStanding, type Fighter } from "./unit";

/*
 * What makes a formation (隊列) legal.
 */

export const spanOf = ({ size }: Fighter): number => Number(size) || 1;
const stackOf = ({ size }: Fighter): number => (size.startsWith("1/") ? Number(size.slice(2)) : 1);

/** Those who share areas. A small unit stacks only with others of its own size. */
export function stacksOf(units: Fighter[]): { units: Fighter[]; areas: number }[] {
  const stacks: { units: Fighter[]; areas: number }[] = [];
  const latest = new Map<Fighter["size"], Fighter[]>();
  for (const unit of units) {
    const open = latest.get(unit.size);
    const mates = open && open.length < stackOf(unit) ? open : [];
    if (mates !== open) stacks.push({ units: mates, areas: spanOf(unit) });
    mates.push(unit);
    latest.set(unit.size, mates);
  }
  return stacks;
}

export const areasTaken = (units: Fighter[]): number => added(stacksOf(units).map(({ areas }) => areas));

/** The fallen take no room, even before they have been carried off. */
export const standingIn = (battle: DqBattle, side: Side, rank: Rank): Fighter[] =>
  unitsInRow(battle, side, rank).filter(isStanding);

export function sizeRefusal(battle: DqBattle, unit: Fighter): Text | null {
  const needed = spanOf(unit);
  const areas = areasOf(battle);
  return needed > areas ? text("JINKEI.dq.refusal.tooLarge", { unit: who(unit), needed, areas }) : null;
}

/** Why a unit is out of the fight. */
export function outRefusal(unit: Fighter): Text | null {
  if (hasFled(unit)) return text("JINKEI.dq.refusal.fled", { unit: who(unit) });
  return isFallen(unit) ? text("JINKEI.refusal.down", { unit: who(unit) }) : null;
}

/** Why a unit cannot stand in a row, however empty it is. */
export function rankRefusal(battle: DqBattle, unit: Fighter, rank: Rank): Text | null {
  if (rank === "standby") return null;
  const grounded = rank === "air" && !hasStatus(unit, FLYING);
  const flight = grounded ? text("JINKEI.dq.refusal.noFlight", { unit: who(unit) }) : null;
  return outRefusal(unit) ?? sizeRefusal(battle, unit) ?? flight;
}

export function overflowIn(
  battle: DqBattle,
  side: Side,
  rank: Rank,
  units = standingIn(battle, side, rank),
): Text | null {
  const areas = areasOf(battle);
  // Stacking only makes room, and most rows fit without it.
  if (added(units.map(spanOf)) <= areas) return null;
  const needed = areasTaken(units);
  return needed > areas ? text("JINKEI.dq.refusal.overflow", { row: rowName(side, rank), needed, areas }) : null;
}

/** Those in standby who could take the front. Only the GM brings on a hidden unit. */
export const reservesOf = (battle: DqBattle, side: Side): Fighter[] =>
  unitsInRow(battle, side, "standby").filter((unit) => !unit.hidden && !rankRefusal(battle, unit, "front"));

/** The first row of the field that could take this unit as the others stand. */
export function roomFor(battle: DqBattle, unit: Fighter): Rank | undefined {
  // Unsorted, because a large overflow asks this for each of its units at every answer.
  const others = Object.values(battle.units).filter((each) => each.id !== unit.id && isStanding(each));
  const othersIn = (rank: Rank) => {
    const row = rowOf(battle, sideOf(unit), rank);
    return others.filter(({ place }) => place === row?.id);
  };
  return FIELD_RANKS.find((rank) => {
    if (!rowOf(battle, sideOf(unit), rank) || rankRefusal(battle, unit, rank)) return false;
    if (rank === "back" && othersIn("back").length >= othersIn("front").length) return false;
    return areasTaken([...othersIn(rank), unit]) <= areasOf(battle);
  });
}

/** One who was dragged to standby though there is room, with nobody coming out in exchange. That needs a 戦闘離脱. */
export function wronglyInStandby(battle: DqBattle, side: Side): Fighter | undefined {
  const { crossed } = battle.state;
  const movedAcross = (toStandby: boolean) =>
    crossed
      .flatMap((each) => (each.toStandby === toStandby && battle.units[each.unit]) || [])
      .filter((unit) => unit.side === side);
  const left = movedAcross(true).filter((unit) => rankOf(battle, unit) === "standby" && roomFor(battle, unit));
  return left[movedAcross(false).length];
}

/** Why a side cannot stand as it does, with the row at fault. Empty when it can. */
export function formationFaults(battle: DqBattle, side: Side): { rank: Rank; reason: Text }[] {
  const front = standingIn(battle, side, "front").length;
  const back = standingIn(battle, side, "back").length;
  const unheld = !front && !back && reservesOf(battle, side).length > 0;
  const withdrawn = wronglyInStandby(battle, side);
  const faults: { rank: Rank; reason: Text | null }[] = [
    ...FIELD_RANKS.map((rank) => ({ rank, reason: overflowIn(battle, side, rank) })),
    { rank: "back", reason: back > front ? text("JINKEI.dq.refusal.backHeavy", { front, back }) : null },
    { rank: "front", reason: unheld ? text("JINKEI.dq.refusal.unheld", { row: rowName(side, "front") }) : null },
    { rank: "standby", reason: withdrawn ? text("JINKEI.dq.refusal.roomOnField", { unit: who(withdrawn) }) : null },
  ];
  return faults.filter((fault): fault is { rank: Rank; reason: Text } => !!fault.reason);
}

/** The sides that are changing formation, and could not confirm it as it is. */
export const faultySides = (battle: DqBattle): Side[] =>
  SIDES.filter((side) => isForming(battle.state, side) && formationFaults(battle, side).length);

/** Every plan asks, and the answer changes only when a unit does. */
const overflows = new WeakMap<DqBattle["units"], { layout: Layout; bySide: Record<Side, Text[]> }>();

/** The rows that hold more than the limit allows, though nobody is rearranging them. */
export function overflowsOf(battle: DqBattle): Text[] {
  const { units, layout } = battle;
  let known = overflows.get(units);
  if (known?.layout !== layout) {
    const of = (side: Side) => FIELD_RANKS.map((rank) => overflowIn(battle, side, rank)).filter((each) => !!each);
    overflows.set(units, (known = { layout, bySide: { party: of("party"), enemy: of("enemy") } }));
  }
  const { bySide } = known;
  const settled = (side: Side) => (isForming(battle.state, side) ? [] : bySide[side]);
  return [...settled("party"), ...settled("enemy")];
}
