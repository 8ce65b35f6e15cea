import type { PlaceId } from "../common/layout";
import type { HexBoard, HexPlace } from "./board";
import { add, DIRECTIONS, distance, type Hex } from "./hex";

/** Groups hexes that touch. A monster is whole when there is one group. */
export function piecesOf(hexes: readonly Hex[]): Hex[][] {
  let pieces: Hex[][] = [];
  for (const hex of hexes) {
    const touching = pieces.filter((piece) => piece.some((other) => distance(hex, other) <= 1));
    pieces = [...pieces.filter((piece) => !touching.includes(piece)), [...touching.flat(), hex]];
  }
  return pieces;
}

/** The parts that are not joined to the first. */
export function cutOff<Part extends Hex>(parts: readonly Part[]): Part[] {
  const joined = piecesOf(parts).find((piece) => piece.some((hex) => hex === parts[0])) ?? [];
  return parts.filter((part) => !joined.includes(part));
}

export interface Rejoining {
  /** In all, over every hex that moves. */
  steps: number;
  /** Each equally short way, as the hexes whose parts move. */
  ways: { from: PlaceId; to: PlaceId }[][];
}

/** How many arrangements are followed after each step. Only a very large monster has more, and then the tightest are. */
const BREADTH = 600;
const MOST_STEPS = 12;

/** The empty hexes that would have to be bridged to join them all. */
function gapsIn(places: readonly HexPlace[]): number {
  const rest = places.map(({ hex }) => ({ hex, gap: Infinity }));
  let gaps = 0;
  for (let joined = rest.pop(); joined; joined = rest.sort((a, b) => b.gap - a.gap).pop()) {
    if (joined.gap < Infinity) gaps += Math.max(0, joined.gap - 1);
    for (const other of rest) other.gap = Math.min(other.gap, distance(other.hex, joined.hex));
  }
  return gaps;
}

/**
 * 部位同士の隣接を回復するための必要最小限の移動. Parts pass through anyone, but end in a hex that is not `taken` and that no
 * other hex of theirs ends in. Null when they cannot be rejoined.
 */
export function rejoin(board: HexBoard, living: readonly PlaceId[], taken: ReadonlySet<PlaceId>): Rejoining | null {
  const start = [...new Set(living)].flatMap((id) => board.place(id) ?? []);
  const keyOf = (places: HexPlace[]) => String(places.map(({ index }) => index).sort());
  const canRest = (place: HexPlace, at: number, all: HexPlace[]) =>
    all.indexOf(place) === at && (start.includes(place) || !taken.has(place.id));
  const movesTo = (places: HexPlace[]) =>
    start.flatMap((from, at) => (places[at] && places[at] !== from ? [{ from: from.id, to: places[at].id }] : []));

  const tried = new Set([keyOf(start)]);
  let layer = [start];
  for (let steps = 0; steps <= MOST_STEPS; steps++) {
    const ranked = layer.map((places) => ({ places, gaps: gapsIn(places) })).sort((a, b) => a.gaps - b.gaps);
    const unbroken = ranked.filter(({ places, gaps }) => !gaps && places.every(canRest));
    if (unbroken.length) return { steps, ways: unbroken.map(({ places }) => movesTo(places)) };
    layer = [];
    for (const { places } of ranked.slice(0, BREADTH)) {
      for (const [at, { hex }] of places.entries()) {
        for (const step of DIRECTIONS) {
          const to = board.at(add(hex, step));
          const next = to && !to.blocksMove ? places.with(at, to) : places;
          if (tried.size < tried.add(keyOf(next)).size) layer.push(next);
        }
      }
    }
  }
  return null;
}
