import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { linesBetween } from "../../../src/engine/boards/hex/lines";
import { Sight } from "../../../src/engine/boards/hex/sight";
import { english } from "../boards/sketch";
import { apart, disc, field, holds, LAYOUTS, position, sorted, staged, symmetry, within } from "./field";

const lines = ([q, r], [x, y]) => linesBetween({ q, r }, { q: x, r: y }).map((line) => line.map((h) => [h.q, h.r]));

/** The rulings, read as plainly as can be. */
function plainLines(from, to) {
  const steps = disc(1).filter((step) => apart(step, [0, 0]));
  const found = new Map();
  const length = apart(from, to);
  for (const u of steps) {
    for (const v of steps.filter((step) => apart(step, u) === 1)) {
      for (let b = 0, a = length; a >= b; a--, b++) {
        if ([0, 1].some((axis) => from[axis] + a * u[axis] + b * v[axis] !== to[axis])) continue;
        for (const p of [Math.floor(a / 2), Math.ceil(a / 2)]) {
          let at = from;
          const walk = [...Array(p).fill(u), ...Array(b).fill(v), ...Array(a - p).fill(u)];
          const line = walk.map(([q, r]) => (at = [at[0] + q, at[1] + r])).slice(0, -1);
          found.set(String(line), line);
        }
      }
    }
  }
  return [...found.values()];
}

function plainlySeen(from, to, foes, walls) {
  const shades = (unit, line, target) =>
    apart(unit, from) > 2 && apart(unit, target) > 0 && line.some((hex) => apart(hex, unit) <= 1);
  const covers = (unit, target) => plainLines(from, target).some((line) => shades(unit, line, target));
  return plainLines(from, to).some(
    (line) =>
      !line.some((hex) => walls.some((wall) => !apart(wall, hex))) &&
      !foes.some((foe) => shades(foe, line, to) && !covers(to, foe)),
  );
}

describe("lines", () => {
  it.each([
    ["1,0", [""]],
    ["3,0", ["1,0,2,0"]],
    ["1,1", ["0,1", "1,0"]],
    ["2,1", ["1,0,1,1"]],
    ["3,1", ["1,0,1,1,2,1", "1,0,2,0,2,1"]],
    ["4,2", ["1,0,2,0,2,1,2,2,3,2"]],
    ["2,2", ["0,1,1,1,2,1", "1,0,1,1,1,2"]],
  ])("to %s", (to, expected) => expect(sorted(lines([0, 0], to.split(",").map(Number)))).toEqual(expected));

  it("are the rulings' own, to every hex within 9", () => {
    for (const to of disc(9)) expect(sorted(lines([0, 0], to))).toEqual(sorted(plainLines([0, 0], to)));
  });

  it("from B to A are those from A to B reversed", () =>
    holds(within(15), within(15), (a, b) => {
      expect(sorted(lines(b, a))).toEqual(sorted(lines(a, b).map((line) => line.toReversed())));
    }));

  it("turn and mirror with their ends", () =>
    holds(within(15), within(15), symmetry, (a, b, turn) => {
      expect(sorted(lines(turn(a), turn(b)))).toEqual(sorted(lines(a, b).map((line) => line.map(turn))));
    }));
});

describe("cover", () => {
  function reason(to, foes, { hawkEye = false, friendly = false, ...terrain } = {}) {
    const { board, id, figure } = field(terrain);
    const figures = Object.entries(foes).map(([name, at]) => figure(name, at));
    const said = new Sight(board, figures, id([0, 0]), hawkEye).reason(id(to), friendly);
    const named = (_key, value) =>
      typeof value.unit === "string" && Object.keys(value).length === 1 ? value.unit : value;
    return english(JSON.parse(JSON.stringify(said, named)));
  }

  it("names who covers, and where", () => {
    expect(reason([6, 0], { Orc: [4, 0] })).toBe("Behind Orc: the line passes through it at O11");
    expect(reason([6, 0], { Orc: [3, 1] })).toBe("Behind Orc: the line passes next to it at N11");
    expect(reason([6, 0], {}, { smoke: [[1, 0]] })).toBe("Behind terrain: the line runs into it at L11");
    expect(
      reason(
        [3, 1],
        {},
        {
          walls: [
            [2, 0],
            [1, 1],
          ],
        },
      ),
    ).toMatch(/at M11, and the terrain at L12 blocks another line$/);
  });

  it("names the one most plainly in the way, of several", () => {
    expect(reason([8, 0], { Orc: [3, 1], Imp: [6, 0] })).toMatch(/^Behind Imp/);
    expect(reason([8, 0], { Orc: [3, 0] }, { walls: [[6, 0]] })).toMatch(/^Behind terrain/);
  });

  it("names the exception that lets a target be seen", () => {
    expect(reason([4, 0], { Orc: [2, 0] })).toMatch(/^In sight: Orc is within 2 hexes/);
    expect(reason([2, 1], { Orc: [1, 2] })).toMatch(/^In sight: this hex and Orc cover each other/);
    expect(reason([6, 0], { Orc: [4, 0] }, { hawkEye: true })).toBe("In sight: Hawk Eye sees past Orc");
    expect(reason([3, 1], {}, { walls: [[2, 0]] })).toBe("In sight: one clear line is enough");
    expect(reason([3, 0], {}, { water: [[2, 0]] })).toBe("In sight: the line is clear");
  });

  it("from terrain holds against Hawk Eye, and an ally is in mutual cover with nobody", () => {
    expect(reason([6, 0], {}, { hawkEye: true, walls: [[4, 0]] })).toMatch(/^Behind terrain/);
    expect(reason([2, 1], { Orc: [1, 2] }, { friendly: true })).toMatch(/^Behind Orc/);
  });

  it("is what the rulings say, for every hex", () => {
    const agrees = (given, hawkEye) => {
      const { board, figures, from, id } = staged(given);
      const sight = new Sight(board, figures, from, hawkEye);
      const unseen = new Set(sight.unseen());
      const foes = hawkEye ? [] : given.units.filter(({ foe }) => foe).map(({ at }) => at);
      const expected = disc(7).filter((to) => !plainlySeen(given.from, to, foes, given.walls));
      expect(disc(7).filter((to) => unseen.has(id(to)))).toEqual(expected);
      expect(disc(7).filter((to) => !sight.to(id(to)).visible)).toEqual(expected);
    };
    fc.assert(
      fc.property(
        position,
        fc.nat(5).map((die) => die === 3),
        agrees,
      ),
      { seed: 25, numRuns: 40 },
    );
  });

  it.each(LAYOUTS)("is what the rulings say at the edges of a board in %s", (hexLayout) => {
    const { board, at, figure } = field({ hexLayout, size: 7 });
    const foes = [0, 6, 21, 27, 45, 48].map((index) => at(board.places[index].id));
    const figures = foes.map((each, n) => figure(`u${n}`, each));
    for (const { id: from } of board.places.filter(({ index }) => index % 3 === 0)) {
      const expected = board.places.map(({ id }) => id).filter((to) => !plainlySeen(at(from), at(to), foes, []));
      expect(new Sight(board, figures, from).unseen()).toEqual(expected);
    }
  });

  it("turns and mirrors with the position, blockers and all", () =>
    holds(position, symmetry, within(7), (given, turn, to) => {
      const answers = (way, back) => {
        const { board, figures, from, id, at } = staged(given, way);
        const sight = new Sight(board, figures, from);
        const unseen = sight
          .unseen()
          .map(at)
          .filter((hex) => apart(hex, [0, 0]) <= 7);
        const blockers = sight
          .to(id(way(to)))
          .lines.map(({ blocker: by }) => by && [by.figure?.id, by.on, back(at(by.at))]);
        return [sorted(unseen.map(back)), sorted(blockers)];
      };
      const same = (hex) => hex;
      expect(answers(turn, same)).toEqual(answers(same, turn));
    }));
});
