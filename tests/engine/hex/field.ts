import fc from "fast-check";
import { newLayout } from "../../../src/engine/boards/editing/presets";
import { painted } from "../../../src/engine/boards/editing/terrain-brush";
import { hexBoardOf } from "../../../src/engine/boards/hex/board";

/** Tests write hexes as [q, r] from the middle of the board. */
export type At = [number, number];

export const LAYOUTS = ["oddRows", "evenRows", "oddColumns", "evenColumns"] as const;

export const apart = ([q, r]: At, [x, y]: At) => (Math.abs(q - x) + Math.abs(r - y) + Math.abs(q + r - x - y)) / 2;
export const sorted = (list) => list.map(String).sort();

export const disc = (radius: number): At[] =>
  Array.from({ length: (2 * radius + 1) ** 2 }, (_, n): At => {
    const side = 2 * radius + 1;
    return [(n % side) - radius, Math.floor(n / side) - radius];
  }).filter((at) => apart(at, [0, 0]) <= radius);

export function field({ walls = [], water = [], smoke = [], hexLayout = "oddRows", size = 21 } = {}) {
  let layout = newLayout("hex", { ruleset: "sw25", columns: size, rows: size, hexLayout });
  const bare = hexBoardOf(layout);
  const middle = bare.places[(size >> 1) * (size + 1)].hex;
  const place = ([q, r]: At) => bare.at({ q: middle.q + q, r: middle.r + r });
  const cells = (list) => list.map(place).map(({ index }) => ({ x: index % size, y: Math.floor(index / size) }));
  layout = painted(layout, cells([...walls, ...smoke]), { blocksLine: true });
  layout = painted(layout, cells([...walls, ...water]), { blocksMove: true });
  const id = (at: At) => place(at).id;
  return {
    board: hexBoardOf(layout),
    id,
    name: (at: At) => place(at).name,
    at: (each: string): At => [bare.place(each).hex.q - middle.q, bare.place(each).hex.r - middle.r],
    figure: (name: string, at: At, rest = {}) => ({ id: name, place: id(at), foe: true, hinders: true, ...rest }),
  };
}

export const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 25, numRuns: 100 });
export const within = (radius: number) => fc.noBias(fc.constantFrom(...disc(radius)));
export const some = (each, most: number) => fc.array(each, { maxLength: most, size: "max" });

/** One of the twelve rotations and reflections. */
export const symmetry = fc.tuple(fc.nat(5), fc.boolean()).map(([turns, mirrored]) => ([q, r]: At): At => {
  let at: At = mirrored ? [r, q] : [q, r];
  for (let turn = 0; turn < turns; turn++) at = [0 - at[1], at[0] + at[1]];
  return at;
});

export const position = fc.record({
  from: within(4),
  units: some(fc.record({ at: within(6), foe: fc.nat(4).map(Boolean), hinders: fc.nat(4).map(Boolean) }), 10),
  walls: some(within(6), 8),
  hexLayout: fc.constantFrom(...LAYOUTS),
});

/** A position on its board, turned by `turn`. */
export function staged({ from, units, walls, hexLayout }, turn = (at: At) => at) {
  const ground = field({ walls: walls.map(turn), hexLayout });
  const figures = units.map(({ at, ...rest }, n) => ground.figure(`u${n}`, turn(at), rest));
  return { ...ground, figures, from: ground.id(turn(from)) };
}
