import * as v from "valibot";
import { text, type Text } from "../../basics/text";
import type { Point } from "../common/board";
import { hasSquare } from "../common/geometry";
import { holds, squareName, squareOf } from "../common/grid";
import { GRID_NUMBERS, gridDescription } from "../common/grid-map";
import type { Layout } from "../common/layout";
import { groupBy } from "../common/lists";
import { duplicates, GRID_FIELDS, idsOf, integerIn, longListOf, MAX_SIDE, offMap, STORED } from "../common/schema";
import { NESTED_SQUARE, newGrid, SQUARE } from "../common/setup";
import type { MetricDescription } from "../metric/kind";
import { EDGE_TYPES } from "../metric/obstacles";
import { EDGES, SQUARES } from "./lists";
import { emptyBlockMap, squareKindIds, STRENGTHS, type BlockMap, type Edge } from "./map";
import { spotId, squareNumber } from "./square-ids";
import { hasEdge, onBorder, paintSquares } from "./squares";

const SquareSchema = v.looseObject({
  x: integerIn(0, MAX_SIDE),
  y: integerIn(0, MAX_SIDE),
  kind: STORED.id,
  height: STORED.signed,
});

const EdgeSchema = v.looseObject({
  id: STORED.name,
  x: integerIn(-1, MAX_SIDE),
  y: integerIn(-1, MAX_SIDE),
  side: v.picklist(["east", "south"]),
  type: v.picklist(EDGE_TYPES),
  strength: v.picklist(STRENGTHS),
  transparent: STORED.flag,
  antiRenegade: STORED.flag,
  open: STORED.flag,
  kind: STORED.name,
});

/** The empty id is an edge of no kind. */
const edgeKindIds = (layout: Layout): string[] => ["", ...idsOf(layout.edgeKinds)];

const namedRightly = new WeakSet<Edge>();

/** Whether any of these has the same square as another. Those off the map have been refused already. */
function sharesSquares(items: readonly Point[]): boolean {
  const seen = new Uint8Array(squareNumber({ x: MAX_SIDE, y: MAX_SIDE }) + 1);
  return items.some((item) => (seen[squareNumber(item)] = (seen[squareNumber(item)] ?? 0) + 1) > 1);
}

/** It runs after every stroke, so no text is made until there is a fault. */
function faults(map: BlockMap, root: string, layout: Layout): Text[] {
  const found: Text[] = [];
  const squareKinds = new Set(squareKindIds(layout));
  map.squares.forEach(({ x, y, kind }, position) => {
    if (holds(map, x, y) && squareKinds.has(kind)) return;
    const field = `${root}.squares.${position}`;
    found.push(holds(map, x, y) ? text("JINKEI.board.invalid.squareKind", { field, kind }) : offMap(map, field));
  });
  const edgeKinds = new Set(edgeKindIds(layout));
  map.edges.forEach((edge, position) => {
    const field = () => `${root}.edges.${position}`;
    if (!hasEdge(map, edge)) found.push(offMap(map, field()));
    if (!namedRightly.has(edge)) {
      const expected = spotId(edge);
      if (edge.id === expected) namedRightly.add(edge);
      else found.push(text("JINKEI.board.invalid.wrongType", { field: `${field()}.id`, expected, found: edge.id }));
    }
    if (!edgeKinds.has(edge.kind))
      found.push(text("JINKEI.board.invalid.edgeKind", { field: field(), kind: edge.kind }));
  });
  const names = sharesSquares(map.squares) ? map.squares.map(({ x, y }) => squareName(map, x, y)) : [];
  const sides = groupBy(map.edges, ({ side }) => side).values();
  const ids = [...sides].some(sharesSquares) ? idsOf(map.edges) : [];
  return [...found, ...duplicates(`${root}.squares`, names), ...duplicates(`${root}.edges`, ids)];
}

function tidy(map: BlockMap, layout: Layout): BlockMap {
  const squareKinds = squareKindIds(layout);
  const edgeKinds = edgeKindIds(layout);
  const squares = map.squares.filter((square) => hasSquare(map, square));
  const edges = map.edges
    .filter((edge) => hasEdge(map, edge))
    .map((edge) => (edgeKinds.includes(edge.kind) ? edge : { ...edge, kind: "" }));
  const unknown = squares.filter(({ kind }) => !squareKinds.includes(kind));
  return paintSquares({ ...map, squares, edges }, unknown, { kind: "open" });
}

function count(map: BlockMap, shared: boolean): Record<string, number> {
  // Among other maps, the walls round it come and go with its size.
  const edges = map.edges.filter((edge) => !shared || edge.type !== "wall" || !onBorder(map, edge));
  const walls = edges.filter(({ type }) => type === "wall" || type === "broken").length;
  return { walls, gates: edges.length - walls, painted: map.squares.length };
}

export const BLOCK_TOOLS = ["room", "wall", "gate", "paint", "height"] as const;

export const BLOCK_BOARD: MetricDescription<BlockMap> = {
  numbers: GRID_NUMBERS,
  sceneGrid: () => ({ distance: 2.5 }),
  tools: [...BLOCK_TOOLS, "erase"],
  map: {
    ...gridDescription<BlockMap>(),
    schema: v.looseObject({
      kind: v.literal("block"),
      ...GRID_FIELDS,
      squares: longListOf(SquareSchema, MAX_SIDE * MAX_SIDE),
      edges: longListOf(EdgeSchema, 2 * MAX_SIDE * (MAX_SIDE + 1)),
      openRoof: STORED.flag,
    }),
    faults,
    hasPathEnd: (map, key) => !!squareOf(map, key),
    create: (setup) => emptyBlockMap(newGrid(setup)),
    transfer: (map, shared) => ({ ...map, size: shared ? NESTED_SQUARE : SQUARE }),
    count,
    tidy,
    lists: { squares: SQUARES, edges: EDGES },
  },
};
