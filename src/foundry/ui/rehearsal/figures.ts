import { summaryOf, type Spending, type Summary } from "../../../engine/analysis/rehearsal/summary";
import { RESULTS } from "../../../engine/analysis/rehearsal/tally";
import type { Battle } from "../../../engine/core/battle";
import { looksFallen } from "../../../engine/referee/results";
import { gameOf } from "../../../engine/rules/game";
import { say, t } from "../../host/language";
import { percent } from "../aim/odds-words";
import { chartsOf, type Column } from "./chart";
import type { Run } from "./run";

/** Less would read as 0.0. */
const LEAST_SHOWN = 0.05;

export const counted = (count: number): string => count.toLocaleString(game.i18n.lang);

const lengthOf = (part: number, whole = 1): string => ((100 * part) / (whole || 1)).toFixed(1);

function spendingWords({ kind, name, amount }: Spending) {
  const sign = kind === "uses" ? "×" : amount > 0 ? "−" : "+";
  return { name: say(name), amount: sign + Math.abs(amount).toFixed(1) };
}

function sidesContext(battle: Battle, summary: Summary, mostDamage: number) {
  const { sides, lifecycle } = gameOf(battle);
  const rows = summary.units.flatMap(({ unit: id, falls, damage, spent }) => {
    const unit = battle.units[id];
    if (!unit) return [];
    const down = looksFallen(battle, unit);
    // Scenery is left out until something happens to it. Someone whom the party escorts is always of interest.
    if (unit.side !== "party" && !falls && !damage && !lifecycle.stillFights(battle, unit)) return [];
    return {
      id,
      name: unit.name,
      side: unit.side,
      down,
      falls: { words: percent(falls), length: lengthOf(falls) },
      damage: { words: damage.toFixed(1), length: lengthOf(damage, mostDamage) },
      spent: spent.filter(({ amount }) => Math.abs(amount) >= LEAST_SHOWN).map(spendingWords),
    };
  });
  return sides.map((side) => ({ side, name: t(`JINKEI.side.${side}`), rows: rows.filter((row) => row.side === side) }));
}

function columnContext({ from, to, shares, share }: Column, tallest: number) {
  const ranged = to > from && to !== Infinity;
  return {
    from: ranged ? `${from}–` : from,
    onward: ranged ? to : to === Infinity ? "+" : "",
    ranged,
    words: share ? percent(share) : "",
    length: lengthOf(share, tallest),
    parts: RESULTS.filter((result) => shares[result]).map((result) => ({
      result,
      length: lengthOf(shares[result], share),
    })),
  };
}

function headlineContext(summary: Summary) {
  const { win, fights } = summary;
  return {
    chance: percent(win.chance),
    margin: t("JINKEI.rehearsal.margin", { points: Math.max(1, Math.round(100 * win.margin)) }),
    range: t("JINKEI.rehearsal.range", { low: percent(win.low), high: percent(win.high) }),
    outcomes: RESULTS.map((result) => ({
      result,
      name: t(`JINKEI.rehearsal.outcome.${result}`),
      count: counted(summary[result]),
      length: lengthOf(summary[result], fights),
    })),
    mean: t("JINKEI.rehearsal.mean", { rounds: summary.meanRounds.toFixed(1) }),
  };
}

/** The results of runs that stand side by side. Their charts and bars are drawn to one scale. */
export function figuresContext(runs: Run[]) {
  const results = runs.map((run) => ({ run, summary: summaryOf(run.battle, run.tally) }));
  const summaries = results.map(({ summary }) => summary);
  const charts = chartsOf(summaries);
  const tallest = Math.max(0, ...charts.flat().map(({ share }) => share));
  const mostDamage = Math.max(0, ...summaries.flatMap(({ units }) => units.map(({ damage }) => damage)));
  return results.map(({ run, summary }, index) => ({
    index,
    title: t(index ? "JINKEI.rehearsal.changed" : "JINKEI.rehearsal.asItStands"),
    fights: t("JINKEI.rehearsal.fights", { count: counted(summary.fights) }),
    problem: run.problem,
    running: run.running,
    figures: summary.fights > 0 && {
      ...headlineContext(summary),
      byTurns: run.battle.rules.roundIsTurn,
      columns: charts[index]?.map((column) => columnContext(column, tallest)),
      sides: sidesContext(run.battle, summary, mostDamage),
    },
  }));
}
