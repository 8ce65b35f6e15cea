import { NONE } from "../metric/region";
import { markSeen } from "./many-lines";
import { Shadowcaster } from "./shadowcaster";

/** What one block may keep, in 32-bit words: 2 MB, which is every square of a 60 × 60 hall. */
const MOST_WORDS = 2 ** 19;
/** So many centres, far apart, fill nearly all that any number would. */
const ENOUGH_CENTRES = 12;
/** Of the squares that those leave, each call looks out from up to so many new ones. */
const NEW_SQUARES = 12;

function setBit(bits: Int32Array, start: number, bit: number): void {
  const at = start + (bit >> 5);
  bits[at] = (bits[at] ?? 0) | (1 << bit);
}

/**
 * The squares of one block that a 範囲 fills from each centre. A hall has thousands, and enemy after enemy can aim at
 * the same centres, so the view from a few of them is kept as a row of bits. So is the view from each nook that they
 * leave, since a line is the same both ways.
 */
export class BlockFill {
  private readonly rows: number[][];
  /** The place that bit 0 stands for. */
  private readonly first: number;
  private readonly words: number;
  private readonly bits: Int32Array;
  /** The row of a square that would see the whole block. */
  private readonly everySquare: Int32Array;
  /** For each square, where in `bits` its row begins, or NONE if it has yet to be looked out from. */
  private readonly starts: Int32Array;
  private learned = 0;

  constructor(
    private readonly shadowcaster: Shadowcaster,
    block: readonly number[],
  ) {
    this.rows = shadowcaster.arrange([...block]);
    this.first = block.reduce((a, b) => Math.min(a, b));
    this.words = ((block.reduce((a, b) => Math.max(a, b)) - this.first) >> 5) + 1;
    this.bits = new Int32Array(this.words * Math.min(block.length, Math.floor(MOST_WORDS / this.words)));
    this.starts = new Int32Array(32 * this.words).fill(NONE);
    this.everySquare = new Int32Array(this.words);
    for (const place of block) setBit(this.everySquare, 0, place - this.first);
  }

  /** Marks what is filled from any of these centres. */
  mark(centres: readonly number[], marked: Uint8Array): void {
    const known = centres.filter((centre) => this.isKnown(centre));
    const stride = Math.ceil(centres.length / ENOUGH_CENTRES);
    for (let at = 0; at < centres.length && known.length < ENOUGH_CENTRES; at += stride) {
      const centre = centres[at] ?? 0;
      if (!this.isKnown(centre) && this.learn(centre)) known.push(centre);
    }
    const left = this.markSeenFrom(known, marked);
    if (known.length === centres.length || !left.length) return;

    const isCentre = new Int32Array(this.words);
    for (const centre of centres) setBit(isCentre, 0, centre - this.first);
    const rest: number[] = [];
    let fresh = 0;
    for (const place of left) {
      if (!this.isKnown(place) && !(fresh++ < NEW_SQUARES && this.learn(place))) rest.push(place);
      else if (this.seesAny(place, isCentre)) marked[place] = 1;
    }
    if (rest.length)
      markSeen(this.shadowcaster, centres, this.shadowcaster.arrange(rest), Infinity, marked, () => true);
  }

  private startOf(place: number): number {
    return this.starts[place - this.first] ?? NONE;
  }

  private isKnown(place: number): boolean {
    return this.startOf(place) !== NONE;
  }

  /** Gives the block's squares that are still not marked. */
  private markSeenFrom(known: number[], marked: Uint8Array): number[] {
    const { bits, words, first, everySquare } = this;
    const rowStarts = known.map((centre) => this.startOf(centre));
    const left: number[] = [];
    for (let word = 0; word < words; word++) {
      let squares = everySquare[word] ?? 0;
      let seen = 0;
      for (let at = 0; at < rowStarts.length && seen !== squares; at++) seen |= bits[(rowStarts[at] ?? 0) + word] ?? 0;
      for (let place = first + 32 * word; squares; place++, squares >>>= 1, seen >>>= 1) {
        if (seen & 1) marked[place] = 1;
        else if (squares & 1 && !marked[place]) left.push(place);
      }
    }
    return left;
  }

  private seesAny(place: number, squares: Int32Array): boolean {
    const start = this.startOf(place);
    for (let word = 0; word < this.words; word++)
      if ((this.bits[start + word] ?? 0) & (squares[word] ?? 0)) return true;
    return false;
  }

  /** False if there is no room for its row. */
  private learn(from: number): boolean {
    const { bits, first } = this;
    const start = this.learned * this.words;
    if (start >= bits.length) return false;
    this.learned++;
    this.starts[from - first] = start;
    setBit(bits, start, from - first);
    this.shadowcaster.cast(from, this.rows, Infinity, (place) => setBit(bits, start, place - first));
    return true;
  }
}

const known = new WeakMap<Shadowcaster, Map<readonly number[], BlockFill>>();

export function blockFillOf(shadowcaster: Shadowcaster, block: readonly number[]): BlockFill {
  const fills = known.get(shadowcaster) ?? new Map<readonly number[], BlockFill>();
  const fill = fills.get(block) ?? new BlockFill(shadowcaster, block);
  known.set(shadowcaster, fills.set(block, fill));
  return fill;
}
