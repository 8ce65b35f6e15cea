import { rememberedLately } from "../../basics/remembered";
import type { Battle } from "../../core/battle";
import { CONCEALED, isDead, isDown, poolOf, tokenOf, type Unit, type UnitId } from "../../core/unit";
import { hasStatus } from "../../rules/stats";
import { hasFeat } from "./feats";
import { STATS } from "./stats";

/** What a target can resist with. */
export const DEFENCES = ["willpower", "fortitude", "evasion"] as const;
/**
 * What a modifier can name. "checks" is every check, "critical" the critical value, and "ward" comes off magic damage.
 * The last three count what comes on top of the usual one: 宣言特技 and weapon attacks in a turn, and 《かばう》 in a round.
 */
export const MODIFIABLE = [
  ...STATS,
  ...(["checks", "critical", "powerRoll", "nextPowerRoll", "ward", "declarations", "attacks", "guards"] as const),
] as const;

/** A character, a monster, or one part of a monster. What the parts have in common is repeated on each. */
export interface Fighter extends Unit {
  /** It may use fixed values, and makes no 生死判定. */
  monster: boolean;
  /** Monsters of one species are all known by one 魔物知識 check. */
  species: string;
  /** コア部位: losing it fells the whole monster. */
  core: boolean;
  /** 弱点 */
  weakness: { to: string; amount: number } | null;
  /** A mount or a vehicle, whose riders and cargo share its hex. */
  carrier: boolean;
  /** Set in a view that has lost the unit's HP, since anyone can see that there is none left. */
  spent?: boolean;
}

type Fighters = Pick<Battle<Fighter>, "units">;

/** For each unit, those of its token. */
type PartIds = Map<UnitId, UnitId[]>;

/** Every write makes a new `units` with the same ids, so the last grouping nearly always serves again. */
let last: { ids: UnitId[]; parts: PartIds } = { ids: [], parts: new Map() };

const groupingOf = rememberedLately((units: Fighters["units"]): PartIds => {
  const ids = Object.keys(units);
  if (ids.length === last.ids.length && ids.every((id, index) => id === last.ids[index])) return last.parts;
  const byToken: PartIds = new Map();
  for (const id of ids) byToken.set(tokenOf(id), [...(byToken.get(tokenOf(id)) ?? []), id]);
  const parts = new Map([...byToken, ...ids.map((id): [UnitId, UnitId[]] => [id, byToken.get(tokenOf(id)) ?? []])]);
  last = { ids, parts };
  return parts;
});

function partIdsOf({ units }: Fighters, { id }: Fighter): UnitId[] | undefined {
  const parts = groupingOf(units);
  return parts.get(id) ?? parts.get(tokenOf(id));
}

/** Every part of the unit's token, itself included. Most have only the one. */
export function partsOf(battle: Fighters, unit: Fighter): Fighter[] {
  return partIdsOf(battle, unit)?.map((id) => battle.units[id] ?? unit) ?? [unit];
}

/** The part that has the token's id. It bears the statuses and the move of the whole. */
export const firstPart = ({ units }: Fighters, unit: Fighter): Fighter => units[tokenOf(unit.id)] ?? unit;

const hasNoHp = (unit: Fighter): boolean => unit.spent ?? (poolOf(unit, "hp")?.value ?? 1) <= 0;

export const isOutOfHp = (parts: Fighter[]): boolean =>
  parts.every(hasNoHp) || parts.some((part) => part.core && hasNoHp(part));

/** The whole of it is out of the fight. */
export function isFelled(battle: Fighters, unit: Fighter): boolean {
  const isWhole = partIdsOf(battle, unit)?.length === 1 && battle.units[unit.id] === unit && !unit.id.includes("/");
  if (isWhole) return unit.spent ?? (isDown(unit) || isDead(unit) || hasNoHp(unit));
  const parts = partsOf(battle, unit);
  // In a view, each fallen part is marked down by itself.
  if (unit.spent !== undefined) return parts.every(hasNoHp);
  const first = firstPart(battle, unit);
  return isDown(first) || isDead(first) || isOutOfHp(parts);
}

const ableByUnit = rememberedLately((_units: Fighters["units"]) => new Map<Fighter, boolean>());

/** Only an able unit acts, occupies its hex, hinders and covers. */
export function isAble(battle: Fighters, unit: Fighter): boolean {
  const known = ableByUnit(battle.units);
  let answer = known.get(unit);
  if (answer === undefined) known.set(unit, (answer = !hasNoHp(unit) && !isFelled(battle, unit)));
  return answer;
}

export const ableParts = (battle: Fighters, unit: Fighter): Fighter[] =>
  partsOf(battle, unit).filter((part) => isAble(battle, part));

const ableAmong = rememberedLately((units: Fighters["units"]) =>
  Object.values(units).filter((unit) => unit.place !== null && isAble({ units }, unit)),
);

export const ableUnits = (battle: Fighters): readonly Fighter[] => ableAmong(battle.units);

/** 《影走り》、透明などの効果によってこの移動妨害は無視できる */
export const slipsBy = (battle: Fighters, unit: Fighter): boolean =>
  partsOf(battle, unit).some((part) => hasFeat(part, "shadowStep") || hasStatus(part, CONCEALED));
