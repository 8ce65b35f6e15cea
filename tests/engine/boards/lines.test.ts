import { describe, expect, test } from "vitest";
import { newLayout, rowsLayout } from "../../../src/engine/boards/editing/presets";
import { painted } from "../../../src/engine/boards/editing/terrain-brush";
import { anyBoardOf } from "../../../src/engine/boards/registry";
import { FIELD } from "../../../src/engine/rulesets/angelfall/board";
import { blockMap, cellMap, english, layoutOf, path, squareMap } from "./sketch";

const room = blockMap(`
  +-+-+-+-+
  |. .|. .|
  + + + + +
  o. . # .|
  +-+-+-+-+`);
const cells = cellMap({ a: {}, b: {}, c: {}, d: {}, up: { x: 300, y: -900 }, island: {} });
const paths = [path("a", "b"), path("b", "up"), path("b", "c", "closed"), path("c", "d", "oneWay")];

const LAYOUTS = {
  square: layoutOf(squareMap(6, 5)),
  block: layoutOf(room),
  sugoroku: layoutOf(cells, { paths }),
  ranks: newLayout("ranks"),
  mixed: layoutOf([squareMap(5, 3), { ...room, name: "Hut", x: 200, y: 200, size: 100 }, cellMap({ tower: {} })], {
    paths: [path("s:0,0", "tower")],
  }),
  hex: painted(newLayout("hex", { columns: 6, rows: 5 }), [{ x: 1, y: 0 }], { blocksMove: true }),
  facing: newLayout("facing", { columns: 6, rows: 5 }),
  rows: rowsLayout("angelfall", FIELD),
};

/** A board that is asked, and answers, in the English names of its places. */
function named(layout) {
  const board = anyBoardOf(layout);
  const id = (name) => board.places.find((place) => english(place.name) === name)?.id ?? name;
  const names = (ids) => ids.map((each) => english(board.place(each)?.name)).join(" ");
  return {
    distance: (from, to, atMost) => board.distance(id(from), id(to), atMost),
    canStep: (from, to) => board.canStep(id(from), id(to)),
    within: (from, limit) => names(board.within(id(from), limit)),
    between: (from, to) => names(board.between(id(from), id(to))),
    beyond: (from, through, steps) => names(board.beyond(id(from), id(through), steps)),
  };
}

describe.each(Object.entries(LAYOUTS))("on a %s board", (_, layout) => {
  const board = anyBoardOf(layout);
  const ids = board.places.map(({ id }) => id);
  const pairs = ids.flatMap((a) => ids.filter((b) => b !== a && board.distance(a, b) !== null).map((b) => [a, b]));
  const isRunOfSteps = (line) =>
    new Set(line).size === line.length && line.slice(1).every((id, at) => board.neighbours(line[at]).includes(id));

  test("a search that is bounded finds every distance within its bound", () => {
    for (const atMost of [1, 10, 25]) {
      const near = pairs.filter(([a, b]) => board.distance(a, b) <= atMost);
      expect(near.filter(([a, b]) => board.distance(a, b, atMost) !== board.distance(a, b))).toEqual([]);
    }
  });

  test("a distance is the same both ways", () => {
    expect(pairs.filter(([a, b]) => board.distance(a, b) !== board.distance(b, a))).toEqual([]);
    expect(ids.filter((id) => board.distance(id, id) !== 0)).toEqual([]);
  });

  test("a line and the way on past it are one run of steps", () => {
    const line = ([a, b]) => [a, ...board.between(a, b), b, ...board.beyond(a, b, Infinity)];
    expect(pairs.map(line).filter((each) => !isRunOfSteps(each))).toEqual([]);
  });

  test("a step leads only to a neighbour", () => {
    expect(pairs.filter(([a, b]) => board.canStep(a, b) && !board.neighbours(a).includes(b))).toEqual([]);
  });

  test("there is no way from a place to itself, or to one off the board", () => {
    const [id] = ids;
    expect([board.between(id, id), board.beyond(id, id, 3)]).toEqual([[], []]);
    expect([board.between(id, "nowhere"), board.beyond("nowhere", id, 3)]).toEqual([[], []]);
    expect([board.distance(id, "nowhere"), board.canStep(id, "nowhere")]).toEqual([null, false]);
    expect(board.within("nowhere", Infinity)).toEqual([]);
  });
});

test("squares are 10 m across and 15 m from corner to corner", () => {
  const board = named(LAYOUTS.square);
  expect(board.distance("A1", "C2")).toBe(25);
  expect(board.within("A1", 15)).toBe("A1 B1 A2 B2");
  expect(board.between("A1", "D4")).toBe("B2 C3");
  expect(board.beyond("A1", "B2", 2)).toBe("C3 D4");
  expect(board.beyond("A2", "D2", 9)).toBe("E2 F2");
});

test("a block map's walls stop a step, but not a distance or a line", () => {
  const board = named(LAYOUTS.block);
  expect(board.distance("A1", "D2")).toBe(20);
  expect(board.beyond("A1", "B1", 9)).toBe("C1 D1");
  expect([board.canStep("A1", "B1"), board.canStep("B1", "C1"), board.canStep("B2", "C2")]).toEqual([
    true,
    false,
    false,
  ]);
});

test("cells are measured along their paths, and a line takes the straightest", () => {
  const board = named(LAYOUTS.sugoroku);
  expect([board.distance("a", "d"), board.distance("a", "island")]).toEqual([60, null]);
  expect(board.within("a", 40)).toBe("a b c up");
  expect([board.between("up", "d"), board.between("a", "island")]).toEqual(["b c", ""]);
  expect(board.beyond("a", "b", 9)).toBe("c d");
  expect([board.canStep("b", "c"), board.canStep("c", "d"), board.canStep("d", "c")]).toEqual([false, true, false]);
});

test("the two front ranks are 0 m apart, and still one step", () => {
  const board = anyBoardOf(LAYOUTS.ranks);
  expect(board.within("a:party-0", 0)).toEqual(["a:party-0", "a:enemy-0"]);
  expect(board.distance("a:party-2", "a:enemy-1")).toBe(50);
  expect(board.beyond("a:party-0", "a:enemy-0", 9)).toEqual(["a:enemy-1", "a:enemy-2"]);
});

test("a mixed board measures from one map to another", () => {
  const board = named(LAYOUTS.mixed);
  expect(board.distance("tower", "A3")).toBe(40);
  expect(board.between("tower", "A3")).toBe("A1 A2");
  expect([board.canStep("A2", "Hut A2"), board.canStep("A2", "Hut A1")]).toEqual([true, false]);
});

test("hexes are counted in steps", () => {
  const board = named(LAYOUTS.hex);
  expect(board.distance("A1", "C3")).toBe(3);
  expect(board.within("A1", 1)).toBe("A1 B1 A2");
  expect(board.beyond("A1", "A2", 9)).toBe("B3 B4 C5");
  expect(board.beyond("A3", "E3", 9)).toBe("F3");
  expect([board.canStep("A1", "A2"), board.canStep("A1", "B1")]).toEqual([true, false]);
});

test("a facing board has no diagonal step, and a line does not slide along its edge", () => {
  const board = named(LAYOUTS.facing);
  expect(board.distance("A1", "C3")).toBe(4);
  expect(board.between("A1", "C2")).toBe("B1 B2");
  expect(board.beyond("A2", "E2", 9)).toBe("F2");
  expect(board.canStep("A1", "B2")).toBe(false);
});

test("rows are counted in steps", () => {
  const board = anyBoardOf(LAYOUTS.rows);
  expect(board.distance("a:partyBack", "a:enemyBack")).toBe(3);
  expect(board.between("a:enemyBack", "a:partyBack")).toEqual(["a:enemyFront", "a:partyFront"]);
  expect(board.beyond("a:partyFront", "a:enemyFront", 9)).toEqual(["a:enemyBack"]);
});
