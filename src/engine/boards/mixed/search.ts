import type { Graph } from "../metric/graph";
import { NONE, STEP } from "../metric/region";
import type { PlaceIndex } from "./place-index";

/** What a search may do. */
export interface Terms {
  start: number;
  /** The graph's `cost` for a move, or its `metres` for a distance. */
  weights: Uint16Array;
  /** `STEP` bits. */
  barred: number;
  /** Steps out of the start that may not be taken. */
  barredSteps: ReadonlySet<number>;
  stops: ReadonlySet<number>;
  /** The most that may have been paid on entering a place, for each region. */
  limits: readonly number[];
  /** The same on crossing a path, wherever it leads. The greater of the two counts. */
  pathLimit: number;
  /** The first step is taken whatever it costs. */
  sureStep: boolean;
}

export interface Flood {
  /** Nearest first. */
  places: Int32Array;
  costs: Int32Array;
}

export const NOTHING: ReadonlySet<number> = new Set();

/** Whether a step may be taken, if the total paid would then be `total`. */
export function allows(graph: Graph, terms: Terms, step: number, total: number): boolean {
  const bits = graph.bits[step] ?? 0;
  if (bits & terms.barred) return false;
  if (terms.barredSteps.size > 0 && terms.barredSteps.has(step)) return false;
  const weight = terms.weights[step] ?? 0;
  if (terms.sureStep && total === weight) return true;
  // A narrow square at its end does not take away a path that the move is sure of.
  if (bits & STEP.path && total - weight + (graph.metres[step] ?? 0) <= terms.pathLimit) return true;
  // A move between two boards rounds by the larger square, and a distance by its destination's.
  const rounding = bits & STEP.inward && terms.weights === graph.cost ? graph.start(step) : graph.end(step);
  return total <= (terms.limits[graph.region[rounding] ?? 0] ?? 0);
}

export const endsAt = (terms: Terms, place: number): boolean =>
  terms.stops.size > 0 && place !== terms.start && terms.stops.has(place);

/** Up to this total, only its bits can bar a step. */
export function sureUpTo({ barredSteps, limits }: Terms): number {
  let least = FAR;
  for (const limit of limits) least = Math.min(least, limit);
  return barredSteps.size ? NONE : Math.floor(least);
}

/** Further than any route, and still a whole number, which is quicker to compare. */
export const FAR = 2 ** 29;

/** Dijkstra's search. The next one overwrites its places, and its costs unless it is given its own. */
export function flood(graph: Graph, terms: Terms, starts: readonly number[], costs = graph.scratch): Flood {
  const { offsets, to, bits, queue, order } = graph;
  const { weights, barred } = terms;
  const sure = sureUpTo(terms);
  const hasStops = terms.stops.size > 0;
  let settled = 0;
  costs.fill(NONE);
  queue.reset(0);
  for (const place of starts) {
    if (costs[place] === NONE) queue.push(place, 0);
    costs[place] = 0;
  }
  for (let place = queue.pop(); place !== NONE; place = queue.pop()) {
    const paid = costs[place] ?? 0;
    // A cheaper way to it was found after this one was queued.
    if (paid < queue.priority) continue;
    order[settled++] = place;
    if (hasStops && endsAt(terms, place)) continue;
    for (let step = offsets[place] ?? 0, end = offsets[place + 1] ?? 0; step < end; step++) {
      const next = to[step] ?? 0;
      const total = paid + (weights[step] ?? 0);
      // Read without its sign, NONE is dearer than any total.
      if ((costs[next] ?? 0) >>> 0 <= total || (bits[step] ?? 0) & barred) continue;
      if (total <= sure || allows(graph, terms, step, total)) queue.push(next, (costs[next] = total));
    }
  }
  return { places: order.subarray(0, settled), costs };
}

/** Distances from the nearest start over a map and those nested with it, ignoring walls and leaving paths aside. */
export function measure(
  placeIndex: PlaceIndex,
  starts: number[],
  metres = Infinity,
  barred = 0,
  costs?: Int32Array,
): Flood {
  const terms = {
    start: starts[0] ?? NONE,
    weights: placeIndex.graph.metres,
    barred: STEP.path | barred,
    barredSteps: NOTHING,
    stops: NOTHING,
    limits: placeIndex.regions.map((region) => region.furthest(metres)),
    pathLimit: 0,
    sureStep: false,
  };
  return flood(placeIndex.graph, terms, starts, costs);
}
