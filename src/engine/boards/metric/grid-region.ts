import type { Point } from "../common/board";
import { holds, squareCentre, squareName, squareWithKey } from "../common/grid";
import { squareId, type BoardMap, type Grid } from "../common/layout";
import type { MetricPlace, MoveQuery } from "./board";
import { NONE } from "./region";

/** What the square and block boards share: squares numbered row by row. */
export abstract class GridRegion<M extends BoardMap & Grid> {
  readonly byPathsOnly = false;
  readonly count: number;

  constructor(
    readonly map: M,
    readonly first: number,
    /** The side of a square in metres. */
    readonly side: number,
    /** The metres from a square to the one at its corner. */
    readonly diagonal: number,
  ) {
    this.count = map.columns * map.rows;
  }

  index(x: number, y: number): number {
    return holds(this.map, x, y) ? this.first + y * this.map.columns + x : NONE;
  }

  column(index: number): number {
    return (index - this.first) % this.map.columns;
  }

  row(index: number): number {
    return Math.floor((index - this.first) / this.map.columns);
  }

  indexOf(id: string, start: number): number {
    const square = squareWithKey(id, start);
    return square ? this.index(square.x, square.y) : NONE;
  }

  indexAt(point: Point): number {
    const { x, y, size } = this.map;
    return this.index(Math.floor((point.x - x) / size), Math.floor((point.y - y) / size));
  }

  /** 端数は切り上げる: a place is within an allowance when its cost is less than the allowance and one side. */
  furthest(metres: number): number {
    return Math.ceil(metres) + this.side - 1;
  }

  allowance({ metres }: MoveQuery): number {
    return this.furthest(metres);
  }

  protected roundedUp(metres: number): number {
    return Math.ceil(metres / this.side) * this.side;
  }

  protected openSquare(x: number, y: number): MetricPlace {
    const { map } = this;
    const id = squareId(map, x, y);
    return {
      id,
      kind: map.kind,
      name: squareName(map, x, y),
      centre: squareCentre(map, x, y),
      shape: { type: "rect", width: map.size, height: map.size },
      engagement: id,
      aerial: false,
      filled: false,
      evasion: 0,
      capacity: null,
      rank: null,
    };
  }
}
