import type { Point } from "./board";
import type { Grid } from "./layout";

/** A to Z, then AA, as in a spreadsheet. */
export function columnName(x: number): string {
  const letter = String.fromCharCode(65 + (x % 26));
  return x < 26 ? letter : columnName(Math.floor(x / 26) - 1) + letter;
}

export function squareName(map: Grid, x: number, y: number): string {
  const name = `${columnName(x)}${y + 1}`;
  return map.name ? `${map.name} ${name}` : name;
}

export const holds = (map: Grid, x: number, y: number): boolean => x >= 0 && y >= 0 && x < map.columns && y < map.rows;

export const squareCentre = (map: Grid, x: number, y: number): Point => ({
  x: map.x + (x + 0.5) * map.size,
  y: map.y + (y + 0.5) * map.size,
});

const ZERO = "0".charCodeAt(0);

/** The whole number that is written plainly from `start` up to `end`, or else -1. */
function numberIn(key: string, start: number, end: number): number {
  if (start >= end || (key.charCodeAt(start) === ZERO && end > start + 1)) return -1;
  let number = 0;
  for (let at = start; at < end; at++) {
    const digit = key.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) return -1;
    number = 10 * number + digit;
  }
  return number;
}

const COMMA = ",".charCodeAt(0);

/**
 * Reads the "x,y" of a square's id, from `start` on, wherever that square is. Nearly every question to a board begins
 * here, and on a large one this is quicker than looking the id up.
 */
export function squareWithKey(key: string, start = 0): Point | undefined {
  let comma = start;
  while (comma < key.length && key.charCodeAt(comma) !== COMMA) comma++;
  const x = numberIn(key, start, comma);
  const y = numberIn(key, comma + 1, key.length);
  return x < 0 || y < 0 ? undefined : { x, y };
}

export function squareOf(map: Grid, key: string, start = 0): Point | undefined {
  const square = squareWithKey(key, start);
  return square && holds(map, square.x, square.y) ? square : undefined;
}

/** A point measured in squares. Snapping it to a binary fraction makes every product in `follow` exact. */
export function inSquares(map: Grid, point: Point): Point {
  const snap = (pixels: number) => Math.round((pixels / map.size) * 1024) / 1024;
  return { x: snap(point.x - map.x), y: snap(point.y - map.y) };
}

/**
 * Visits each square that a line leaves, with the way that it goes. Both `dx` and `dy` are set where it passes
 * exactly through a corner. The points are measured in squares, and may lie off the map.
 * A visit that returns false is the last. The first `skipped` share of the line is passed over.
 */
export function follow(
  from: Point,
  to: Point,
  visit: (x: number, y: number, dx: number, dy: number) => unknown,
  skipped = 0,
): void {
  const width = Math.abs(to.x - from.x);
  const height = Math.abs(to.y - from.y);
  const east = to.x > from.x ? 1 : -1;
  const south = to.y > from.y ? 1 : -1;
  const lastX = Math.floor(to.x);
  const lastY = Math.floor(to.y);
  let x = Math.floor(from.x + skipped * (to.x - from.x));
  let y = Math.floor(from.y + skipped * (to.y - from.y));
  while (x !== lastX || y !== lastY) {
    // How soon the line meets the next column and the next row, both multiplied by width × height.
    const column = x === lastX ? Infinity : Math.abs(x + (east + 1) / 2 - from.x) * height;
    const row = y === lastY ? Infinity : Math.abs(y + (south + 1) / 2 - from.y) * width;
    const dx = column <= row ? east : 0;
    const dy = row <= column ? south : 0;
    if (visit(x, y, dx, dy) === false) return;
    x += dx;
    y += dy;
  }
}

/**
 * Numbers the tiles of `side` × `side` squares: 100 for each tile down, and 1 for each across. They start at column and
 * row -1, where the west and north borders are.
 */
export const tileAt = ({ x, y }: Point, side: number): number =>
  100 * Math.floor((y + 1) / side) + Math.floor((x + 1) / side);
