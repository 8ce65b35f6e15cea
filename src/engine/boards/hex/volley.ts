import type { HexBoard, HexPlace } from "./board";
import { distance, type Hex } from "./hex";
import type { Shade } from "./shade";

/** Visits each hex of the smallest hexagon that holds every stand, widened by `range`. */
function eachAround(board: HexBoard, stands: HexPlace[], range: number, visit: (index: number) => void): void {
  const { columns, rows } = board.map;
  const extent = (along: (stand: HexPlace) => number) => {
    const all = stands.map(along);
    const margin = Math.min(range, columns + rows);
    return { least: Math.min(...all) - margin, most: Math.max(...all) + margin };
  };
  const [qs, rs, sums] = [extent(({ hex }) => hex.q), extent(({ hex }) => hex.r), extent(({ hex }) => hex.q + hex.r)];
  for (let r = rs.least; r <= rs.most; r++) {
    for (let q = Math.max(qs.least, sums.least - r); q <= Math.min(qs.most, sums.most - r); q++) {
      const index = board.indexAt(q, r);
      if (index >= 0) visit(index);
    }
  }
}

/** Marks each hex that is within `range` of a stand, and in sight from it. It is quickest if the stands go outwards. */
export function mark(board: HexBoard, stands: HexPlace[], range: number, marked: Uint8Array, shade: Shade): void {
  const eyes = stands.map(({ hex }) => hex).reverse();
  const [outermost, middle] = [eyes[0], eyes.at(-1)];
  if (!outermost || !middle) return;
  const radius = distance(middle, outermost);
  const byIndex = new Map(stands.map(({ index, hex }) => [index, hex]));
  for (const { index } of stands) marked[index] = 1;

  /** The stand that lies towards a hex has the shortest line to it. */
  const towards = (hex: Hex) => {
    const share = radius / distance(middle, hex);
    const q = middle.q + Math.round((hex.q - middle.q) * share);
    return byIndex.get(board.indexAt(q, middle.r + Math.round((hex.r - middle.r) * share)));
  };
  const sees = (eye: Hex | undefined, hex: Hex) =>
    !!eye && distance(hex, eye) <= range && (range <= 1 || !shade.hides(eye, hex));
  // Failing that, whichever stand saw round the last obstacle will most likely do so again.
  let last: Hex | undefined;
  eachAround(board, stands, range, (index) => {
    const hex = !marked[index] && board.places[index]?.hex;
    if (!hex) return;
    if (!sees(towards(hex), hex) && !sees(last, hex)) {
      let at = 0;
      while (at < eyes.length && !sees(eyes[at], hex)) at++;
      if (at === eyes.length) return;
      last = eyes[at];
    }
    marked[index] = 1;
  });
}

/** What `pick` gives for each marked hex, where it gives anything. */
export function listed<T>({ places }: HexBoard, marked: Uint8Array, pick: (place: HexPlace) => T | false): T[] {
  const found: T[] = [];
  for (let index = Math.max(0, marked.indexOf(1)), last = marked.lastIndexOf(1); index <= last; index++) {
    const place = marked[index] ? places[index] : undefined;
    const picked = place && pick(place);
    if (picked) found.push(picked);
  }
  return found;
}
