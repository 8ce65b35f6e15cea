import type { HexBoard } from "./board";
import { DIRECTIONS, type Hex } from "./hex";

/** Numbers the six directions, from 1 to 7. */
export const wayOf = ({ q, r }: Hex): number => 3 * q + r + 4;

/** The board as a parallelogram of numbered cells, in which a step is one addition. No line leaves it. */
export class Frame {
  readonly size: number;
  readonly #width: number;
  readonly #origin: number;

  constructor({ places }: HexBoard) {
    const span = (axis: keyof Hex) => {
      // One more on each side, for the shade of a unit at the edge.
      const first = places.reduce((least, { hex }) => Math.min(least, hex[axis]), 0) - 1;
      return { first, count: places.reduce((most, { hex }) => Math.max(most, hex[axis]), 0) + 2 - first };
    };
    const [q, r] = [span("q"), span("r")];
    this.size = q.count * r.count;
    this.#width = q.count;
    this.#origin = -r.first * q.count - q.first;
  }

  stride({ q, r }: Hex): number {
    return r * this.#width + q;
  }

  cell(hex: Hex): number {
    return this.#origin + this.stride(hex);
  }

  /**
   * At `wayOf(step) * size + cell`: how many steps lead to the next marked cell, or 255 if it is further. With these a
   * line leaps over open ground, so a long one costs no more than a short one.
   */
  leapsTo(marked: readonly number[]): Uint8Array {
    const { size } = this;
    const marks = new Uint8Array(size);
    for (const mark of marked) marks[mark] = 1;
    const leaps = new Uint8Array(8 * size).fill(255);
    for (const step of DIRECTIONS) {
      const [first, stride] = [wayOf(step) * size, this.stride(step)];
      for (const mark of marked) {
        for (let cell = mark - stride, steps = 1; steps < 255 && cell >= 0 && cell < size; cell -= stride) {
          leaps[first + cell] = steps++;
          if (marks[cell]) break;
        }
      }
    }
    return leaps;
  }
}
