import type { Point } from "../common/board";
import { filledIn } from "../common/geometry";
import { holds } from "../common/grid";
import type { Layout } from "../common/layout";
import { upsert } from "../common/lists";
import { cellsOf, paintKey, type Paint, type Painted } from "../common/paint";
import { descriptionOf } from "../registry";
import type { Brush, Stroke } from "./brush";
import { paintableOf, type Paintable } from "./terrain";

export const SPREADS = [0, 1, 2];

/** The columns and rows that a brush passes over. */
export function brushed({ map, paintwork }: Paintable, trail: readonly Point[], spread: number): Point[] {
  const { cellAt, spreadBetween } = paintwork.tiling(map);
  const around = cellsOf({ columns: 2 * spread + 1, rows: 2 * spread + 1 });
  const cells = upsert([], filledIn(trail, map.size / 4).map(cellAt), paintKey).flatMap((middle) =>
    around
      .map(({ x, y }) => ({ x: middle.x + x - spread, y: middle.y + y - spread }))
      .filter((cell) => spreadBetween(cell, middle) <= spread),
  );
  return upsert([], cells, paintKey).filter(({ x, y }) => holds(map, x, y));
}

/** Puts coats on some columns and rows, or takes them off. */
export function painted(layout: Layout, cells: readonly Point[], paint: Paint): Layout {
  const touched = new Set(cells.map(paintKey));
  const change = (keys: Painted, coat: string): Painted =>
    paint[coat] ? [...keys, ...touched] : keys.filter((key) => paint[coat] === undefined || !touched.has(key));
  return { ...layout, maps: layout.maps.map((map) => descriptionOf(map).paint?.recoat(map, change) ?? map) };
}

export function paintTerrain(layout: Layout, { tool, terrain, spread }: Brush, { trail }: Stroke): Layout {
  const paintable = paintableOf(layout);
  if (!paintable) return layout;
  const { map, paintwork } = paintable;
  const bare = Object.fromEntries(paintwork.coatsOf(map).map(([coat]) => [coat, false]));
  const paint = tool === "erase" ? bare : paintwork.terrains[terrain];
  return painted(layout, brushed(paintable, trail, spread), paint ?? {});
}
