import { NONE, STEP } from "../metric/region";
import type { PlaceIndex } from "./place-index";
import { measure } from "./search";
import { leftAfter, Trails, type Trail } from "./trails";

/** Where a shot has got to. Its course is made of paths, and of straight lines over the maps between them. */
export interface Leg extends Trail {
  /** From the shooter. */
  metres: number;
  /** The step by which it crossed a path, or NONE for a straight line. */
  step: number;
  /** Null for the shooter's own place. */
  previous: Leg | null;
}

/** Which paths a course may not cross, and which legs are clear. `key` tells one way from another. */
export interface Way {
  key: string;
  barred: number;
  clear(from: number, to: number, step: number): boolean;
}

/** How many searches are kept, so that a shooter's other targets need none. */
const REMEMBERED = 32;

function remembered<K, V>(memory: Map<K, V>, key: K, find: () => V): V {
  const value = memory.get(key) ?? find();
  if (!memory.has(key) && memory.size >= REMEMBERED) memory.clear();
  memory.set(key, value);
  return value;
}

export class Courses {
  /** The places at which a course can turn: cells, and squares that a path reaches. */
  private readonly junctions: Set<number>;
  private readonly searches = new Map<string, Leg[]>();
  private readonly distances = new Map<number, Int32Array>();
  private readonly nearby = new Map<string, { places: Set<number>; hasJunction: boolean }>();

  constructor(private readonly placeIndex: PlaceIndex) {
    const cells = placeIndex.regions.flatMap(({ byPathsOnly, first, count }) =>
      byPathsOnly ? Array.from({ length: count }, (_, offset) => first + offset) : [],
    );
    this.junctions = new Set([...cells, ...placeIndex.pathEnds]);
  }

  /** Between two squares of one ground there is one course, whatever is in its way. */
  isStraight(from: number, to: number): boolean {
    if (this.junctions.size === 0) return true;
    const field = this.placeIndex.fieldOf(from);
    return !field.byPathsOnly && field === this.placeIndex.fieldOf(to);
  }

  /** A search of the ground nearby, which finds neither `to` nor any path that could lead there. */
  isSurelyBeyond(from: number, to: number, metres: number): boolean {
    const nearby = remembered(this.nearby, `${from} ${metres}`, () => {
      const places = new Set(measure(this.placeIndex, [from], metres).places);
      return { places, hasJunction: [...this.junctions].some((place) => places.has(place)) };
    });
    return !nearby.hasJunction && !nearby.places.has(to);
  }

  /** The last leg of the shortest course. */
  find(from: number, to: number, way: Way): Leg | undefined {
    const start = { place: from, metres: 0, step: NONE, previous: null, left: [], turns: true };
    if (from === to) return start;
    if (this.isStraight(from, to)) return this.straightOn(start, to, way, Infinity);
    const legs = remembered(this.searches, `${from} ${way.key}`, () => this.search(start, way));
    if (this.junctions.has(to)) return legs.find(({ place }) => place === to);
    let best: Leg | undefined;
    for (const leg of legs) best = this.straightOn(leg, to, way, best?.metres ?? Infinity) ?? best;
    return best;
  }

  /** Dijkstra's search over the junctions, which are few. Gives the shortest legs first. */
  private search(start: Leg, way: Way): Leg[] {
    const { placeIndex } = this;
    const { graph } = placeIndex;
    const squares = [...this.junctions].filter((place) => !placeIndex.regionOf(place).byPathsOnly);
    const trails = new Trails();
    const settled: Leg[] = [];
    const open = [start];
    const offer = (leg: Leg) => open.splice(open.findLastIndex(({ metres }) => metres <= leg.metres) + 1, 0, leg);
    for (const leg of open) {
      if (!trails.take(leg)) continue;
      settled.push(leg);
      for (const step of graph.stepsFrom(leg.place)) {
        if (!graph.has(step, STEP.path) || graph.has(step, way.barred)) continue;
        const place = graph.end(step);
        const left = leftAfter(placeIndex, leg, place);
        if (!left) continue;
        const next = { place, metres: leg.metres + (graph.metres[step] ?? 0), step, previous: leg, left, turns: true };
        if (trails.needs(next) && way.clear(leg.place, place, step)) offer(next);
      }
      for (const place of squares) {
        const next =
          trails.needs({ place, left: leg.left, turns: false }) && this.straightOn(leg, place, way, Infinity);
        if (next) offer(next);
      }
    }
    return settled;
  }

  /** A shot does not turn a corner just because a path ends there. */
  private straightOn(previous: Leg, place: number, way: Way, toBeat: number): Leg | undefined {
    if (previous.metres >= toBeat || !previous.turns) return undefined;
    const metres = previous.metres + this.distance(previous.place, place);
    if (metres >= toBeat || !way.clear(previous.place, place, NONE)) return undefined;
    return { place, metres, step: NONE, previous, left: previous.left, turns: false };
  }

  private distance(from: number, to: number): number {
    const { placeIndex } = this;
    const region = placeIndex.regionOf(from);
    if (region === placeIndex.regionOf(to)) return region.metres(from, to) ?? Infinity;
    if (placeIndex.fieldOf(from) !== placeIndex.fieldOf(to)) return Infinity;
    const metres = remembered(this.distances, from, () => measure(placeIndex, [from]).costs.slice())[to] ?? NONE;
    return metres === NONE ? Infinity : metres;
  }
}

/** Each leg from the shooter on, with the place that it leaves. */
export function legsOf(last: Leg): { from: number; to: number; step: number }[] {
  const legs = [];
  for (let leg = last; leg.previous; leg = leg.previous) {
    legs.push({ from: leg.previous.place, to: leg.place, step: leg.step });
  }
  return legs.reverse();
}
