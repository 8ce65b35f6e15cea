import type { BlockMap } from "../block/map";
import type { Point } from "../common/board";
import { between, centreOf, distance, gridBox, hasSquare, inBox, squareBox } from "../common/geometry";
import { mapsOf, type Layout, type Path, type PathTrait, type PlaceId } from "../common/layout";
import { BOARDS } from "../registry";
import type { SquareMap } from "../square/map";
import { findCell } from "../sugoroku/map";

/** Something that the GM can point at. */
export type Target =
  | { type: "cell"; id: PlaceId }
  | { type: "path"; id: string }
  | { type: "map"; id: string }
  | { type: "edge"; map: string; id: string }
  | ({ type: "square"; map: string } & Point);

export const DOT_RADIUS = 16;
export const SYMBOL_RADIUS = 36;

/** The maps that the GM can add to a mixed board, and move and resize there. */
export type GridMap = SquareMap | BlockMap;

export const gridsOf = (layout: Layout): GridMap[] => mapsOf(layout, "square", "block");

export const holdsMaps = (layout: Layout): boolean => !!BOARDS[layout.kind].holds;

export const findGrid = (layout: Layout, id: string): GridMap | undefined =>
  gridsOf(layout).find((map) => map.id === id);

export const findBlock = (layout: Layout, id: string): BlockMap | undefined =>
  mapsOf(layout, "block").find((map) => map.id === id);

/** The block map under a point, or just beside it, so that its border can be drawn from outside. */
export function blockAt(layout: Layout, point: Point, margin = 0.45): BlockMap | undefined {
  const blocks = mapsOf(layout, "block");
  const within = (squares: number) => blocks.findLast((map) => inBox(gridBox(map), point, squares * map.size));
  return within(0) ?? within(margin);
}

/** Where a path meets a place: its centre, and how far from there the line stops. Undefined for no such place. */
export function anchorOf(layout: Layout, id: PlaceId): (Point & { rim: number }) | undefined {
  const cell = findCell(layout, id);
  if (cell) return { x: cell.x, y: cell.y, rim: cell.kind === "omitted" ? DOT_RADIUS : cell.radius };
  const [, mapId = "", x, y] = /^(.*):(\d+),(\d+)$/.exec(id) ?? [];
  const map = findGrid(layout, mapId);
  const square = { x: Number(x), y: Number(y) };
  if (!map || !hasSquare(map, square)) return undefined;
  const centre = centreOf(squareBox(map, square));
  // A square under a block map is no longer a place.
  return map.kind === "square" && blockAt(layout, centre, 0) ? undefined : { ...centre, rim: DOT_RADIUS };
}

export function pathEnds(layout: Layout, path: Path): [Point, Point] | undefined {
  const from = anchorOf(layout, path.from);
  const to = anchorOf(layout, path.to);
  if (!from || !to) return undefined;
  const length = Math.max(distance(from, to), from.rim + to.rim + 1);
  return [between(from, to, from.rim / length), between(to, from, to.rim / length)];
}

/** Where the ┤├ and × of a path stand, side by side if it has both. */
export function symbolsOn([from, to]: [Point, Point], traits: PathTrait[]): { trait: PathTrait; at: Point }[] {
  const barring = traits.filter((trait) => trait === "hidden" || trait === "closed");
  const length = distance(from, to) || 1;
  const middle = 0.5 - (traits.includes("oneWay") ? Math.min(0.15, 20 / length) : 0);
  const gap = Math.min(0.4, (2 * SYMBOL_RADIUS) / length);
  return barring.map((trait, index) => ({
    trait,
    at: between(from, to, middle + (index - (barring.length - 1) / 2) * gap),
  }));
}

export function symbolsOf(layout: Layout): { path: string; trait: PathTrait; at: Point }[] {
  return layout.paths.flatMap((path) => {
    const ends = pathEnds(layout, path);
    return ends ? symbolsOn(ends, path.traits).map((symbol) => ({ path: path.id, ...symbol })) : [];
  });
}
