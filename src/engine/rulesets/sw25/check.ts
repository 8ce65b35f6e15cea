import { added, termIf, type Sum, type Term, type Thrown } from "../../basics/sum";
import { text, who, type Text } from "../../basics/text";
import { familyOf, ownNameOf } from "../../core/own-stats";
import { isHeard } from "../../rules/events";
import type { StatContext } from "../../rules/game";
import { askAboutCheck, askAboutRolls, openRoll, type Reopenable } from "../../rules/open-rolls";
import { statIn } from "../../rules/read-stat";
import { statName } from "../../rules/stats";
import { raiseRoll } from "../../rules/use-events";
import { castTerms, sumStat } from "./class-terms";
import { ADVENTURER, ADVENTURER_NAMES, BONUS_NAMES } from "./classes";
import type { SwAct, SwBattle } from "./state";
import { CHECK_STATS } from "./stats";
import type { Fighter } from "./unit";

export const FIXED_ROLL = 7;

export interface Check extends Reopenable<Check> {
  total: number;
  /** 自動成功 on a double six, and 自動失敗 on a double one. */
  result: "success" | "failure" | null;
}

export const usesFixedValues = ({ rules }: SwBattle, unit: Fighter): boolean => unit.monster && rules.fixedValues;

/** Everything in a check but its dice. With no stat, it rests on an ability's own number. */
export function checkTerms(context: StatContext<SwBattle>, unit: Fighter, stat: string): Term[] {
  return [
    ...termIf(text("JINKEI.sw25.term.fixed"), usesFixedValues(context.battle, unit) ? FIXED_ROLL : 0),
    ...(stat ? statIn(context, unit, stat).terms : []),
    ...castTerms(context, unit, stat),
    ...statIn(context, unit, "checks").terms,
  ];
}

/** The fixed checks, then its packages, each school's 魔力, and each class with each ability bonus. */
export function checksOf({ monster, stats }: Fighter): string[] {
  const own = (family: string) => Object.keys(stats).filter((stat) => stat !== family && familyOf(stat) === family);
  const classes = own("class")
    .flatMap((stat) => ownNameOf(stat) ?? [])
    .filter((name) => name === ADVENTURER || !ADVENTURER_NAMES.includes(name));
  return [
    // A monster's 先制値 is a number to reach.
    ...CHECK_STATS.filter((stat) => !monster || stat !== "initiative"),
    ...own("package"),
    ...own("magic"),
    ...classes.flatMap((name) => Object.values(BONUS_NAMES).map((bonus) => sumStat(name, bonus))),
  ];
}

interface CheckRoll extends Omit<StatContext, "battle"> {
  key: string;
  unit: Fighter;
  stat: string;
  extra?: Term[];
  /** What the line calls it, where that is not the stat. */
  name?: string | Text;
  /** What those who may not observe the unit read instead, with no total. */
  publicText?: Text;
  /** Its caller makes the offers that answer it, once it is known what it was up against. */
  isOpposed?: boolean;
}

/** 2d6 and a stat, or a monster's fixed value. */
export function rollCheck(act: SwAct, roll: CheckRoll): Check {
  const { key, unit, ability, other } = roll;
  if (usesFixedValues(act.battle, unit)) return showCheck(act, roll, null);
  const dice = act.roll(key, 2, 6);
  const { battle } = act;
  const first = showCheck(act, roll, dice);
  if (!isHeard(act, "rolled")) return first;
  const checkWith = (faces: number[]): Check => ({
    total: sumFor(act, { ...roll, unit: act.unit(unit.id) }, { ...dice, faces }).total,
    result: resultOf(faces),
  });
  const open = openRoll(act, { unit: unit.id, stats: [roll.stat, "checks"], dice, checkWith });
  const answered = raiseRoll(act, { unit: unit.id, other, ability, open }, dice);
  const after = { ...roll, unit: act.unit(unit.id) };
  const isSame =
    answered === dice &&
    ((act.battle === battle && after.unit === unit) || sumFor(act, after, dice).total === first.total);
  const last = isSame ? first : showCheck(act, after, answered, "JINKEI.line.checkChanged");
  if (!open) return last;
  open.dice = answered;
  if (!roll.isOpposed) askAboutRolls(act, [open]);
  return { total: last.total, result: last.result, open };
}

function resultOf(faces: number[]): Check["result"] {
  const pips = added(faces);
  return pips === 12 ? "success" : pips === 2 ? "failure" : null;
}

/** Whether a check reaches a number. */
export function rollAgainst(act: SwAct, roll: CheckRoll, target: number): boolean {
  return askAboutCheck(act, rollCheck(act, { ...roll, isOpposed: true }), (check) => reaches(check, target));
}

function sumFor(act: SwAct, { key, unit, stat, ability, other, extra = [] }: CheckRoll, dice: Thrown | null): Sum {
  const thrown = dice ? [{ label: "2d6", value: added(dice.faces), dice }] : [];
  return act.amendable(key, [...thrown, ...checkTerms({ battle: act.battle, ability, other }, unit, stat), ...extra]);
}

function showCheck(act: SwAct, roll: CheckRoll, dice: Thrown | null, wording = "JINKEI.line.check"): Check {
  const { key, unit, stat, name = statName(stat, act.battle.rules) } = roll;
  const sum = sumFor(act, roll, dice);
  const result = resultOf(dice?.faces ?? []);
  if (!act.hasCard) return { total: sum.total, result };
  const line = text(wording, { unit: who(unit), stat: name });
  // A fixed total is the very number that 魔物知識 is rolled to learn.
  const publicText = roll.publicText ?? (dice ? null : text("JINKEI.sw25.line.fixedCheck", { check: line }));
  act.write({
    text: line,
    unit: unit.id,
    sum,
    key,
    ...(result && { verdict: text(`JINKEI.sw25.result.${result}`) }),
    ...(publicText && { veiled: publicText }),
  });
  return { total: sum.total, result };
}

/** Play waits for a player who has chosen to throw their own dice. */
export function askToRoll(act: SwAct, key: string, unit: Fighter, stat: string, against: Check): void {
  if (act.isForecast || unit.standing.roll !== "ask" || usesFixedValues(act.battle, unit)) return;
  const name = statName(stat, act.battle.rules);
  act.ask({
    id: key,
    deciders: [unit.id],
    question: text("JINKEI.triggers.ownRoll.prompt", { stat: name, total: against.total }),
    choices: [{ id: "roll", label: text("JINKEI.triggers.ownRoll.roll", { stat: name }) }],
  });
}

export const reaches = ({ total, result }: Check, target: number): boolean =>
  result ? result === "success" : total >= target;

/** The defender wins ties, double six against double six included. Against no defence, only a double one fails. */
export function beats(attack: Check, defence?: Check): boolean {
  if (!defence) return attack.result !== "failure";
  if (attack.result === "failure" || defence.result === "success") return false;
  return attack.result === "success" || defence.result === "failure" || attack.total > defence.total;
}
