import { rememberedFor } from "../../basics/remembered";
import type { Place, Point } from "./board";
import { holds, squareOf } from "./grid";
import { keyStart, mapsOf, type Grid, type Layout, type MapKind, type MapsByKind, type PlaceId } from "./layout";
import { cellsOf } from "./paint";

/** Builds the board of a layout that is one map of this kind. A layout never changes, so it is built once. */
export function oneMapBoard<K extends MapKind, B extends object>(
  kind: K,
  build: (map: MapsByKind[K], layout: Layout) => B,
): (layout: Layout) => B {
  return rememberedFor((layout) => {
    const [map] = mapsOf(layout, kind);
    if (!map) throw new TypeError(`A ${layout.kind} layout has no ${kind} map`);
    return build(map, layout);
  });
}

export function placesById<P extends Place>(places: readonly P[]): (id: PlaceId | null) => P | undefined {
  const byId = new Map<PlaceId | null, P>(places.map((place) => [place.id, place]));
  return (id) => byId.get(id);
}

/** Of a grid's places, those that are at most so many columns and rows from the one at `index`, row by row. */
export function placesNear<P>({ map, places }: { map: Grid; places: readonly P[] }, index: number, most: number): P[] {
  const { columns, rows } = map;
  const x = index % columns;
  const y = Math.floor(index / columns);
  const reach = Math.floor(most);
  const near: P[] = [];
  for (let row = Math.max(0, y - reach); row <= Math.min(rows - 1, y + reach); row++) {
    for (let column = Math.max(0, x - reach); column <= Math.min(columns - 1, x + reach); column++) {
      const place = places[row * columns + column];
      if (place) near.push(place);
    }
  }
  return near;
}

/** The places of a grid, row by row. Each is made when first asked for, because every stroke makes a new board. */
export class GridPlaces<P extends Place> {
  readonly #made: (P | undefined)[];
  #all: P[] | undefined;

  constructor(
    private readonly map: Grid,
    private readonly make: (cell: Point, index: number) => P,
  ) {
    // Sized ahead, or places made out of order would turn it into a slow dictionary.
    this.#made = new Array<P | undefined>(map.columns * map.rows);
  }

  get all(): P[] {
    return (this.#all ??= cellsOf(this.map).flatMap(({ x, y }) => this.at(x, y) ?? []));
  }

  at(x: number, y: number): P | undefined {
    if (!holds(this.map, x, y)) return undefined;
    const index = y * this.map.columns + x;
    return (this.#made[index] ??= this.make({ x, y }, index));
  }

  /** The column and row of a place, which over many is quicker than fetching each. */
  squareOf(id: PlaceId): Point | undefined {
    const start = keyStart(this.map, id);
    return start ? squareOf(this.map, id, start) : undefined;
  }

  byId(id: PlaceId | null): P | undefined {
    const square = id ? this.squareOf(id) : undefined;
    return square && this.at(square.x, square.y);
  }
}
