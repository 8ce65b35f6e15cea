import { text, who } from "../../../basics/text";
import type { Question } from "../../../core/act";
import { setStatus } from "../../../rules/lingering";
import { standingChoice } from "../../../rules/triggers";
import type { Use } from "../../../rules/use";
import type { AngelAct, AngelBattle } from "../state";
import { ACTED, canSee, hasState, PINNED, type Character } from "../unit";
import { ableRefusal } from "../actions";
import { reactionRefusal, type Blow } from "./reactions";
import { isPhysical } from "../abilities";

/** Before the target's own reaction is rolled, or after it. */
type CoverTime = "early" | "late";

function canCover(battle: AngelBattle, use: Use, unit: Character, blows: Blow[]): boolean {
  if (!unit.fights || unit.id === use.user || hasState(unit, ACTED) || hasState(unit, PINNED)) return false;
  if (ableRefusal(battle, unit) ?? reactionRefusal(battle, unit)) return false;
  // Nobody covers twice in one attack, or while they are covered themself.
  return !blows.some(({ target, bearer }) => target !== bearer && [target, bearer].includes(unit.id));
}

function alliesToCover(act: AngelAct, unit: Character, blows: Blow[]): Character[] {
  return blows
    .filter(({ target, bearer, outcome }) => target === bearer && target !== unit.id && outcome !== "avoided")
    .map(({ target }) => act.unit(target))
    .filter((ally) => ally.side === unit.side && canSee(unit, ally))
    .filter((ally) => !act.battle.rules.coverSameArea || ally.place === unit.place);
}

/** Nobody is waited for early, and a standing answer is given only once the ally has been hit. */
function coverQuestion(act: AngelAct, use: Use, unit: Character, blows: Blow[], when: CoverTime): Question[] {
  const allies = alliesToCover(act, unit, blows);
  if (!allies.length || !canCover(act.battle, use, unit, blows)) return [];
  const question = {
    id: `${use.key}:${when}Cover:${unit.id}`,
    deciders: [unit.id],
    question: text(`JINKEI.angelfall.prompt.${when}Cover`),
    choices: allies.map((ally) => ({
      id: ally.id,
      label: text("JINKEI.angelfall.choice.cover", { unit: who(ally) }),
      ...(act.battle.rules.coverSpendsPhase && { cost: text("JINKEI.questions.cost.turn") }),
      effect: text("JINKEI.questions.effect.angelfallCover"),
    })),
  };
  const standing = standingChoice(unit, "cover", allies[0]?.id, "pass");
  if (when === "early") return standing ? [] : [{ ...question, optional: true }];
  const pass = { id: "pass", label: text("JINKEI.angelfall.choice.noCover") };
  return [{ ...question, choices: [...question.choices, pass], standing }];
}

/** The earliest answer that covers someone. */
function firstCover(act: AngelAct, questions: Question[], blows: Blow[]) {
  const covers = questions.flatMap((question) => {
    const answer = act.answerTo(question);
    const blow = blows.find(({ target }) => target === answer?.choice);
    return answer && blow ? { blow, unit: question.deciders[0] ?? "", order: act.answers.indexOf(answer) } : [];
  });
  return covers.sort((a, b) => a.order - b.order)[0];
}

/**
 * かばう. Hands each blow to whoever has said that they cover it, and gives the questions that are still open. Answers
 * take effect in the order given, so nobody is still asked about an ally who has been covered.
 */
export function offerCover(act: AngelAct, use: Use, blows: Blow[], when: CoverTime): Question[] {
  // Odds assume that nobody covers.
  if (act.isForecast || !use.ability.allowsCover || !isPhysical(use.ability)) return [];
  // Nobody is waited for early, so where play never stops nobody covers then.
  if (when === "early" && !act.waits) return [];
  const sides = blows.map(({ target }) => act.unit(target).side);
  for (;;) {
    const questions = act.units
      .filter(({ side }) => sides.includes(side))
      .flatMap((unit) => coverQuestion(act, use, unit, blows, when));
    const cover = firstCover(act, questions, blows);
    if (!cover) return questions;
    act.askHeld();
    const { blow, unit } = cover;
    blow.bearer = unit;
    blow.check = undefined;
    blow.outcome = undefined;
    act.note(unit, text("JINKEI.angelfall.line.covers", { unit: { unit }, ally: { unit: blow.target } }), "good");
    if (act.battle.rules.coverSpendsPhase) setStatus(act, unit, ACTED, true);
  }
}
