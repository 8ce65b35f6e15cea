/** What the GM draws. Lengths are pixels from the corner of the scene rectangle. A layout is never changed in place. */
export interface Layout {
  version: number;
  ruleset: string;
  kind: BoardKind;
  /** One map of the layout's kind, or for "mixed" any number of square, block and sugoroku maps. */
  maps: BoardMap[];
  paths: Path[];
  squareKinds: SquareKind[];
  edgeKinds: EdgeKind[];
}

/** Each kind's `map.ts` adds its own line, so that this file needs to know none of them. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface MapsByKind {}

/** Likewise, the things on a map that are edited and undone one by one. */
export interface ItemsByType {
  /** The "x,y" of a place that has one coat of paint. */
  coat: string;
}

export type MapKind = keyof MapsByKind;
export type BoardMap = MapsByKind[MapKind];
export type BoardKind = MapKind | "mixed";

export const mapsOf = <K extends MapKind>({ maps }: Pick<Layout, "maps">, ...kinds: K[]): MapsByKind[K][] =>
  maps.filter((map): map is MapsByKind[K] => kinds.some((kind) => kind === map.kind));

/** Changes each map of one kind, and leaves the rest. */
export function changeMaps<K extends MapKind>(
  layout: Layout,
  kind: K,
  change: (map: MapsByKind[K]) => BoardMap,
): Layout {
  const changed = new Map<BoardMap, BoardMap>(mapsOf(layout, kind).map((map) => [map, change(map)]));
  return { ...layout, maps: layout.maps.map((map) => changed.get(map) ?? map) };
}

/** `map:x,y` for a square or hex, `map:id` for a cell or row, and `map:side-row` for a rank. */
export type PlaceId = string;

export const squareId = (map: { id: string }, x: number, y: number): PlaceId => `${map.id}:${x},${y}`;
export const cellId = (map: { id: string }, cell: { id: string }): PlaceId => `${map.id}:${cell.id}`;

const COLON = ":".charCodeAt(0);

/** Where a place's key begins in its id, or 0 if the id is not of this map. */
export function keyStart({ id: map }: { id: string }, id: PlaceId): number {
  if (id.length <= map.length || id.charCodeAt(map.length) !== COLON) return 0;
  for (let at = 0; at < map.length; at++) if (id.charCodeAt(at) !== map.charCodeAt(at)) return 0;
  return map.length + 1;
}

export interface Grid {
  id: string;
  /** Tells its squares from another map's on a mixed board. May be empty. */
  name: string;
  x: number;
  y: number;
  /** The side of one square. */
  size: number;
  columns: number;
  rows: number;
}

export interface SquareKind {
  id: string;
  name: string;
  colour: string;
  /** Extra metres to enter it, and again to leave it. */
  cost: number;
  evasion: number;
  blocksMove: boolean;
  blocksSight: boolean;
}

export interface EdgeKind {
  id: string;
  name: string;
  colour: string;
  /** Extra metres to cross it. */
  cost: number;
  armour: number;
  /** 0 never breaks. */
  breakingPoint: number;
  blocksMove: boolean;
  blocksSight: boolean;
  blocksFire: boolean;
}

export const PATH_TRAITS = ["aerial", "oneWay", "hidden", "closed"] as const;
export type PathTrait = (typeof PATH_TRAITS)[number];

/** Joins two cells, or on a mixed board any two places. */
export interface Path {
  id: string;
  from: PlaceId;
  to: PlaceId;
  traits: PathTrait[];
}
