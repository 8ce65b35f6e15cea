import type { Question } from "../../battle/act";
import { renewUses } from "../../battle/costs";
import { clearStatuses } from "../../battle/effects";
import { endFight } from "../../battle/ending";
import { formulaProblem, rolled } from "../../battle/evaluate";
import { countDown, endLingering, expire, setStatus } from "../../battle/lingering";
import { badStatusesOf, statusName } from "../../battle/stats";
import type { UnitId } from "../../battle/unit";
import { text, who, type Text } from "../../text";
import type { Character } from "./character";
import { wound } from "./damage";
import { advance, deploymentRefusals } from "./field";
import { actionRefusal, enter, initiativeOf, isWaiting, phaseOrder, precedence } from "./phase";
import { FIRST_STATE, isRunning, type AngelAct, type AngelBattle, type State } from "./state";
import { ACTED, DISABLED, is, isAble, isFallen, outOfLife, PINNED } from "./states";
import { pause } from "./use";

export function running(act: AngelAct): void {
  if (!isRunning(act.battle)) act.refuse(text("JINKEI.refusal.notRunning"));
}

export function start(act: AngelAct): void {
  act.gmOnly();
  if (act.state.step !== "unstarted") act.refuse(text("JINKEI.refusal.started"));
  act.require(act.units.some(isAble) ? null : text("JINKEI.refusal.nobodyFights"), ...deploymentRefusals(act.battle));
  setup(act);
}

function setup(act: AngelAct): void {
  const round = act.state.round + 1;
  expire(act, "action", "main", "round");
  renewUses(act, ["round"]);
  for (const { id } of act.units) {
    if (round > 1) countDown(act, id);
    setStatus(act, id, ACTED, false);
  }
  enter(act, { step: "setup", round, waits: [] });
  const words = text("JINKEI.angelfall.moment.atSetup");
  act.name(text("JINKEI.title.round", { round }));
  act.note(null, words);
  advance(act);
  pause(act, { key: "setup", moment: "atSetup", words: () => words });
}

/** Damage from a bad status ignores 装甲点. */
function cleanup(act: AngelAct): void {
  const { rules } = act.battle;
  const words = text("JINKEI.angelfall.moment.atCleanup");
  enter(act, { step: "cleanup" });
  if (act.command.order.type === "next") act.name(text("JINKEI.angelfall.step.cleanup"));
  pause(act, { key: "cleanup", moment: "atCleanup", words: () => words });
  const passing = rules.statuses.filter(({ ends }) => ends === "cleanup").map(({ id }) => id);
  for (const unit of act.units) {
    for (const { id, damage: formula } of badStatusesOf(unit, rules)) {
      if (!formula || outOfLife(act.unit(unit.id))) continue;
      const [key, source] = [`status:${unit.id}:${id}`, statusName(rules, id)];
      act.note(
        unit.id,
        formulaProblem(formula, unit) ?? text("JINKEI.line.suffers", { unit: who(unit), status: source }),
      );
      wound(act, unit.id, key, rolled(act, key, { formula, unit, source }));
    }
    clearStatuses(act, unit.id, passing);
  }
}

/** Ends the step or the phase under way. A player may end only their own phase. */
export function next(act: AngelAct): void {
  running(act);
  const { step, phase } = act.state;
  const { by } = act.command;
  if (!by.gm && !by.owns.includes(phase?.unit ?? "")) act.refuse(text("JINKEI.angelfall.refusal.notYourPhase"));
  if (step === "cleanup") return setup(act);
  act.name(text("JINKEI.angelfall.step.phases"));
  if (phase) setStatus(act, phase.unit, ACTED, true);
  expire(act, "action", "main");
  nextPhase(act, !!phase);
}

export const waitRefusal = (battle: AngelBattle, unit: Character): Text | null =>
  actionRefusal(battle, unit, "major") ??
  (battle.state.waits.some((each) => each.unit === unit.id) ? text("JINKEI.refusal.waited") : null);

/** 待機行動 puts off the rest of the phase, and is not yet 行動済み. */
export function wait(act: AngelAct, order: { unit: UnitId }): void {
  running(act);
  const unit = act.commanded(order.unit);
  const { phase, waits } = act.state;
  act.require(waitRefusal(act.battle, unit));
  act.name(text("JINKEI.angelfall.deed.wait"), unit.id);
  act.note(unit.id, text("JINKEI.line.waits", { unit: who(unit) }));
  const own = phase?.unit === unit.id;
  const others = waits.filter((each) => each.unit !== unit.id);
  act.setState({ waits: [...others, { unit: unit.id, minor: own && phase.minor, until: "asked" }] });
  if (own) nextPhase(act, false);
}

function setWait(act: AngelAct, id: UnitId, until: State["waits"][number]["until"]): void {
  act.setState({ waits: act.state.waits.map((each) => (each.unit === id ? { ...each, until } : each)) });
}

/** 行動不能 that lasts until its bearer's next phase must not keep that phase from coming. */
const recovers = (unit: Character): boolean =>
  !isFallen(unit) && unit.lingering.some(({ status, until }) => status === DISABLED && until === "nextMain");

/** Who has a phase to come, in order: those who are waiting, or the rest. */
const yetToAct = (battle: AngelBattle, waiting: boolean): Character[] =>
  phaseOrder(battle).filter(
    (unit) =>
      (isAble(unit) || (!waiting && recovers(unit))) &&
      unit.place !== null &&
      !is(unit, ACTED) &&
      isWaiting(battle, unit.id) === waiting,
  );

function nextPhase(act: AngelAct, afterPhase: boolean): void {
  enter(act, { step: "phases" });
  advance(act);
  const id = (afterPhase ? resumer(act) : undefined) ?? firstUp(act) ?? yetToAct(act.battle, true)[0]?.id;
  if (id === undefined) return cleanup(act);
  const waited = act.state.waits.find(({ unit, until }) => unit === id && until !== "resumed");
  if (waited) {
    setWait(act, id, "resumed");
    act.note(id, text("JINKEI.angelfall.line.resumes", { unit: { unit: id } }));
  } else endLingering(act, id, ({ until }) => until === "nextMain");
  const passing = act.state.passing.filter((unit) => unit !== id);
  enter(act, { phase: { unit: id, minor: !!waited?.minor, major: false }, passing });
}

/** After each phase, those who are waiting may take theirs. */
function resumer(act: AngelAct): UnitId | undefined {
  const asked = () =>
    yetToAct(act.battle, false).length
      ? yetToAct(act.battle, true).filter(({ id }) =>
          act.state.waits.some((each) => each.unit === id && each.until === "asked"),
        )
      : [];
  const question = ({ id }: Character): Question => ({
    id: `resume:${id}`,
    deciders: [id],
    question: text("JINKEI.angelfall.prompt.resume"),
    choices: (["now", "last", "later"] as const).map((id) => ({ id, label: text(`JINKEI.angelfall.choice.${id}`) })),
  });
  const answers = pause(act, { key: "resume", questions: () => asked().map(question) });
  const said = (choice: string) =>
    asked().filter(({ id }) => answers.some((each) => each.prompt === `resume:${id}` && each.choice === choice));
  for (const { id } of said("last")) setWait(act, id, "last");
  return said("now")[0]?.id;
}

/** The highest 行動値. Tied PCs settle it among themselves, or the GM does. */
function firstUp(act: AngelAct): UnitId | undefined {
  const tied = () => {
    const rank = (unit: Character) => `${initiativeOf(act.battle, unit)} ${precedence(unit)}`;
    const order = yetToAct(act.battle, false);
    const [first] = order;
    const rivals =
      first?.pc && !first.hidden ? order.filter((unit) => unit.pc && !unit.hidden && rank(unit) === rank(first)) : [];
    return (rivals.length ? rivals : order.slice(0, 1)).map(({ id }) => id);
  };
  const questions = (): Question[] => {
    const deciders = tied();
    const choices = deciders.map((id) => ({ id, label: text("JINKEI.choice.unit", { unit: { unit: id } }) }));
    return choices.length > 1 ? [{ id: "tie", deciders, question: text("JINKEI.angelfall.prompt.tie"), choices }] : [];
  };
  return pause(act, { key: "tie", questions }).find(({ prompt }) => prompt === "tie")?.choice ?? tied()[0];
}

/** Life stays as it is, so whoever is still at 0 is warned of キャラクターロスト. */
export function end(act: AngelAct): void {
  act.gmOnly();
  running(act);
  const { round } = act.state;
  endFight(act, text("JINKEI.line.over", { round }));
  for (const unit of act.units) {
    for (const state of [ACTED, PINNED]) setStatus(act, unit.id, state, false);
    if (unit.pc && outOfLife(unit)) act.note(unit.id, text("JINKEI.angelfall.loss", { unit: who(unit) }), "bad");
  }
  act.setState({ ...FIRST_STATE, round, step: "over" });
}
