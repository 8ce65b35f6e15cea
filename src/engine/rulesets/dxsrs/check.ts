import { extended } from "../../basics/extended";
import { added, sumOf, termIf, type Term, type Thrown } from "../../basics/sum";
import { text, who } from "../../basics/text";
import type { UnitId } from "../../core/unit";
import type { GameDeclaration } from "../../rules/define-ruleset";
import { isHeard } from "../../rules/events";
import { rollBonus } from "../../rules/formulas";
import type { StatContext } from "../../rules/game";
import { chanceOf, openRoll, type OpenRoll, type Reopenable } from "../../rules/open-rolls";
import { statIn } from "../../rules/read-stat";
import { rollAmounts } from "../../rules/sheet-roll";
import { statName } from "../../rules/stats";
import { offer } from "../../rules/triggers";
import { raiseRoll } from "../../rules/use-events";
import { pairOf } from "./abilities";
import { damageRollText } from "./rules";
import { placeOf, type DxAct, type DxBattle } from "./state";
import { CHECK_STATS, type Fighter } from "./unit";

export interface Check extends Reopenable<Check> {
  total: number;
  result: "critical" | "fumble" | null;
}

export interface CheckRoll extends Pick<StatContext, "ability" | "other"> {
  key: string;
  unit: UnitId;
  stat: string;
  extra?: Term[];
  /** Nobody answers a roll from a sheet. */
  fromSheet?: boolean;
}

export const stats: GameDeclaration<DxBattle>["stats"] = {
  // 狭隘: そのマスにいるキャラクターは回避に-2の修正を受ける
  situation: ({ battle }, unit, stat) =>
    stat === "evasion" ? termIf(text("JINKEI.term.footing"), placeOf(battle, unit)?.evasion ?? 0) : [],
};

export function checkTerms(context: StatContext<DxBattle>, unit: Fighter, stat: string): Term[] {
  return [...statIn(context, unit, stat).terms, ...statIn(context, unit, "checks").terms];
}

/** On the dice alone, 12 is a critical and 2 a fumble, unless an ability has moved either. */
function resultsFor(context: StatContext<DxBattle>, unit: Fighter): (pips: number) => Check["result"] {
  const fumble = 2 + statIn(context, unit, "fumble").total;
  const critical = 12 + statIn(context, unit, "critical").total;
  return (pips) => (pips <= fumble ? "fumble" : pips >= critical ? "critical" : null);
}

/** Lets abilities answer a check. Gives its dice as they leave them. */
function afterRoll(act: DxAct, { key, unit }: CheckRoll, dice: Thrown, roll?: OpenRoll): Thrown {
  const question = text("JINKEI.offer.check", { unit: { unit } });
  return (
    offer(act, { key: `${key}:offer`, timing: "check", subject: unit, question, event: { dice }, roll }).dice ?? dice
  );
}

/** The offers that answer it are made by `askAboutRolls`, once it is known what it was up against. */
export function rollCheck(act: DxAct, roll: CheckRoll): Check {
  const { key, unit: id, stat, ability, other, extra = [] } = roll;
  const read = () => {
    const context = { battle: act.battle, ability, other };
    const unit = act.unit(id);
    return { battle: act.battle, terms: checkTerms(context, unit, stat), resultOf: resultsFor(context, unit) };
  };
  // Offers ask what each other fall of the dice would have made, so the stats are read again only after a change.
  let sheet: ReturnType<typeof read> | undefined;
  const tally = (dice: Thrown) => {
    if (sheet?.battle !== act.battle) sheet = read();
    const pips = added(dice.faces);
    const terms = [{ label: "2d6", value: pips, dice }, ...sheet.terms, ...extra];
    return { sum: act.amendable(key, terms), result: sheet.resultOf(pips) };
  };
  const write = (line: string, { sum, result }: ReturnType<typeof tally>) => {
    if (!act.hasCard) return;
    const verdict = result && { verdict: text(`JINKEI.result.${result}`) };
    act.write({ text: text(line, { unit: who({ id }), stat: statName(stat) }), unit: id, sum, key, ...verdict });
  };

  const dice = act.roll(key, 2, 6);
  const first = tally(dice);
  if (act.isForecast && !isHeard(act, "rolled")) return { total: first.sum.total, result: first.result };
  write("JINKEI.line.check", first);
  const checkWith = (faces: number[]): Check => {
    const { sum, result } = tally({ key: dice.key, sides: dice.sides, faces });
    return { total: sum.total, result };
  };
  const open = openRoll(act, { unit: id, stats: [stat, "checks"], dice, checkWith });
  const answered = roll.fromSheet ? dice : afterRoll(act, roll, raiseRoll(act, extended(roll, { open }), dice), open);
  const last = tally(answered);
  if (answered !== dice || last.sum.total !== first.sum.total || last.result !== first.result) {
    write("JINKEI.line.checkChanged", last);
  }
  if (!open) return { total: last.sum.total, result: last.result };
  return { total: last.sum.total, result: last.result, open: answered === dice ? open : { ...open, dice: answered } };
}

/** The chance that a unit's reaction holds against an attack. */
export function chanceToReact(act: DxAct, { unit: id, stat, ability, other }: Omit<CheckRoll, "key">, attack: Check) {
  if (act.isForecast) return {};
  const context = { battle: act.battle, ability, other };
  const unit = act.unit(id);
  const bonus = sumOf(checkTerms(context, unit, stat)).total;
  const resultOf = resultsFor(context, unit);
  return chanceOf(act, 2, 6, (faces) => {
    const pips = added(faces);
    return !beats(attack, { total: pips + bonus, result: resultOf(pips) });
  });
}

/** The reacting side wins ties, critical against critical included. Against no reaction, only a fumble fails. */
export function beats(actor: Check, reactor?: Check): boolean {
  if (!reactor) return actor.result !== "fumble";
  if (actor.result === "fumble" || reactor.result === "critical") return false;
  return actor.result === "critical" || reactor.result === "fumble" || actor.total > reactor.total;
}

export const sheetRolls: GameDeclaration<DxBattle>["sheetRolls"] = {
  checks: () => CHECK_STATS,
  stat: (act, unit, stat) => ({
    outcome: rollCheck(act, { key: "check", unit: unit.id, stat, fromSheet: true }).result,
  }),
  ability(act, unit, ability) {
    const { check: stat } = pairOf(ability);
    if (stat) {
      const extra = rollBonus(act, "bonus", unit, ability);
      rollCheck(act, { key: "check", unit: unit.id, stat, ability, extra, fromSheet: true });
    }
    rollAmounts(act, unit, ability, ({ attribute }) => damageRollText(act.battle.rules, attribute));
  },
};
