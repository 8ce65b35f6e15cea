import { accepted, text, type Text } from "../../basics/text";
import type { Board, Point } from "../../boards/common/board";
import type { PlaceId } from "../../boards/common/layout";
import { placesNear } from "../../boards/common/one-map";
import type { Row, RowsPlan } from "../../boards/common/rows-plan";
import { facingBoardOf, type FacingBoard, type FacingPlace } from "../../boards/facing/board";
import { rowsBoardOf, type RowPlace } from "../../boards/rows/board";
import { arcOf, squaresOn, type Arc } from "./squares";
import type { MechaBattle } from "./state";
import type { Facing, Machine } from "./unit";

export const POSTS = ["forward", "backup"] as const;
export type Post = (typeof POSTS)[number];

export const rowId = (side: string, post: Post): string => `${side}-${post}`;
export const isForward = (row: Row): boolean => row.id === rowId(row.side, "forward");

/** The ranges that reach from one row to another. */
export type Band = readonly [low: number, high: number];

/** Past this, a weapon can be given an opening shot. */
export const LONGEST_BAND = 6;

/** 抽象ルール. The text leaves out backup to own backup, which is taken as one's own row. */
export function bandOf(from: Row, to: Row): Band {
  const backups = Number(!isForward(from)) + Number(!isForward(to));
  if (from.side === to.side) return backups === 1 ? [1, 3] : [0, 1];
  return backups === 0 ? [0, 1] : backups === 1 ? [2, 3] : [4, LONGEST_BAND];
}

const WIDTH = 300;
const HEIGHT = 700;

const LEFT_TO_RIGHT = [
  ["party", "backup"],
  ["party", "forward"],
  ["enemy", "forward"],
  ["enemy", "backup"],
] as const;

export const ROWS: RowsPlan = {
  name: text("JINKEI.mecha.board.abstract"),
  choices: [],
  lay: () =>
    accepted(
      LEFT_TO_RIGHT.map(([side, post], index) => ({
        id: rowId(side, post),
        name: text(`JINKEI.mecha.row.${side}.${post}`),
        side,
        x: index * WIDTH,
        y: 0,
        width: WIDTH,
        height: HEIGHT,
        areas: 1,
        look: "field",
      })),
    ),
};

/** Null is off the board. */
type At = PlaceId | null;

export const isAbstract = ({ layout }: MechaBattle): boolean => layout.kind === "rows";

export const boardIn = (battle: MechaBattle): Board =>
  isAbstract(battle) ? rowsBoardOf(battle.layout) : facingBoardOf(battle.layout);

/** Null in the abstract rule. */
export const squaresIn = (battle: MechaBattle): FacingBoard | null =>
  isAbstract(battle) ? null : facingBoardOf(battle.layout);

export const squareAt = (battle: MechaBattle, id: At): FacingPlace | undefined => squaresIn(battle)?.place(id);

export const rowAt = (battle: MechaBattle, id: At): RowPlace | undefined =>
  isAbstract(battle) ? rowsBoardOf(battle.layout).place(id) : undefined;

export const postOf = (battle: MechaBattle, side: string, post: Post): At =>
  isAbstract(battle) ? (rowsBoardOf(battle.layout).row(rowId(side, post))?.id ?? null) : null;

/** The two forward rows are one square, so whoever goes into the enemy's stands in their own. */
export function standingPlace(battle: MechaBattle, { side }: Machine, at: At): At {
  const row = rowAt(battle, at)?.row;
  return row && isForward(row) ? postOf(battle, side, "forward") : at;
}

export const placeName = (battle: MechaBattle, id: At): string | Text => boardIn(battle).place(id)?.name ?? "—";

/** On squares, both ends are the one distance. */
export function bandBetween(battle: MechaBattle, from: At, to: At): Band {
  const squares = from && to ? squaresIn(battle)?.distance(from, to) : null;
  if (typeof squares === "number") return [squares, squares];
  const near = rowAt(battle, from);
  const far = rowAt(battle, to);
  return near && far ? bandOf(near.row, far.row) : [Infinity, Infinity];
}

/** Between rows it is the low end of the band, so the two forward rows are one square. */
export const distance = (battle: MechaBattle, from: At, to: At): number => bandBetween(battle, from, to)[0];

export const bandText = ([low, high]: Band): Text | number =>
  low === high ? low : text("JINKEI.mecha.band", { low, high });

const overlap = (a: Band, b: Band): boolean => a[0] <= b[1] && a[1] >= b[0];

export const inRange = (battle: MechaBattle, range: Band, from: At, to: At): boolean =>
  overlap(range, bandBetween(battle, from, to));

export function rangeRefusal(battle: MechaBattle, range: Band, from: At, to: At): Text | null {
  const band = bandBetween(battle, from, to);
  if (overlap(range, band)) return null;
  return text("JINKEI.mecha.refusal.range", { distance: bandText(band), range: bandText(range) });
}

/** 射線. Between rows it is only its two ends. */
export function lineBetween(battle: MechaBattle, from: At, to: At): At[] {
  const start = squareAt(battle, from);
  const end = squareAt(battle, to);
  if (!start || !end) return [from, to];
  return squaresOn(start, end).flatMap(({ x, y }) => squaresIn(battle)?.at(x, y)?.id ?? []);
}

/** The abstract rule ignores facing, so every attack comes from the front. */
export function arcFrom(battle: MechaBattle, from: At, target: Machine, at: At = target.place): Arc {
  const attacker = squareAt(battle, from);
  const square = squareAt(battle, at);
  return attacker && square ? arcOf(square, target.facing, attacker) : "front";
}

/** Every square, by the arc in which it lies as seen from `centre`. */
export function squaresByArc({ ids, map }: FacingBoard, centre: Point, facing: Facing): Record<Arc, PlaceId[]> {
  const runs: Record<Arc, PlaceId[][]> = { front: [], side: [], rear: [] };
  for (let y = 0; y < map.rows; y++) {
    // Along a row, the arc can change only next to the centre's column, or where a diagonal from it crosses.
    const away = Math.abs(y - centre.y);
    const turns = [centre.x - away, centre.x - away + 1, centre.x, centre.x + 1, centre.x + away, centre.x + away + 1];
    let x = 0;
    for (const turn of [...turns, map.columns]) {
      const end = Math.min(turn, map.columns);
      if (end <= x) continue;
      runs[arcOf(centre, facing, { x, y })].push(ids.slice(y * map.columns + x, y * map.columns + end));
      x = end;
    }
  }
  // Far quicker than `flat`.
  const joined = (arc: Arc) => new Array<PlaceId>().concat(...runs[arc]);
  return { front: joined("front"), side: joined("side"), rear: joined("rear") };
}

/** A charge that ends in its target's square strikes from the side that it came from. */
export const approach = (route: PlaceId[], target: At): At => route.findLast((place) => place !== target) ?? target;

export function isSmoky(battle: MechaBattle, id: At): boolean {
  const square = squareAt(battle, id);
  return !!square?.smoke || !!square?.chaff || battle.state.clouds.some(({ places }) => places.includes(id ?? ""));
}

/** The squares that are at most so many columns and rows away. */
export const squaresNear = (board: FacingBoard, { x, y }: FacingPlace, most: number): FacingPlace[] =>
  placesNear(board, y * board.map.columns + x, most);

export function placesWithin(battle: MechaBattle, range: Band, from: At): PlaceId[] {
  const board = squaresIn(battle);
  const centre = squareAt(battle, from);
  if (!board || !centre)
    return boardIn(battle).places.flatMap(({ id }) => (inRange(battle, range, from, id) ? id : []));
  const min = range[0];
  const max = Math.floor(range[1]);
  const { ids, map } = board;
  const within: PlaceId[] = [];
  for (let y = Math.max(0, centre.y - max); y <= Math.min(map.rows - 1, centre.y + max); y++) {
    const down = Math.abs(y - centre.y);
    for (let x = Math.max(0, centre.x - max + down); x <= Math.min(map.columns - 1, centre.x + max - down); x++) {
      if (down + Math.abs(x - centre.x) >= min) within.push(ids[y * map.columns + x] ?? "");
    }
  }
  return within;
}
