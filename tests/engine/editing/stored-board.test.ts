import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { setEdges } from "../../../src/engine/boards/block/editing";
import { cellsOf } from "../../../src/engine/boards/common/paint";
import { DEFAULT_BRUSH } from "../../../src/engine/boards/editing/brush";
import { applyPatch, diff, invert } from "../../../src/engine/boards/editing/patch";
import { newLayout } from "../../../src/engine/boards/editing/presets";
import { layoutInPieces, readStoredLayout, StoredBoard } from "../../../src/engine/boards/editing/stored-board";
import { edgeStyle } from "../../../src/engine/boards/editing/strokes";
import { painted } from "../../../src/engine/boards/editing/terrain-brush";
import { parseLayout } from "../../../src/engine/boards/parse";
import { BOARDS } from "../../../src/engine/boards/registry";
import { removeCell } from "../../../src/engine/boards/sugoroku/editing";
import { VERSION } from "../../../src/engine/stored/version";
import { savedWorld } from "../../worlds/saved";
import { cellMap, layoutOf } from "../boards/sketch";
import { drawn, stroke } from "./strokes";

/** As Foundry merges an update, after it has crossed the network. */
const merged = (stored, changes) =>
  JSON.parse(JSON.stringify({ ...stored, ...changes, pieces: { ...stored.pieces, ...changes.pieces } }));

/** The order of a block map's walls and squares is not stored. */
function inOneOrder(layout) {
  const sorted = (items) => items.toSorted((a, b) => a.x - b.x || a.y - b.y || a.side.localeCompare(b.side));
  const sort = (map) => (map.edges ? { ...map, edges: sorted(map.edges), squares: sorted(map.squares) } : map);
  return { ...layout, maps: layout.maps.map(sort) };
}

/** A scene's flag and the page that follows it. `write` gives the bytes that it sent. */
function sceneWith(layout) {
  const board = new StoredBoard();
  const scene = {
    stored: merged({}, layoutInPieces(layout)),
    read: () => board.read(scene.stored).value,
    write(next) {
      scene.read();
      const changes = board.changesTo(next);
      scene.stored = merged(scene.stored, changes);
      return JSON.stringify(changes).length;
    },
  };
  return scene;
}

const point = fc.tuple(fc.integer({ min: -100, max: 1500 }), fc.integer({ min: -100, max: 1500 }));

test.each(["sugoroku", "block", "mixed", "hex", "facing"])("a %s board reads back after strokes and undos", (kind) => {
  const step = fc.tuple(fc.constantFrom(...BOARDS[kind].tools), fc.array(point, { minLength: 1, maxLength: 3 }));
  const property = fc.property(fc.array(step, { minLength: 15, maxLength: 25 }), (steps) => {
    const scene = sceneWith(newLayout(kind));
    const history = [];
    for (const [tool, points] of steps) {
      const before = scene.read();
      const after = stroke(before, tool, ...points);
      history.push({ before, patch: JSON.parse(JSON.stringify(diff(before, after))) });
      scene.write(after);
      expect(inOneOrder(scene.read())).toEqual(inOneOrder(after));
      expect(readStoredLayout(scene.stored).value).toEqual(scene.read());
      expect(Object.keys(scene.stored.pieces).join()).not.toContain(".");
    }
    for (const { before, patch } of history.reverse()) {
      scene.write(applyPatch(scene.read(), invert(patch)).layout);
      expect(scene.read()).toEqual(before);
    }
  });
  fc.assert(property, { seed: 11, numRuns: 20 });
});

describe("the bytes of a stroke and of its undo", () => {
  function bytesOf(layout, change) {
    const scene = sceneWith(layout);
    const before = scene.read();
    const after = change(before);
    const sent = scene.write(after);
    return [sent, scene.write(applyPatch(scene.read(), invert(diff(before, after))).layout)];
  }

  const grid = (kind, side) => newLayout(kind, { columns: side, rows: side, x: 0, y: 0 });
  const everySquare = (side) => cellsOf({ columns: side, rows: side });
  function walled(side) {
    const layout = grid("block", side);
    const spots = everySquare(side).flatMap((square) => ["east", "south"].map((side) => ({ ...square, side })));
    return { ...layout, maps: [setEdges(layout.maps[0], spots, edgeStyle(DEFAULT_BRUSH, "wall"))] };
  }
  const coated = (kind, coat) => (side) => painted(grid(kind, side), everySquare(side), { [coat]: true });
  const chain = (count) =>
    layoutOf(cellMap(Object.fromEntries(everySquare(count).map(({ x, y }) => [`${x}-${y}`, {}]))));

  test.each([
    ["a door among walls", walled, [20, 200], (layout) => stroke(layout, "gate", [1000, 900])],
    ["a wall rubbed out", walled, [20, 200], (layout) => stroke(layout, "erase", [1000, 900])],
    ["a square", walled, [20, 200], (layout) => stroke(layout, "paint", [900, 900])],
    ["a hex", coated("hex", "blocksMove"), [20, 200], (layout) => stroke(layout, "erase", [900, 900])],
    ["smoke", coated("facing", "smoke"), [20, 200], (layout) => stroke(layout, "erase", [1900, 1900])],
    ["the first cell", chain, [6, 22], (layout) => removeCell(layout, `${layout.maps[0].id}:0-0`)],
  ])("do not grow with the board: %s", (_what, build, sides, change) => {
    const [small, large] = sides.map((side) => bytesOf(build(side), change));
    expect(large).toEqual(small);
    expect(Math.min(...large)).toBeGreaterThan("{}".length);
    expect(Math.max(...large)).toBeLessThan(2000);
  });

  test("stay small as cells that were taken from the middle come back", () => {
    const scene = sceneWith(chain(10));
    const patches = scene
      .read()
      .maps[0].cells.slice(10, 60)
      .map(({ id }) => {
        const before = scene.read();
        scene.write(removeCell(before, `${before.maps[0].id}:${id}`));
        return diff(before, scene.read());
      });
    const sent = patches.reverse().map((patch) => scene.write(applyPatch(scene.read(), invert(patch)).layout));
    expect(Math.max(...sent)).toBeLessThan(1000);
    expect(scene.read()).toEqual(chain(10));
  });
});

test("the boards of 0.1.0 read as they are, and the same once in pieces", () => {
  const stored = savedWorld("0.1.0").world.scenes.map(({ flags }) => flags.jinkei.layout);
  expect(stored).toHaveLength(5);
  for (const whole of stored) {
    const { value } = readStoredLayout(whole);
    expect(value).toEqual({ ...whole, version: VERSION });
    expect(inOneOrder(readStoredLayout(layoutInPieces(value)).value)).toEqual(inOneOrder(value));
  }
});

const floor = newLayout("block", { x: 0, y: 0 });
const room = stroke(floor, "room", [0, 0], [400, 400]);

test("a whole board that is merged over pieces is read alone, and its first change clears them", () => {
  const scene = sceneWith(room);
  const other = stroke(floor, "wall", [1200, 1100]);
  scene.stored = merged(scene.stored, other);
  expect(scene.read()).toEqual(other);
  scene.write(other);
  expect(scene.read()).toEqual(other);
  expect(Object.values(scene.stored.pieces).filter(Boolean)).toHaveLength(1);
});

test.each([
  ["[{", "notPiece", "pieces.edges:a:0"],
  ["{}", "notPiece", "pieces.edges:a:0"],
  [7, "notPiece", "pieces.edges:a:0"],
  ['[{"at":7}]', "notPiece", "pieces.edges:a:0"],
  ['[{"at":"0,0,east 1,0,up"}]', "wrongType", "pieces.edges:a:0.side"],
  ['[{"at":"0,0,east","type":"moat"}]', "wrongType", "pieces.edges:a:0.type"],
])("the piece %s is refused by its key, and read once it is mended", (json, key, field) => {
  const sound = merged({}, layoutInPieces(room));
  const board = new StoredBoard();
  const before = board.read(sound);
  const { reason } = board.read(merged(sound, { pieces: { "edges:a:0": json } }));
  expect(reason).toMatchObject({ key: `JINKEI.board.invalid.${key}`, values: { field } });
  expect(board.read(sound)).toEqual(before);
});

test("a board is still read after two referees have written a path and the removal of its cell", () => {
  const cells = drawn(newLayout("sugoroku"), ["cell", [300, 300]], ["cell", [900, 300]]);
  const stored = merged({}, layoutInPieces(cells));
  const board = new StoredBoard();
  board.read(stored);
  const erased = stroke(cells, "erase", [900, 300]);
  const joined = stroke(cells, "path", [300, 300], [900, 300]);
  const both = [erased, joined].map((layout) => board.changesTo(layout)).reduce(merged, stored);
  expect(board.read(both).value).toEqual(erased);
  expect(parseLayout({ ...erased, paths: joined.paths }).ok).toBe(false);
});
