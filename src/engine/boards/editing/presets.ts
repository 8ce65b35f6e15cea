import type { Point } from "../board";
import type { BoardKind, BoardMap, Cell, Grid, Layout } from "../layout";

/** A token is this many pixels across, and every place is large enough for several to fan out in it. */
export const TOKEN = 100;
export const SQUARE = 2 * TOKEN;
/** A block square on a mixed board, where four of them make one 10 m square. */
export const NESTED_SQUARE = TOKEN;
export const CELL_RADIUS: Record<Cell["kind"], number> = { normal: 110, aerial: 110, omitted: 60 };
const RANKS = { width: 6 * 260, height: 700 };

/** What the GM chooses before drawing. `x` and `y` are the board's corner. */
export interface Setup extends Point {
  ruleset: string;
  kind: BoardKind;
  columns: number;
  rows: number;
}

export const DEFAULT_SETUP: Setup = { ruleset: "dxsrs", kind: "square", columns: 8, rows: 6, x: 200, y: 200 };

/** The boards that have a number of columns and rows, and those that are drawn piece by piece on a blank scene. */
export const isSized = (kind: BoardKind): boolean => kind === "square" || kind === "block";
export const isFreehand = (kind: BoardKind): boolean => kind === "sugoroku" || kind === "mixed";

export interface SceneGrid {
  /** 0 is gridless and 1 is square, as in Foundry. */
  type: 0 | 1;
  size: number;
  distance: number;
  units: string;
  /** The board draws its own lines. */
  alpha: 0;
}

export function gridFor(kind: BoardKind): SceneGrid {
  const type = kind === "sugoroku" || kind === "ranks" ? 0 : 1;
  return { type, size: TOKEN, distance: kind === "block" ? 2.5 : 5, units: "m", alpha: 0 };
}

export const gridMap = (kind: "square" | "block", grid: Grid): BoardMap =>
  kind === "square" ? { kind, ...grid } : { kind, ...grid, squares: [], edges: [], openRoof: false };

/** An empty board. Its one map is called "a", so its first square is "a:0,0". A mixed board begins with no map. */
export function newLayout(kind: BoardKind, options: Partial<Omit<Setup, "kind">> = {}): Layout {
  const { ruleset, columns, rows, x, y } = { ...DEFAULT_SETUP, ...options };
  const grid = { id: "a", name: "", x, y, size: SQUARE, columns, rows };
  const maps: Record<BoardKind, BoardMap[]> = {
    square: [gridMap("square", grid)],
    block: [gridMap("block", grid)],
    sugoroku: [{ kind: "sugoroku", id: "a", cells: [] }],
    ranks: [{ kind: "ranks", id: "a", x, y, ...RANKS }],
    mixed: [],
  };
  return { version: 1, ruleset, kind, maps: maps[kind], paths: [], squareKinds: [], edgeKinds: [] };
}
