import type { Advice } from "../../../engine/analysis/advice/advice";
import type { Step } from "../../../engine/analysis/advice/steps";
import type { Proposal } from "../../../engine/analysis/tactician/proposal";
import { t } from "../../host/language";
import type { CombatView } from "../../state/fight/combat-view";
import { oddsInWords } from "../aim/odds-words";
import { combatantOf, playsItself } from "./commanded";
import type { Play } from "./play";

/** The proposal that the GM is looking at. */
export interface Shown {
  view: CombatView;
  advice: Advice;
  /** Its place among the advice's proposals, from 0. */
  rank: number;
  proposal: Proposal;
  steps: Step[];
}

/** The odds of further targets would push the buttons about. */
const MOST_ODDS = 3;

function oddsOf(view: CombatView, steps: Step[]): string[] {
  const rows = steps.flatMap(({ aim }) => (aim && oddsInWords(aim.odds, view.say)?.rows) ?? []);
  const lines = rows.map(({ name, tag }) => (rows.length > 1 ? t("JINKEI.odds.named", { name, figures: tag }) : tag));
  const more = lines.splice(MOST_ODDS).length;
  return more ? [...lines, t("JINKEI.questions.more", { count: more })] : lines;
}

const switchOf = (view: CombatView, unit: string) =>
  combatantOf(view, unit) && {
    on: playsItself(view, unit),
    hint: t("JINKEI.proposal.itself.hint", { name: view.say({ unit }) }),
  };

export function proposalContext({ view, advice: { kind, proposals }, rank, proposal, steps }: Shown) {
  const { unit, moves, orders, reason } = proposal;
  const isOfUnit = kind !== "phase" && (kind !== "ending" || orders[0]?.type === "done" || !!view.overview.active);
  return {
    kind,
    name: isOfUnit && view.say({ unit }),
    steps: steps.map(({ label }) => view.say(label)),
    reason: view.say(reason),
    warnings: steps.flatMap(({ warnings }) => warnings.map(view.say)),
    odds: oddsOf(view, steps),
    plans: kind === "plan" && {
      canMove: moves > 0 && moves < orders.length,
      hasOthers: proposals.length > 1,
      rank: `${rank + 1}/${proposals.length}`,
    },
    side: isOfUnit && kind !== "answer",
    itself: isOfUnit && switchOf(view, unit),
  };
}

export const playContext = (view: CombatView, { unit, isWaiting }: Play) => ({
  kind: "playing",
  playing: true,
  name: view.say({ unit }),
  note: t(`JINKEI.proposal.${isWaiting ? "waiting" : "playing"}`),
  itself: playsItself(view, unit) && switchOf(view, unit),
});

export const noteContext = (kind: "thinking" | "failed", note: string) => ({ kind, note });
