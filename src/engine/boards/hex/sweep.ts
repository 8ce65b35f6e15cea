import { Cells } from "./cells";
import type { Frame } from "./frame";

/** Every 射線 from a set of hexes at once, past obstacles that block them all alike. */
export class Sweep {
  /** For each direction and length, the cells that begin a straight run of so many open ones. */
  private readonly runs: Cells[][];
  private readonly scratch: [Cells, Cells, Cells];

  constructor(
    private readonly frame: Frame,
    blocked: readonly number[],
  ) {
    const open = frame.cells().addMoved(frame.inner, frame.inner, 0);
    for (const cell of blocked) open.delete(cell);
    this.runs = Array.from(frame.strides, () => [frame.inner, open]);
    this.scratch = [frame.cells(), frame.cells(), frame.cells()];
  }

  /** Adds to `seen` each cell within `range` of one of the `eyes` that has a clear line from it. */
  from(eyes: Cells, range: number, seen: Cells): void {
    const { inner, strides } = this.frame;
    const [begun, corners, slanted] = this.scratch;
    for (let u = 0; u < 6; u++) {
      // What stands in the eye's own hex blocks nothing.
      begun.clear().addMoved(eyes, inner, strides[u] ?? 0);
      for (let before = 1; 2 * before - 1 <= range; before++) {
        this.go(begun, u, before - 1, corners.clear());
        slanted.clear();
        for (let across = 0; across <= Math.min(2 * before + 1, range - 2 * before + 1); across++) {
          this.go(corners, (u + 1) % 6, across, slanted);
          if (across) this.go(corners, (u + 5) % 6, across, slanted);
          // A Z's last leg is within one hex of its first, and its slant no longer than the two together.
          for (let after = before - 1; after <= before + 1; after++) {
            if (across === Math.min(before + after, range - before - after)) this.go(slanted, u, after, seen);
          }
        }
      }
    }
  }

  private go(from: Cells, way: number, steps: number, into: Cells): void {
    into.addMoved(from, this.run(way, steps), steps * (this.frame.strides[way] ?? 0));
  }

  private run(way: number, length: number): Cells {
    const { frame } = this;
    const runs = this.runs[way] ?? [];
    while (runs.length <= length) {
      const before = frame.cells().addMoved(runs.at(-1) ?? frame.inner, frame.inner, -(frame.strides[way] ?? 0));
      runs.push(frame.cells().addMoved(before, runs[1] ?? frame.inner, 0));
    }
    return runs[length] ?? frame.inner;
  }
}
