import { NONE } from "./region";

const COUNT = 4;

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

  constructor(
    places: number,
    private readonly survey: Survey,
  ) {
    this.parts = new Int32Array(places).fill(NONE);
    this.distances = new Int32Array(places * COUNT);
  }

  /** Whether anything joins the two. Only then does `between` answer for them and the places on the way. */
  joins(start: number, goal: number): boolean {
    if (this.parts[start] === NONE) this.chart(start);
    return this.parts[start] === this.parts[goal];
  }

  /** A cost that no route can beat. */
  between(a: number, b: number): number {
    const { distances } = this;
    let most = 0;
    for (let mark = 0; mark < COUNT; mark++) {
      const gap = Math.abs((distances[a * COUNT + mark] ?? 0) - (distances[b * COUNT + mark] ?? 0));
      // Which is greater cannot be foreseen, so it is found without a branch.
      most -= (most - gap) & ((most - gap) >> 31);
    }
    return most;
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
