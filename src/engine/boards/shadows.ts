import type { Atlas } from "./atlas";
import { inSquares } from "./grid";
import type { Obstacle } from "./obstacles";
import { NONE, type Region } from "./region";

/** What a line may not touch, even at a corner. Smoke has an `owner`: it does not hide whoever stands in it. */
interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
  owner: number;
}

/**
 * Every straight line from one place at once, where `readLine` follows one. It goes outwards row by row, keeping the
 * slopes that are still lit. Points are measured in squares, so that equal slopes are equal numbers.
 */
export class Shadows {
  /** The field's places, each row from west to east. */
  readonly rows: number[][];
  private readonly ys: number[];
  private readonly xs: Float64Array;
  private readonly rowOf: Int32Array;
  /** For each row, what lies between it and the row above. */
  private readonly bands: Box[][];

  constructor(atlas: Atlas, field: Region, blocks: (obstacle: Obstacle) => boolean) {
    const grid = "size" in field.map ? field.map : { id: "", name: "", x: 0, y: 0, size: 1, columns: 0, rows: 0 };
    const xs = (this.xs = new Float64Array(atlas.count));
    const byY = new Map<number, number[]>();
    for (const place of atlas.all().filter((each) => atlas.fieldOf(each) === field)) {
      const { x, y } = inSquares(grid, atlas.at(place).centre);
      xs[place] = x;
      if (!byY.get(y)?.push(place)) byY.set(y, [place]);
    }
    this.ys = [...byY.keys()].sort((a, b) => a - b);
    this.rows = this.ys.map((y) => byY.get(y)?.sort((a, b) => (xs[a] ?? 0) - (xs[b] ?? 0)) ?? []);
    this.rowOf = new Int32Array(atlas.count);
    this.rows.forEach((row, at) => row.forEach((place) => (this.rowOf[place] = at)));
    this.bands = this.rows.map(() => []);

    for (const region of atlas.blockRegions.filter(({ first }) => atlas.fieldOf(first) === field)) {
      const { map } = region;
      const corner = (x: number, y: number) => inSquares(grid, { x: map.x + x * map.size, y: map.y + y * map.size });
      const stopped = (barrier?: Obstacle) => !!barrier && blocks(barrier);
      for (let y = -1; y < map.rows; y++) {
        for (let x = -1; x < map.columns; x++) {
          const add = (west: number, north: number, owner = NONE) => {
            const [a, b] = [corner(x + west, y + north), corner(x + 1, y + 1)];
            this.add({ left: a.x, right: b.x, top: a.y, bottom: b.y, owner });
          };
          const { blocksSight, blocksMove } = region.square(x, y);
          if (blocksSight) add(0, 0, blocksMove ? NONE : region.index(x, y));
          if (stopped(region.barrier(x, y, 1, 0))) add(1, 0);
          if (stopped(region.barrier(x, y, 0, 1))) add(0, 1);
        }
      }
    }
  }

  /** Cuts a box at the rows, and joins each piece to any that it continues. */
  private add(box: Box): void {
    for (let row = this.ys.findIndex((y) => y >= box.top); row >= 0 && row < this.ys.length; row++) {
      const top = Math.max(box.top, this.ys[row - 1] ?? -Infinity);
      const bottom = Math.min(box.bottom, this.ys[row] ?? 0);
      if (top > bottom) break;
      const band = this.bands[row] ?? [];
      const alike = band.filter(({ owner, right }) => owner === box.owner && right >= box.left && right <= box.right);
      const beside = alike.find((each) => each.top === top && each.bottom === bottom);
      const above = alike.find((each) => each.left === box.left && each.right === box.right && each.bottom === top);
      if (beside) Object.assign(beside, { left: Math.min(beside.left, box.left), right: box.right });
      else if (above) above.bottom = bottom;
      else band.push({ left: box.left, right: box.right, top, bottom, owner: box.owner });
    }
  }

  /**
   * Visits each other place in `rows` that has a clear line from this one, up to `span` squares across and down.
   * A visit that returns true takes its place out of `rows`.
   */
  cast(from: number, rows: number[][], span: number, visit: (place: number) => boolean): void {
    const { xs, ys, bands } = this;
    const start = this.rowOf[from] ?? 0;
    const x = xs[from] ?? 0;
    const y = ys[start] ?? 0;

    let [west, east] = [x - span, x + span];
    const level = bands[start]?.filter(({ bottom, owner }) => bottom === y && owner !== from) ?? [];
    for (const { left, right, owner } of level) {
      const middle = (left + right) / 2;
      if (left <= x) west = Math.max(west, owner === NONE ? right : middle);
      if (right >= x) east = Math.min(east, owner === NONE ? left : middle);
    }
    this.sift(rows[start], west, east, (place) => place !== from && visit(place));

    for (const way of [-1, 1]) {
      // Pairs of slopes, between which the light still passes.
      const lit = [-Infinity, Infinity];
      for (let row = start + way; lit.length && row >= 0 && row < ys.length; row += way) {
        const near = Math.abs((ys[row - way] ?? 0) - y);
        const far = Math.abs((ys[row] ?? 0) - y);
        if (far > span) break;
        const first = lit[0] ?? 0;
        const last = lit[lit.length - 1] ?? 0;
        west = x + Math.max(-span, first * (first < 0 ? far : near)) - 1;
        east = x + Math.min(span, last * (last > 0 ? far : near)) + 1;
        // Smoke is kept back until the row has been looked at, since each square of it spares one place.
        const smoke: [number, number, number][] = [];
        for (const { left, right, top, bottom, owner } of bands[way > 0 ? row : row + 1] ?? []) {
          if (right < west || left > east || owner === from) continue;
          const inner = Math.abs((way > 0 ? top : bottom) - y);
          const outer = Math.abs((way > 0 ? bottom : top) - y);
          const low = (left - x) / (left < x ? inner : outer);
          const high = (right - x) / (right > x ? inner : outer);
          if (owner === NONE) darken(lit, low, high);
          else smoke.push([low, high, owner]);
        }
        let at = 0;
        this.sift(rows[row], west, east, (place) => {
          const slope = ((xs[place] ?? 0) - x) / far;
          while (at < lit.length && (lit[at] ?? 0) < slope) at++;
          if (at % 2 === 0 || lit[at] === slope) return false;
          for (const [low, high, owner] of smoke) if (owner !== place && low <= slope && slope <= high) return false;
          return visit(place);
        });
        for (const [low, high] of smoke) darken(lit, low, high);
      }
    }
  }

  private sift(row: number[] = [], west: number, east: number, takes: (place: number) => boolean): void {
    let kept = 0;
    let at = 0;
    for (; at < row.length; at++) {
      const place = row[at] ?? 0;
      const x = this.xs[place] ?? 0;
      if (x > east && kept === at) return;
      if (x < west || x > east || !takes(place)) row[kept++] = place;
    }
    if (kept < at) row.length = kept;
  }
}

function darken(lit: number[], low: number, high: number): void {
  let from = 0;
  while (from < lit.length && (lit[from] ?? 0) < low) from++;
  let to = from;
  while (to < lit.length && (lit[to] ?? 0) <= high) to++;
  if (from % 2 && to % 2) lit.splice(from, to - from, low, high);
  else if (from % 2) lit[from++] = low;
  else if (to % 2) lit[--to] = high;
  if (from % 2 === 0 && to > from) lit.splice(from, to - from);
}

const known = new WeakMap<Region, Map<string, Shadows>>();

/** Of the field that holds a place. `key` tells one kind of line from another. */
export function shadowsAt(atlas: Atlas, place: number, key: string, blocks: (obstacle: Obstacle) => boolean): Shadows {
  const field = atlas.fieldOf(place);
  const kinds = known.get(field) ?? new Map<string, Shadows>();
  const shadows = kinds.get(key) ?? new Shadows(atlas, field, blocks);
  known.set(field, kinds.set(key, shadows));
  return shadows;
}
