import { agreeExcept, same } from "../basics/change";
import { defaultsOf, type Field } from "../basics/fields";
import { rememberedFor } from "../basics/remembered";
import { text, type Text } from "../basics/text";
import type { Ability, Effect } from "../core/ability";
import type { AbilityOption } from "../core/ability-options";
import { MAX_CONDITION_DEPTH, type Condition } from "../core/ability-parts";
import { Act } from "../core/act";
import type { Battle, UnitOf } from "../core/battle";
import { poolOf, tokenOf, type Unit, type UnitId } from "../core/unit";
import { formulaRollsDice } from "../dice/formula";
import { hasAura } from "./always-on";
import { mayNeedOptions, withNeededOptions } from "./apply-options";
import { readCondition, type ReadCondition } from "./conditions";
import { costRefusal } from "./costs";
import type { Problem } from "./effect";
import { formulaProblem } from "./formulas";
import { gameOf } from "./game";
import { gateRefusal } from "./gates";
import { optionRuleOf, withDefaults } from "./options";
import { barRefusal } from "./stats";
import { withGrantedTags } from "./tag-effects";
import { triggerCanChange, triggerProblems } from "./trigger-problems";
import { tagBarRefusal } from "./tags";

export const among = (list: readonly string[], value: string): boolean => list.includes(value);

/** The refusals or problems that there are, out of those that there might be. */
export const found = (problems: Problem[]): Text[] => problems.filter((problem) => !!problem);

export const rollsDice = ({ formula }: Effect): boolean => formulaRollsDice(formula);

/** Where an ability is judged. One in a compendium has no owner. */
export interface AbilitySetting<B extends Battle> {
  ruleset: string;
  rules: B["rules"];
}

/** Every plan and every offer asks, so what was last found sound is kept, under its owner's stats and its own effects. */
const soundWith = rememberedFor(
  (_stats: Unit["stats"]) => new WeakMap<Effect[], { ruleset: string; rules: object; ability: Ability; owner: Unit }>(),
);

const isPassing = (field: string): boolean => field === "used" || field === "applied";

/** Using an ability, or taking options that only change its cost, gives it no fault. */
function isBuiltAlike(a: Ability, b: Ability): boolean {
  if (a === b) return true;
  return agreeExcept(a, b, isPassing) && agreeExcept(b, a, isPassing);
}

/** Of an owner, only the names of its stats and pools matter. */
function hasSamePools(a: Unit, b: Unit): boolean {
  if (a.pools.length !== b.pools.length) return false;
  return (
    a.pools === b.pools || a.pools.every(({ id, name }, at) => id === b.pools[at]?.id && name === b.pools[at].name)
  );
}

/** What is wrong with an ability as it was built. It is flagged on its sheet, and refused before any cost is paid. */
export function validate<B extends Battle>(setting: AbilitySetting<B>, ability: Ability, owner?: Unit): Text[] {
  if (!owner) return problemsOf(setting, ability);
  const { ruleset, rules } = setting;
  const sound = soundWith(owner.stats);
  const known = sound.get(ability.effects);
  const isSameSetting = known?.rules === rules && known.ruleset === ruleset;
  if (isSameSetting && hasSamePools(known.owner, owner) && isBuiltAlike(known.ability, ability)) {
    known.ability = ability;
    return [];
  }
  const problems = problemsOf(setting, ability, owner);
  if (!problems.length) sound.set(ability.effects, { ruleset, rules, ability, owner });
  return problems;
}

function problemsOf<B extends Battle>(setting: AbilitySetting<B>, ability: Ability, owner?: Unit): Text[] {
  const { abilities } = gameOf<B>(setting);
  const { timing, range, min, max } = ability;
  const problems = found([
    !among(abilities.timings, timing) && text("JINKEI.problem.timing", { timing }),
    ...abilities.validate(ability, setting.rules, owner),
    abilities.hasMinimumRange && range === "metres" && min > max && text("JINKEI.problem.range"),
    formulaProblem(ability.bonus, owner),
    ...triggerProblems(ability, owner),
    ...ability.costs.flatMap(({ pool, formula }) => [
      formulaProblem(formula, owner),
      owner && !poolOf(owner, pool) && text(abilities.wording.costPool, { pool }),
    ]),
    ...conditionProblems(setting, ability.when, owner),
    hasAura(ability) && !ability.effects.some(({ on }) => on === "target") && text("JINKEI.conditions.problem.aura"),
    ...(ability.options ?? []).flatMap((option) => optionProblems(setting, ability, option, owner)),
    ...ability.effects.flatMap((_, index) => effectProblems(setting, ability, index, owner)),
  ]);
  // Several effects can have the same fault, which is told once.
  return problems.filter((problem, index) => problems.findIndex((each) => same(each, problem)) === index);
}

const blankOf = rememberedFor((fields: Record<string, Field>) => defaultsOf(fields));

/** No other kind of field can be wrong. */
const checkedAmong = rememberedFor((fields: Record<string, Field>) =>
  Object.entries(fields).filter(([, { kind }]) => kind === "formula" || kind === "listed"),
);

function effectProblems<B extends Battle>(setting: AbilitySetting<B>, ability: Ability, index: number, owner?: Unit) {
  const { abilities, effects } = gameOf<B>(setting);
  const given = ability.effects[index];
  const rule = effects.find(({ type }) => type === given?.type);
  if (!given || !rule) return [text(abilities.wording.effect)];
  // Far quicker than a spread, and the threat view validates every ability of every enemy.
  const effect = Object.assign({}, blankOf(rule.fields), given);
  const optional = rule.optional?.(effect, ability, index) ?? [];
  const { timing } = ability;
  const always = timing === "always";
  const isTimed = always || triggerCanChange(ability, rule.changes);
  return [
    ...checkedAmong(rule.fields).map(([name, field]) => {
      const value = String(Reflect.get(effect, name));
      return (value.trim() !== "" || !optional.includes(name)) && fieldProblem(setting, field, value, owner);
    }),
    ...(rule.validate?.(effect, ability) ?? []),
    ...conditionProblems(setting, effect.when, owner, !always),
    ...conditionProblems(setting, effect.while, owner),
    !always && !rule.readInContext && effect.while?.length > 0 && text("JINKEI.conditions.problem.while"),
    always && !rule.canBeAlwaysOn?.(effect) && text(abilities.wording.always),
    !isTimed && rule.changes === "roll" && !among(abilities.answersRolls, timing) && text(abilities.wording.needsCheck),
    !isTimed && rule.changes === "event" && !among(abilities.negates, timing) && text(abilities.wording.negate),
  ];
}

function optionProblems<B extends Battle>(
  setting: AbilitySetting<B>,
  holder: Ability,
  stored: AbilityOption,
  owner?: Unit,
): Problem[] {
  const rule = optionRuleOf(stored);
  if (!rule) return [text("JINKEI.options.problem.kind")];
  const option = withDefaults(stored, rule);
  const valueOf = (name: string) => String(Reflect.get(option, name) ?? "").trim();
  // An option with no cost has no use for its pool.
  const pools = [
    rule.fields.pool && (!rule.fields.cost || valueOf("cost")) && valueOf("pool"),
    rule.fields.paidFrom && valueOf("paidFrom"),
  ];
  const { costPool } = gameOf<B>(setting).abilities.wording;
  return [
    ...Object.entries(rule.fields).map(
      ([name, { kind }]) => kind === "formula" && formulaProblem(valueOf(name), owner),
    ),
    ...pools.map((pool) => !!pool && owner && !poolOf(owner, pool) && text(costPool, { pool })),
    ...(rule.validate?.(option, holder, setting.ruleset) ?? []),
    ...conditionProblems(setting, option.when, owner),
  ];
}

/** What is wrong with a list of conditions, whatever it holds. */
export function conditionProblems<B extends Battle>(
  setting: AbilitySetting<B>,
  when: Condition[] = [],
  owner?: Unit,
  canRoll = false,
): Problem[] {
  if (!when.length) return [];
  const problemsIn = (condition: ReadCondition): Problem[] => {
    if (condition.type === "test") {
      const { rule, values } = condition;
      const fields = Object.entries(rule.fields);
      return [
        ...fields.map(([name, field]) => fieldProblem(setting, field, String(values[name]), owner)),
        ...(rule.validate?.(values) ?? []),
        rule.rolls && !canRoll && text("JINKEI.conditions.problem.roll"),
      ];
    }
    if (!("of" in condition))
      return [text(`JINKEI.conditions.problem.${condition.type}`, { max: MAX_CONDITION_DEPTH })];
    return condition.of.length ? condition.of.flatMap(problemsIn) : [text("JINKEI.conditions.problem.emptyGroup")];
  };
  return when.map(readCondition).flatMap(problemsIn);
}

function fieldProblem<B extends Battle>(
  setting: AbilitySetting<B>,
  field: Field,
  value: string,
  owner?: Unit,
): Problem {
  if (field.kind === "formula") return value.trim() ? formulaProblem(value, owner) : text("JINKEI.problem.noFormula");
  if (field.kind !== "listed") return null;
  const { abilities } = gameOf<B>(setting);
  switch (field.list) {
    case "stats":
      return !among(abilities.stats, value) && text("JINKEI.problem.stat");
    case "statuses":
      return !among(abilities.statuses(setting.rules), value) && text("JINKEI.problem.status");
    case "pools":
      return (owner ? !poolOf(owner, value) : !value.trim()) && text("JINKEI.problem.healPool", { pool: value });
    case "attributes": {
      const attributes = abilities.attributes(setting.rules);
      return attributes.length > 0 && !among(attributes, value) && text(abilities.wording.attribute);
    }
  }
}

export function abilityOf<B extends Battle>(battle: B, unit: UnitOf<B> | undefined, id: string): Ability | undefined {
  if (!unit) return undefined;
  const { abilities } = gameOf(battle);
  const printed = abilities.builtIn(unit, id) ?? abilities.of(battle, unit).find((ability) => ability.id === id);
  const { aimed } = battle;
  // A game may plan on a battle in which a turn has begun and given back its uses.
  return printed && aimed?.unit === unit.id && aimed.ability.id === id
    ? { ...aimed.ability, used: printed.used }
    : printed && withGrantedTags(battle, unit, printed);
}

/** Refuses an ability that is missing or wrongly built, which even the GM cannot overrule. */
export function requireValid<B extends Battle>(act: Act<B>, user: UnitId, id: string): Ability {
  const { battle } = act;
  const unit = act.unit(user);
  const ability = abilityOf(battle, unit, id) ?? act.refuse(text(gameOf(battle).abilities.wording.noAbility));
  const [problem] = validate(battle, ability, unit);
  return problem ? act.refuse(problem) : ability;
}

/** What is wrong with an ability, and what else keeps its owner from using it. */
interface Hindrances {
  unit: Unit;
  rules: object;
  problems: Text[];
  refusals: Text[];
}

/** Every plan, check and blow asks, and most find the owner as it was the last time. */
const latestHindrances = new WeakMap<Ability, Hindrances>();

function hindrancesOf(battle: Battle, unit: Unit, ability: Ability): Hindrances {
  const { rules } = battle;
  const known = latestHindrances.get(ability);
  if (known?.unit === unit && known.rules === rules) return known;
  const refusals = found([
    gateRefusal({ battle, self: unit, source: ability }),
    !ability.weapon && barRefusal(battle, unit, "ability"),
    tagBarRefusal(battle, unit, ability),
    costRefusal(unit, withNeededOptions(battle, unit, ability), rules),
  ]);
  const hindrances = { unit, rules, problems: validate(battle, ability, unit), refusals };
  // Conditions read the battle, and a part bears the statuses of its token's first.
  const restsOnOthers = ability.when?.length || mayNeedOptions(unit, ability) || tokenOf(unit.id) !== unit.id;
  if (!restsOnOthers && !ability.applied) latestHindrances.set(ability, hindrances);
  return hindrances;
}

/** Why a unit cannot use an ability, whatever its target. The game's `own` reasons, such as timing, come before cost. */
export function readinessRefusals(battle: Battle, unit: Unit, ability: Ability, own: Problem[] = []): Text[] {
  const { problems, refusals } = hindrancesOf(battle, unit, ability);
  return [...problems, ...found(own), ...refusals];
}
