import { describe, expect, test } from "vitest";
import { withValue } from "../../../src/engine/basics/change";
import { HEX_LAYOUTS } from "../../../src/engine/boards/common/setup";
import { newLayout, setupOf } from "../../../src/engine/boards/editing/presets";
import { dropped, setUp } from "../../../src/engine/boards/editing/setup";
import { painted } from "../../../src/engine/boards/editing/terrain-brush";
import { facingBoardOf } from "../../../src/engine/boards/facing/board";
import { hexBoardOf } from "../../../src/engine/boards/hex/board";
import { distance } from "../../../src/engine/boards/hex/hex";
import { parseLayout } from "../../../src/engine/boards/parse";
import { anyBoardOf, boundsOf } from "../../../src/engine/boards/registry";
import { drawn, stroke } from "../editing/strokes";

const at = (layout, name) => {
  const { x, y } = anyBoardOf(layout).places.find((place) => place.name === name).centre;
  return [x, y];
};
const having = (layout, coat) => anyBoardOf(layout).places.flatMap((place) => (place[coat] ? place.name : []));

describe.each(HEX_LAYOUTS)("hexes in %s", (hexLayout) => {
  const layout = newLayout("hex", { hexLayout, columns: 7, rows: 6, hexSize: 80 });
  const board = hexBoardOf(layout);

  test("are neighbours exactly when their centres are one hex apart", () => {
    for (const a of board.places) {
      const near = board.places.filter(
        ({ centre }) => Math.abs(Math.hypot(centre.x - a.centre.x, centre.y - a.centre.y) - 80) < 0.01,
      );
      expect(board.places.filter((b) => distance(a.hex, b.hex) === 1)).toEqual(near);
      expect(board.neighbours(a.id).sort()).toEqual(near.map(({ id }) => id).sort());
    }
  });

  test("are found by their coordinates and by any point inside them, and lie within their bounds", () => {
    const bounds = boundsOf(layout);
    for (const place of board.places) {
      expect(board.indexAt(place.hex.q, place.hex.r)).toBe(place.index);
      for (const corner of place.shape.corners) {
        const [x, y] = [place.centre.x + corner.x * 0.98, place.centre.y + corner.y * 0.98];
        expect(board.placeAt({ x, y })).toBe(place);
        expect(x > bounds.x && y > bounds.y && x < bounds.x + bounds.width && y < bounds.y + bounds.height).toBe(true);
      }
    }
    expect([board.indexAt(-1, 0), board.placeAt({ x: 0, y: 0 })]).toEqual([-1, undefined]);
  });

  test("take a wide brush as a hexagon", () => {
    const wide = stroke(layout, { tool: "terrain", spread: 2 }, at(layout, "D4"));
    const middle = board.place("a:3,3").hex;
    expect(hexBoardOf(wide).places.filter((place) => place.blocksLine !== distance(place.hex, middle) <= 2)).toEqual(
      [],
    );
  });
});

test("one hex terrain replaces another, and erasing takes both coats", () => {
  const bare = newLayout("hex");
  const layout = drawn(
    bare,
    ["terrain", at(bare, "A1"), at(bare, "D1")],
    [{ tool: "terrain", terrain: "screen" }, at(bare, "B1")],
    [{ tool: "terrain", terrain: "gap" }, at(bare, "C1")],
    ["erase", at(bare, "D1")],
  );
  expect(having(layout, "blocksLine")).toEqual(["A1", "B1"]);
  expect(having(layout, "blocksMove")).toEqual(["A1", "C1"]);
});

test("a new layout of hexes keeps the terrain, and shrinking says what it drops", () => {
  const cells = [1, 15].map((x) => ({ x, y: 2 }));
  const layout = painted(newLayout("hex"), cells, { blocksLine: true, blocksMove: true });
  const turned = setUp(layout, { ...setupOf(layout), hexLayout: "evenColumns", hexSize: 60 });
  expect([having(turned, "blocksLine"), dropped(layout, turned)]).toEqual([["B3", "P3"], []]);
  const narrow = setUp(layout, { ...setupOf(layout), columns: 15 });
  expect(dropped(layout, narrow)).toEqual([
    { key: "JINKEI.setup.lost.hexes", values: { count: 12 } },
    { key: "JINKEI.setup.lost.terrain", values: { count: 1 } },
  ]);
  expect(setUp(layout, { ...setupOf(layout), kind: "mixed" }).maps).toEqual([]);
});

test("smoke and chaff lie together, and a battle marks a square as the brush does", () => {
  const bare = newLayout("facing");
  const chaffed = stroke(bare, { tool: "terrain", terrain: "chaff" }, at(bare, "I9"));
  const board = facingBoardOf(chaffed);
  const { layout } = withValue({ layout: chaffed }, board.pathOf("smoke", board.at(8, 8)), true);
  expect(layout).toEqual(stroke(chaffed, { tool: "terrain", terrain: "smoke" }, at(bare, "I9")));
  expect([having(layout, "smoke"), having(layout, "chaff")]).toEqual([["I9"], ["I9"]]);
  expect(board.neighbours("a:8,8")).toEqual(["a:8,7", "a:7,8"]);
});

test.each([
  ["tooLarge", { columns: 201 }],
  ["offMap", { blocksLine: ["16,0"] }],
  ["duplicate", { blocksMove: ["1,1", "1,1"] }],
  ["wrongType", { layout: "round" }],
])("refuses a hex map as %s", (cause, fields) => {
  const layout = newLayout("hex");
  const { reason } = parseLayout({ ...layout, maps: [{ ...layout.maps[0], ...fields }] });
  expect(reason.key).toBe(`JINKEI.board.invalid.${cause}`);
});

test("a mixed board refuses hexes", () => {
  expect(parseLayout({ ...newLayout("hex"), kind: "mixed" }).reason.key).toBe("JINKEI.board.invalid.notInMixed");
});
