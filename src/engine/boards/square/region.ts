import type { BoardRules, MetricPlace } from "../metric/board";
import { GridRegion } from "../metric/grid-region";
import { headingOf, NONE, type AddLink, type Region } from "../metric/region";
import type { SquareMap } from "./map";

export const SQUARE_METRES = 10;
const DIAGONAL_METRES = 15;

/** Half of the eight directions: a link runs both ways. */
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
] as const;

/** The squares that another map has replaced. `right` and `bottom` lie just outside. */
export interface Hole {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const isInHole = ({ left, top, right, bottom }: Hole, x: number, y: number): boolean =>
  x >= left && x < right && y >= top && y < bottom;

/** スクエア配置 */
export class SquareRegion extends GridRegion<SquareMap> implements Region {
  constructor(
    map: SquareMap,
    first: number,
    private readonly holes: Hole[],
  ) {
    super(map, first, SQUARE_METRES, DIAGONAL_METRES);
  }

  override index(x: number, y: number): number {
    for (const hole of this.holes) if (isInHole(hole, x, y)) return NONE;
    return super.index(x, y);
  }

  place(index: number): MetricPlace | undefined {
    const x = this.column(index);
    const y = this.row(index);
    return this.index(x, y) === NONE ? undefined : this.openSquare(x, y);
  }

  /** The columns of one row that no block map has replaced. Each run's `right` lies just outside it. */
  runsIn(y: number): [left: number, right: number][] {
    const { columns } = this.map;
    const holes = this.holes.filter(({ top, bottom }) => y >= top && y < bottom).sort((a, b) => a.left - b.left);
    const runs: [number, number][] = [];
    let left = 0;
    for (const hole of [...holes.filter((each) => each.left < each.right), { left: columns, right: columns }]) {
      const right = Math.min(hole.left, columns);
      if (left < right) runs.push([left, right]);
      left = Math.max(left, hole.right);
    }
    return runs;
  }

  link(add: AddLink): void {
    for (const [dx, dy] of DIRECTIONS) {
      const metres = dx && dy ? DIAGONAL_METRES : SQUARE_METRES;
      const heading = headingOf(dx, dy);
      for (let from = this.first; from < this.first + this.count; from++) {
        const x = this.column(from);
        const y = this.row(from);
        const to = this.index(x + dx, y + dy);
        if (to === NONE || this.index(x, y) === NONE) continue;
        // A diagonal does not cut the corner of a block map.
        if (this.index(x + dx, y) === NONE || this.index(x, y + dy) === NONE) continue;
        add({ from, to, metres, cost: metres, heading, there: 0, back: 0 });
      }
    }
  }

  metres(from: number, to: number): number {
    const across = Math.abs(this.column(from) - this.column(to));
    const down = Math.abs(this.row(from) - this.row(to));
    return Math.min(across, down) * DIAGONAL_METRES + Math.abs(across - down) * SQUARE_METRES;
  }

  /** 最低6mの攻撃は、同一マスはもちろん隣接マスにも届かない. Every distance is a multiple of 5 m. */
  nearest(minimum: number, rules: BoardRules): number {
    return this.roundedUp(minimum) + (rules.squareMinimumExceeds ? DIAGONAL_METRES - SQUARE_METRES : 0);
  }
}
