import { rememberedLately } from "../../../basics/remembered";
import { text } from "../../../basics/text";
import type { Question } from "../../../core/act";
import { unitsOf } from "../../../core/battle";
import type { UnitId } from "../../../core/unit";
import { statIn } from "../../../rules/read-stat";
import type { AngelAct, AngelBattle, State } from "../state";
import { ACTED, DISABLED, hasState, isAble, isFallen, type Character } from "../unit";
import { pauseForQuickActions } from "./quick";

export const initiativeOf = (battle: AngelBattle, unit: Character): number =>
  statIn({ battle }, unit, "initiative").total;

/** On equal 行動値: the enemy, then PCs, then the NPCs on their side. */
const precedence = (unit: Character): number => (unit.side === "enemy" ? 0 : unit.pc ? 1 : 2);

/** Negative if `a` goes first, and 0 for a tie. */
const compareTurns = (battle: AngelBattle, a: Character, b: Character): number =>
  initiativeOf(battle, b) - initiativeOf(battle, a) || precedence(a) - precedence(b);

function inOrder(battle: AngelBattle, units: Character[]): Character[] {
  const byName = (a: Character, b: Character) => (`${a.name}\n${a.id}` < `${b.name}\n${b.id}` ? -1 : 1);
  return units
    .map((unit) => ({ unit, initiative: initiativeOf(battle, unit) }))
    .sort((a, b) => b.initiative - a.initiative || precedence(a.unit) - precedence(b.unit) || byName(a.unit, b.unit))
    .map(({ unit }) => unit);
}

export const phaseOrder = (battle: AngelBattle): Character[] => inOrder(battle, unitsOf(battle));

export const isWaiting = ({ state }: AngelBattle, id: UnitId): boolean =>
  state.waits.some(({ unit, until }) => unit === id && until !== "resumed");

export function setWait(act: AngelAct, id: UnitId, until: State["waits"][number]["until"]): void {
  act.setState({ waits: act.state.waits.map((each) => (each.unit === id ? { ...each, until } : each)) });
}

/** 行動不能 that lasts until its bearer's next phase must not keep that phase from coming. */
const recoversAtPhase = (unit: Character): boolean =>
  !isFallen(unit) && unit.lingering.some(({ status, until }) => status === DISABLED && until === "nextMain");

function yetToAct(battle: AngelBattle, only: (unit: Character) => boolean): Character[] {
  const units = unitsOf(battle).filter((unit) => unit.place !== null && !hasState(unit, ACTED) && only(unit));
  return inOrder(battle, units);
}

const stillToCome = rememberedLately((battle: AngelBattle): Character[] =>
  yetToAct(battle, (unit) => !isWaiting(battle, unit.id) && (isAble(unit) || recoversAtPhase(unit))),
);

const stillWaiting = (battle: AngelBattle): Character[] =>
  yetToAct(battle, (unit) => isWaiting(battle, unit.id) && isAble(unit));

/** With nobody else to come, there is nothing left to wait for, and nobody is asked. */
function waitingToBeAsked(battle: AngelBattle): Character[] {
  const { waits } = battle.state;
  if (!waits.length || !stillToCome(battle).length) return [];
  return stillWaiting(battle).filter(({ id }) => waits.some(({ unit, until }) => unit === id && until === "asked"));
}

/** After each phase, those who are waiting may take theirs. */
function askWhoResumes(act: AngelAct): UnitId | undefined {
  const question = ({ id }: Character): Question => ({
    id: `resume:${id}`,
    deciders: [id],
    question: text("JINKEI.angelfall.prompt.resume"),
    choices: ["now", "last", "later"].map((choice) => ({
      id: choice,
      label: text(`JINKEI.angelfall.choice.${choice}`),
    })),
  });
  const questions = () => waitingToBeAsked(act.battle).map(question);
  const answers = pauseForQuickActions(act, { key: "resume", questions });
  const whoChose = (choice: string) =>
    waitingToBeAsked(act.battle).filter(({ id }) =>
      answers.some((answer) => answer.prompt === `resume:${id}` && answer.choice === choice),
    );
  for (const { id } of whoChose("last")) setWait(act, id, "last");
  return whoChose("now")[0]?.id;
}

/** Whoever has the highest 行動値, with the PCs who tie with them. */
function tiedForFirst(battle: AngelBattle): UnitId[] {
  const order = stillToCome(battle);
  const [first] = order;
  if (!first) return [];
  const isOpenPc = (unit: Character) => unit.pc && !unit.hidden;
  const tied = isOpenPc(first) ? order.filter((unit) => isOpenPc(unit) && !compareTurns(battle, unit, first)) : [first];
  return tied.map(({ id }) => id);
}

/** Tied PCs settle it among themselves, or the GM does. */
function askWhoIsFirst(act: AngelAct): UnitId | undefined {
  const questions = (): Question[] => {
    const deciders = tiedForFirst(act.battle);
    const choices = deciders.map((id) => ({ id, label: text("JINKEI.choice.unit", { unit: { unit: id } }) }));
    return choices.length > 1 ? [{ id: "tie", deciders, question: text("JINKEI.angelfall.prompt.tie"), choices }] : [];
  };
  const answers = pauseForQuickActions(act, { key: "tie", questions });
  return answers.find(({ prompt }) => prompt === "tie")?.choice ?? tiedForFirst(act.battle)[0];
}

/** Whose phase is next, if anyone's. Those who are still waiting go last. */
export function chooseNextPhase(act: AngelAct, afterPhase: boolean): UnitId | undefined {
  const resumes = afterPhase ? askWhoResumes(act) : undefined;
  return resumes ?? askWhoIsFirst(act) ?? stillWaiting(act.battle)[0]?.id;
}
