import type { Advice } from "../../../engine/analysis/advice/advice";
import { causeOf } from "../../../engine/basics/text";
import { t } from "../../host/language";
import { runningCombatViews, selectedUnit, type CombatView } from "../../state/fight/combat-view";
import { Aiming } from "../aim/aiming";
import { prefers } from "../orders/preferences";
import { consult } from "../tactician/consult";
import { isAtRest } from "../tactician/waiting";
import { unitsUp } from "../turn/turn-panel";
import { leaveToGm, playThoseDue, togglePlaysItself } from "./by-itself";
import { commandedIn } from "./commanded";
import { drawSteps, hideSteps } from "./draw-steps";
import { playIn } from "./play";
import { noteContext, playContext, proposalContext, type Shown } from "./strip-context";
import { drawStrip } from "./strip-frame";
import { playAndTell, wishFor, type Extent } from "./wishes";

/** What the tactician was last asked about, and what it said. */
let asked: { view: CombatView; first: string | null; shown?: Shown | null; fault?: string } | null = null;
let isThinking = false;

const viewedFight = (): CombatView | undefined =>
  prefers("proposals") && canvas.ready ? runningCombatViews().find(({ scene }) => scene.isView) : undefined;

async function shownAt(view: CombatView, advice: Advice | null, rank: number): Promise<Shown | null> {
  const proposal = advice?.proposals[rank];
  if (!advice || !proposal) return null;
  return { view, advice, rank, proposal, steps: await consult("stepsOf", view.battle, proposal) };
}

/** One question at a time, so that a burst of changes leaves no queue of stale ones. */
async function think(question: NonNullable<typeof asked>): Promise<void> {
  const { view, first } = question;
  isThinking = true;
  try {
    question.shown = await shownAt(view, await consult("adviceFor", view.battle, commandedIn(view), first), 0);
  } catch (error) {
    console.error(error);
    Object.assign(question, { shown: null, fault: t("JINKEI.proposal.failed", { cause: causeOf(error) }) });
  }
  isThinking = false;
  refresh();
}

function contextOf(view: CombatView): object | null {
  const play = playIn(view.combat);
  if (play) return playContext(view, play);
  // The GM is acting by hand.
  if (Aiming.isAiming) return null;
  const first = selectedUnit(view);
  if (asked?.view !== view || asked.first !== first) asked = { view, first };
  const { shown, fault } = asked;
  if (shown) {
    drawSteps(view, shown.proposal.unit, shown.steps);
    return proposalContext(shown);
  }
  if (shown === null) return fault ? noteContext("failed", fault) : null;
  if (!isThinking) void think(asked);
  const commanded = commandedIn(view);
  const isOurs = unitsUp(view).some((unit) => commanded.includes(unit));
  return isOurs ? noteContext("thinking", t("JINKEI.proposal.thinking")) : null;
}

export function refresh(): void {
  playThoseDue();
  const view = viewedFight();
  if (!prefers("proposals")) for (const combat of game.combats.contents) playIn(combat)?.stop();
  const isMidCommand = view && !isAtRest(view.combat) && !playIn(view.combat);
  hideSteps();
  if (!isMidCommand) void drawStrip(view ? contextOf(view) : null, press);
}

/** Only a proposal for the fight as it is now can be played. */
function current(): Shown | null {
  const view = viewedFight();
  const isFresh = view && asked?.view === view && isAtRest(view.combat) && !playIn(view.combat);
  return (isFresh && !Aiming.isAiming && asked?.shown) || null;
}

function play(extent: Extent): boolean {
  const shown = current();
  if (!shown) return false;
  const { view, advice, proposal } = shown;
  if ((extent === "move" && !proposal.moves) || (extent === "side" && advice.kind === "phase")) return false;
  void playAndTell(view, wishFor(view, advice.kind, proposal, extent));
  return true;
}

function showNextBest(): boolean {
  const [shown, question] = [current(), asked];
  if (!shown || !question) return false;
  const { view, advice, rank } = shown;
  void shownAt(view, advice, (rank + 1) % advice.proposals.length).then((next) => {
    question.shown = next;
    refresh();
  });
  return true;
}

function stop(): boolean {
  const view = viewedFight();
  const running = view && playIn(view.combat);
  running?.stop();
  return !!running;
}

function toggleItself(): boolean {
  const view = viewedFight();
  const unit = view && (playIn(view.combat)?.unit ?? current()?.proposal.unit);
  if (view && unit) void togglePlaysItself(view, unit);
  return !!unit;
}

const PRESSES: Record<string, () => boolean> = {
  play: () => play("plan"),
  move: () => play("move"),
  side: () => play("side"),
  other: showNextBest,
  stop,
  itself: toggleItself,
};

/** By a button's `data-plan`. False if it has nothing to do now. */
export const press = (button: string): boolean => PRESSES[button]?.() ?? false;

Hooks.on("jinkei.playChanged", (cutShort) => {
  if (cutShort) leaveToGm(cutShort);
  queueMicrotask(refresh);
});
