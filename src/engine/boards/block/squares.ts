import type { Point } from "../common/board";
import { holds } from "../common/grid";
import type { Grid } from "../common/layout";
import { upsert } from "../common/lists";
import type { EdgeSpot } from "./edges";
import type { BlockMap, BlockSquare } from "./map";
import { squareNumber } from "./square-ids";

export function paintSquares(
  map: BlockMap,
  squares: readonly Point[],
  paint: Partial<Pick<BlockSquare, "kind" | "height">>,
): BlockMap {
  const touched = new Set(squares.map(squareNumber));
  const old = new Map(
    map.squares.filter((each) => touched.has(squareNumber(each))).map((each) => [squareNumber(each), each]),
  );
  const painted = squares.map(({ x, y }) => ({
    x,
    y,
    kind: "open",
    height: 0,
    ...old.get(squareNumber({ x, y })),
    ...paint,
  }));
  const all = upsert(map.squares, painted, squareNumber);
  return { ...map, squares: all.filter(({ kind, height }) => kind !== "open" || height !== 0) };
}

export const onBorder = (grid: Grid, { x, y, side }: EdgeSpot): boolean =>
  side === "east" ? x === -1 || x === grid.columns - 1 : y === -1 || y === grid.rows - 1;

export const hasEdge = (grid: Grid, { x, y, side }: EdgeSpot): boolean =>
  holds(grid, x, y) || (side === "east" ? holds(grid, x + 1, y) : holds(grid, x, y + 1));
