import { NONE } from "./region";

/**
 * Dial's priority queue: a ring of linked lists, one for each whole-number priority. It beats a heap here because
 * nothing is ever pushed more than one short step beyond what was last popped.
 */
export class BucketQueue {
  /** That of the last item popped. */
  priority = 0;
  private readonly heads: Int32Array;
  private readonly items: Int32Array;
  private readonly next: Int32Array;
  private readonly mask: number;
  private pushed = 0;
  private popped = 0;

  /** `capacity` bounds the pushes between resets, and `span` how far beyond `priority` one may be. */
  constructor(capacity: number, span: number) {
    this.heads = new Int32Array(2 ** Math.ceil(Math.log2(span + 1)));
    this.mask = this.heads.length - 1;
    this.items = new Int32Array(capacity);
    this.next = new Int32Array(capacity);
  }

  reset(priority: number): void {
    // A call to `fill` takes longer than so few.
    for (let bucket = 0; bucket <= this.mask; bucket++) this.heads[bucket] = NONE;
    this.priority = priority;
    this.pushed = this.popped = 0;
  }

  push(item: number, priority: number): void {
    const bucket = priority & this.mask;
    this.items[this.pushed] = item;
    this.next[this.pushed] = this.heads[bucket] ?? NONE;
    this.heads[bucket] = this.pushed++;
  }

  /** Sets `values` at each item that was pushed since the last reset. */
  fillAtItems(values: Int32Array, value: number): void {
    for (let entry = 0; entry < this.pushed; entry++) values[this.items[entry] ?? 0] = value;
  }

  /** NONE when it is empty. */
  pop(): number {
    if (this.popped === this.pushed) return NONE;
    const { heads, mask } = this;
    while (heads[this.priority & mask] === NONE) this.priority++;
    const entry = heads[this.priority & mask] ?? NONE;
    heads[this.priority & mask] = this.next[entry] ?? NONE;
    this.popped++;
    return this.items[entry] ?? NONE;
  }
}
