import { added, modifierTerms, notBelowZero, sumOf, type Term, type Thrown } from "../../basics/sum";
import { text, who, type Text } from "../../basics/text";
import type { Ability, Effect } from "../../core/ability";
import type { UnitId } from "../../core/unit";
import { MAX_DICE } from "../../dice/formula";
import type { GameDeclaration } from "../../rules/define-ruleset";
import { isHeard } from "../../rules/events";
import { formulaIn, readsTarget, rollBonus, rolled } from "../../rules/formulas";
import type { StatContext } from "../../rules/game";
import { askAboutRolls, openRoll } from "../../rules/open-rolls";
import { statIn } from "../../rules/read-stat";
import { statName } from "../../rules/stats";
import type { Use } from "../../rules/use";
import { raiseRoll } from "../../rules/use-events";
import { scopeOfUse } from "../../rules/use-scope";
import { nameOf, rollsPower, traitsOf, weaponBlockTerms } from "./abilities";
import { gradeOf } from "./rules";
import type { DqAct, DqBattle } from "./state";
import { isAble, ROLLED_STATS, type Fighter } from "./unit";

/*
 * Every roll of this game, in a fight or from a sheet.
 */

/** A use whose check has been rolled. */
export interface GradedUse extends Use {
  /** The 評価, or no term for an ability with no check. */
  grade: Term[];
}

const signed = (value: number): string => (value < 0 ? `−${-value}` : value ? `+${value}` : "±0");

const diceTerm = (dice: Thrown): Term => ({ label: `${dice.faces.length}d6`, value: added(dice.faces), dice });

/** No term for fewer than one die. */
const d6 = (act: DqAct, key: string, count: number, verdict?: (faces: number[]) => boolean): Term[] =>
  count < 1 ? [] : [diceTerm(act.roll(key, Math.min(count, MAX_DICE), 6, verdict))];

export const checkTerms = (context: StatContext<DqBattle>, unit: Fighter, stat: string): Term[] => [
  ...statIn(context, unit, stat).terms,
  ...statIn(context, unit, "checks").terms,
];

const checkText = ({ rules }: DqBattle, unit: Fighter, stat: string): Text =>
  text("JINKEI.line.check", { unit: who(unit), stat: statName(stat, rules) });

/** From 0 for the table's lowest 評価 to 1 for its highest. */
function heightOf(grade: number, table: DqBattle["rules"]["grades"]): number {
  const grades = table.map((row) => row.grade);
  const lowest = Math.min(...grades);
  return (grade - lowest) / (Math.max(...grades) - lowest || 1);
}

/** Rolls 2d6 + these terms, and gives the 評価 as a term. */
function rollGrade(act: DqAct, key: string, unit: Fighter, stat: string, terms = checkTerms(act, unit, stat)): Term {
  const { rules } = act.battle;
  const bonus = sumOf(terms).total;
  const gradeFor = (faces: number[]) => gradeOf(added(faces) + bonus, rules);
  const show = (dice: Thrown, line: Text): number => {
    const sum = act.amendable(key, [diceTerm(dice), ...terms]);
    const value = gradeOf(sum.total, rules);
    act.write({ text: line, unit: unit.id, sum, key, verdict: text("JINKEI.dq.line.grade", { grade: signed(value) }) });
    return value;
  };
  const dice = act.roll(key, 2, 6, isHeard(act, "rolled") ? undefined : gradeFor);
  const first = show(dice, checkText(act.battle, unit, stat));
  const open = openRoll(act, { unit: unit.id, stats: [], dice });
  const answered = raiseRoll(act, { unit: unit.id, open }, dice);
  const changed = text("JINKEI.line.checkChanged", { unit: who(unit), stat: statName(stat, rules) });
  const value = answered === dice ? first : show(answered, changed);
  if (open?.offers.length) {
    const amended = act.amendable(key, terms).total;
    const score = (faces: number[]) => heightOf(gradeOf(added(faces) + amended, rules), rules.grades);
    askAboutRolls(act, [{ ...open, dice: answered, stakes: [{ score, isGraded: true }] }]);
  }
  return { label: text("JINKEI.dq.term.grade"), value };
}

/** The 〈攻撃力〉 or 〈呪文力〉 check of an ability, if it has one. */
export function rollAbilityGrade(act: DqAct, { key, user, ability, order }: Use): Term[] {
  if (!ability.check) return [];
  const unit = act.unit(user);
  return act.pureStep([`${key}:check`, unit], () => {
    const terms = [
      ...checkTerms({ battle: act.battle, ability, other: order?.target }, unit, ability.check),
      ...rollBonus(act, `${key}:bonus`, unit, ability, order?.target),
      ...modifierTerms(order ?? {}),
    ];
    return [rollGrade(act, `${key}:check`, unit, ability.check, terms)];
  });
}

function extraPowerDice(act: DqAct, key: string, unit: Fighter, ability: Ability, other?: UnitId): Term[] {
  // An item is as strong in anyone's hands.
  if (traitsOf(ability).kind === "item") return [];
  const count = statIn({ battle: act.battle, ability, other }, unit, "power").total;
  const label = text("JINKEI.dq.stat.power");
  return d6(act, key, Math.abs(count)).map((term) => ({ ...term, label, value: term.value * Math.sign(count) }));
}

function natureOf(ability: Ability): Text | null {
  const { piercing, unguardable } = traitsOf(ability);
  if (piercing && unguardable) return text("JINKEI.dq.nature.both");
  if (piercing) return text("JINKEI.dq.nature.piercing");
  return unguardable ? text("JINKEI.dq.nature.unguardable") : null;
}

/** 威力ダイス with the 評価, for damage and healing alike. */
export function rollPower(act: DqAct, key: string, use: GradedUse, effect: Effect, target?: UnitId): number {
  const { user, ability, grade } = use;
  const unit = act.unit(user);
  const about = target !== undefined && readsTarget(unit, effect) && act.unit(target);
  return act.pureStep([key, unit, sumOf(grade).total, about], () => {
    const extra = extraPowerDice(act, `${key}:power`, unit, ability, target ?? use.order?.target);
    const dice = rolled(act, key, {
      ...formulaIn(scopeOfUse(act, use, target), effect.formula),
      source: nameOf(ability),
      addends: effect.addends,
    });
    const sum = sumOf(notBelowZero(act.amendable(key, [...dice, ...extra, ...grade]).terms));
    const isDamage = effect.type === "damage";
    const verdict = isDamage && natureOf(ability);
    const label = text(isDamage ? "JINKEI.dq.line.power" : "JINKEI.line.healing");
    act.write({ text: label, unit: user, sum, key, ...(verdict && { verdict }) });
    return sum.total;
  });
}

const contextAgainst = ({ battle }: DqAct, use?: Use) => ({ battle, ability: use?.ability, other: use?.user });

/** 防御力: weapon, heavy armour and shield, with the 評価 of a 〈防御力〉 check. It is never below 0. */
export function rollGuard(act: DqAct, key: string, unit: Fighter, against?: Use): number {
  const context = contextAgainst(act, against);
  const grade = rollGrade(act, key, unit, "guard", checkTerms(context, unit, "guard"));
  const sum = sumOf(
    notBelowZero([...weaponBlockTerms(act.state, unit), ...statIn(context, unit, "block").terms, grade]),
  );
  act.write({ text: text("JINKEI.dq.line.guard", { unit: who(unit) }), unit: unit.id, sum });
  return sum.total;
}

function resistTerms(act: DqAct, key: string, unit: Fighter, against?: Use, difficulty = 0): Term[] {
  const terms = checkTerms(contextAgainst(act, against), unit, "resist");
  const meets = (faces: number[]) => added(faces) + sumOf(terms).total >= difficulty;
  return [...d6(act, key, act.battle.rules.resistDice, meets), ...terms];
}

/** 抵抗判定. Meeting the number resists. */
export function resists(act: DqAct, key: string, unit: Fighter, difficulty: number, against?: Use): boolean {
  const sum = act.amendable(key, resistTerms(act, key, unit, against, difficulty));
  const resisted = sum.total >= difficulty;
  const verdict = text(resisted ? "JINKEI.dq.line.resisted" : "JINKEI.dq.line.succumbs");
  act.write({ text: text("JINKEI.dq.line.resist", { unit: who(unit), difficulty }), unit: unit.id, sum, key, verdict });
  return resisted;
}

/** The 1d6 + modifier of initiative and retreat. With nobody to roll it, it is the die alone. */
export function rollOff(act: DqAct, key: string, unit: Fighter | undefined, stat: "initiative" | "retreat") {
  const terms = unit ? statIn(act, unit, stat).terms : [];
  return { key, unit: unit?.id ?? null, sum: act.amendable(key, [...d6(act, key, 1), ...terms]) };
}

/** Who rolls for a side. Never one who is hidden, whose line the players would not be shown. */
export function bestAt(battle: DqBattle, units: Fighter[], stat: string): Fighter | undefined {
  const totalOf = (unit: Fighter) => statIn({ battle }, unit, stat).total;
  return units.filter((unit) => isAble(unit) && !unit.hidden).sort((a, b) => totalOf(b) - totalOf(a))[0];
}

export const sheetRolls: GameDeclaration<DqBattle>["sheetRolls"] = {
  checks: () => ROLLED_STATS,
  stat(act, unit, stat) {
    const label = checkText(act.battle, unit, stat);
    if (stat === "initiative" || stat === "retreat") act.write({ text: label, ...rollOff(act, stat, unit, stat) });
    else if (stat === "resist") act.write({ text: label, unit: unit.id, sum: sumOf(resistTerms(act, stat, unit)) });
    else if (stat === "guard") rollGuard(act, stat, unit);
    else rollGrade(act, stat, unit, stat);
    return { outcome: null };
  },
  ability(act, unit, ability) {
    const use = { key: "use", user: unit.id, ability };
    const graded = { ...use, grade: rollAbilityGrade(act, use) };
    ability.effects.forEach((effect, index) => {
      if (rollsPower(effect)) rollPower(act, `effect${index}`, graded, effect);
    });
  },
};
