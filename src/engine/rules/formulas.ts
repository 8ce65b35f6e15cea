import { added, sumOf, termIf, type Sum, type Term, type Thrown } from "../basics/sum";
import { text, type Text } from "../basics/text";
import type { Ability } from "../core/ability";
import type { Addend } from "../core/ability-options";
import type { Act } from "../core/act";
import { unitIn, type Battle, type CommonRules } from "../core/battle";
import type { Unit, UnitId } from "../core/unit";
import { computed, written } from "../dice/expression";
import { MAX_DICE, namesInFormula, parseFormula } from "../dice/formula";
import { scaled, type Part } from "../dice/parts";
import { isPerTarget, meaningOf, numberNamed, reversed, statNamed, type FormulaScope } from "./formula-names";
import { statIn } from "./read-stat";
import type { Scope } from "./scope";
import { poolName, statName, statOf } from "./stats";

export interface Formula {
  formula: string;
  /** Whose stats and counters `@name` reads. */
  unit: Unit;
  /** Labels the plain numbers in it. */
  source: string | Text;
  /** What else its names can read. What is missing counts as 0. */
  scope?: Partial<Scope>;
  /** What options add to it. */
  addends?: Addend[];
}

/** A formula that is written on an ability. */
export const formulaIn = (scope: FormulaScope, formula: string, addends?: Addend[]): Formula => ({
  formula,
  unit: scope.self,
  source: scope.source?.name ?? "",
  scope,
  addends,
});

/** What an option adds to a formula sees all that the formula does, but has its own level. */
export function formulaOfAddend({ unit, scope }: Formula, { formula, source, level }: Addend): Formula {
  return { formula, unit, source, scope: { ...scope, source: scope?.source && { ...scope.source, level } } };
}

/** Gives the dice of each part that has any. */
type Roll = (parts: readonly Part[]) => (Thrown | null)[];

export function formulaProblem(formula: string, unit?: Unit): Text | null {
  const parts = parseFormula(formula);
  if (!parts.ok) return parts.reason;
  const name = unit && namesInFormula(formula).find((each) => !meaningOf(unit, each));
  return name ? text("JINKEI.formula.unknownName", { formula, name }) : null;
}

export const readsTarget = (unit: Unit, { formula, addends }: Pick<Formula, "formula" | "addends">): boolean =>
  namesInFormula(formula).some((name) => isPerTarget(unit, name)) ||
  !!addends?.some((addend) => readsTarget(unit, addend));

function statSum({ battle, self, ability, other }: FormulaScope, stat: string, rules: CommonRules): Sum {
  return battle ? statIn({ battle, ability, other: other?.id }, self, stat) : statOf(self, stat, rules);
}

function labelOf(scope: FormulaScope, name: string, rules: CommonRules): string | Text {
  const meaning = meaningOf(scope.self, name);
  switch (meaning?.type) {
    case undefined:
      return name;
    case "stat":
      return statName(meaning.stat, rules);
    case "pool":
      return poolName(meaning.pool);
    case "maximum":
      return text("JINKEI.conditions.maximumOf", { pool: poolName(meaning.pool) });
    case "situation":
      return text(`JINKEI.conditions.number.${meaning.number.id}`);
    case "other":
      return text("JINKEI.conditions.theirs", { number: labelOf(reversed(scope) ?? scope, meaning.name, rules) });
  }
}

/** Formulas are checked before they are used, so one that cannot be read here has no terms. */
function termsOf({ formula, unit, source, scope: rest }: Formula, rules: CommonRules, roll: Roll): Term[] {
  const parts = parseFormula(formula);
  if (!parts.ok) return [];
  // Most costs and bonuses are a plain number, or empty.
  const [first, second] = parts.value;
  if (!first) return [];
  if (!second && first.type === "number") return termIf(source, scaled(first, 1));
  const { battle, source: holder, ability, other, facts } = rest ?? {};
  const scope = { battle, self: unit, source: holder, ability, other, facts };
  const read = (name: string) => numberNamed(scope, name, (whose, stat) => statSum(whose, stat, rules).total) ?? 0;
  const namedTerms = (part: Part, name: string): Term[] => {
    const stat = part.times === 1 && part.over === 1 && statNamed(unit, name);
    return stat ? statSum(scope, stat, rules).terms : termIf(labelOf(scope, name, rules), scaled(part, read(name)));
  };
  const counted = parts.value.map((part): Part => {
    if (part.type !== "dice" || !part.counted) return part;
    const count = Math.min(computed(part.counted, read), MAX_DICE);
    return count < 1 ? { type: "number", times: 0, over: 1 } : { ...part, count };
  });
  const thrown = roll(counted);
  const terms: Term[] = [];
  counted.forEach((part, index) => {
    const dice = thrown[index];
    if (dice) terms.push({ label: `${dice.faces.length}d${dice.sides}`, value: scaled(part, added(dice.faces)), dice });
    else if (part.type === "name") terms.push(...namedTerms(part, part.name));
    else if (part.type !== "computed") terms.push(...termIf(source, scaled(part, 1)));
    else terms.push(...termIf(written(part.expression), scaled(part, computed(part.expression, read))));
  });
  const readsOther = other && namesInFormula(formula).some((name) => meaningOf(unit, name)?.type === "other");
  return readsOther ? terms.map((term) => ({ ...term, readFrom: other.id })) : terms;
}

/** Its own terms, and then those of its addends, which are numbered from 1. */
function allTermsOf(formula: Formula, rules: CommonRules, rollFor: (addend: number) => Roll): Term[] {
  const terms = termsOf(formula, rules, rollFor(0));
  formula.addends?.forEach((addend, index) => {
    terms.push(...termsOf(formulaOfAddend(formula, addend), rules, rollFor(index + 1)));
  });
  return terms;
}

export function rolled(act: Act, key: string, { formula, unit, source, scope = {}, addends }: Formula): Term[] {
  const { battle } = act;
  // Spreads would be slow, since formulas and scopes have many shapes.
  const inBattle = { battle, source: scope.source, ability: scope.ability, other: scope.other, facts: scope.facts };
  const rollFor =
    (addend: number): Roll =>
    (parts) =>
      act.rollParts(addend ? `${key}+${addend}` : key, parts);
  return allTermsOf({ formula, unit, source, scope: inBattle, addends }, battle.rules, rollFor);
}

/** The terms with every die at its lowest or highest face. */
export function atExtreme(formula: Formula, rules: CommonRules, face: "lowest" | "highest"): Term[] {
  const diceOf = (part: Part): Thrown | null => {
    if (part.type !== "dice") return null;
    return { key: "", sides: part.sides, faces: Array(part.count).fill(face === "lowest" ? 1 : part.sides) };
  };
  return allTermsOf(formula, rules, () => (parts) => parts.map(diceOf));
}

export const lowest = (formula: Formula, rules: CommonRules): number =>
  sumOf(atExtreme(formula, rules, "lowest")).total;

export function bonusFormula(battle: Battle, unit: Unit, ability: Ability, target?: UnitId): Formula {
  const scope = { battle, self: unit, source: ability, ability, other: unitIn(battle, target) };
  return formulaIn(scope, ability.bonus, ability.applied?.bonuses);
}

/** What an ability adds to its own check. */
export const rollBonus = (act: Act, key: string, unit: Unit, ability: Ability, target?: UnitId): Term[] =>
  rolled(act, key, bonusFormula(act.battle, unit, ability, target));
