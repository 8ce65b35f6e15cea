import type { Atlas } from "./atlas";
import { NONE, STEP } from "./region";
import { measure } from "./search";

/** Where a shot has got to. Its course is made of paths, and of straight lines over the maps between them. */
export interface Leg {
  place: number;
  /** From the shooter. */
  metres: number;
  /** The step by which it crossed a path, or NONE for a straight line. */
  step: number;
  /** Null for the shooter's own place. */
  previous: Leg | null;
}

/** Which paths a course may not cross, and which straight lines it may take. `key` tells one way from another. */
export interface Way {
  key: string;
  barred: number;
  clear(from: number, to: number): boolean;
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
  private readonly surveys = new Map<string, Map<number, Leg>>();
  private readonly distances = new Map<number, Int32Array>();

  constructor(private readonly atlas: Atlas) {
    const cells = atlas.regions.flatMap(({ map, first }) =>
      map.kind === "sugoroku" ? map.cells.map((_, offset) => first + offset) : [],
    );
    const ends = atlas.layout.paths.flatMap(({ from, to }) => [atlas.indexOf(from), atlas.indexOf(to)]);
    this.junctions = new Set([...cells, ...ends].filter((place) => place !== NONE));
  }

  /** With no paths there is one course between two places, whatever is in its way. */
  get straightOnly(): boolean {
    return this.junctions.size === 0;
  }

  /** The last leg of the shortest course. */
  find(from: number, to: number, way: Way): Leg | undefined {
    const start = { place: from, metres: 0, step: NONE, previous: null };
    if (from === to) return start;
    if (this.straightOnly) return this.straightOn(start, to, way, Infinity);
    const legs = remembered(this.surveys, `${from} ${way.key}`, () => this.survey(start, way));
    if (this.junctions.has(to)) return legs.get(to);
    let best: Leg | undefined;
    for (const leg of legs.values()) best = this.straightOn(leg, to, way, best?.metres ?? Infinity) ?? best;
    return best;
  }

  /** Dijkstra's search over the junctions, which are few. */
  private survey(start: Leg, way: Way): Map<number, Leg> {
    const { graph } = this.atlas;
    const squares = [...this.junctions].filter((place) => this.atlas.at(place).kind !== "sugoroku");
    const settled = new Map<number, Leg>();
    const open = new Map([[start.place, start]]);
    const toBeat = (place: number) => (settled.has(place) ? 0 : (open.get(place)?.metres ?? Infinity));
    while (open.size > 0) {
      const leg = [...open.values()].reduce((best, each) => (each.metres < best.metres ? each : best));
      open.delete(leg.place);
      settled.set(leg.place, leg);
      for (const step of graph.stepsFrom(leg.place)) {
        if (!graph.has(step, STEP.path) || graph.has(step, way.barred)) continue;
        const [place, metres] = [graph.end(step), leg.metres + (graph.metres[step] ?? 0)];
        if (metres < toBeat(place)) open.set(place, { place, metres, step, previous: leg });
      }
      for (const place of squares) {
        const next = this.straightOn(leg, place, way, toBeat(place));
        if (next) open.set(place, next);
      }
    }
    return settled;
  }

  /** One straight line never follows another: a shot does not turn a corner just because a path ends there. */
  private straightOn(previous: Leg, place: number, way: Way, toBeat: number): Leg | undefined {
    if (previous.metres >= toBeat || (previous.previous && previous.step === NONE)) return undefined;
    const metres = previous.metres + this.distance(previous.place, place);
    return metres < toBeat && way.clear(previous.place, place) ? { place, metres, step: NONE, previous } : undefined;
  }

  private distance(from: number, to: number): number {
    const { atlas } = this;
    const region = atlas.regionOf(from);
    if (region === atlas.regionOf(to)) return region.metres(from, to) ?? Infinity;
    if (atlas.fieldOf(from) !== atlas.fieldOf(to)) return Infinity;
    const metres = remembered(this.distances, from, () => measure(atlas, [from]).costs.slice())[to] ?? NONE;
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
