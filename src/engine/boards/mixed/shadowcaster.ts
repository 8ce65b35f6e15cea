import { inSquares } from "../common/grid";
import { GridRegion } from "../metric/grid-region";
import { NONE, type Region } from "../metric/region";
import type { PlaceIndex } from "./place-index";
import { shadowBoxesOf, type LineRule, type ShadowBox } from "./shadow-boxes";

const NO_PLACES: number[] = [];

/**
 * Every straight line from one place at once, where `readLine` follows one. It goes outwards row by row, keeping the
 * slopes that are still lit. Points are measured in squares, so that equal slopes are equal numbers.
 */
export class Shadowcaster {
  /** The field's places, each row from west to east. */
  readonly rows: number[][];
  private readonly ys: number[];
  private readonly xs: Float64Array;
  private readonly rowOf: Int32Array;
  /** For each row, what lies between it and the row above. */
  private readonly bands: ShadowBox[][];
  /** For each band and whole column, how many of its first boxes end west of that column. */
  private readonly passed: number[][];
  /** What a diagonal step costs beyond a straight one, in squares. */
  private readonly diagonal: number;

  constructor(
    placeIndex: PlaceIndex,
    field: Region,
    private readonly rule: LineRule,
  ) {
    const grid = "size" in field.map ? field.map : { id: "", name: "", x: 0, y: 0, size: 1, columns: 0, rows: 0 };
    this.diagonal = field instanceof GridRegion ? field.diagonal / field.side - 1 : 0.5;
    const xs = (this.xs = new Float64Array(placeIndex.count));
    const byY = new Map<number, number[]>();
    for (const place of placeIndex.all().filter((each) => placeIndex.fieldOf(each) === field)) {
      const { x, y } = inSquares(grid, placeIndex.at(place).centre);
      xs[place] = x;
      if (!byY.get(y)?.push(place)) byY.set(y, [place]);
    }
    this.ys = [...byY.keys()].sort((a, b) => a - b);
    this.rows = this.ys.map((y) => byY.get(y)?.sort((a, b) => (xs[a] ?? 0) - (xs[b] ?? 0)) ?? []);
    this.rowOf = new Int32Array(placeIndex.count);
    this.rows.forEach((row, at) => row.forEach((place) => (this.rowOf[place] = at)));
    this.bands = this.rows.map(() => []);

    for (const region of placeIndex.blockRegions.filter(({ first }) => placeIndex.fieldOf(first) === field)) {
      for (const box of shadowBoxesOf(region, grid, rule)) this.add(box);
    }
    for (const band of this.bands) band.sort((a, b) => a.left - b.left);
    this.passed = this.bands.map((band) => {
      const counts: number[] = [];
      band.forEach(({ right }, at) => {
        while (counts.length <= right) counts.push(at);
      });
      return [...counts, band.length];
    });
  }

  /** Cuts a box at the rows, and joins each piece to any that it continues. */
  private add(box: ShadowBox): void {
    for (let row = this.ys.findIndex((y) => y >= box.top); row >= 0 && row < this.ys.length; row++) {
      const top = Math.max(box.top, this.ys[row - 1] ?? -Infinity);
      const bottom = Math.min(box.bottom, this.ys[row] ?? 0);
      if (top > bottom) break;
      const band = this.bands[row] ?? [];
      const alike = band.filter(
        ({ owner, slant, right }) =>
          owner === box.owner && slant === box.slant && right >= box.left && right <= box.right,
      );
      const beside = alike.find((each) => each.top === top && each.bottom === bottom);
      const above = alike.find((each) => each.left === box.left && each.right === box.right && each.bottom === top);
      if (beside) Object.assign(beside, { left: Math.min(beside.left, box.left), right: box.right });
      else if (above) above.bottom = bottom;
      else band.push({ left: box.left, right: box.right, top, bottom, owner: box.owner, slant: box.slant });
    }
  }

  /** How far across a span reaches, so far down. A diagonal costs two squares on a block map, and at least 1.5 on any. */
  private across(span: number, down: number): number {
    return Math.min(span - this.diagonal * down, (span - down) / this.diagonal);
  }

  /** How many of a band's first boxes surely end west of `west`. */
  private boxesBefore(band: number, west: number): number {
    const counts = this.passed[band] ?? [];
    // A map that touches the field's first can lie west of column 0.
    return west < 0 ? 0 : (counts[Math.min(counts.length - 1, Math.floor(west))] ?? 0);
  }

  /** Where in a row the first place at or east of `west` is. */
  private firstFrom(places: number[], west: number): number {
    let low = 0;
    let high = places.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.xs[places[middle] ?? 0] ?? 0) < west) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** These places, laid out as `rows` is. */
  arrange(places: number[]): number[][] {
    const { xs, rowOf } = this;
    const rows = this.rows.map(() => NO_PLACES);
    for (const place of places) {
      const at = rowOf[place] ?? 0;
      const row = (rows[at] !== NO_PLACES && rows[at]) || (rows[at] = []);
      // Rows are short, and `sort` is slow.
      let to = row.length;
      for (; to > 0 && (xs[row[to - 1] ?? 0] ?? 0) > (xs[place] ?? 0); to--) row[to] = row[to - 1] ?? 0;
      row[to] = place;
    }
    return rows;
  }

  /** A copy of `rows` with only the wanted places, and of those none that plainly lies beyond a span from every eye. */
  around(eyes: number[], span: number, wanted: (place: number) => boolean): number[][] {
    const { xs, ys } = this;
    const wests = ys.map(() => Infinity);
    const easts = ys.map(() => -Infinity);
    this.arrange(eyes).forEach((line, start) => {
      const west = xs[line[0] ?? 0] ?? 0;
      const east = xs[line.at(-1) ?? 0] ?? 0;
      for (let way = -1; line.length && way < 2; way += 2) {
        for (let row = start; row >= 0 && row < ys.length; row += way) {
          const half = this.across(span, Math.abs((ys[row] ?? 0) - (ys[start] ?? 0)));
          if (half < 0) break;
          wests[row] = Math.min(wests[row] ?? 0, west - half);
          easts[row] = Math.max(easts[row] ?? 0, east + half);
        }
      }
    });
    return this.rows.map((places, row) => {
      const west = wests[row] ?? 0;
      const east = easts[row] ?? 0;
      if (west > east) return NO_PLACES;
      const kept: number[] = [];
      for (let at = this.firstFrom(places, west); at < places.length; at++) {
        const place = places[at] ?? 0;
        if ((xs[place] ?? 0) > east) break;
        if (wanted(place)) kept.push(place);
      }
      return kept;
    });
  }

  /** Visits each other place in `rows` that has a clear line from this one, up to `span` squares away, until a visit returns true. */
  cast(from: number, rows: number[][], span: number, visit: (place: number) => unknown): void {
    const { xs, ys, bands, rowOf } = this;
    const { roundsCorners } = this.rule;
    const start = rowOf[from] ?? 0;
    const x = xs[from] ?? 0;
    const y = ys[start] ?? 0;

    let west = x - span;
    let east = x + span;
    const level = rows[start] ?? [];
    const beside = (level.length && bands[start]) || [];
    for (let next = this.boxesBefore(start, west); next < beside.length; next++) {
      const box = beside[next];
      if (!box || box.left > east) break;
      const { left, right, top, bottom, owner, slant } = box;
      if (bottom !== y || owner === from || slant || (roundsCorners && top === y)) continue;
      if (left <= x) west = Math.max(west, owner === NONE ? right : (left + right) / 2);
      if (right >= x) east = Math.min(east, owner === NONE ? left : (left + right) / 2);
    }
    for (const place of level) {
      if (place !== from && (xs[place] ?? 0) >= west && (xs[place] ?? 0) <= east && visit(place) === true) return;
    }

    for (let way = -1; way < 2; way += 2) {
      // Pairs of slopes, between which the light still passes. At first it falls only towards what is looked for.
      const lit = [Infinity, -Infinity];
      let end = start;
      for (let row = start + way; row >= 0 && row < ys.length; row += way) {
        const places = rows[row] ?? [];
        const far = Math.abs((ys[row] ?? 0) - y);
        if (far > span) break;
        if (!places.length) continue;
        const half = this.across(span, far);
        const first = Math.max(-half, (xs[places[0] ?? 0] ?? 0) - x);
        const last = Math.min(half, (xs[places[places.length - 1] ?? 0] ?? 0) - x);
        if (first > last + 0.01) continue;
        lit[0] = Math.min(lit[0] ?? 0, (first - 0.01) / far);
        lit[1] = Math.max(lit[1] ?? 0, (last + 0.01) / far);
        end = row;
      }
      // Smoke is kept back until its own row has been looked at.
      const smoke: Smoke[] = [];
      for (let row = start + way; lit.length && row !== end + way; row += way) {
        const near = Math.abs((ys[row - way] ?? 0) - y);
        const far = Math.abs((ys[row] ?? 0) - y);
        const first = lit[0] ?? 0;
        const last = lit[lit.length - 1] ?? 0;
        const half = this.across(span, far);
        west = x + Math.max(-half, first * (first < 0 ? far : near)) - 0.01;
        east = x + Math.min(half, last * (last > 0 ? far : near)) + 0.01;
        const crossed = way > 0 ? row : row + 1;
        const band = bands[crossed] ?? [];
        for (let next = this.boxesBefore(crossed, west); next < band.length; next++) {
          const box = band[next];
          if (!box || box.left > east) break;
          const { left, right, top, bottom, owner, slant } = box;
          if (right < west || owner === from || (roundsCorners && left === x && right === x)) continue;
          if (slant && (slant * way > 0 ? left <= x : right >= x)) continue;
          const inner = Math.abs((way > 0 ? top : bottom) - y);
          const outer = Math.abs((way > 0 ? bottom : top) - y);
          const low = (left - x) / (left < x ? inner : outer);
          const high = (right - x) / (right > x ? inner : outer);
          if (owner === NONE) darken(lit, low, high);
          else smoke.push({ low, high, owner });
        }

        west = Math.max(west, x - half);
        east = Math.min(east, x + half);
        let at = 0;
        const places = rows[row] ?? [];
        for (let next = 0; lit.length && next < places.length; next++) {
          const place = places[next] ?? 0;
          const there = xs[place] ?? 0;
          if (there < west) continue;
          if (there > east) break;
          const slope = (there - x) / far;
          while (at < lit.length && (lit[at] ?? 0) < slope) at++;
          if (at % 2 && lit[at] !== slope && !(smoke.length && hides(smoke, place, slope)) && visit(place) === true)
            return;
        }
        for (let each = smoke[0]; each && ((rowOf[each.owner] ?? 0) - row) * way <= 0; each = smoke[0]) {
          darken(lit, each.low, each.high);
          smoke.shift();
        }
      }
    }
  }
}

interface Smoke {
  low: number;
  high: number;
  owner: number;
}

const hides = (smoke: Smoke[], place: number, slope: number): boolean =>
  smoke.some(({ low, high, owner }) => owner !== place && low <= slope && slope <= high);

/** Takes the slopes from `low` to `high` out of the light. It is the hottest code here, and `splice` is slow. */
function darken(lit: number[], low: number, high: number): void {
  const { length } = lit;
  if (!length || high < (lit[0] ?? 0) || low > (lit[length - 1] ?? 0)) return;
  let from = 0;
  while (from < length && (lit[from] ?? 0) < low) from++;
  let to = from;
  while (to < length && (lit[to] ?? 0) <= high) to++;
  const grows = from + (from % 2) + (to % 2) - to;
  if (grows > 0) {
    lit.push(0, 0);
    for (let at = length - 1; at >= to; at--) lit[at + 2] = lit[at] ?? 0;
  } else if (grows < 0) {
    for (let at = to; at < length; at++) lit[at + grows] = lit[at] ?? 0;
    for (let left = grows; left < 0; left++) lit.pop();
  }
  if (from % 2) lit[from++] = low;
  if (to % 2) lit[from] = high;
}

const known = new WeakMap<Region, Map<string, Shadowcaster>>();

/** Of the field that holds a place. */
export function shadowcasterAt(placeIndex: PlaceIndex, place: number, rule: LineRule): Shadowcaster {
  const field = placeIndex.fieldOf(place);
  const kinds = known.get(field) ?? new Map<string, Shadowcaster>();
  const shadowcaster = kinds.get(rule.key) ?? new Shadowcaster(placeIndex, field, rule);
  known.set(field, kinds.set(rule.key, shadowcaster));
  return shadowcaster;
}
