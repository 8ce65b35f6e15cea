import { rememberedFor } from "../../basics/remembered";
import type { Graph } from "../metric/graph";
import { NONE, STEP } from "../metric/region";
import { Landmarks } from "./landmarks";
import type { PlaceIndex } from "./place-index";
import { allows, endsAt, FAR, flood, NOTHING, sureUpTo, type Terms } from "./search";

export interface Found {
  /** The start, and then the nearest first. */
  places: ArrayLike<number>;
  stepsTo(place: number): number[] | null;
}

/** Every shortest route from the start. What `flood` says of overwriting holds. */
export function search(placeIndex: PlaceIndex, terms: Terms, costs = placeIndex.graph.scratch): Found {
  return {
    places: flood(placeIndex.graph, terms, [terms.start], costs).places,
    stepsTo: (place) => retrace(placeIndex, terms, costs, place),
  };
}

/** The steps of the route that `search` would give to one goal, found by A*. */
export function stepsTo(placeIndex: PlaceIndex, terms: Terms, goal: number): number[] | null {
  const { graph } = placeIndex;
  // A search that may go where no mover does would find the landmarks' distances too long.
  const isGuided =
    terms.weights === graph.cost && (terms.barred & SOLID) === SOLID && !placeIndex.at(terms.start).filled;
  if (!isGuided) return search(placeIndex, terms).stepsTo(goal);
  const { landmarks, costs } = guideOf(placeIndex);
  if (!landmarks.setGoal(terms.start, goal)) return null;
  seek(graph, terms, goal, costs, landmarks);
  const steps = retrace(placeIndex, terms, costs, goal);
  // A short route touches few places, and clearing them all would take longer than finding it.
  graph.queue.fillAtItems(costs, NONE);
  return steps;
}

/** `flood`'s loop as A*. Sharing it would cost each a test at every step. */
function seek(graph: Graph, terms: Terms, goal: number, costs: Int32Array, landmarks: Landmarks): void {
  const { offsets, to, bits, queue } = graph;
  const { start, weights, barred } = terms;
  const sure = sureUpTo(terms);
  const hasStops = terms.stops.size > 0;
  queue.reset(landmarks.left(start));
  queue.push(start, queue.priority);
  costs[start] = 0;
  // Going on through the goal's own priority finds every shortest route, so the choice among them never varies.
  let last = FAR;
  for (let place = queue.pop(); place !== NONE && queue.priority <= last; place = queue.pop()) {
    const paid = costs[place] ?? 0;
    if (place === goal) last = queue.priority;
    if (hasStops && endsAt(terms, place)) continue;
    for (let step = offsets[place] ?? 0, end = offsets[place + 1] ?? 0; step < end; step++) {
      const next = to[step] ?? 0;
      const total = paid + (weights[step] ?? 0);
      // Negative unless this way is cheaper. The mask makes NONE dearer than any total.
      const saving = ((costs[next] ?? 0) & (FAR - 1)) - total - 1;
      // One branch for both tests, since which way it goes cannot be guessed.
      if ((saving >> 31) | ((bits[step] ?? 0) & barred)) continue;
      if (total > sure && !allows(graph, terms, step, total)) continue;
      costs[next] = total;
      queue.push(next, total + landmarks.left(next));
    }
  }
}

/** What bars every mover. */
const SOLID = STEP.wall | STEP.filled;

/** What A* keeps for a board. Between searches, every cost is NONE. */
const guideOf = rememberedFor(({ graph, regions, count }: PlaceIndex) => {
  const limits = regions.map(() => Infinity);
  const open = { weights: graph.cost, limits, barred: SOLID, barredSteps: NOTHING, stops: NOTHING };
  const floodFrom = (start: number) => flood(graph, { start, ...open, pathLimit: 0, sureStep: false }, [start]);
  return { landmarks: new Landmarks(count, floodFrom), costs: new Int32Array(count).fill(NONE) };
});

/** A place's x for axis 0, and its y for 1. */
function centreOf(placeIndex: PlaceIndex, place: number, axis: 0 | 1): number {
  const { centres } = placeIndex.graph;
  if (Number.isNaN(centres[2 * place])) {
    const { x, y } = placeIndex.at(place).centre;
    centres.set([x, y], 2 * place);
  }
  return centres[2 * place + axis] ?? 0;
}

/** In proportion to how far a place lies from the straight line between two others. */
function strays(placeIndex: PlaceIndex, place: number, start: number, goal: number): number {
  const x = centreOf(placeIndex, start, 0);
  const y = centreOf(placeIndex, start, 1);
  const across = (centreOf(placeIndex, place, 0) - x) * (centreOf(placeIndex, goal, 1) - y);
  return Math.abs(across - (centreOf(placeIndex, place, 1) - y) * (centreOf(placeIndex, goal, 0) - x));
}

/** Walks back from the goal, and among equally short steps keeps closest to the straight line. */
function retrace(placeIndex: PlaceIndex, terms: Terms, costs: Int32Array, goal: number): number[] | null {
  if (costs[goal] === NONE) return null;
  const { graph } = placeIndex;
  const { start } = terms;
  const steps: number[] = [];
  for (let place = goal; place !== start;) {
    const total = costs[place] ?? 0;
    let best = NONE;
    let from = NONE;
    for (let out = graph.offsets[place] ?? 0, end = graph.offsets[place + 1] ?? 0; out < end; out++) {
      const before = graph.end(out);
      const paid = costs[before] ?? NONE;
      // A step costs the same both ways.
      if (paid + (terms.weights[out] ?? 0) !== total || paid === NONE) continue;
      const step = graph.reverse[out] ?? 0;
      if (endsAt(terms, before) || !allows(graph, terms, step, total)) continue;
      if (best !== NONE && strays(placeIndex, before, start, goal) > strays(placeIndex, from, start, goal)) continue;
      best = step;
      from = before;
    }
    steps.push(best);
    place = from;
  }
  return steps.reverse();
}
