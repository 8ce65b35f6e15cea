import type { HexBoard, HexPlace } from "./board";
import { distance, type Hex } from "./hex";
import type { Shade } from "./shade";

/** The least and the most that these hexes have of `q` times one number plus `r` times another, widened by `margin`. */
function extent(hexes: readonly Hex[], byQ: number, byR: number, margin: number): [number, number] {
  let [least, most] = [2 ** 20, -(2 ** 20)];
  for (const { q, r } of hexes) {
    least = Math.min(least, q * byQ + r * byR);
    most = Math.max(most, q * byQ + r * byR);
  }
  return [least - margin, most + margin];
}

/** Each unmarked hex of the smallest hexagon that holds all these, widened by `range`. */
function unmarkedAround(board: HexBoard, hexes: readonly Hex[], range: number, marked: Uint8Array): HexPlace[] {
  const margin = Math.min(range, board.map.columns + board.map.rows);
  const [west, east] = extent(hexes, 1, 0, margin);
  const [north, south] = extent(hexes, 0, 1, margin);
  const [least, most] = extent(hexes, 1, 1, margin);
  const found: HexPlace[] = [];
  for (let r = north; r <= south; r++) {
    for (let q = Math.max(west, least - r), last = Math.min(east, most - r); q <= last; q++) {
      const index = board.indexAt(q, r);
      const place = index >= 0 && !marked[index] && board.places[index];
      if (place) found.push(place);
    }
  }
  return found;
}

/** Marks each hex that is within `range` of a stand, and in sight from it. It is quickest if the stands go outwards. */
export function mark(board: HexBoard, stands: HexPlace[], range: number, marked: Uint8Array, shade: Shade): void {
  const eyes = stands.map(({ hex }) => hex).reverse();
  const [outermost, middle] = [eyes[0], eyes.at(-1)];
  if (!outermost || !middle) return;
  const radius = distance(middle, outermost);
  const isStand = new Uint8Array(marked.length);
  for (const { index } of stands) marked[index] = isStand[index] = 1;

  const eyeAt = (q: number, r: number) => {
    const index = board.indexAt(q, r);
    return index >= 0 && isStand[index] ? board.places[index]?.hex : undefined;
  };
  /** The stand that lies towards a hex has the shortest line to it. */
  const towards = (hex: Hex) => {
    const share = radius / distance(middle, hex);
    return eyeAt(middle.q + Math.round((hex.q - middle.q) * share), middle.r + Math.round((hex.r - middle.r) * share));
  };
  const sees = (eye: Hex | undefined, hex: Hex) =>
    !!eye && distance(hex, eye) <= range && (range <= 1 || !shade.hides(eye, hex));
  const anyEye = (hex: Hex) => {
    for (const eye of eyes) if (sees(eye, hex)) return eye;
    return undefined;
  };
  const nearEye = (hex: Hex) => {
    for (let r = -range; r <= range; r++) {
      for (let q = -range - Math.min(0, r); q <= range - Math.max(0, r); q++) {
        const eye = eyeAt(hex.q + q, hex.r + r);
        if (sees(eye, hex)) return eye;
      }
    }
    return undefined;
  };
  // A burst has hundreds of centres, and only a few lie near any one hex.
  const find = 3 * range * (range + 1) < eyes.length ? nearEye : anyEye;

  // Whichever stand saw round the last obstacle will most likely do so again.
  let last: Hex | undefined;
  for (const { hex, index } of unmarkedAround(board, eyes, range, marked)) {
    if (!sees(towards(hex), hex) && !sees(last, hex)) {
      const eye = find(hex);
      if (!eye) continue;
      last = eye;
    }
    marked[index] = 1;
  }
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
