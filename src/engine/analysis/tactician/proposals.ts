import { text } from "../../basics/text";
import { promptsOf, type Battle } from "../../core/battle";
import type { Unit, UnitId } from "../../core/unit";
import { buttonsOf } from "../../rules/commands";
import { gameOf } from "../../rules/game";
import { isSideBlind, sideView } from "../side-view";
import { buildOf } from "./builds";
import { hintsOf } from "./hints";

import type { Proposal } from "./proposal";
import { Situation } from "./situation";
import { styleOf, type Styling } from "./style";
import { toolsOf } from "./tools";
import { TurnPlanner } from "./turn";

const MOST_PROPOSALS = 5;

const isPlayable = (battle: Battle): boolean =>
  gameOf(battle).lifecycle.stage(battle) === "running" && !promptsOf(battle).length;

const plansOf = (known: Battle, unit: Unit, styling: Styling, onlyBest: boolean): Proposal[] =>
  unit.place === null ? [] : new TurnPlanner(new Situation(known, unit, styling(unit)), onlyBest).proposals();

/** Pressing the first of these buttons that the unit has. */
function endingOf(battle: Battle, unit: Unit, types: string[]): Proposal | null {
  const buttons = buttonsOf(battle, unit).filter(({ refusal }) => !refusal);
  const [order] = types.flatMap((type) => buttons.find((button) => button.order.type === type)?.order ?? []);
  const reason = text(
    isSideBlind(battle, unit.side) ? "JINKEI.tactician.reason.blind" : "JINKEI.tactician.reason.done",
  );
  return order ? { unit: unit.id, orders: [order], moves: 0, reason, score: 0 } : null;
}

/**
 * What a unit could do with the rest of its turn, the best first and no two alike. When nothing is worth doing, the one
 * proposal ends its turn. There is none while it cannot act, or has no turn of its own to end.
 */
export function proposalsFor(battle: Battle, id: UnitId, styling: Styling = styleOf): Proposal[] {
  const side = battle.units[id]?.side;
  if (side === undefined || !isPlayable(battle)) return [];
  const known = sideView(battle, side);
  const up = hintsOf(known).upNow(known, side);
  const unit = known.units[id];
  if (!unit) return [];
  const proposals = up.includes(unit) ? plansOf(known, unit, styling, false).slice(0, MOST_PROPOSALS) : [];
  if (proposals.length) return proposals;
  // Where "next" ends a whole side's turn, it is not one unit's to propose.
  const isAlone = gameOf(battle).overview(battle).active === id;
  const ending = endingOf(battle, unit, isAlone ? ["done", "next"] : ["done"]);
  return ending ? [ending] : [];
}

/** In a free order, those who shoot go before their friends close in and get in the way. */
function inOrderOfPlay(known: Battle, units: Unit[]): Unit[] {
  if (units.length < 2) return units;
  const rangeOf = (unit: Unit) =>
    toolsOf(buildOf(known, unit)).reduce(
      (most, { harms, range }) => (harms ? Math.max(most, Math.min(range, 999)) : most),
      0,
    );
  return units
    .map((unit) => ({ unit, range: rangeOf(unit) }))
    .sort((a, b) => b.range - a.range)
    .map(({ unit }) => unit);
}

/**
 * Looks at a side's units one by one, in their order of play, and yields each one's best proposal if it has anything to
 * do. The first proposal is the one to play. A page can take a breath between two.
 */
export function* proposalsInTurn(
  battle: Battle,
  side: string,
  styling: Styling = styleOf,
  passedOver: readonly UnitId[] = [],
): Generator<{ unit: UnitId; proposal: Proposal | undefined }> {
  const upIn = (each: Battle) =>
    hintsOf(each)
      .upNow(each, side)
      .filter(({ id }) => !passedOver.includes(id));
  const up = isPlayable(battle) ? upIn(battle) : [];
  if (!up.length) return;
  const known = sideView(battle, side);
  for (const unit of inOrderOfPlay(known, known === battle ? up : upIn(known))) {
    yield { unit: unit.id, proposal: plansOf(known, unit, styling, true)[0] };
  }
}

/** The order that ends the turn or the step that a side is in, if it is the side's to end. */
export function endingFor(battle: Battle, side: string): Proposal | null {
  if (!isPlayable(battle)) return null;
  const { active } = gameOf(battle).overview(battle);
  const units = Object.values(battle.units).filter((unit) => unit.side === side && unit.id === (active ?? unit.id));
  for (const unit of units) {
    const ending = endingOf(battle, unit, ["next"]);
    if (ending) return ending;
  }
  return null;
}

/** What a side does next: a unit's best proposal, or else ending the turn. Null when it is not the side's moment. */
export function nextProposal(battle: Battle, side: string, styling: Styling = styleOf): Proposal | null {
  for (const { proposal } of proposalsInTurn(battle, side, styling)) if (proposal) return proposal;
  return endingFor(battle, side);
}
