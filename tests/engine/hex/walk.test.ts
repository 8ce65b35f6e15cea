import fc from "fast-check";
import { expect, it } from "vitest";
import { hexesIn } from "../../../src/engine/boards/hex/figures";
import { Walk } from "../../../src/engine/boards/hex/walk";
import { zoneOf } from "../../../src/engine/boards/hex/zone";
import { apart, disc, field, holds, position, sorted, staged, symmetry, within } from "./field";

function walking(foes, mover = {}, terrain = {}) {
  const { board, id, at, name, figure } = field(terrain);
  const figures = foes.map(([q, r, rest], n) => figure(`u${n}`, [q, r], rest));
  const walk = new Walk(board, figures, { from: id([0, 0]), steps: 5, ...mover, body: mover.body?.map(id) });
  const route = (to, via = []) => {
    const { places, refusal, stoppedBy } = walk.route(id(to), via.map(id));
    return {
      way: places.map(at).join(" "),
      why: refusal?.key.split(".").at(-1),
      ...refusal?.values,
      by: stoppedBy?.id,
    };
  };
  return { walk, route, id, at, name, zone: () => zoneOf(board, figures).map(at) };
}

it("rounds metres to hexes, half up", () => expect([1, 1.5, 4, 5, 10, 20].map(hexesIn)).toEqual([0, 1, 1, 2, 3, 7]));

it("stops on first entering the zone, and says who hindered it", () => {
  const { route, name } = walking([[3, 0]]);
  expect(route([2, 0])).toEqual({ way: "0,0 1,0 2,0" });
  expect(route([5, 0])).toMatchObject({ why: "hindered", by: "u0", way: "0,0 1,0 2,0", place: name([2, 0]) });
});

it("goes round the zone when it has the steps", () => {
  const { way, why } = walking([[3, 0]], { steps: 8 }).route([5, 0]);
  expect([way.split(" ").length - 1, why]).toEqual([7, undefined]);
});

it("has one hex a round when it starts hindered", () => {
  expect(
    walking([[1, 0]])
      .walk.ends()
      .flat().length,
  ).toBe(6);
  expect(walking([[1, 0]]).route([-2, 0])).toMatchObject({ why: "oneHex", way: "0,0 -1,0" });
  expect(walking([[1, 0]], { moved: 1 }).route([-1, 0])).toMatchObject({ why: "spent", way: "0,0" });
});

it("passes through anyone who does not hinder, and ends on allies only", () => {
  for (const { route } of [walking([[1, 0, { hinders: false }]]), walking([[1, 0]], { unhindered: true })]) {
    expect(route([2, 0])).toEqual({ way: "0,0 1,0 2,0" });
    expect(route([1, 0]).why).toBe("occupied");
  }
  expect(walking([[1, 0, { foe: false }]]).route([1, 0])).toEqual({ way: "0,0 1,0" });
  expect(
    walking([
      [1, 0, { hinders: false }],
      [0, 3, { foe: false }],
      [4, 0],
    ]).zone(),
  ).toHaveLength(7);
});

it("counts the way through waypoints, and stops at one in the zone", () => {
  expect(walking([]).route([2, 0], [[0, 2]]).way).toBe("0,0 0,1 0,2 1,1 2,0");
  expect(walking([], { steps: 3 }).route([2, 0], [[0, 2]])).toMatchObject({ why: "tooFar", away: 4, most: 3 });
  expect(walking([[0, 3]]).route([2, 0], [[0, 2]])).toMatchObject({ why: "hindered", way: "0,0 0,1 0,2" });
});

it("is barred by water and not by smoke", () => {
  const ring = disc(1).filter((hex) => apart(hex, [0, 0]));
  expect(walking([], {}, { water: ring }).route([1, 0]).why).toBe("terrain");
  expect(walking([], {}, { water: ring }).route([2, 0]).why).toBe("noRoute");
  expect(walking([], {}, { smoke: ring }).route([2, 0]).why).toBeUndefined();
});

it("moves a monster's hexes together", () => {
  const body = [[1, 0]];
  expect(walking([[4, 0]], { body }).route([2, 0]).why).toBeUndefined();
  expect(walking([[2, 0]], { body }).walk.startsHindered).toBe(true);
  expect(walking([[2, 0]], { body }).route([1, 0]).why).toBe("occupied");
  expect(walking([], { body }, { walls: [[3, 0]] }).route([2, 0]).why).toBe("terrain");
  expect(walking([], { body, steps: 20 }).route([10, 0]).why).toBe("overhangs");
});

it("cuts a route short where an enemy that was not known of stops it", () => {
  const followed = (foes) => {
    const { walk, id, at } = walking(foes);
    return walk
      .follow([0, 1, 2, 3].map((q) => id([q, 0])))
      .map(at)
      .at(-1);
  };
  expect([[], [[2, 1]], [[1, 0]], [[3, 0, { hinders: false }]]].map(followed)).toEqual([
    [3, 0],
    [2, 0],
    [0, 0],
    [2, 0],
  ]);
});

it("finds a legal route to each hex in reach, and refuses every other", () =>
  holds(position, fc.nat(6), (given, steps) => {
    const { board, figures, from, id, at } = staged(given);
    const walk = new Walk(board, figures, { from, steps });
    const reach = new Map(walk.ends().flatMap((ring, steps) => ring.map((id) => [id, steps])));
    for (const to of disc(6).filter(([q, r]) => (q + 2 * r + steps) % 5 === 0)) {
      const { places, refusal } = walk.route(id(to));
      expect(refusal ? undefined : places.length - 1).toBe(reach.get(id(to)));
      if (refusal) continue;
      const hexes = places.map(at);
      expect(hexes.slice(1).every((hex, n) => apart(hex, hexes[n]) === 1)).toBe(true);
      const hinderers = given.units.filter(({ foe, hinders }) => foe && hinders);
      expect(hexes.slice(1, -1).some((hex) => hinderers.some((unit) => apart(unit.at, hex) <= 1))).toBe(false);
    }
  }));

it("turns and mirrors its reach and its refusals with the position", () =>
  holds(position, symmetry, fc.nat(6), within(6), (given, turn, steps, to) => {
    const answers = (way, back) => {
      const { board, figures, from, id, at } = staged(given, way);
      const walk = new Walk(board, figures, { from, steps });
      const reach = walk.ends().flatMap((ring, steps) => ring.map((id) => [back(at(id)), steps]));
      return [sorted(reach), walk.route(id(way(to))).refusal?.key];
    };
    const same = (hex) => hex;
    expect(answers(turn, same)).toEqual(answers(same, turn));
  }));
