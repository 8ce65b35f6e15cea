import { rememberedFor } from "../../basics/remembered";
import type { Foe } from "./figures";
import type { Frame } from "./frame";
import { DIRECTIONS, subtract, type Hex } from "./hex";
import { cross } from "./lines";

/**
 * At `6 * cell + direction`: how many steps lead to the next cell that may block a line, or 255 if it is further. With
 * these a line leaps over open ground, so a long one costs no more than a short one.
 */
export type Leaps = Uint8Array;

/** Makes the leaps that go one way stop at `mark`, from up to `most` steps before it. */
function stopAt(leaps: Leaps, { size, strides }: Frame, mark: number, way: number, most: number): void {
  const stride = strides[way] ?? 0;
  for (let cell = mark - stride, steps = 1; steps <= most && cell >= 0 && cell < size; cell -= stride, steps++) {
    if ((leaps[6 * cell + way] ?? 0) <= steps) break;
    leaps[6 * cell + way] = steps;
  }
}

const leapsToTerrain = rememberedFor((frame: Frame): Leaps => {
  const leaps = new Uint8Array(6 * frame.size).fill(255);
  for (let way = 0; way < 6; way++) for (const cell of frame.terrain) stopAt(leaps, frame, cell, way, 255);
  return leaps;
});

/** They stop at terrain, and on and next to each foe. They hold only for lines from `eye`. */
export function leapsFrom(frame: Frame, eye: Hex, foes: readonly Foe[]): Leaps {
  const leaps = leapsToTerrain(frame).slice();
  for (const { hex } of foes) {
    const offset = subtract(hex, eye);
    const middle = frame.cell(hex);
    for (let way = 0; way < 6; way++) {
      // A line goes this way only in the wedge between the directions on either side of it.
      const left = DIRECTIONS[(way + 5) % 6] ?? offset;
      const right = DIRECTIONS[(way + 1) % 6] ?? offset;
      // One more, since a foe also shades the hexes next to it.
      const depth = Math.min(cross(left, offset), cross(offset, right)) + 1;
      if (depth > 0) for (const step of frame.ring) stopAt(leaps, frame, middle + step, way, depth);
    }
  }
  return leaps;
}
