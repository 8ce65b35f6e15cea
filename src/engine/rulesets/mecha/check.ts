import { added, modifierTerms, sumOf, termIf, type Sum, type Term, type Thrown } from "../../basics/sum";
import { text, who, type Text } from "../../basics/text";
import type { Ability } from "../../core/ability";
import type { UnitId } from "../../core/unit";
import { isHeard } from "../../rules/events";
import { rollBonus } from "../../rules/formulas";
import type { SheetRollRules, StatContext } from "../../rules/game";
import type { UsePlan } from "../../rules/plans";
import { askAboutRolls, openRoll } from "../../rules/open-rolls";
import { statIn } from "../../rules/read-stat";
import { rollAmounts } from "../../rules/sheet-roll";
import { barRefusal, statName } from "../../rules/stats";
import { raiseRoll } from "../../rules/use-events";
import { fixedBonus } from "../../rules/targeting";
import type { Rules } from "./rules";
import { ARC_BONUS, type Arc } from "./squares";
import { postureOf, type MechaAct, type MechaBattle } from "./state";
import { CHECKS, levelOf, type Machine, type Stat } from "./unit";

export interface Check {
  success: boolean;
  /** 達成度 */
  grade: number;
  target: number;
}

export const PER_LEVEL = 10;
export const LOCK_BONUS = 20;
export const SALVO_PENALTY = 20;
const COMBINATION_PENALTY = 20;

/** The stats, and what applies to every target number that uses the machine. A sheet has its own way to `read` one. */
export function targetTerms(unit: Machine, stats: Stat[], read: (stat: string) => Sum): Term[] {
  const terms: Term[] = [];
  for (const stat of [...stats, "checks"]) terms.push(...read(stat).terms);
  return [...terms, ...termIf(text("JINKEI.mecha.level"), PER_LEVEL * levelOf(unit))];
}

export const checkTerms = (context: StatContext<MechaBattle>, unit: Machine, stats: Stat[]): Term[] =>
  targetTerms(unit, stats, (stat) => statIn(context, unit, stat));

/** All that one shot's target number depends on. */
export interface HitSituation {
  unit: Machine;
  weapon: Ability;
  /** Null for a missile in flight. */
  target: Machine | null;
  arc: Arc;
  /** How many combinations have hit the target in this chain. */
  combinations?: number;
  salvo?: boolean;
  modifier?: number;
}

/** [装備武装の命中率], with what the machine and its pilot add. */
export const weaponTerms = (battle: MechaBattle, unit: Machine, weapon: Ability, other?: UnitId): Term[] => [
  { label: weapon.name, value: Number(weapon.traits.hit ?? 0) },
  ...checkTerms({ battle, ability: weapon, other }, unit, ["accuracy"]),
  ...fixedBonus(battle, unit, weapon, other),
];

/** 命中の目標値. It is not clamped. */
export function hitTerms(battle: MechaBattle, situation: HitSituation): Term[] {
  const { unit, weapon, target, arc, combinations = 0, salvo, modifier } = situation;
  const readied = target ? postureOf(battle, target.id).evasion : 0;
  const evasion = target && readied && barRefusal(battle, target, "reaction") ? 0 : readied;
  const locked = postureOf(battle, unit.id).locked && !salvo;
  return [
    ...weaponTerms(battle, unit, weapon, target?.id),
    ...termIf(text("JINKEI.mecha.term.evasion"), -evasion),
    ...termIf(text("JINKEI.mecha.action.combination"), Math.min(evasion, combinations * COMBINATION_PENALTY)),
    ...termIf(text(`JINKEI.mecha.arc.${arc}`), ARC_BONUS[arc]),
    ...termIf(text("JINKEI.mecha.action.lock"), locked ? LOCK_BONUS : 0),
    ...termIf(text("JINKEI.mecha.action.salvo"), salvo ? -SALVO_PENALTY : 0),
    ...termIf(text("JINKEI.mecha.term.missile"), target ? 0 : -battle.rules.missilePenalty),
    ...modifierTerms({ modifier }),
  ];
}

export function checkOf(roll: number, target: number, { gradeBase, gradeStep }: Rules): Check {
  const success = roll <= target;
  return { success, target, grade: success ? gradeBase + Math.floor((target - roll) / Math.max(1, gradeStep)) : 0 };
}

export const verdictOf = ({ success, grade }: Check): Text =>
  success ? text("JINKEI.mecha.result.success", { grade }) : text("JINKEI.mecha.result.failure");

export const dieTerm = (dice: Thrown): Term => ({ label: `1d${dice.sides}`, value: added(dice.faces), dice });

export function rollPlan(terms: Term[]): Pick<UsePlan, "check" | "roll"> {
  const check = sumOf(terms);
  return { check, roll: text("JINKEI.mecha.aim.roll", { target: check.total }) };
}

interface CheckRoll {
  key: string;
  unit: UnitId;
  name: Text;
  terms: Term[];
  verdict?: (check: Check) => Text | undefined;
  /** Its 成功度 counts for nothing. */
  isPassOrFail?: boolean;
}

/** d100 at or under the target number, which only the machine's observers are told. */
export function rollUnder(act: MechaAct, roll: CheckRoll): Check {
  const { key, unit, name, terms, verdict = verdictOf } = roll;
  const sum = act.amendable(key, terms);
  act.write({ text: text("JINKEI.mecha.line.target", { check: name }), unit, sum, key, veiled: null });
  const checkWith = (faces: number[]) => checkOf(added(faces), sum.total, act.battle.rules);
  const show = (dice: Thrown, wording: string): Check => {
    const check = checkWith(dice.faces);
    const result = verdict(check);
    const line = text(wording, { unit: { unit }, stat: name });
    act.write({ text: line, unit, sum: sumOf([dieTerm(dice)]), ...(result && { verdict: result }) });
    return check;
  };
  const dice = act.roll(key, 1, 100, isHeard(act, "rolled") ? undefined : (faces) => JSON.stringify(checkWith(faces)));
  const first = show(dice, "JINKEI.line.check");
  const open = openRoll(act, { unit, stats: [], dice, rollsUnder: true });
  const answered = raiseRoll(act, { unit, open }, dice);
  const last = answered === dice ? first : show(answered, "JINKEI.line.checkChanged");
  const stakes = roll.isPassOrFail ? [{ score: (faces: number[]) => Number(checkWith(faces).success) }] : [];
  if (open) askAboutRolls(act, [{ ...open, dice: answered, stakes }]);
  return last;
}

export function rollSkill(
  act: MechaAct,
  key: string,
  unit: UnitId,
  stat: Stat,
  extra: Term[] = [],
  purpose?: Pick<StatContext, "ability" | "other">,
): Check {
  const terms = [...checkTerms({ battle: act.battle, ...purpose }, act.unit(unit), [stat]), ...extra];
  return rollUnder(act, { key, unit, name: statName(stat, act.battle.rules), terms });
}

/** A skill check whose 成功度 counts for nothing. */
export function passesSkill(act: MechaAct, key: string, unit: UnitId, stat: Stat): boolean {
  const terms = checkTerms({ battle: act.battle }, act.unit(unit), [stat]);
  return rollUnder(act, { key, unit, name: statName(stat, act.battle.rules), terms, isPassOrFail: true }).success;
}

export const skillOf = (name: string): Stat | undefined => CHECKS.find((each) => each === name);

/** 非戦闘時の判定 */
export const sheetRolls: SheetRollRules<MechaBattle> = {
  refusal: (unit) => (unit.piloted ? null : text("JINKEI.mecha.refusal.noPilot", { unit: who(unit) })),
  checks: () => CHECKS,
  // The skill is its own target number, so what the GM can ask for is a 達成度.
  targetName: text("JINKEI.checks.grade"),
  stat(act, unit, stat) {
    const skill = skillOf(stat) ?? act.refuse(text("JINKEI.mecha.problem.check"));
    const { success, grade } = rollSkill(act, "check", unit.id, skill);
    return { outcome: success ? "success" : "failure", score: grade };
  },
  ability(act, unit, ability) {
    if (!unit.abilities.includes(ability)) act.refuse(text("JINKEI.refusal.noAbility"));
    const skill = skillOf(ability.check);
    if (ability.weapon) {
      const terms = weaponTerms(act.battle, unit, ability);
      rollUnder(act, { key: "check", unit: unit.id, name: text("JINKEI.mecha.hit"), terms });
    } else if (skill) {
      rollSkill(act, "check", unit.id, skill, rollBonus(act, "bonus", unit, ability));
    }
    rollAmounts(act, unit, ability, () => text("JINKEI.term.damage"));
  },
};
