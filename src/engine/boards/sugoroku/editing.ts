import type { Point } from "../common/board";
import { cellId, changeMaps, mapsOf, type Layout, type Path, type PlaceId } from "../common/layout";
import { byId, changeMap, freeLetters, upsert } from "../common/lists";
import { CELL_RADIUS, cellsOf, type Cell } from "./map";
import { changePath, inOrder } from "./path-traits";

/** Cells land on a fine lattice, so that a row drawn by hand comes out straight. */
const LATTICE = 50;

export const onLattice = ({ x, y }: Point): Point => ({
  x: Math.round(x / LATTICE) * LATTICE || 0,
  y: Math.round(y / LATTICE) * LATTICE || 0,
});

export function addCell(layout: Layout, id: string, kind: Cell["kind"], at: Point): Layout {
  const name = freeLetters(cellsOf(layout).map(({ cell }) => cell.name));
  const cell = { id, name, kind, ...onLattice(at), radius: CELL_RADIUS[kind], joinsAll: false, grounded: false };
  const [map] = mapsOf(layout, "sugoroku");
  if (map) return changeMap(layout, map.id, () => ({ ...map, cells: [...map.cells, cell] }));
  return { ...layout, maps: [...layout.maps, { kind: "sugoroku", id: `${id}s`, cells: [cell] }] };
}

export function changeCell(layout: Layout, id: PlaceId, changes: Partial<Omit<Cell, "id">>): Layout {
  const change = (cell: Cell): Cell => {
    const kind = changes.kind ?? cell.kind;
    const standard = (changes.radius ?? cell.radius) === CELL_RADIUS[cell.kind];
    const changed = { ...cell, ...changes, ...(standard && { radius: CELL_RADIUS[kind] }) };
    return { ...changed, grounded: changed.grounded && kind === "omitted" };
  };
  return changeMaps(layout, "sugoroku", (map) => ({
    ...map,
    cells: map.cells.map((cell) => (cellId(map, cell) === id ? change(cell) : cell)),
  }));
}

export function removeCell(layout: Layout, id: PlaceId): Layout {
  const { maps } = changeMaps(layout, "sugoroku", (map) => ({
    ...map,
    cells: map.cells.filter((cell) => cellId(map, cell) !== id),
  }));
  return { ...layout, maps, paths: layout.paths.filter(({ from, to }) => from !== id && to !== id) };
}

/** Two places have one path between them, so joining them again replaces it. */
export function join(layout: Layout, path: Path): Layout {
  if (path.from === path.to) return layout;
  const old = layout.paths.find(({ from, to }) => [from, to].includes(path.from) && [from, to].includes(path.to));
  const joined = { id: old?.id ?? path.id, from: path.from, to: path.to, traits: inOrder(path.traits) };
  return { ...layout, paths: upsert(layout.paths, [joined], byId) };
}

export const reversePath = (layout: Layout, id: string): Layout =>
  changePath(layout, id, (path) => ({ ...path, from: path.to, to: path.from }));

export const removePath = (layout: Layout, id: string): Layout => ({
  ...layout,
  paths: layout.paths.filter((path) => path.id !== id),
});
