import { added, modifierTerms, sumOf, type Sum, type Term, type Thrown } from "../../basics/sum";
import { text } from "../../basics/text";
import type { Ability } from "../../core/ability";
import type { UnitId } from "../../core/unit";
import { isHeard } from "../../rules/events";
import { rollBonus } from "../../rules/formulas";
import type { StatContext } from "../../rules/game";
import { chanceOf, openRoll, type OpenRoll } from "../../rules/open-rolls";
import type { UseOrder, UsePlan } from "../../rules/plans";
import { statIn } from "../../rules/read-stat";
import { statName } from "../../rules/stats";
import { fixedBonus } from "../../rules/targeting";
import type { TriggerEvent, Use } from "../../rules/use";
import { raiseRoll } from "../../rules/use-events";
import { isArea, traitsOf } from "./abilities";
import type { Rules } from "./rules";
import type { AngelAct, AngelBattle } from "./state";
import type { Character } from "./unit";

/** What a check is rolled for. */
export interface CheckPurpose extends Omit<StatContext, "battle"> {
  kind: "hit" | "defend" | "dodge" | "will" | "plain";
  /** The 技能 that it rolls. */
  skill: string;
}

/** A check that has been rolled. Quick actions can still change its dice and its roller's numbers. */
export interface Check extends CheckPurpose, TriggerEvent {
  key: string;
  unit: UnitId;
  /** What it adds beside its roller's stats. */
  extra: Term[];
  dice: Thrown;
  /** What the card last said of it. */
  shown?: string;
  /** The triggers that wait to be offered until its result is known. */
  open?: OpenRoll;
}

export interface CheckResult {
  total: number;
  /** 1 for a critical, −1 for a fumble, and otherwise 0. */
  luck: number;
}

/** What an ability's own check is rolled for, or null if it has none. */
function purposeOf(ability: Ability, other?: UnitId): CheckPurpose | null {
  const { attack, check } = ability;
  if (attack !== "none") return { kind: "hit", skill: check || attack, ability, other };
  if (!check && !traitsOf(ability).resistible) return null;
  return { kind: "plain", skill: check || "special", ability, other };
}

const diceName = ({ dice, sides }: Rules): string => `${dice}d${sides}`;

const statsOf = ({ kind, skill }: CheckPurpose): string[] =>
  kind === "hit" ? [skill, "checks", "hit"] : [skill, "checks"];

export function checkTerms(battle: AngelBattle, unit: Character, purpose: CheckPurpose): Term[] {
  const { ability, other } = purpose;
  const terms: Term[] = [];
  for (const stat of statsOf(purpose)) terms.push(...statIn({ battle, ability, other }, unit, stat).terms);
  return terms;
}

function luckOf({ criticals, sides }: Rules, faces: number[]): number {
  if (!criticals) return 0;
  return Number(faces.every((face) => face === sides)) - Number(faces.every((face) => face === 1));
}

/** The check as it stands, with whatever quick actions have changed. */
export function resultOf(act: AngelAct, check: Check): CheckResult & Sum {
  const { battle } = act;
  const { dice } = check;
  const thrown = { label: diceName(battle.rules), value: added(dice.faces), dice };
  const sum = act.amendable(check.key, [thrown, ...checkTerms(battle, act.unit(check.unit), check), ...check.extra]);
  return { total: sum.total, terms: sum.terms, luck: luckOf(battle.rules, dice.faces) };
}

/** 受動有利: the reactor wins a tie. */
export const withstands = (reaction: CheckResult, attack: CheckResult): boolean =>
  reaction.luck || attack.luck ? reaction.luck >= attack.luck : reaction.total >= attack.total;

/** Writes a check on the card, and again whenever it has changed. */
export function showCheck(act: AngelAct, check: Check): CheckResult {
  const result = resultOf(act, check);
  if (!act.hasCard) return result;
  const { luck, ...sum } = result;
  const shown = `${check.dice.faces} ${sum.total}`;
  if (shown !== check.shown) {
    const skill = statName(check.skill, act.battle.rules);
    const stat = check.kind === "plain" ? skill : text(`JINKEI.angelfall.check.${check.kind}`, { skill });
    act.write({
      text: text(check.shown ? "JINKEI.line.checkChanged" : "JINKEI.line.check", { unit: { unit: check.unit }, stat }),
      unit: check.unit,
      sum,
      key: check.key,
      ...(luck && { verdict: text(`JINKEI.result.${luck > 0 ? "critical" : "fumble"}`) }),
    });
  }
  check.shown = shown;
  return { total: sum.total, luck };
}

/** Rolls a check and shows it. For a reaction, `against` is the result that it must withstand. */
export function rollCheck(act: AngelAct, unrolled: Omit<Check, "dice">, against?: CheckResult): Check {
  const { battle } = act;
  const { rules } = battle;
  const bonus = sumOf([...checkTerms(battle, act.unit(unrolled.unit), unrolled), ...unrolled.extra]).total;
  const verdict =
    against && !isHeard(act, "rolled")
      ? (faces: number[]) => withstands({ total: added(faces) + bonus, luck: luckOf(rules, faces) }, against)
      : undefined;
  const check: Check = { dice: act.roll(unrolled.key, rules.dice, rules.sides, verdict), ...unrolled };
  if (act.hasCard) showCheck(act, check);
  if (act.mergesMoments) check.open = openRoll(act, { unit: check.unit, stats: statsOf(check), dice: check.dice });
  if (!isHeard(act, "rolled")) return check;
  check.dice = raiseRoll(act, check, check.dice);
  showCheck(act, check);
  return check;
}

/** A check as it would stand with other faces. */
export const resultWith = (act: AngelAct, check: Check, faces: number[]): CheckResult =>
  resultOf(act, { ...check, dice: { ...check.dice, faces } });

/** The chance that a reaction which adds `bonus` withstands an attack. */
export function chanceToWithstand(act: AngelAct, bonus: number, attack: CheckResult): { chance?: number } {
  const { rules } = act.battle;
  const holds = (faces: number[]) => withstands({ total: added(faces) + bonus, luck: luckOf(rules, faces) }, attack);
  return chanceOf(act, rules.dice, rules.sides, holds);
}

/** An ability's own check, or null if it has none. `prefix` begins the keys of its rolls. */
export function rollAbilityCheck(
  act: AngelAct,
  prefix: string,
  { user, ability, order }: Omit<Use, "key">,
  other?: UnitId,
): Check | null {
  const purpose = purposeOf(ability, other);
  if (!purpose) return null;
  const key = `${prefix}check`;
  const roll = () => {
    const extra = [...rollBonus(act, `${prefix}bonus`, act.unit(user), ability, other), ...modifierTerms(order ?? {})];
    return rollCheck(act, { key, unit: user, extra, ...purpose });
  };
  const verdict = ({ dice, extra }: Check) =>
    `${added(dice.faces) + sumOf(extra).total} ${luckOf(act.battle.rules, dice.faces)}`;
  return act.pureStep([key, act.battle, other], roll, verdict);
}

/** What the aim window shows of an ability's check. */
export function previewCheck(
  battle: AngelBattle,
  unit: Character,
  ability: Ability,
  order: UseOrder,
): Partial<UsePlan> {
  const purpose = purposeOf(ability, isArea(ability) ? undefined : order.target);
  if (!purpose) return {};
  const { rules } = battle;
  const check = sumOf([
    ...checkTerms(battle, unit, purpose),
    ...fixedBonus(battle, unit, ability, purpose.other),
    ...modifierTerms(order),
  ]);
  const total = `${check.total < 0 ? "−" : "+"}${Math.abs(check.total)}`;
  return { check, roll: text("JINKEI.angelfall.aim.roll", { dice: diceName(rules), total }) };
}
