import { agreeExcept } from "../../basics/change";
import type { Ability } from "../../core/ability";
import type { Battle, CommonRules } from "../../core/battle";
import type { Unit } from "../../core/unit";
import { gameOf } from "../../rules/game";
import { hintsOf } from "./hints";

/**
 * A unit as it is before any fight: unhurt, nowhere, and with nothing spent. Units that are alike share one, in every
 * fight under the same rules. Whatever is remembered of a build is worked out from it alone, so no result depends on
 * which fights came first.
 */
export interface Build {
  unit: Unit;
  /** It has no units and no history. */
  arena: Battle;
}

/** What stands in for a pool with no limit. */
const PLENTY = 99;
/** Of one set of rules. Past this they are all forgotten. */
const MOST_BUILDS = 1000;
const MOST_RULES = 20;

type Builds = Map<string, Build>;

const buildsByRulesText = new Map<string, Builds>();
const buildsByRules = new WeakMap<CommonRules, { ruleset: string; builds: Builds }>();

function buildsUnder({ ruleset, rules }: Battle): Builds {
  const known = buildsByRules.get(rules);
  if (known?.ruleset === ruleset) return known.builds;
  if (buildsByRulesText.size >= MOST_RULES) buildsByRulesText.clear();
  const key = JSON.stringify([ruleset, rules]);
  const builds = buildsByRulesText.get(key) ?? new Map<string, Build>();
  buildsByRulesText.set(key, builds);
  buildsByRules.set(rules, { ruleset, builds });
  return builds;
}

function rested(battle: Battle, unit: Unit): Unit {
  const hints = hintsOf(battle);
  return {
    ...unit,
    ...hints.atRest,
    id: "user",
    name: "",
    part: undefined,
    place: hints.duelPlace(battle, unit.side),
    hidden: false,
    pools: unit.pools.map((pool) => ({
      ...pool,
      value: pool.name ? Math.ceil(pool.max / 2) || PLENTY : pool.max || PLENTY,
    })),
    statuses: [],
    lingering: [],
    abilities: unit.abilities.map((ability) => ({ ...ability, used: 0 })),
    standing: {},
    temperament: undefined,
  };
}

const CHANGING = new Set(["id", "name", "place", "hidden", "pools", "statuses", "lingering", "abilities"]);

const isUses = (field: string) => field === "used";

const sameAbilities = (a: Ability[], b: Ability[]): boolean =>
  a === b ||
  (a.length === b.length && a.every((each, at) => each === b[at] || agreeExcept(each, b[at] ?? each, isUses)));

/** Whether one is the other after some fighting. It spares writing the unit out. */
function isLaterSelf(battle: Battle, unit: Unit, earlier: Unit): boolean {
  const { atRest } = hintsOf(battle);
  return (
    agreeExcept(unit, earlier, (field) => CHANGING.has(field) || field in atRest) &&
    sameAbilities(unit.abilities, earlier.abilities) &&
    unit.pools.length === earlier.pools.length &&
    unit.pools.every(({ id, max }, at) => id === earlier.pools[at]?.id && max === earlier.pools[at].max)
  );
}

/** No action replaces a unit's stats, so they find it again. */
const latest = new WeakMap<Unit["stats"], { unit: Unit; rules: CommonRules; build: Build }>();

export function buildOf(battle: Battle, unit: Unit): Build {
  const known = latest.get(unit.stats);
  if (known?.rules === battle.rules && (known.unit === unit || isLaterSelf(battle, unit, known.unit))) {
    known.unit = unit;
    return known.build;
  }
  const builds = buildsUnder(battle);
  if (builds.size >= MOST_BUILDS) builds.clear();
  const fresh = rested(battle, unit);
  const key = JSON.stringify(fresh);
  const passing = { underWay: undefined, aimed: undefined, owned: undefined };
  const arena = { ...battle, ...passing, units: {}, log: [], state: gameOf(battle).firstState };
  const build = builds.get(key) ?? { unit: fresh, arena };
  builds.set(key, build);
  latest.set(unit.stats, { unit, rules: battle.rules, build });
  return build;
}
