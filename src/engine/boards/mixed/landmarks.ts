import { NONE } from "../metric/region";
import type { Flood } from "./search";

const COUNT = 8;

/** `Math.max` without a branch, which here would be guessed wrongly half the time. */
const greater = (a: number, b: number): number => a - ((a - b) & ((a - b) >> 31));
const lesser = (a: number, b: number): number => a + b - greater(a, b);

/**
 * Distances from a few places far apart. No route is shorter than the difference between its ends' distances from one
 * of them, and among walls that is a far better guess for A* than a straight line.
 */
export class Landmarks {
  /** Places that some route joins have the same number. Each such part has its own landmarks. */
  private readonly parts: Int32Array;
  private readonly distances: Uint16Array;
  /** The four landmarks that tell most about this route, each with its distance from the goal. */
  private readonly guides = { a: 0, b: 0, c: 0, d: 0, toA: 0, toB: 0, toC: 0, toD: 0 };

  /** `floodFrom` goes from one place to each other, past all that any mover could pass. */
  constructor(
    places: number,
    private readonly floodFrom: (from: number) => Flood,
  ) {
    this.parts = new Int32Array(places).fill(NONE);
    this.distances = new Uint16Array(places * COUNT);
  }

  /** Sets the goal for `left`. False if nothing joins it to the start. */
  setGoal(start: number, goal: number): boolean {
    if (this.parts[start] === NONE) this.chart(start);
    const { distances } = this;
    // The four greatest ranks, in order. A rank is a landmark's worth times COUNT, plus its number.
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let mark = 0; mark < COUNT; mark++) {
      const worth = Math.abs((distances[start * COUNT + mark] ?? 0) - (distances[goal * COUNT + mark] ?? 0));
      const rank = worth * COUNT + mark;
      d = greater(d, lesser(c, rank));
      c = greater(c, lesser(b, rank));
      b = greater(b, lesser(a, rank));
      a = greater(a, rank);
    }
    const { guides } = this;
    guides.toA = distances[goal * COUNT + (guides.a = a % COUNT)] ?? 0;
    guides.toB = distances[goal * COUNT + (guides.b = b % COUNT)] ?? 0;
    guides.toC = distances[goal * COUNT + (guides.c = c % COUNT)] ?? 0;
    guides.toD = distances[goal * COUNT + (guides.d = d % COUNT)] ?? 0;
    return this.parts[start] === this.parts[goal];
  }

  /** A cost to the goal that no route can beat. It is asked at every step of a search, so it has no loop. */
  left(place: number): number {
    const { distances } = this;
    const { a, b, c, d, toA, toB, toC, toD } = this.guides;
    const at = place * COUNT;
    return greater(
      greater(Math.abs((distances[at + a] ?? 0) - toA), Math.abs((distances[at + b] ?? 0) - toB)),
      greater(Math.abs((distances[at + c] ?? 0) - toC), Math.abs((distances[at + d] ?? 0) - toD)),
    );
  }

  /** Each landmark is the place furthest from those before it. */
  private chart(start: number): void {
    const first = this.floodFrom(start);
    const places = first.places.slice();
    const nearest = first.costs.slice();
    for (const place of places) this.parts[place] = start;
    for (let mark = 0; mark < COUNT; mark++) {
      const { costs } = this.floodFrom(places.reduce((a, b) => ((nearest[b] ?? 0) > (nearest[a] ?? 0) ? b : a)));
      for (const place of places) {
        const cost = costs[place] ?? 0;
        // A guess made from capped distances is poorer, but still never too high.
        this.distances[place * COUNT + mark] = Math.min(cost, 0xffff);
        nearest[place] = mark ? Math.min(cost, nearest[place] ?? 0) : cost;
      }
    }
  }
}
