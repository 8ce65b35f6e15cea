import type { Atlas } from "./atlas";
import type { Graph } from "./graph";
import { NONE, STEP } from "./region";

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
}

export interface Found {
  /** Nearest first. */
  places: number[];
  stepsTo(place: number): number[] | null;
}

export const NOTHING: ReadonlySet<number> = new Set();

/** Whether a step may be taken, if the total paid would then be `total`. */
export function allows(graph: Graph, terms: Terms, step: number, total: number): boolean {
  const bits = graph.bits[step] ?? 0;
  if (bits & terms.barred) return false;
  if (bits & STEP.path) {
    if (terms.barredSteps.has(step)) return false;
    if (total <= terms.pathLimit) return true;
  }
  return total <= (terms.limits[graph.region[graph.to[step] ?? 0] ?? 0] ?? 0);
}

const endsAt = (terms: Terms, place: number) => terms.stops.size > 0 && place !== terms.start && terms.stops.has(place);

/** Dijkstra's search, or A* if it is given a goal. With a goal, only the answer for that place is complete. */
export function search(atlas: Atlas, terms: Terms, goal = NONE, starts = [terms.start]): Found & { costs: Int32Array } {
  const { graph } = atlas;
  const { offsets, to, queue } = graph;
  const { start, weights } = terms;
  const estimate = estimator(atlas, goal);
  const costs = new Int32Array(atlas.count).fill(NONE);
  const settled = new Uint8Array(atlas.count);
  const places: number[] = [];

  queue.reset(estimate(start));
  for (const place of starts) {
    costs[place] = 0;
    queue.push(place, estimate(place));
  }
  // Going on through the goal's own priority finds every shortest route, so the choice among them never varies.
  let last = Infinity;
  for (let place = queue.pop(); place !== NONE && queue.priority <= last; place = queue.pop()) {
    if (settled[place]) continue;
    settled[place] = 1;
    places.push(place);
    if (place === goal) last = queue.priority;
    if (endsAt(terms, place)) continue;
    const paid = costs[place] ?? 0;
    for (let step = offsets[place] ?? 0, end = offsets[place + 1] ?? 0; step < end; step++) {
      const next = to[step] ?? 0;
      const total = paid + (weights[step] ?? 0);
      const known = costs[next] ?? NONE;
      if ((known !== NONE && known <= total) || !allows(graph, terms, step, total)) continue;
      costs[next] = total;
      queue.push(next, total + estimate(next));
    }
  }
  return { places, costs, stepsTo: (place) => (settled[place] ? retrace(atlas, terms, costs, place) : null) };
}

/** A lone grid knows a distance that no route can beat. A path could be a short cut, so other boards estimate 0. */
function estimator({ regions, layout }: Atlas, goal: number): (place: number) => number {
  const [region] = regions;
  if (goal === NONE || !region || regions.length > 1 || layout.paths.length > 0 || region.map.kind === "ranks") {
    return () => 0;
  }
  return (place) => region.metres(place, goal) ?? 0;
}

/** Walks back from the goal, and among equally short steps keeps closest to the straight line. */
function retrace(atlas: Atlas, terms: Terms, costs: Int32Array, goal: number): number[] {
  const { graph } = atlas;
  const [a, b] = [atlas.at(terms.start).centre, atlas.at(goal).centre];
  const strays = (step: number) => {
    const { x, y } = atlas.at(graph.start(step)).centre;
    return Math.abs((x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x));
  };
  const steps: number[] = [];
  for (let place = goal; place !== terms.start;) {
    const total = costs[place] ?? 0;
    let best = NONE;
    for (let out = graph.offsets[place] ?? 0, end = graph.offsets[place + 1] ?? 0; out < end; out++) {
      const step = graph.reverse[out] ?? 0;
      const before = graph.end(out);
      const paid = costs[before] ?? NONE;
      if (paid === NONE || paid + (terms.weights[step] ?? 0) !== total) continue;
      if (endsAt(terms, before) || !allows(graph, terms, step, total)) continue;
      if (best === NONE || strays(step) <= strays(best)) best = step;
    }
    steps.push(best);
    place = graph.start(best);
  }
  return steps.reverse();
}

/** Distances from the nearest start over a map and those nested with it, ignoring walls and leaving paths aside. */
export function measure(
  atlas: Atlas,
  starts: number[],
  metres = Infinity,
  barred = 0,
): { places: number[]; costs: Int32Array } {
  const terms = {
    start: starts[0] ?? NONE,
    weights: atlas.graph.metres,
    barred: STEP.path | barred,
    barredSteps: NOTHING,
    stops: NOTHING,
    limits: atlas.regions.map((region) => region.furthest(metres)),
    pathLimit: 0,
  };
  return search(atlas, terms, NONE, starts);
}
