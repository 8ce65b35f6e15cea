import fc from "fast-check";
import { expect, it } from "vitest";
import { areaOf, bend, whyIllegal } from "../../../src/engine/boards/hex/pierce";
import { field, holds, some, sorted, symmetry, within } from "./field";

const hexes = (line: string) => line.split(" ").map((each) => each.split(",").map(Number));
const cause = (refusal) => refusal?.key.split(".").at(-1);

function thrusting(kind, steps, terrain = {}) {
  const { board, id, at } = field(terrain);
  const thrust = { from: id([0, 0]), steps, kind };
  return {
    why: (route) => cause(whyIllegal(board, thrust, hexes(route).map(id))),
    area: (route) => sorted(areaOf(board, thrust, hexes(route).map(id)).map(at)),
    bent(points) {
      const { route, refusal } = bend(board, thrust, hexes(points).map(id));
      return cause(refusal) ?? route.map(at).join(" ");
    },
  };
}

it.each([
  ["1,0 2,0 2,1 3,1", undefined],
  ["1,0 2,0 3,0", "short"],
  ["1,0 2,0 3,0 4,0 5,0", "long"],
  ["1,0 3,0 4,0 5,0", "gap"],
  ["1,0 2,0 1,1 0,2", "sharp"],
  ["1,0 2,0 1,0 0,0", "sharp"],
  ["1,0 2,0 2,1 1,2", "sameWay"],
  ["1,0 1,1 2,1 2,2", "thirdBend"],
])("judges the 貫通 %s", (route, why) => expect(thrusting("pierce", 4).why(route)).toBe(why));

it("is ended by terrain of its own kind, and by the edge", () => {
  const [smoke, water] = [{ smoke: [[3, 0]] }, { water: [[3, 0]] }];
  expect(thrusting("pierce", 4, smoke).bent("1,0")).toBe("1,0 2,0");
  expect(thrusting("pierce", 4, smoke).why("1,0 2,0 3,0 4,0")).toBe("terrain");
  expect(thrusting("pierce", 4, water).bent("1,0")).toBe("1,0 2,0 3,0 4,0");
  expect(thrusting("charge", 4, water).bent("4,0")).toBe("1,0 2,0");
  expect(thrusting("charge", 4, smoke).bent("4,0")).toBe("1,0 2,0 3,0 4,0");
  expect(thrusting("pierce", 4, { walls: [[1, 0]] }).bent("2,0")).toBe("terrain");
  expect(thrusting("pierce", 999_999).bent("1,0").split(" ")).toHaveLength(10);
});

it("widens all but the last hex, less the user's and terrain", () => {
  expect(thrusting("pierce", 1).area("1,0")).toEqual(["1,0"]);
  expect(thrusting("pierce", 2, { walls: [[1, 1]] }).area("1,0 2,0")).toEqual(["0,1", "1,-1", "1,0", "2,-1", "2,0"]);
});

it.each([
  ["4,1", "1,0 2,0 2,1 3,1 4,1 5,1"],
  ["3,0 3,1", "1,0 2,0 3,0 3,1 3,2 3,3"],
  ["1,0 4,1", "1,0 1,1 2,1 3,1 4,1 5,1"],
  ["1,0 1,3 2,3 2,3", "1,0 1,1 1,2 1,3 2,3 3,3"],
  ["2,0 2,1 1,2", "sameWay"],
  ["3,0 1,2", "sharp"],
  ["1,0 1,1 2,1 2,2", "thirdBend"],
  ["0,0", "empty"],
])("bends a 貫通 through %s", (points, route) => expect(thrusting("pierce", 6).bent(points)).toBe(route));

it("ends a 突破 where it is pointed, within its range, and steers round terrain", () => {
  expect(thrusting("charge", 4).bent("2,1")).toBe("1,0 1,1 2,1");
  expect(thrusting("charge", 4, { walls: [[1, 1]] }).bent("2,1")).toBe("1,0 2,0 2,1");
  expect(thrusting("charge", 4).bent("5,0")).toBe("long");
});

it("can be bent into any legal route by clicking its bends", () =>
  holds(symmetry, fc.integer({ min: 1, max: 3 }), fc.nat(3), fc.nat(3), (turn, before, across, after) => {
    const corners = [
      [before, 0],
      [before, across],
      [before + after, across],
    ]
      .map(turn)
      .join(" ");
    const route = Array.from({ length: before + across + after }, (_, n) => {
      const slanted = Math.max(0, Math.min(across, n + 1 - before));
      return turn([n + 1 - slanted, slanted]);
    });
    for (const kind of ["pierce", "charge"]) expect(thrusting(kind, route.length).bent(corners)).toBe(route.join(" "));
  }));

it("turns and mirrors its verdicts and its area", () =>
  holds(some(within(1), 5), some(within(4), 4), symmetry, (steps, walls, turn) => {
    let at = [0, 0];
    const route = [[1, 0], ...steps].map(([q, r]) => (at = [at[0] + q, at[1] + r]));
    const [plain, turned] = [walls, walls.map(turn)].map((each) => thrusting("pierce", 4, { walls: each }));
    const [line, image] = [route, route.map(turn)].map((each) => each.join(" "));
    expect(turned.why(image)).toBe(plain.why(line));
    expect(turned.area(image)).toEqual(sorted(plain.area(line).flatMap(hexes).map(turn)));
  }));
