import type { BoardMap, Grid, Layout } from "../common/layout";
import { paintedCell, type Paintwork, type Terrain } from "../common/paint";
import { descriptionOf } from "../registry";

/** A map that terrain is painted on, with the way that its kind is painted. */
export interface Paintable {
  map: Extract<BoardMap, Grid>;
  paintwork: Paintwork<BoardMap>;
}

/** Undefined on a board that has no terrain. */
export function paintableOf({ maps: [map] }: Layout): Paintable | undefined {
  const paintwork = map && descriptionOf(map).paint;
  return paintwork && "columns" in map ? { map, paintwork } : undefined;
}

/** The picture and its legend both ask. */
const terrainsByMap = new WeakMap<BoardMap, [Terrain, string[]][]>();

/** The "x,y" of the places that have each of a map's kinds of terrain. */
export function terrainOf({ map, paintwork }: Paintable): [Terrain, string[]][] {
  const known = terrainsByMap.get(map);
  if (known) return known;
  const coats = paintwork.coatsOf(map).map(([coat, keys]) => {
    const indexes = keys.map(paintedCell).map(({ x, y }) => y * map.columns + x);
    const covers = new Uint8Array(map.columns * map.rows);
    for (const index of indexes) covers[index] = 1;
    return { coat, keys, indexes, covers };
  });
  const terrains = Object.entries(paintwork.terrains).map(([terrain, paint]): [Terrain, string[]] => {
    const named = coats.filter(({ coat }) => coat in paint);
    const { keys = [], indexes = [] } = named.find(({ coat }) => paint[coat]) ?? {};
    const fits = (index = 0) => named.every(({ coat, covers }) => !!covers[index] === paint[coat]);
    return [terrain, keys.filter((_, position) => fits(indexes[position]))];
  });
  terrainsByMap.set(map, terrains);
  return terrains;
}
