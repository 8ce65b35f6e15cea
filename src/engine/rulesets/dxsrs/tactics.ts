import type { PlaceId } from "../../boards/common/layout";
import type { MetricBoard, RangeQuery } from "../../boards/metric/board";
import type { Ability } from "../../core/ability";
import { unitsOf } from "../../core/battle";
import { barRefusal, statOf } from "../../rules/stats";
import { ONCE, type Approach, type TacticHints } from "../../rules/tactics";
import { hasFurtherAction } from "../../rules/further-actions";
import { isExtraAttack, rollsToHit, slotOf } from "./abilities";
import { allowancesOf, grantOf } from "./special/move-kinds";
import { formationRefusal } from "./special/ranks";
import { ableUnits, boardIn, type DxBattle } from "./state";
import { areaKindOf, rangeQuery } from "./targeting";
import { turnOf } from "./turn";
import { isFlying, isGone, type Fighter } from "./unit";

/** The side of a square, which is about how far 範囲 reaches. */
const AREA_METRES = 10;
const ANY_SHOT = { min: 0, max: Infinity, passage: "shot", stretch: false, apart: false, sightOnly: false } as const;

/** For each place, the modifier of a shot at each other, or null where there is no shot. */
type Modifiers = Map<PlaceId, Map<PlaceId, number | null>>;

const shots = new WeakMap<MetricBoard, Map<string, Modifiers>>();

function modifierFinder(board: MetricBoard, query: RangeQuery): (from: PlaceId, to: PlaceId) => number | null {
  const byQuery = shots.get(board) ?? new Map<string, Modifiers>();
  const key = Object.values(query).join();
  const known: Modifiers = byQuery.get(key) ?? new Map();
  shots.set(board, byQuery.set(key, known));
  return (from, to) => {
    let row = known.get(to);
    if (!row) known.set(to, (row = new Map()));
    let modifier = row.get(from);
    if (modifier === undefined) row.set(from, (modifier = board.shot(from, to, query).modifier));
    return modifier;
  };
}

const hasTiming = (unit: Fighter, timing: string): boolean => unit.abilities.some((each) => each.timing === timing);

interface DxApproach extends Approach {
  spendsMinor?: boolean;
}

function approaches(battle: DxBattle, unit: Fighter, resumes: boolean): DxApproach[] {
  const turn = turnOf(battle);
  const isOwnMove = turn?.unit === unit.id && (!turn.move || (resumes && !!turn.moving));
  if (!isOwnMove && !grantOf(battle, unit.id)) return [];
  const board = boardIn(battle);
  const others = ableUnits(battle).filter((each) => each.id !== unit.id);
  const isOpen = (id: PlaceId) => {
    const place = board.place(id);
    if (!place || (place.rank && formationRefusal(battle, unit, place))) return false;
    // Whoever overfills a square is sent back, but only after their attack.
    return resumes || place.capacity === null || others.filter((each) => each.place === id).length <= place.capacity;
  };
  return allowancesOf(battle, unit, "normal").flatMap(({ kind, query, spendsMinor, refusal }) =>
    refusal ? [] : { kind, spendsMinor, places: board.reach(query).places.slice(1).filter(isOpen) },
  );
}

function isReady(battle: DxBattle, unit: Fighter, ability: Ability, approach: DxApproach | null): boolean {
  const slot = slotOf(ability);
  if (!slot) return ability.timing === "auto" || (ability.timing === battle.state.process && !approach);
  const turn = turnOf(battle);
  if (turn?.unit !== unit.id || barRefusal(battle, unit, slot)) return false;
  if (slot === "major") return !turn.major || isExtraAttack(battle, unit, ability) || hasFurtherAction(unit);
  if (turn[slot] || (turn.major && battle.rules.majorComesLast)) return false;
  return slot === "move" ? !approach : !approach?.spendsMinor;
}

export const tactics: Partial<TacticHints<DxBattle>> = {
  upNow(battle, side) {
    const up = turnOf(battle)?.unit;
    const { process } = battle.state;
    const mayAct = (unit: Fighter) => unit.id === up || !!grantOf(battle, unit.id) || hasTiming(unit, process);
    return ableUnits(battle).filter((unit) => unit.side === side && mayAct(unit));
  },
  isYetToAct: ({ state }, { id }) => !state.acted.includes(id),
  approaches,
  ready: (battle, unit, ability, approach) => (isReady(battle, unit, ability, approach) ? ONCE : null),
  edge(battle, unit, ability) {
    const board = boardIn(battle);
    const query = rangeQuery(ability, battle.rules, isFlying(unit));
    const onFoot = modifierFinder(board, query);
    const canStray = ability.area === "single" && rollsToHit(ability);
    const others = ableUnits(battle).filter((each) => each.id !== unit.id);
    const engagementOf = (place: PlaceId | null) => board.place(place)?.engagement;
    let aim: { target: Fighter; find: typeof onFoot; engagement?: string; bystanders: number } | undefined;
    return (from, target) => {
      if (aim?.target !== target) {
        const engagement = engagementOf(target.place);
        const bystanders = others.filter((each) => each.id !== target.id && engagementOf(each.place) === engagement);
        const find = isFlying(target) ? modifierFinder(board, { ...query, overhead: true }) : onFoot;
        aim = { target, find, engagement, bystanders: canStray ? bystanders.length : 0 };
      }
      const modifier = aim.find(from, target.place ?? "");
      // 誤射: each who is left out of the draw costs 1.
      return modifier === null || !aim.bystanders || engagementOf(from) === aim.engagement
        ? modifier
        : modifier - aim.bystanders;
    };
  },
  isMain: ({ timing }) => timing === "major",
  stride: ({ rules, layout }, unit) => (layout.kind === "ranks" ? 0 : 2 * statOf(unit, "movement", rules).total),
  range: ({ rules }, ability) => rangeQuery(ability, rules, false).max,
  radius: (_battle, ability) => ({ single: null, small: 0, area: AREA_METRES, scene: Infinity })[areaKindOf(ability)],
  huddles: true,
  hasLine: (battle, from, to) => boardIn(battle).shot(from, to, ANY_SHOT).fire,
  shelters: (battle) =>
    unitsOf(battle)
      .filter((unit) => unit.object?.sheltersInside && !isGone(unit))
      .flatMap(({ place }) => place ?? []),
  doorways: (battle, { id: unit }) =>
    boardIn(battle)
      .doors()
      .filter(({ open, locked }) => !open && !locked)
      .map(({ map, edge, beside }) => ({ between: beside, order: { type: "door", unit, map, edge, open: true } })),
  furtherAttacks: ({ type }) => Number(type === "extraAttack" || type === "extraTurn"),
};
