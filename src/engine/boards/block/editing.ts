import { clamp } from "../../basics/clamp";
import type { Point } from "../common/board";
import { filledIn, onGrid, squareAt, type Box } from "../common/geometry";
import { changeMaps, type Grid, type Layout } from "../common/layout";
import { byId, upsert } from "../common/lists";
import type { EdgeSpot } from "./edges";
import { edgeId, type BlockMap, type Edge } from "./map";
import { spotId, squareKey } from "./square-ids";
import { onBorder } from "./squares";

export type EdgeStyle = Omit<Edge, "id" | keyof EdgeSpot>;

export function setEdges(map: BlockMap, spots: readonly EdgeSpot[], style: EdgeStyle): BlockMap {
  const { type, strength, transparent, antiRenegade, kind } = style;
  const open = type === "door" && style.open;
  const edges = spots.map(({ x, y, side }) => {
    return { id: edgeId(x, y, side), x, y, side, type, strength, transparent, antiRenegade, open, kind };
  });
  return { ...map, edges: upsert(map.edges, edges, byId) };
}

export function removeEdges(map: BlockMap, ids: readonly string[]): BlockMap {
  const gone = new Set(ids);
  return { ...map, edges: map.edges.filter((edge) => !gone.has(edge.id)) };
}

/** The edges round a box of squares. */
export function outline({ x, y, width, height }: Box): EdgeSpot[] {
  const columns = Array.from({ length: width }, (_, index) => x + index);
  const rows = Array.from({ length: height }, (_, index) => y + index);
  return [
    ...[y - 1, y + height - 1].flatMap((row) =>
      columns.map((column): EdgeSpot => ({ x: column, y: row, side: "south" })),
    ),
    ...[x - 1, x + width - 1].flatMap((column) => rows.map((row): EdgeSpot => ({ x: column, y: row, side: "east" }))),
  ];
}

/** Walls a room in. A gate that it shares with the room next door stays. */
export function addRoom(map: BlockMap, room: Box, style: EdgeStyle): BlockMap {
  const gates = new Set(map.edges.filter((edge) => edge.type !== "wall").map(byId));
  const spots = outline(room).filter((spot) => !gates.has(spotId(spot)));
  return setEdges(map, spots, style);
}

export function squaresAlong(grid: Grid, trail: readonly Point[]): Point[] {
  const squares = filledIn(trail, grid.size / 4).flatMap((point) => squareAt(grid, point) ?? []);
  return upsert([], squares, squareKey);
}

/** The whole squares of a dragged rectangle, whether it ran from corner to corner or from centre to centre. */
export function squaresBetween(grid: Grid, from: Point, to: Point): Box {
  const a = onGrid(grid, from);
  const b = onGrid(grid, to);
  const span = (one: number, other: number, limit: number): [number, number] => {
    const start = clamp(Math.floor(Math.min(one, other) + 0.3), 0, limit - 1);
    return [start, clamp(Math.ceil(Math.max(one, other) - 0.3), start + 1, limit) - start];
  };
  const [x, width] = span(a.x, b.x, grid.columns);
  const [y, height] = span(a.y, b.y, grid.rows);
  return { x, y, width, height };
}

/** The edges that a drag follows from corner to corner. Turning back rubs out, and a click takes the nearest edge. */
export function edgesAlong(map: BlockMap, trail: readonly Point[]): EdgeSpot[] {
  const corners: Point[] = [];
  for (const point of filledIn(trail, map.size / 8)) {
    const at = onGrid(map, point);
    const last = corners.at(-1);
    const near = { x: clamp(Math.round(at.x), 0, map.columns), y: clamp(Math.round(at.y), 0, map.rows) };
    // One step at a time, and only for a pointer that is clearly past halfway, so that a shaky hand makes no spurs.
    const next = !last
      ? near
      : Math.abs(at.x - last.x) > 0.65 && near.x !== last.x
        ? { x: last.x + Math.sign(near.x - last.x), y: last.y }
        : Math.abs(at.y - last.y) > 0.65 && near.y !== last.y
          ? { x: last.x, y: last.y + Math.sign(near.y - last.y) }
          : null;
    const earlier = corners.at(-2);
    if (next && earlier && squareKey(earlier) === squareKey(next)) corners.pop();
    else if (next) corners.push(next);
  }
  const run = corners.flatMap((to, index): EdgeSpot[] => {
    const from = corners[index - 1];
    if (!from) return [];
    return from.y === to.y
      ? [{ x: Math.min(from.x, to.x), y: to.y - 1, side: "south" }]
      : [{ x: to.x - 1, y: Math.min(from.y, to.y), side: "east" }];
  });
  return run.length || !trail[0] ? run : [nearestEdge(map, trail[0]).spot];
}

/** The edge nearest to a point, and how many squares away it is. */
export function nearestEdge(map: BlockMap, point: Point): { spot: EdgeSpot; away: number } {
  const { x, y } = onGrid(map, point);
  const column = clamp(Math.floor(x), 0, map.columns - 1);
  const row = clamp(Math.floor(y), 0, map.rows - 1);
  const lineX = clamp(Math.round(x), 0, map.columns);
  const lineY = clamp(Math.round(y), 0, map.rows);
  const awayX = Math.abs(x - lineX);
  const awayY = Math.abs(y - lineY);
  return awayX <= awayY
    ? { spot: { x: lineX - 1, y: row, side: "east" }, away: awayX }
    : { spot: { x: column, y: lineY - 1, side: "south" }, away: awayY };
}

/** The east and south borders move with their gates, and a longer side is walled like the rest. */
export function keepWalledIn(map: BlockMap, columns: number, rows: number): BlockMap {
  const resized = { ...map, columns, rows };
  const move = (edge: Edge): Edge => {
    const east = edge.side === "east" && edge.x === map.columns - 1;
    const south = edge.side === "south" && edge.y === map.rows - 1;
    return { ...edge, x: east ? columns - 1 : edge.x, y: south ? rows - 1 : edge.y };
  };
  const border = map.edges.filter((edge) => onBorder(map, edge));
  const kept = map.edges.filter((edge) => spotId(move(edge)) === edge.id);
  const wall = border.find((edge) => edge.type === "wall");
  const fresh = outline({ x: 0, y: 0, width: columns, height: rows }).filter(({ x, y, side }) =>
    side === "east" ? y >= map.rows : x >= map.columns,
  );
  const walled = wall ? setEdges({ ...resized, edges: kept }, fresh, wall) : { ...resized, edges: kept };
  return border.map(move).reduce((each, edge) => setEdges(each, [edge], edge), walled);
}

export const changeBlock = (layout: Layout, id: string, change: (map: BlockMap) => BlockMap): Layout =>
  changeMaps(layout, "block", (map) => (map.id === id ? change(map) : map));
