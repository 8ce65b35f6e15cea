import { remembered } from "../basics/remembered";
import { plainWord } from "../core/ability-parts";
import { ownStatNamed } from "../core/own-stats";
import { poolOf, type Pool, type Unit } from "../core/unit";
import { gameOf } from "./game";
import type { Scope } from "./scope";

/** A formula may be read outside any battle, as on a sheet. */
export type FormulaScope = Pick<Scope, "self"> & Partial<Scope>;

/** In the board's own steps, or metres. Undefined if either is off the board, or nothing joins them. */
export function distanceIn({ battle, self, other }: FormulaScope): number | undefined {
  if (!battle || !self.place || !other?.place) return undefined;
  if (self.place === other.place) return 0;
  return gameOf(battle).board(battle).distance(self.place, other.place) ?? undefined;
}

/** A number of the situation. Its label is `JINKEI.conditions.number.<id>`. */
interface SituationNumber {
  id: string;
  /** Its other spellings. */
  aliases: string[];
  /** It can differ from one target to the next. */
  perTarget?: boolean;
  read(scope: FormulaScope): number | undefined;
}

const SITUATION_NUMBERS: SituationNumber[] = [
  { id: "level", aliases: ["lv", "abilityLevel", "レベル"], read: ({ source }) => source?.level },
  { id: "targets", aliases: ["対象数"], read: ({ facts }) => facts?.targets },
  { id: "damage", aliases: ["ダメージ"], perTarget: true, read: ({ facts }) => facts?.damage ?? facts?.dealt },
  { id: "damageDealt", aliases: ["与ダメージ"], perTarget: true, read: ({ facts }) => facts?.dealt ?? facts?.damage },
  { id: "damageTaken", aliases: ["被ダメージ"], read: ({ facts }) => facts?.damage },
  { id: "paid", aliases: ["支払い"], read: ({ facts }) => facts?.paid },
  { id: "distance", aliases: ["距離"], perTarget: true, read: distanceIn },
  { id: "round", aliases: ["ラウンド"], read: ({ battle }) => battle && gameOf(battle).lifecycle.round(battle) },
];

const BY_SPELLING = new Map(
  SITUATION_NUMBERS.flatMap((number) => [number.id, ...number.aliases].map((name) => [plainWord(name), number])),
);

const OTHER_PARTY = /^(?:target\.|other\.|(?:対象|相手)[.の・])(.+)$/i;
const MAXIMUM = /^(?:(.+)\.(?:max|最大)|最大(.+))$/i;

/** What `@name` stands for. */
export type Meaning =
  | { type: "stat"; stat: string }
  | { type: "pool" | "maximum"; pool: Pool }
  | { type: "situation"; number: SituationNumber }
  /** One of the other party's numbers. */
  | { type: "other"; name: string };

/** Of two that differ only in case, the first counts. */
function statSpelled(stats: Unit["stats"], name: string): string | undefined {
  for (const stat in stats) {
    if (stat.length === name.length && (stat === name || stat.toLowerCase() === name.toLowerCase())) return stat;
  }
  return undefined;
}

/** The stat that `@name` means, whatever its letter case. One that a user named yields to a counter of that name. */
export function statNamed(unit: Unit, name: string): string | undefined {
  const stat = statSpelled(unit.stats, name);
  if (stat) return stat;
  const own = ownStatNamed(unit, name);
  return own && !poolOf(unit, name) ? own : undefined;
}

/** The name of the pool whose maximum `@name` asks for, as `@hp.max` and `@最大HP` do. */
export function maximumNamed(name: string): string | undefined {
  const [, before, after] = MAXIMUM.exec(name) ?? [];
  return before ?? after;
}

/** What a name can mean, whoever has it. */
export const spellingOf = remembered((name) => ({
  number: BY_SPELLING.get(plainWord(name)),
  theirs: OTHER_PARTY.exec(name)?.[1],
  limited: maximumNamed(name),
}));

/** A unit's own stats and counters come first, so that a table's names keep their meaning. */
export function meaningOf(unit: Unit, name: string): Meaning | undefined {
  const stat = statNamed(unit, name);
  if (stat) return { type: "stat", stat };
  const pool = poolOf(unit, name);
  if (pool) return { type: "pool", pool };
  const { number, theirs, limited } = spellingOf(name);
  if (number) return { type: "situation", number };
  if (theirs) return { type: "other", name: theirs };
  const full = limited && poolOf(unit, limited);
  return full ? { type: "maximum", pool: full } : undefined;
}

/** The same situation, as the other party sees it. */
export const reversed = (scope: FormulaScope): FormulaScope | undefined =>
  scope.other && { ...scope, self: scope.other, other: scope.self };

/** The value of `@name`, or undefined where the scope does not know it. */
export function numberNamed(
  scope: FormulaScope,
  name: string,
  readStat: (scope: FormulaScope, stat: string) => number,
): number | undefined {
  const meaning = meaningOf(scope.self, name);
  switch (meaning?.type) {
    case undefined:
      return undefined;
    case "stat":
      return readStat(scope, meaning.stat);
    case "pool":
      return meaning.pool.value;
    case "maximum":
      return meaning.pool.max;
    case "situation":
      return meaning.number.read(scope);
    case "other": {
      const theirs = reversed(scope);
      return theirs && numberNamed(theirs, meaning.name, readStat);
    }
  }
}

/** Whether `@name` can differ from one target to the next. */
export function isPerTarget(unit: Unit, name: string): boolean {
  const meaning = meaningOf(unit, name);
  return meaning?.type === "other" || (meaning?.type === "situation" && !!meaning.number.perTarget);
}
