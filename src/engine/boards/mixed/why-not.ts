import { text, type Text } from "../../basics/text";
import type { PlaceId } from "../common/layout";
import type { BoardRules, MoveQuery } from "../metric/board";
import { NONE, STEP } from "../metric/region";
import { PATH_METRES } from "../sugoroku/region";
import { Move } from "./moves";
import type { PlaceIndex } from "./place-index";
import { stepsTo } from "./routes";
import { NOTHING, type Terms } from "./search";

const WALLS = STEP.wall | STEP.lowWall;

/** Restrictions to lift one after another until a route appears, beginning with those a player can do most about. */
const LIFTED = [
  0,
  STEP.obstacle,
  STEP.aerialPath | STEP.aerialCell,
  STEP.backwards | STEP.hidden | STEP.closed,
  WALLS,
  STEP.filled | STEP.partyRow | STEP.enemyRow,
];

export function whyNot(placeIndex: PlaceIndex, rules: BoardRules, query: MoveQuery, to: PlaceId): Text {
  const start = placeIndex.indexOf(query.from);
  const goal = placeIndex.indexOf(to);
  if (start === NONE) return text("JINKEI.board.startsOffBoard");
  if (goal === NONE) return text("JINKEI.board.offBoard");
  const move = new Move(placeIndex, rules, query, start);
  const { name: place, filled } = placeIndex.at(goal);
  if (move.stepsTo(goal)) return text("JINKEI.board.move.inReach", { place });
  if (filled) return text("JINKEI.board.move.filled", { place });
  if (move.lostHeading) return text("JINKEI.board.move.oneLeg");

  const near = inTheWay(move, move.terms, goal);
  if (near) return near;
  const endless = { ...move.terms, limits: move.terms.limits.map(() => Infinity) };
  const steps = move.stepsTo(goal, endless);
  if (steps) return tooFar(move, steps, goal);
  const far = inTheWay(move, endless, goal);
  if (far) return far;
  const joined = query.form === "high" && stepsTo(placeIndex, lift(endless, ~0), goal);
  return text(joined ? "JINKEI.board.move.notStraight" : "JINKEI.board.move.noRoute", { place });
}

const lift = (terms: Terms, bits: number): Terms => ({
  ...terms,
  barred: terms.barred & ~bits,
  barredSteps: NOTHING,
  stops: NOTHING,
});

/** The first hindrance on the most nearly legal route. */
function inTheWay(move: Move, terms: Terms, goal: number): Text | undefined {
  const { placeIndex } = move;
  let lifted = 0;
  for (const bits of LIFTED) {
    lifted |= bits;
    for (const step of move.stepsTo(goal, lift(terms, lifted)) ?? []) {
      const place = placeIndex.graph.start(step);
      const { name } = placeIndex.at(place);
      if (place !== terms.start && terms.stops.has(place)) return text("JINKEI.board.move.stop", { place: name });
      if (terms.barredSteps.has(step)) return whyHeld(move, step);
      if (placeIndex.graph.has(step, terms.barred)) return whyBarred(placeIndex, step, terms.barred);
    }
  }
  return undefined;
}

function whyHeld({ placeIndex, query }: Move, step: number): Text {
  const ends = endsOf(placeIndex, step);
  const back = placeIndex.place(placeIndex.indexOf(query.wayBack ?? ""));
  if (back) return text("JINKEI.board.move.wayBack", { from: ends.from, to: back.name });
  return text("JINKEI.board.move.blockaded", ends);
}

const endsOf = (placeIndex: PlaceIndex, step: number) => ({
  from: placeIndex.at(placeIndex.graph.start(step)).name,
  to: placeIndex.at(placeIndex.graph.end(step)).name,
});

/** What is wrong with a step that has one of the `barred` bits. */
export function whyBarred(placeIndex: PlaceIndex, step: number, barred: number): Text {
  const has = (bits: number) => placeIndex.graph.has(step, barred & bits) !== 0;
  const ends = endsOf(placeIndex, step);
  const barriers = placeIndex.graph.barriersOn(step);
  const barrier = barriers.find(({ rules }) => rules.blocksMove);
  const obstacle = barriers.find(({ rules }) => rules.crawlOnly);
  if (barrier && has(WALLS)) {
    const what = barrier.label;
    if (barrier.edge?.type === "door") return text("JINKEI.board.move.door", { what });
    return text(barrier.edge ? "JINKEI.board.move.wall" : "JINKEI.board.move.border", { what });
  }
  if (obstacle && has(STEP.obstacle)) return text("JINKEI.board.move.crawlOnly", { what: obstacle.label });
  if (has(STEP.closed)) return text("JINKEI.board.path.closed", ends);
  if (has(STEP.hidden)) return text("JINKEI.board.path.hidden", ends);
  if (has(STEP.backwards)) return text("JINKEI.board.path.oneWay", ends);
  if (has(STEP.aerialPath)) return text("JINKEI.board.path.aerial", ends);
  if (has(STEP.aerialCell)) return text("JINKEI.board.path.aerialCell", { place: ends.to });
  if (has(STEP.filled)) return text("JINKEI.board.move.filled", { place: ends.to });
  return text("JINKEI.board.move.enemyRow");
}

function tooFar(move: Move, steps: number[], goal: number): Text {
  const { placeIndex, query } = move;
  const { name: place, kind } = placeIndex.at(goal);
  const { cost } = move.route(steps);
  const allowance = placeIndex.regionOf(goal).allowance(query);
  const left = (total: number) => Math.max(0, total - query.spent);
  const part = query.spent > 0 ? "rest" : "whole";
  if (kind === "ranks") return text(`JINKEI.board.rows.${part}`, { place, away: cost, most: left(allowance) });
  if (kind === "sugoroku" && steps.every((step) => placeIndex.graph.has(step, STEP.path))) {
    const most = Math.floor(left(Math.max(allowance, move.surePaths * PATH_METRES)) / PATH_METRES);
    return text(`JINKEI.board.paths.${part}`, { place, away: steps.length, most });
  }
  return text(`JINKEI.board.metres.${part}`, { place, away: cost, most: left(query.metres) });
}
