import { type Field } from "../../basics/fields";
import { rememberedFor } from "../../basics/remembered";
import { text, type Text } from "../../basics/text";
import { MAX_CONDITION_DEPTH, type Condition } from "../../core/ability-parts";
import type { ConditionRule, ConditionSetting } from "../condition";
import type { Scope } from "../scope";
import { compareTest } from "./compare";
import { distanceTest } from "./distance";
import { hurtTest, lastUsedTest } from "./history";
import { criticalTest, hitTest, missTest } from "./outcome";
import { rollTest } from "./roll";
import { sideTest } from "./side";
import { statusTest } from "./status";
import { tagTest } from "./tag";

/** The sheet lists them in this order. */
export const CONDITION_RULES: ConditionRule[] = [
  tagTest,
  hitTest,
  missTest,
  criticalTest,
  statusTest,
  compareTest,
  rollTest,
  distanceTest,
  sideTest,
  lastUsedTest,
  hurtTest,
];

/** A stored condition, once its shape has been checked. */
export type ReadCondition =
  | { type: "test"; rule: ConditionRule; values: Record<string, unknown> }
  | { type: "all" | "any" | "not"; of: ReadCondition[] }
  | { type: "malformed" | "tooDeep" };

function fits(field: Field, value: unknown): boolean {
  if (field.kind === "int") return Number.isInteger(value);
  return field.kind === "choice" ? field.choices.some((each) => each === value) : typeof value === typeof field.initial;
}

const TESTS = new Map(CONDITION_RULES.map((rule) => [rule.test, { rule, fields: Object.entries(rule.fields) }]));

function readTest(condition: { test: unknown }): ReadCondition {
  const test = typeof condition.test === "string" && TESTS.get(condition.test);
  if (!test) return { type: "malformed" };
  const values: Record<string, unknown> = {};
  for (const [name, field] of test.fields) {
    const given: unknown = name in condition ? Reflect.get(condition, name) : field.initial;
    values[name] = field.kind === "formula" && typeof given === "number" ? String(given) : given;
    if (!fits(field, values[name])) return { type: "malformed" };
  }
  return { type: "test", rule: test.rule, values };
}

function readAt(condition: unknown, depth: number): ReadCondition {
  if (typeof condition !== "object" || !condition) return { type: "malformed" };
  if ("test" in condition) return readTest(condition);
  const [type, ...others] = Object.keys(condition);
  if (others.length || (type !== "all" && type !== "any" && type !== "not")) return { type: "malformed" };
  if (depth >= MAX_CONDITION_DEPTH) return { type: "tooDeep" };
  const inner: unknown = Reflect.get(condition, type);
  const list = type === "not" ? [inner] : inner;
  return Array.isArray(list) ? { type, of: list.map((each) => readAt(each, depth + 1)) } : { type: "malformed" };
}

/** Conditions are stored untouched, so this takes anything. */
export const readCondition = (condition: unknown): ReadCondition => readAt(condition, 0);

const readOnce = rememberedFor((condition: object) => readCondition(condition));

/** For those of a battle, which never change. */
const readKept = (condition: Condition): ReadCondition =>
  condition && typeof condition === "object" ? readOnce(condition) : readCondition(condition);

/** Undefined where the answer rests on something that the scope does not know. */
function verdictOf(scope: Scope, condition: ReadCondition): boolean | undefined {
  if (condition.type === "test") return condition.rule.holds(scope, condition.values);
  if (!("of" in condition)) return undefined;
  const decisive = condition.type !== "all";
  let verdict: boolean | undefined = !decisive;
  for (const each of condition.of) {
    const inner = verdictOf(scope, each);
    if (inner === undefined) verdict = undefined;
    if (inner !== decisive) continue;
    verdict = decisive;
    break;
  }
  return condition.type === "not" && verdict !== undefined ? !verdict : verdict;
}

export const holds = (scope: Scope, condition: Condition): boolean => verdictOf(scope, readKept(condition)) === true;

function firstOf(when: Condition[], fails: (condition: Condition) => boolean): Condition | null {
  const index = when.findIndex(fails);
  // A stored entry may be null, which must not pass for no failure.
  return index < 0 ? null : when[index] || { test: "" };
}

/** The first condition that does not hold, which a refusal or a card can name. Null when they all hold. */
export const unmet = (scope: Scope, when: Condition[] = []): Condition | null =>
  when.length ? firstOf(when, (condition) => !holds(scope, condition)) : null;

/** The first that fails whatever the scope has yet to learn, such as the target. */
export const ruledOut = (scope: Scope, when: Condition[] = []): Condition | null =>
  when.length ? firstOf(when, (condition) => verdictOf(scope, readKept(condition)) === false) : null;

function wantsMiss(condition: ReadCondition, isNegated: boolean): boolean {
  if (condition.type === "test") return condition.rule === (isNegated ? hitTest : missTest);
  return "of" in condition && condition.of.some((each) => wantsMiss(each, isNegated !== (condition.type === "not")));
}

export const asksForMiss = (when: Condition[] = []): boolean =>
  when.some((condition) => wantsMiss(readKept(condition), false));

function clauseOf(condition: ReadCondition, setting: ConditionSetting, isInner = false): Text {
  if (condition.type === "test") return condition.rule.describe(condition.values, setting);
  if (!("of" in condition)) return text("JINKEI.conditions.unreadable");
  const { type, of } = condition;
  const [first, ...rest] = of.map((each) => clauseOf(each, setting, type !== "not"));
  if (!first) return text("JINKEI.conditions.unreadable");
  if (type === "not") return text("JINKEI.conditions.not", { clause: first });
  const joined = rest.reduce((before, last) => text(`JINKEI.conditions.joined.${type}`, { before, last }), first);
  return isInner && rest.length ? text("JINKEI.conditions.bracketed", { clause: joined }) : joined;
}

/** A clause that can follow "only if". It quotes what was written, and never what a unit's numbers are. */
export const describeCondition = (condition: Condition, setting: ConditionSetting): Text =>
  clauseOf(readCondition(condition), setting);

export const describeConditions = (when: Condition[], setting: ConditionSetting): Text =>
  clauseOf(when.length === 1 ? readCondition(when[0]) : { type: "all", of: when.map(readCondition) }, setting);
