import type { Thrown } from "../basics/sum";
import { accepted, refused, text, who, type Checked, type Text } from "../basics/text";
import { Act, newAction } from "../core/act";
import { REFEREE, type Battle } from "../core/battle";
import { cardOf } from "../core/card";
import { familyOf, ownNameOf, ownStat } from "../core/own-stats";
import type { UnitId } from "../core/unit";
import { rollLine, type Means } from "../dice/command";
import { expand, firstWord, REFERENCE } from "../dice/palette";
import { gameOf } from "../rules/game";
import { statIn } from "../rules/read-stat";
import { statName } from "../rules/stats";
import { rulesetOf } from "../rulesets/registry";
import { withoutComparison, hasComparison, checksOf } from "./check-commands";
import type { Asking, CheckAnswer } from "./check-request";

export interface Answerer extends Omit<Means, "dialect"> {
  battle: Battle;
  unit: UnitId;
  /** What each `{name}` stands for. Asked only by a typed command. */
  names(): ReadonlyMap<string, string>;
}

export interface RolledAnswer extends Pick<CheckAnswer, "card" | "passed" | "score"> {
  thrown: Thrown[];
  /** Its command began with S. */
  secret: boolean;
}

type Judged = Pick<RolledAnswer, "passed" | "score">;

/** The target goes in place of a `?`, after a sign that ends the command, or else after `>=`. */
function aimedAt(command: string, target: number | null): Checked<string> {
  if (target === null) return accepted(command);
  if (/[?？]/.test(command)) return accepted(command.replace(/[?？]/, String(target)));
  if (/[<>=≧≦＜＞＝]$/.test(command)) return accepted(`${command}${target}`);
  if (hasComparison(command)) return refused(text("JINKEI.checks.refusal.twoTargets"));
  // The critical and fumble values of `2D6>=10[11,3]` come after the target.
  return accepted(command.replace(/(?:[[［][^[［]*[\]］])?$/, (values) => `>=${target}${values}`));
}

function rollCommand(act: Act, asking: Asking, answerer: Answerer): Checked<Omit<RolledAnswer, "card">> {
  const unit = act.unit(answerer.unit);
  const aimed = aimedAt(firstWord(asking.command), asking.target);
  const line = aimed.ok ? expand(aimed.value, answerer.names()) : aimed;
  if (!line.ok) return line;
  const [name] = line.value.match(REFERENCE) ?? [];
  if (name) return refused(text("JINKEI.palette.unknown", { name, actor: unit.name }));
  const command = withoutComparison(asking.command);
  const rolled = rollLine(line.value, { ...answerer, dialect: rulesetOf(act.battle).dice });
  if (!rolled) return refused(text("JINKEI.checks.refusal.unreadable", { command }));
  if (!rolled.ok) return rolled;
  const { sum, outcome, verdict, words, answers, thrown, secret } = rolled.value;
  const isJudged = asking.target !== null || (asking.secret && hasComparison(asking.command));
  if (words !== null || answers.length > 1 || (isJudged && !outcome)) {
    return refused(text("JINKEI.checks.refusal.noCheck", { command }));
  }
  const own = outcome !== "success" && outcome !== "failure" && verdict;
  const shown = text("JINKEI.checks.rolled", { unit: who(unit), command });
  act.write({ text: shown, unit: unit.id, sum, ...(own && { verdict: own }) });
  const passed = outcome && (outcome === "success" || outcome === "critical");
  return accepted({ passed, score: sum.total, thrown, secret });
}

/** The best of the stats that a unit has. One that a user named, and that it lacks, is rolled on the dice alone. */
function statFor(battle: Battle, id: UnitId, stats: string[]): string | undefined {
  const unit = battle.units[id];
  const offered = checksOf(battle, id);
  const totalOf = (stat: string) => (unit ? statIn({ battle }, unit, stat).total : 0);
  const [best] = stats.filter((stat) => offered.includes(stat)).sort((a, b) => totalOf(b) - totalOf(a));
  const [name] = stats.flatMap((stat) => ownNameOf(stat) ?? []);
  return best ?? (name && ownStat("untrained", name));
}

function rollStat(act: Act, id: UnitId, stat: string, { modifier, target }: Asking): Judged {
  const { sheetRolls } = gameOf(act.battle);
  const refusal: Text | null = sheetRolls.refusal(act.unit(id));
  if (refusal) {
    act.note(id, refusal);
    return { passed: null, score: null };
  }
  // As a bonus to the stat, the GM's modifier reaches every game's check, whichever way that counts.
  const bonus = { stat: familyOf(stat), source: text("JINKEI.term.modifier"), amount: modifier };
  act.set(["units", id, "gear"], [...act.unit(id).gear, bonus]);
  const { outcome, score = act.finish().lines[0]?.sum?.total ?? 0 } = sheetRolls.stat(act, act.unit(id), stat);
  if (outcome && (outcome !== "success" || target === null)) {
    return { passed: outcome === "critical" || outcome === "success", score };
  }
  return { passed: target === null ? null : score >= target, score };
}

/** Rolls one character's answer as its sheet or its palette would. Nothing in the battle changes, or answers it. */
export function rollAnswer(id: string, asking: Asking, answerer: Answerer): Checked<RolledAnswer> {
  const { battle, unit, dice } = answerer;
  const act = new Act({ ...battle, underWay: undefined }, newAction({ id, by: REFEREE, order: { type: "" } }), dice);
  act.name("", unit);
  if (!asking.stats.length) {
    const rolled = rollCommand(act, asking, answerer);
    return rolled.ok ? accepted({ ...rolled.value, card: cardOf(act.finish()) }) : rolled;
  }
  const stat = statFor(battle, unit, asking.stats);
  if (!stat) {
    const check = statName(asking.stats[0] ?? "", battle.rules);
    return refused(text("JINKEI.checks.refusal.noStat", { actor: act.unit(unit).name, check }));
  }
  const judged = rollStat(act, unit, stat, asking);
  const action = act.finish();
  return accepted({ ...judged, card: cardOf(action), thrown: action.dice, secret: false });
}

/** Why a check cannot be asked of a unit. It is tried out beforehand, so that no player presses a button in vain. */
export function askingRefusal(asking: Asking, answerer: Omit<Answerer, "dice">): Text | null {
  if (!asking.stats.length === !asking.command) return text("JINKEI.checks.refusal.nothing");
  if (asking.command && asking.modifier) return text("JINKEI.checks.refusal.modifier");
  const tried = rollAnswer("", asking, { ...answerer, dice: () => 1 });
  return tried.ok ? null : tried.reason;
}
