import { text } from "../../basics/text";
import type { Point } from "../common/board";
import { cellId } from "../common/layout";
import type { MetricPlace, MoveQuery, Passage } from "../metric/board";
import { NONE, STEP, type Region } from "../metric/region";
import type { SugorokuMap } from "./map";

export const PATH_METRES = 20;

const AERIAL = STEP.aerialPath | STEP.aerialCell;

/** The table of who may cross which path: the steps that each row may not take. */
export const BARRED_TO: Record<Passage, number> = {
  walk: STEP.closed | STEP.hidden | STEP.backwards | AERIAL,
  fly: STEP.closed | STEP.hidden | STEP.backwards,
  shot: STEP.closed,
  ougi: 0,
};

/** スゴロク式配置 */
export class SugorokuRegion implements Region {
  readonly count: number;
  readonly byPathsOnly = true;
  private readonly indexes: Map<string, number>;

  constructor(
    readonly map: SugorokuMap,
    readonly first: number,
  ) {
    this.count = map.cells.length;
    this.indexes = new Map(map.cells.map((cell, offset) => [cell.id, first + offset]));
  }

  place(index: number): MetricPlace | undefined {
    const cell = this.map.cells[index - this.first];
    if (!cell) return undefined;
    const id = cellId(this.map, cell);
    return {
      id,
      kind: "sugoroku",
      name: cell.name || text("JINKEI.board.label.cell", { number: index - this.first + 1 }),
      centre: { x: cell.x, y: cell.y },
      shape: { type: "circle", radius: cell.radius },
      engagement: id,
      aerial: cell.kind === "aerial" || (cell.kind === "omitted" && !cell.grounded),
      filled: false,
      evasion: 0,
      capacity: null,
      rank: null,
    };
  }

  indexOf(id: string, start: number): number {
    return this.indexes.get(id.slice(start)) ?? NONE;
  }

  /** Where cells overlap, the one with the nearest centre. */
  indexAt(point: Point): number {
    let best = { index: NONE, distance: Infinity };
    this.map.cells.forEach((cell, offset) => {
      const distance = Math.hypot(point.x - cell.x, point.y - cell.y);
      if (distance <= cell.radius && distance < best.distance) best = { index: this.first + offset, distance };
    });
    return best.index;
  }

  link(): void {
    // Cells are joined by paths alone.
  }

  metres(): null {
    return null;
  }

  furthest(metres: number): number {
    return metres;
  }

  /** A crawl crosses only the paths that it is sure of. */
  allowance({ form, metres }: MoveQuery): number {
    return form === "crawl" ? 0 : metres;
  }

  nearest(minimum: number): number {
    return minimum;
  }
}
