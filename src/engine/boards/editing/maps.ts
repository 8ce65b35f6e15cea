import { clamp } from "../../basics/clamp";
import { addRoom, keepWalledIn, squaresBetween, type EdgeStyle } from "../block/editing";
import { emptyBlockMap } from "../block/map";
import type { Point } from "../common/board";
import { gridBox, onGrid, squareBox } from "../common/geometry";
import type { BoardMap, Grid, Layout } from "../common/layout";
import { changeMap } from "../common/lists";
import { MAX_SIDE } from "../common/schema";
import { NESTED_SQUARE, SQUARE, TOKEN } from "../common/setup";
import { descriptionOf } from "../registry";
import type { Stroke } from "./brush";
import { hostAt, hostOf } from "./hosts";
import { findGrid, gridsOf, holdsMaps, type GridMap } from "./pick";
import { tidy } from "./tidy";

/** Squares that were of this kind become open, and edges take the numbers of their strength again. */
export function removeKind(layout: Layout, id: string): Layout {
  const other = (kind: { id: string }): boolean => kind.id !== id;
  return tidy({ ...layout, squareKinds: layout.squareKinds.filter(other), edgeKinds: layout.edgeKinds.filter(other) });
}

/** The scene's own grid, as far as any map could reach. */
const SCENE: Grid = { id: "", name: "", x: 0, y: 0, size: TOKEN, columns: 1000, rows: 1000 };

/** The id and size of a new map over a dragged rectangle, in whole squares of what lies under it. */
function draggedGrid(layout: Layout, { id, from, to }: Stroke, under: Grid, size: number): Grid {
  const box = squaresBetween(under, from, to);
  const count = (squares: number): number => Math.max(1, Math.round((squares * under.size) / size));
  const { x, y } = squareBox(under, box);
  const names = gridsOf(layout).map(({ name }) => name);
  // The first map's squares need no prefix to tell them apart.
  const name = names.length ? `#${freeNumber(names)}` : "";
  return { id, name, x, y, size, columns: count(box.width), rows: count(box.height) };
}

const withMap = (layout: Layout, map: GridMap): Layout => tidy({ ...layout, maps: [...layout.maps, map] });

export const addSquareMap = (layout: Layout, stroke: Stroke): Layout =>
  withMap(layout, { kind: "square", ...draggedGrid(layout, stroke, SCENE, SQUARE) });

/** It is walled in, and inside a square map it covers whole squares. */
export function addBlockMap(layout: Layout, stroke: Stroke, walls: EdgeStyle): Layout {
  const map = emptyBlockMap(draggedGrid(layout, stroke, hostAt(layout, stroke.from) ?? SCENE, NESTED_SQUARE));
  return withMap(layout, addRoom(map, { x: 0, y: 0, width: map.columns, height: map.rows }, walls));
}

function freeNumber(names: readonly string[]): number {
  let number = 2;
  while (names.includes(`#${number}`)) number++;
  return number;
}

/** Moves a map in whole squares of whatever lies under it. A square map takes its block maps along. */
export function moveMap(layout: Layout, id: string, by: Point): Layout {
  const map = findGrid(layout, id);
  if (!map) return layout;
  const moved = { ...map, x: map.x + by.x, y: map.y + by.y };
  const under = hostOf(layout, moved) ?? SCENE;
  const at = onGrid(under, moved);
  const { width, height } = gridBox(map);
  const { x, y } = squareBox(under, {
    x: clamp(Math.round(at.x), 0, Math.max(0, under.columns - Math.ceil(width / under.size))),
    y: clamp(Math.round(at.y), 0, Math.max(0, under.rows - Math.ceil(height / under.size))),
  });
  const carried = new Set<BoardMap>(gridsOf(layout).filter((each) => each === map || hostOf(layout, each) === map));
  const shift = { x: x - map.x, y: y - map.y };
  const maps = layout.maps.map((each) => (carried.has(each) ? descriptionOf(each).shift(each, shift) : each));
  return tidy({ ...layout, maps });
}

export function resizeMap(layout: Layout, id: string, columns: number, rows: number): Layout {
  const map = findGrid(layout, id);
  if (!map) return layout;
  const host = hostOf(layout, map);
  const step = host ? Math.max(1, Math.round(host.size / map.size)) : 1;
  const rounded = (count: number): number => clamp(Math.round(count / step), 1, Math.floor(MAX_SIDE / step)) * step;
  const size = { columns: rounded(columns), rows: rounded(rows) };
  const walled = map.kind === "block" && holdsMaps(layout);
  return tidy(changeMap(layout, id, () => (walled ? keepWalledIn(map, size.columns, size.rows) : { ...map, ...size })));
}

export const removeMap = (layout: Layout, id: string): Layout =>
  tidy({ ...layout, maps: layout.maps.filter((map) => map.id !== id) });
