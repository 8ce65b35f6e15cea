import fc from "fast-check";
import { expect, it } from "vitest";
import { piecesOf, rejoin } from "../../../src/engine/boards/hex/parts";
import { apart, disc, field, some, sorted, symmetry, within } from "./field";

const pieces = (list) => piecesOf(list.map(([q, r]) => ({ q, r }))).length;
const row = (...columns) => columns.map((q) => [q, 0]);

function rejoined(living, taken = [], terrain = {}) {
  const { board, id, at } = field(terrain);
  const found = rejoin(board, living.map(id), new Set(taken.map(id)));
  const after = (way) => living.map((hex) => at(way.find(({ from }) => from === id(hex))?.to ?? id(hex)));
  return found && { steps: found.steps, ends: found.ways.map(after) };
}

it("counts the pieces of a monster", () => {
  expect([row(0, 0), row(0, 2, 1), row(0, 2), row(0, 1, 3, 5)].map(pieces)).toEqual([1, 1, 2, 3]);
});

it("closes the gap in a row of three from either end", () => {
  const { steps, ends } = rejoined(row(-1, 1));
  expect([steps, sorted(ends)]).toEqual([1, ["-1,0,0,0", "0,0,1,0"]]);
});

it("leaves a whole monster alone, and pulls in a long one", () => {
  expect(rejoined(row(0, 1))).toEqual({ steps: 0, ends: [row(0, 1)] });
  expect(rejoined(row(-3, -2, -1, 1, 2, 3)).steps).toBe(3);
});

it("keeps out of hexes that are taken, and gives up when walled apart", () => {
  expect(rejoined(row(-1, 1), row(0)).steps).toBe(2);
  const walls = disc(1).filter((hex) => apart(hex, [0, 0]));
  expect(rejoined(row(0, 2), [], { walls })).toBeNull();
});

it("takes as few steps as any arrangement needs, however the position is turned", () => {
  const three = fc.uniqueArray(within(2), { minLength: 3, maxLength: 3, selector: String });
  const isFewest = (living, others, turn) => {
    const taken = others.filter((hex) => living.every((each) => apart(each, hex)));
    const free = disc(3).filter((hex) => taken.every((each) => apart(each, hex)));
    let fewest = Infinity;
    for (const a of free) {
      for (const b of free) {
        for (const c of free.filter((hex) => a !== b && hex !== a && hex !== b && apart(a, b) <= 2)) {
          const steps = apart(a, living[0]) + apart(b, living[1]) + apart(c, living[2]);
          if (steps < fewest && pieces([a, b, c]) === 1) fewest = steps;
        }
      }
    }
    const [plain, turned] = [rejoined(living, taken), rejoined(living.map(turn), taken.map(turn))];
    expect(plain.steps).toBe(fewest);
    expect(sorted(turned.ends.map(sorted))).toEqual(sorted(plain.ends.map((end) => sorted(end.map(turn)))));
  };
  fc.assert(fc.property(three, some(within(2), 3), symmetry, isFewest), { seed: 25, numRuns: 30 });
});
