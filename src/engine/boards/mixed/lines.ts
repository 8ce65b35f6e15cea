import { edgeToward } from "../block/edges";
import type { BlockMap } from "../block/map";
import { BlindSquare } from "../block/obstacles";
import { BlockRegion } from "../block/region";
import type { Point } from "../common/board";
import { follow, inSquares, squareCentre } from "../common/grid";
import type { Obstacle } from "../metric/obstacles";
import { NONE } from "../metric/region";
import { SquareRegion } from "../square/region";
import type { PlaceIndex } from "./place-index";

/**
 * What a line meets at one point: one list of obstacles, or at a corner a list for each way round.
 * A shot is blocked by anything in either list, and a blast takes the cheaper.
 */
export type Crossing = (readonly Obstacle[])[];

const CLEAR: readonly Obstacle[] = [];

/** Takes each crossing in turn, and returns false when it needs no more. */
type Reader = (crossing: Crossing, corner?: Point) => boolean;

/**
 * Reads out everything that the line between the centres of two places on one field touches, nearest first.
 * False if the reader stopped it.
 */
export function readLine(placeIndex: PlaceIndex, from: number, to: number, read: Reader): boolean {
  const a = placeIndex.at(from).centre;
  const b = placeIndex.at(to).centre;
  const regions = blockMapsOn(placeIndex, from, to);
  const traceAll = (reader: Reader) =>
    regions.every((region) => trace(region, inSquares(region.map, a), inSquares(region.map, b), reader));
  if (regions.length < 2 || !regions.some(({ touching }) => touching.length)) return traceAll(read);

  // Maps that touch share corners, and a way round one meets what both have put there.
  const crossings = new Map<string | number, Crossing>();
  traceAll((crossing, corner) => {
    const key = corner ? `${corner.x},${corner.y}` : crossings.size;
    const known = crossings.get(key);
    crossings.set(key, known?.map((side, at) => [...side, ...(crossing[at] ?? [])]) ?? crossing);
    return true;
  });
  return [...crossings.values()].every((crossing) => read(crossing));
}

/** Those that the line between two places comes near, nearest first. */
function blockMapsOn(placeIndex: PlaceIndex, from: number, to: number): BlockRegion[] {
  const region = placeIndex.regionOf(from);
  if (region instanceof BlockRegion && region === placeIndex.regionOf(to)) return [region];
  const a = placeIndex.at(from).centre;
  const b = placeIndex.at(to).centre;
  const field = placeIndex.fieldOf(from);
  const near: BlockRegion[] = [];
  for (const each of placeIndex.blockRegions) {
    if (!nears(each.map, a, b) || placeIndex.fieldOf(each.first) !== field) continue;
    // There are few, and `sort` is slow.
    let at = near.length;
    for (let before; at > 0 && (before = near[at - 1]) && isFurther(before.map, each.map, a); at--) near[at] = before;
    near[at] = each;
  }
  return near;
}

const isFurther = (map: BlockMap, other: BlockMap, from: Point): boolean =>
  apart(from, middleOf(map)) > apart(from, middleOf(other));

const middleOf = (map: BlockMap) => squareCentre(map, (map.columns - 1) / 2, (map.rows - 1) / 2);

/** Whether a line comes within half a square of a map. */
function nears(map: BlockMap, a: Point, b: Point): boolean {
  const x = map.x + (map.columns * map.size) / 2;
  const y = map.y + (map.rows * map.size) / 2;
  const halfWidth = ((map.columns + 1) * map.size) / 2;
  const halfHeight = ((map.rows + 1) * map.size) / 2;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return (
    Math.abs(a.x + dx / 2 - x) <= halfWidth + Math.abs(dx) / 2 &&
    Math.abs(a.y + dy / 2 - y) <= halfHeight + Math.abs(dy) / 2 &&
    Math.abs((x - a.x) * dy - (y - a.y) * dx) <= halfWidth * Math.abs(dy) + halfHeight * Math.abs(dx)
  );
}

const apart = (a: Point, b: Point) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** Along one axis, the share of a line that has gone by when it comes within two squares of a map. */
const approach = (from: number, to: number, size: number): number =>
  from < -2 ? (-2 - from) / (to - from) : from > size + 2 ? (size + 2 - from) / (to - from) : 0;

function trace(region: BlockRegion, from: Point, to: Point, read: Reader): boolean {
  const lastX = Math.floor(to.x);
  const lastY = Math.floor(to.y);

  const blind = (x: number, y: number, dx: number, dy: number) =>
    new BlindSquare(region.map, { x, y }, region.square(x, y), edgeToward(x, y, dx, dy));

  /** Adds the edge that one step crosses, and the square that it enters. */
  const meet = (x: number, y: number, dx: number, dy: number, before = CLEAR) => {
    const barrier = region.barrier(x, y, dx, dy);
    const met = barrier ? [...before, barrier] : before;
    const { blocksSight, blocksMove } = region.square(x + dx, y + dy);
    // Smoke and the like hide what is beyond them, but not whoever stands in them.
    const hides = blocksSight && (blocksMove || x + dx !== lastX || y + dy !== lastY);
    return hides ? [...met, blind(x + dx, y + dy, -dx, -dy)] : met;
  };

  // The centre of a 10 m square is a corner of 5 m squares, so a line between two of them can run along an edge.
  const westward = from.x === to.x && Number.isInteger(from.x) ? -1 : 0;
  const northward = from.y === to.y && Number.isInteger(from.y) ? -1 : 0;

  const cross = (x: number, y: number, dx: number, dy: number): boolean => {
    if (dx && dy) {
      const across = meet(x + dx, y, 0, dy, meet(x, y, dx, 0));
      const down = meet(x, y + dy, dx, 0, meet(x, y, 0, dy));
      if (across === CLEAR && down === CLEAR) return true;
      return read([across, down], squareCentre(region.map, x + dx / 2, y + dy / 2));
    }
    const met = meet(x, y, dx, dy);
    if (!westward && !northward) return met === CLEAR || read([met]);
    const alongside = region.barrier(x + dx, y + dy, westward, northward);
    return read([met, meet(x + westward, y + northward, dx, dy)]) && (!alongside || read([[alongside], CLEAR]));
  };

  const { columns, rows } = region.map;
  let leaving = true;
  let goesOn = true;
  const visit = (x: number, y: number, dx: number, dy: number) => {
    if (leaving && region.square(x, y).blocksMove && region.square(x, y).blocksSight) {
      goesOn = read([[blind(x, y, dx, dx ? 0 : dy)]]);
    }
    leaving = false;
    const isPast = (x < -1 && dx < 0) || (y < -1 && dy < 0) || (x > columns && dx > 0) || (y > rows && dy > 0);
    return !isPast && (goesOn &&= cross(x, y, dx, dy));
  };
  follow(from, to, visit, Math.max(approach(from.x, to.x, columns), approach(from.y, to.y, rows)));
  return goesOn;
}

/** The places that the same line passes over, without its ends or the squares whose corners it only touches. */
export function placesBetween(placeIndex: PlaceIndex, from: number, to: number): number[] {
  const field = placeIndex.fieldOf(from);
  if (field.placesBetween) return field.placesBetween(from, to);
  const a = placeIndex.at(from).centre;
  const b = placeIndex.at(to).centre;
  const hosts = placeIndex.regions.filter((each) => each instanceof SquareRegion);
  const grids = [
    ...hosts.filter(({ first }) => placeIndex.fieldOf(first) === field),
    ...blockMapsOn(placeIndex, from, to),
  ];
  const places: number[] = [];
  for (const grid of grids) {
    follow(inSquares(grid.map, a), inSquares(grid.map, b), (x, y) => {
      const place = grid.index(x, y);
      if (place !== NONE && place !== from && place !== to) places.push(place);
    });
  }
  return grids.length > 1
    ? places.sort((p, q) => apart(a, placeIndex.at(p).centre) - apart(a, placeIndex.at(q).centre))
    : places;
}
