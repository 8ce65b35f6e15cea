import type { Board, Place, Point } from "../common/board";
import { squareCentre, squareName } from "../common/grid";
import { squareId, type PlaceId } from "../common/layout";
import { withLines, type BoardBasics } from "../common/lines";
import { GridPlaces, oneMapBoard } from "../common/one-map";
import { paintKey } from "../common/paint";
import type { FacingMap } from "./map";

/** `x` is its column and `y` its row, from the top left. */
export interface FacingPlace extends Place, Point {
  name: string;
  smoke: boolean;
  chaff: boolean;
}

export interface FacingBoard extends Board<FacingPlace> {
  readonly map: FacingMap;
  /** Those of `places`. Over a whole board they are quicker to go through, since they lie together in memory. */
  readonly ids: readonly PlaceId[];
  at(x: number, y: number): FacingPlace | undefined;
  /** The path in a battle that says, as true or false, whether a square has smoke or chaff. */
  pathOf(coat: "smoke" | "chaff", square: Point): string[];
}

const STEPS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** 上級ルールのマップ */
export const facingBoardOf = oneMapBoard("facing", (map, layout): FacingBoard => {
  const shape = { type: "rect", width: map.size, height: map.size } as const;
  const smoke = new Set(map.smoke);
  const chaff = new Set(map.chaff);
  const places = new GridPlaces(map, (cell): FacingPlace => ({
    // As for a Hex, `| 0` keeps V8 from storing them as fractions.
    x: cell.x | 0,
    y: cell.y | 0,
    id: squareId(map, cell.x, cell.y),
    name: squareName(map, cell.x, cell.y),
    centre: squareCentre(map, cell.x, cell.y),
    shape,
    smoke: smoke.has(paintKey(cell)),
    chaff: chaff.has(paintKey(cell)),
  }));
  const place = (id: PlaceId | null) => places.byId(id);
  const at = (x: number, y: number): FacingPlace | undefined => places.at(x, y);
  const distance = (from: PlaceId, to: PlaceId): number | null => {
    const start = places.squareOf(from);
    const end = places.squareOf(to);
    return start && end ? Math.abs(start.x - end.x) + Math.abs(start.y - end.y) : null;
  };
  let ids: PlaceId[] | undefined;
  return withLines<BoardBasics<FacingBoard>>({
    layout,
    map,
    get places() {
      return places.all;
    },
    get ids() {
      return (ids ??= places.all.map(({ id }) => id));
    },
    place,
    at,
    distance,
    canStep: (from, to) => distance(from, to) === 1,
    pathOf: (coat, square) => ["layout", "maps", map.id, coat, paintKey(square)],
    placeAt: ({ x, y }) => at(Math.floor((x - map.x) / map.size), Math.floor((y - map.y) / map.size)),
    neighbours(id) {
      const from = place(id);
      return from ? STEPS.flatMap(({ x, y }) => at(from.x + x, from.y + y)?.id ?? []) : [];
    },
    warnings: () => [],
  });
});
