import type { HexBoard } from "./board";
import { around, type Foe } from "./figures";
import { subtract, type Hex } from "./hex";
import { passesBy, zigzagsOver, type Zigzag } from "./lines";

const SHADED = 1;
const TERRAIN = 2;

/** The board as a parallelogram of numbered cells, in which a step is one addition. No line leaves it. */
interface Frame {
  width: number;
  origin: number;
  terrain: Uint8Array;
}

const frames = new WeakMap<HexBoard, Frame>();

function frameOf(board: HexBoard): Frame {
  const span = (axis: keyof Hex) => {
    const all = board.places.map(({ hex }) => hex[axis]);
    // One more on each side, for the shade of a unit at the edge.
    const first = all.reduce((a, b) => Math.min(a, b), 0) - 1;
    return { first, count: all.reduce((a, b) => Math.max(a, b), 0) + 2 - first };
  };
  const [q, r] = [span("q"), span("r")];
  const frame = { width: q.count, origin: -r.first * q.count - q.first, terrain: new Uint8Array(q.count * r.count) };
  for (const { hex, blocksLine } of board.places) {
    if (blocksLine) frame.terrain[frame.origin + hex.r * frame.width + hex.q] = TERRAIN;
  }
  frames.set(board, frame);
  return frame;
}

/** Where a line is blocked: how many hexes it had passed, and by whom, or null for terrain. */
export interface Stop {
  passed: number;
  foe: Foe | null;
}

interface Caster {
  foe: Foe;
  cell: number;
  /** The lines to this one. */
  lines?: readonly Zigzag[];
}

/** What blocks the lines from one hex, laid out so that a whole board of lines can be followed in one frame of a drag. */
export class Shade {
  readonly #from: Hex;
  readonly #frame: Frame;
  readonly #cells: Uint8Array;
  readonly #casters = new Map<number, Caster[]>();

  /** `foes` are those that give cover against this shooter. */
  constructor(board: HexBoard, from: Hex, foes: readonly Foe[]) {
    this.#from = from;
    this.#frame = frames.get(board) ?? frameOf(board);
    this.#cells = foes.length ? this.#frame.terrain.slice() : this.#frame.terrain;
    const ring = around({ q: 0, r: 0 }).map((step) => this.#stride(step));
    for (const foe of foes) {
      const caster = { foe, cell: this.#cell(foe.hex) };
      for (const stride of ring) {
        const cell = caster.cell + stride;
        this.#cells[cell] ||= SHADED;
        if (!this.#casters.get(cell)?.push(caster)) this.#casters.set(cell, [caster]);
      }
    }
  }

  #stride({ q, r }: Hex): number {
    return r * this.#frame.width + q;
  }

  #cell(hex: Hex): number {
    return this.#frame.origin + this.#stride(hex);
  }

  /**
   * `hostile` says that an able enemy stands at `target`, which can then be in mutual cover. Given `stops`, it goes on
   * past the first and lists them all.
   */
  blocks(zigzag: Zigzag, target: Hex, hostile: boolean, stops?: Stop[]): boolean {
    const cells = this.#cells;
    const end = this.#cell(target);
    const straight = this.#stride(zigzag.u);
    const slant = this.#stride(zigzag.v);
    const { before, across, length } = zigzag;
    for (let passed = 0, cell = this.#cell(this.#from); passed < length - 1; passed++) {
      cell += passed < before || passed >= before + across ? straight : slant;
      if (!cells[cell]) continue;
      if (cells[cell] === TERRAIN) {
        if (!stops) return true;
        stops.push({ passed, foe: null });
      }
      for (const caster of this.#casters.get(cell) ?? []) {
        if (caster.cell === end || (hostile && this.#isMutual(caster, target))) continue;
        if (!stops) return true;
        stops.push({ passed, foe: caster.foe });
      }
    }
    return !!stops?.length;
  }

  /** A unit at `target` would shade a line to the caster in its turn. */
  #isMutual(caster: Caster, target: Hex): boolean {
    const offset = subtract(target, this.#from);
    for (const line of (caster.lines ??= zigzagsOver(subtract(caster.foe.hex, this.#from)))) {
      if (passesBy(line, offset)) return true;
    }
    return false;
  }
}
