import type { Atlas } from "./atlas";
import type { Graph } from "./graph";
import { Landmarks } from "./landmarks";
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

/**
 * Dijkstra's search, or A* if it is given a goal, for which alone it then answers. Unless it is given `costs` of its
 * own, the next search overwrites its answers.
 */
export function search(
  atlas: Atlas,
  terms: Terms,
  goal = NONE,
  costs = atlas.graph.scratch,
  starts = [terms.start],
): Found & { costs: Int32Array } {
  const landmarks = goal === NONE ? null : landmarksFor(atlas, terms);
  const isCutOff = landmarks && !landmarks.aim(terms.start, goal);
  costs.fill(NONE);
  const places: number[] = [];
  if (!landmarks) flood(atlas.graph, terms, starts, costs, places);
  else if (!isCutOff) seek(atlas.graph, terms, goal, costs, landmarks);
  return { places, costs, stepsTo: (place) => (costs[place] === NONE ? null : retrace(atlas, terms, costs, place)) };
}

/** Up to this total, only its bits can bar a step. */
const sureUpTo = ({ barredSteps, limits }: Terms): number =>
  barredSteps.size ? NONE : Math.floor(Math.min(FAR, ...limits));

/** Further than any route, and still a whole number, which is quicker to compare. */
const FAR = 2 ** 29;

function flood(graph: Graph, terms: Terms, starts: number[], costs: Int32Array, places: number[]): void {
  const { offsets, to, bits, queue } = graph;
  const { weights, barred } = terms;
  const sure = sureUpTo(terms);
  queue.reset(0);
  for (const place of starts) {
    if (costs[place] === NONE) queue.push(place, 0);
    costs[place] = 0;
  }
  for (let place = queue.pop(); place !== NONE; place = queue.pop()) {
    const paid = costs[place] ?? 0;
    // A cheaper way to it was found after this one was queued.
    if (paid < queue.priority) continue;
    places.push(place);
    if (endsAt(terms, place)) continue;
    for (let step = offsets[place] ?? 0, end = offsets[place + 1] ?? 0; step < end; step++) {
      const next = to[step] ?? 0;
      const total = paid + (weights[step] ?? 0);
      // Read without its sign, NONE is dearer than any total.
      if ((costs[next] ?? 0) >>> 0 <= total || (bits[step] ?? 0) & barred) continue;
      if (total <= sure || allows(graph, terms, step, total)) queue.push(next, (costs[next] = total));
    }
  }
}

/** The same loop as A*. Sharing it would cost each a test at every step. */
function seek(graph: Graph, terms: Terms, goal: number, costs: Int32Array, landmarks: Landmarks): void {
  const { offsets, to, bits, queue } = graph;
  const { start, weights, barred } = terms;
  const [sure, hasStops] = [sureUpTo(terms), terms.stops.size > 0];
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
      // One branch for both tests, since which way it goes cannot be guessed.
      if (Number((costs[next] ?? 0) >>> 0 <= total) | ((bits[step] ?? 0) & barred)) continue;
      if (total > sure && !allows(graph, terms, step, total)) continue;
      costs[next] = total;
      queue.push(next, total + landmarks.left(next));
    }
  }
}

/** What bars every mover. */
const SOLID = STEP.wall | STEP.filled;
const charted = new WeakMap<Atlas, Landmarks>();

/** Null for a search that may go where no mover does, since their distances would then be too long. */
function landmarksFor(atlas: Atlas, { start, weights, barred }: Terms): Landmarks | null {
  if (weights !== atlas.graph.cost || (barred & SOLID) !== SOLID || atlas.at(start).filled) return null;
  const limits = atlas.regions.map(() => Infinity);
  const open = { weights, limits, barred: SOLID, barredSteps: NOTHING, stops: NOTHING, pathLimit: 0 };
  const landmarks = charted.get(atlas) ?? new Landmarks(atlas.count, (from) => search(atlas, { start: from, ...open }));
  charted.set(atlas, landmarks);
  return landmarks;
}

/** Walks back from the goal, and among equally short steps keeps closest to the straight line. */
function retrace(atlas: Atlas, terms: Terms, costs: Int32Array, goal: number): number[] {
  const { graph } = atlas;
  const { x, y } = atlas.at(terms.start).centre;
  const [dx, dy] = [atlas.at(goal).centre.x - x, atlas.at(goal).centre.y - y];
  const { centres } = graph;
  const strays = (place: number) => {
    if (Number.isNaN(centres[2 * place])) centres.set([atlas.at(place).centre.x, atlas.at(place).centre.y], 2 * place);
    return Math.abs(((centres[2 * place] ?? 0) - x) * dy - ((centres[2 * place + 1] ?? 0) - y) * dx);
  };
  const steps: number[] = [];
  for (let place = goal; place !== terms.start;) {
    const total = costs[place] ?? 0;
    let best = NONE;
    let from = NONE;
    for (let out = graph.offsets[place] ?? 0, end = graph.offsets[place + 1] ?? 0; out < end; out++) {
      const before = graph.end(out);
      const paid = costs[before] ?? NONE;
      // A step costs the same both ways.
      if (paid === NONE || paid + (terms.weights[out] ?? 0) !== total) continue;
      const step = graph.reverse[out] ?? 0;
      if (endsAt(terms, before) || !allows(graph, terms, step, total)) continue;
      if (best !== NONE && strays(before) > strays(from)) continue;
      best = step;
      from = before;
    }
    steps.push(best);
    place = from;
  }
  return steps.reverse();
}

/** Distances from the nearest start over a map and those nested with it, ignoring walls and leaving paths aside. */
export function measure(
  atlas: Atlas,
  starts: number[],
  metres = Infinity,
  barred = 0,
  costs?: Int32Array,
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
  return search(atlas, terms, NONE, costs, starts);
}
