import type { HexBoard, HexPlace } from "./board";
import { distance, type Hex } from "./hex";
import type { Sight } from "./sight";

interface Eye {
  stand: HexPlace;
  sight: Sight | null;
}

/** The unmarked hexes of the smallest hexagon that holds every stand, widened by `range`. */
function unmarkedAround(board: HexBoard, stands: HexPlace[], range: number, marked: Uint8Array): HexPlace[] {
  const { columns, rows } = board.map;
  const extent = (along: (stand: HexPlace) => number) => {
    const all = stands.map(along);
    const margin = Math.min(range, columns + rows);
    return { least: Math.min(...all) - margin, most: Math.max(...all) + margin };
  };
  const [qs, rs, sums] = [extent(({ hex }) => hex.q), extent(({ hex }) => hex.r), extent(({ hex }) => hex.q + hex.r)];
  const found: HexPlace[] = [];
  for (let r = rs.least; r <= rs.most; r++) {
    for (let q = Math.max(qs.least, sums.least - r); q <= Math.min(qs.most, sums.most - r); q++) {
      const index = board.indexAt(q, r);
      const place = index >= 0 && !marked[index] && board.places[index];
      if (place) found.push(place);
    }
  }
  return found;
}

/** Marks each hex that is within `range` of a stand, and in sight from it. */
export function mark(
  board: HexBoard,
  stands: HexPlace[],
  range: number,
  marked: Uint8Array,
  sightFrom: (stand: HexPlace) => Sight,
): void {
  for (const { index } of stands) marked[index] = 1;
  const eyes = stands.map((stand): Eye => ({ stand, sight: null })).reverse();
  const sees = (eye: Eye, hex: Hex) =>
    distance(hex, eye.stand.hex) <= range && (range <= 1 || !(eye.sight ??= sightFrom(eye.stand)).hides(hex));
  // Whichever stand saw the last hex will most likely see its neighbour too.
  let last: Eye | undefined;
  for (const { hex, index } of unmarkedAround(board, stands, range, marked)) {
    const eye = last && sees(last, hex) ? last : eyes.find((each) => sees(each, hex));
    if (!eye) continue;
    marked[index] = 1;
    last = eye;
  }
}

export function listed({ places }: HexBoard, marked: Uint8Array): HexPlace[] {
  const found: HexPlace[] = [];
  for (let index = marked.indexOf(1); index >= 0; index = marked.indexOf(1, index + 1)) {
    const place = places[index];
    if (place) found.push(place);
  }
  return found;
}
