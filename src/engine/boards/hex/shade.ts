import type { HexBoard } from "./board";
import type { Foe } from "./figures";
import { Frame, wayOf } from "./frame";
import { DIRECTIONS, distance, subtract, type Hex } from "./hex";
import { keptZigzags, passesBy, span, type Zigzag } from "./lines";

/** 自分から2マス以内の距離にいるユニットが作り出す遮蔽は完全に無視する */
export const NEAR = 2;

/** Where a line is blocked: how many hexes it had passed, and by whom, or null for terrain. */
export interface Stop {
  passed: number;
  foe: Foe | null;
}

const NOBODY: readonly Foe[] = [];
const toTarget: Zigzag[] = [];
const toCaster: Zigzag[] = [];

/** What blocks lines on a board, laid out so that a whole board of them can be followed in one frame of a drag. */
export class Shade {
  static readonly #bare = new WeakMap<HexBoard, Shade>();
  readonly #frame: Frame;
  /** For each cell, who shades it. Null is terrain. */
  readonly #casters: ((Foe | null)[] | undefined)[];
  readonly #leaps: Uint8Array;
  readonly #terrain: number[];

  /** `foes` are those that give cover against the shooter. */
  static on(board: HexBoard, foes: readonly Foe[]): Shade {
    const bare = Shade.#bare.get(board) ?? new Shade(board, []);
    Shade.#bare.set(board, bare);
    return foes.length ? new Shade(board, foes, bare) : bare;
  }

  private constructor(board: HexBoard, foes: readonly Foe[], bare?: Shade) {
    const frame = (this.#frame = bare ? bare.#frame : new Frame(board));
    this.#terrain = bare
      ? bare.#terrain
      : board.places.filter((each) => each.blocksLine).map(({ hex }) => frame.cell(hex));
    const casters = (this.#casters = new Array<(Foe | null)[] | undefined>(frame.size));
    const marked: number[] = [];
    const cast = (cell: number, caster: Foe | null) => {
      if (casters[cell]?.push(caster)) return;
      casters[cell] = [caster];
      marked.push(cell);
    };
    for (const cell of this.#terrain) cast(cell, null);
    for (const foe of foes) {
      const cell = frame.cell(foe.hex);
      cast(cell, foe);
      for (const step of DIRECTIONS) cast(cell + frame.stride(step), foe);
    }
    this.#leaps = frame.leapsTo(marked);
  }

  /** An able enemy at `target` would be in cover. */
  hides(from: Hex, target: Hex): boolean {
    const q = target.q - from.q;
    const r = target.r - from.r;
    const kept = keptZigzags(q, r);
    const count = kept ? kept.length : span(q, r, toTarget);
    for (let at = 0; at < count; at++) {
      const zigzag = (kept ?? toTarget)[at];
      if (zigzag && !this.blocks(from, zigzag, target, true)) return false;
    }
    return count > 0;
  }

  /**
   * `hostile` says that an able enemy stands at `target`, which can then be in mutual cover. Given `stops`, it goes on
   * past the first and lists them all.
   */
  blocks(from: Hex, { u, v, before, across, length }: Zigzag, target: Hex, hostile: boolean, stops?: Stop[]): boolean {
    const frame = this.#frame;
    const leaps = this.#leaps;
    let cell = frame.cell(from);
    for (let leg = 0, steps = 0; leg < 3; leg++) {
      const step = leg === 1 ? v : u;
      const end = Math.min(length - 1, leg === 0 ? before : leg === 1 ? before + across : length);
      const first = wayOf(step) * frame.size;
      const stride = frame.stride(step);
      for (let leap = leaps[first + cell] ?? 1; steps + leap <= end; leap = leaps[first + cell] ?? 1) {
        steps += leap;
        cell += leap * stride;
        for (const foe of this.#casters[cell] ?? NOBODY) {
          if (foe && !covers(foe.hex, from, target, hostile)) continue;
          if (!stops) return true;
          stops.push({ passed: steps - 1, foe });
        }
      }
      cell += (end - steps) * stride;
      steps = end;
    }
    return !!stops?.length;
  }
}

/** Whether one who shades the line counts. Not if a hostile target would shade a line to them in its turn. */
function covers(caster: Hex, from: Hex, target: Hex, hostile: boolean): boolean {
  const away = distance(caster, from);
  if (away <= NEAR || (caster.q === target.q && caster.r === target.r)) return false;
  if (!hostile || distance(target, from) > away) return true;
  const offset = subtract(target, from);
  for (let at = span(caster.q - from.q, caster.r - from.r, toCaster) - 1; at >= 0; at--) {
    const zigzag = toCaster[at];
    if (zigzag && passesBy(zigzag, offset)) return false;
  }
  return true;
}
