import { NONE } from "./region";

const COUNT = 4;

/** `Math.max` without a branch, which here would be guessed wrongly half the time. */
const greater = (a: number, b: number): number => a - ((a - b) & ((a - b) >> 31));

/** What it costs to get from one place to each other, or NONE, past all that any mover could pass. */
export type Survey = (from: number) => { places: number[]; costs: Int32Array };

/**
 * Distances from a few places far apart. No route is shorter than the difference between its ends' distances from one
 * of them, and among walls that is a far better guess for A* than a straight line.
 */
export class Landmarks {
  /** Places that some route joins have the same number. Each such part has its own landmarks. */
  private readonly parts: Int32Array;
  private readonly distances: Int32Array;
  private goal = { a: 0, b: 0, c: 0, d: 0 };

  constructor(
    places: number,
    private readonly survey: Survey,
  ) {
    this.parts = new Int32Array(places).fill(NONE);
    this.distances = new Int32Array(places * COUNT);
  }

  /** Sets the goal for `left`. False if nothing joins it to the start. */
  aim(start: number, goal: number): boolean {
    if (this.parts[start] === NONE) this.chart(start);
    const from = (mark: number) => this.distances[goal * COUNT + mark] ?? 0;
    this.goal = { a: from(0), b: from(1), c: from(2), d: from(3) };
    return this.parts[start] === this.parts[goal];
  }

  /** A cost to the goal that no route can beat. It is asked at every step of a search, so it has no loop. */
  left(place: number): number {
    const { distances, goal } = this;
    const at = place * COUNT;
    return greater(
      greater(Math.abs((distances[at] ?? 0) - goal.a), Math.abs((distances[at + 1] ?? 0) - goal.b)),
      greater(Math.abs((distances[at + 2] ?? 0) - goal.c), Math.abs((distances[at + 3] ?? 0) - goal.d)),
    );
  }

  /** Each landmark is the place furthest from those before it. */
  private chart(start: number): void {
    const { places, costs } = this.survey(start);
    const nearest = costs.slice();
    for (const place of places) this.parts[place] = start;
    for (let mark = 0; mark < COUNT; mark++) {
      const found = this.survey(places.reduce((a, b) => ((nearest[b] ?? 0) > (nearest[a] ?? 0) ? b : a)));
      for (const place of places) {
        const cost = (this.distances[place * COUNT + mark] = found.costs[place] ?? 0);
        nearest[place] = mark ? Math.min(cost, nearest[place] ?? 0) : cost;
      }
    }
  }
}
