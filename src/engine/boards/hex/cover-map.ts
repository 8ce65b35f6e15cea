import type { PlaceId } from "../common/layout";
import type { HexBoard, HexPlace } from "./board";
import type { Foe } from "./figures";
import { frameOf, type Frame } from "./frame";
import { DIRECTIONS, distance, subtract, type Hex } from "./hex";
import { leapsFrom, type Leaps } from "./leaps";
import { earliestSlant, latestSlant, passesBy, sectorOf, zigzagsOver, type Zigzag } from "./lines";

/** 自分から2マス以内の距離にいるユニットが作り出す遮蔽は完全に無視する */
export const NEAR = 2;

/** Where a line is blocked: how many hexes it had passed, and by whom, or null for terrain. */
export interface Stop {
  passed: number;
  foe: Foe | null;
}

/** One who shades a cell, and the next who does. */
interface Shade {
  foe: Foe;
  next: Shade | undefined;
}

const WAYS: readonly Hex[] = DIRECTIONS;
const QS = Int32Array.from(WAYS, ({ q }) => q);
const RS = Int32Array.from(WAYS, ({ r }) => r);

/** What blocks lines on a board, laid out so that a whole board of them can be followed in one frame of a drag. */
export class CoverMap {
  static readonly #bare = new WeakMap<HexBoard, CoverMap>();
  readonly #frame: Frame;
  readonly #foes: readonly Foe[];
  /** By cell, in the order of the foes. */
  readonly #shades: (Shade | undefined)[];

  /** `foes` are those that give cover against the shooter. */
  static on(board: HexBoard, foes: readonly Foe[]): CoverMap {
    if (foes.length) return new CoverMap(board, foes);
    const bare = CoverMap.#bare.get(board) ?? new CoverMap(board, []);
    CoverMap.#bare.set(board, bare);
    return bare;
  }

  private constructor(board: HexBoard, foes: readonly Foe[]) {
    const frame = (this.#frame = frameOf(board));
    this.#foes = foes;
    const shades = (this.#shades = new Array<Shade | undefined>(frame.size));
    for (const foe of foes.toReversed()) {
      const middle = frame.cell(foe.hex);
      for (const step of frame.ring) shades[middle + step] = { foe, next: shades[middle + step] };
    }
  }

  /** Of the `wanted` places, those that `hides` is true of. */
  hiddenFrom(from: Hex, places: readonly HexPlace[], wanted: (place: HexPlace) => boolean): PlaceId[] {
    const leaps = leapsFrom(this.#frame, from, this.#foes);
    const hidden: PlaceId[] = [];
    for (const place of places) if (wanted(place) && this.hides(from, place.hex, leaps)) hidden.push(place.id);
    return hidden;
  }

  /** An able enemy at `target` would be in cover. It follows the lines of `zigzagsOver` without making them. */
  hides(from: Hex, target: Hex, leaps: Leaps | null = null): boolean {
    const q = target.q - from.q;
    const r = target.r - from.r;
    if (!q && !r) return false;
    const u = sectorOf(q, r);
    const v = u === 5 ? 0 : u + 1;
    const a = (q * (RS[v] ?? 0) - r * (QS[v] ?? 0)) | 0;
    const b = ((QS[u] ?? 0) * r - (RS[u] ?? 0) * q) | 0;
    return (
      (a < b || this.#blocksBoth(from, target, u, v, a, b, leaps)) &&
      (a > b || this.#blocksBoth(from, target, v, u, b, a, leaps))
    );
  }

  /** The one or two Zs that go so far `along` the direction `u`, and so far `across` by `v`. */
  #blocksBoth(
    from: Hex,
    target: Hex,
    u: number,
    v: number,
    along: number,
    across: number,
    leaps: Leaps | null,
  ): boolean {
    for (let before = latestSlant(along); before >= earliestSlant(along, across); before--) {
      if (!this.#follow(from, target, u, v, before, across, along + across, true, null, leaps)) return false;
    }
    return true;
  }

  /** All that blocks a line. `hostile` says that an able enemy stands at `target`, who can be in mutual cover. */
  stopsOn(from: Hex, { u, v, before, across, length }: Zigzag, target: Hex, hostile: boolean): Stop[] {
    const stops: Stop[] = [];
    this.#follow(from, target, WAYS.indexOf(u), WAYS.indexOf(v), before, across, length, hostile, stops, null);
    return stops;
  }

  /** True at the first thing that blocks the line, unless there are `stops` to list them all in. */
  #follow(
    from: Hex,
    target: Hex,
    u: number,
    v: number,
    before: number,
    across: number,
    length: number,
    hostile: boolean,
    stops: Stop[] | null,
    leaps: Leaps | null,
  ): boolean {
    const { strides, isTerrain } = this.#frame;
    let cell = this.#frame.cell(from);
    for (let leg = 0, steps = 0; leg < 3; leg++) {
      const way = leg === 1 ? v : u;
      const end = Math.min(length - 1, leg === 0 ? before : leg === 1 ? before + across : length);
      const stride = strides[way] ?? 0;
      while (steps < end) {
        const leap = leaps ? (leaps[6 * cell + way] ?? 1) : 1;
        if (steps + leap > end) break;
        steps += leap;
        cell += leap * stride;
        if (isTerrain[cell] && !stops?.push({ passed: steps - 1, foe: null })) return true;
        for (let shade = this.#shades[cell]; shade; shade = shade.next) {
          const { foe } = shade;
          if (covers(foe.hex, from, target, hostile) && !stops?.push({ passed: steps - 1, foe })) return true;
        }
      }
      cell += (end - steps) * stride;
      steps = end;
    }
    return false;
  }
}

/** Whether one who shades the line counts. Not if a hostile target would shade a line to them in its turn. */
function covers(caster: Hex, from: Hex, target: Hex, hostile: boolean): boolean {
  const away = distance(caster, from);
  if (away <= NEAR || (caster.q === target.q && caster.r === target.r)) return false;
  if (!hostile || distance(target, from) > away) return true;
  return !isShadedBy(subtract(caster, from), subtract(target, from));
}

const isShadedBy = (caster: Hex, target: Hex) => zigzagsOver(caster).some((zigzag) => passesBy(zigzag, target));
