import { expect, test } from "vitest";
import { newLayout } from "../../src/engine/boards/editing/presets.ts";
import { blockMap, cellMap, path, squareMap } from "../engine/boards/sketch.ts";
import { blockPoint, chooseBoard, closeTools, drawRoom, onCanvas, openTools, placeGate } from "./drawing.ts";
import { sitDown, snapshot } from "./playing.ts";

const [REI, AKARI] = ["Rei Hayami", "Akari Homura"];

test("two rooms are drawn, the door is opened, and a blast through the wall is undone", async () => {
  const cast = [
    ["caster", { x: 700, y: 300 }],
    ["trooper", { x: 900, y: 700 }],
  ];
  const { table, gm, player } = await sitDown({ layout: null, cast, combat: "ready" }, { generation: 14 });
  await chooseBoard(gm.page, "block", { columns: 6, rows: 3, x: 200, y: 200 });
  await openTools(gm.page);
  await drawRoom(gm.page, [0, 0], [3, 3], "fragile");
  await drawRoom(gm.page, [3, 0], [6, 3], "fragile");
  await placeGate(gm.page, [3, 0.5]);
  await closeTools(gm.page);
  await gm.tracker("[data-press=start]");
  await gm.tracker("[data-press=next]");
  const door = () => table.documents().scenes[0].walls.find((wall) => wall.door);

  await player.pressOnSheet(AKARI, "Spark ring");
  expect(await player.page.textContent(".jk-prospects")).toMatch(/blocked by the fragile wall between C2 and D2/);
  await player.click(".jk-aim [data-press=cancel]");
  await player.closeSheets();

  await player.clickAt(await onCanvas(player.page, await blockPoint(player.page, [3, 0.5])));
  expect(door().ds).toBe(1);
  expect(await player.card()).toContain("opens");
  await player.clickAt(await onCanvas(player.page, await blockPoint(player.page, [3, 0.5])));
  expect(await player.notices()).toContain("The minor action is spent.");
  expect(door().ds).toBe(1);

  await player.drag(AKARI, "A1");
  const before = await snapshot(gm);
  const walls = table.documents().scenes[0].walls;
  await player.pressOnSheet(AKARI, "Fire Bloom");
  await player.clickPlace("C3");
  expect(await player.overlayText()).toContain("−2");
  await gm.dice(...Array(12).fill(6));
  await player.click(".jk-aim [data-press=confirm]");
  expect(await gm.card()).toContain("Broken:");
  const opaque = (list) => list.filter(({ sight }) => sight).length;
  expect(opaque(table.documents().scenes[0].walls)).toBeLessThan(opaque(walls));

  await gm.tracker("[data-press=undo]");
  const byId = (list) => list.toSorted((a, b) => a._id.localeCompare(b._id));
  const sorted = (world) => ({
    ...world,
    scenes: world.scenes.map((scene) => ({ ...scene, walls: byId(scene.walls) })),
  });
  expect(sorted(await snapshot(gm))).toEqual(sorted(before));
}, 300_000);

test("in ranks, an emptied row is filled at once, and a thinned one by choice at cleanup", async () => {
  const frail = (name) => ({ name, delta: { system: { hp: { value: 1 } } } });
  const cast = [
    ["swordsman", "a:party-0"],
    ["shooter", "a:party-1"],
    ["trooper", "a:enemy-0", frail("First")],
    ["trooper", "a:enemy-1", frail("Second")],
    ["trooper", "a:enemy-2", frail("Third")],
  ];
  const { gm, player } = await sitDown({ layout: newLayout("ranks"), cast });

  await player.drag(REI, "party-2");
  expect(await player.notices()).toContain("no row may outnumber the one before it");
  await gm.dice(6, 6, 2, 2, 3, 3);
  await player.attack(REI, "Rifle", "First");
  expect(await player.card()).toContain("the rows behind it advance");
  expect([await gm.placeOf("Second"), await gm.placeOf("Third")]).toEqual(["a:enemy-0", "a:enemy-1"]);

  // The GM's own hand leaves the party with one in front and two behind.
  await player.tracker("[data-button=next]");
  await gm.page.evaluate(async () => {
    const rei = canvas.scene.tokens.getName("Rei Hayami");
    const [twin] = await canvas.scene.createEmbeddedDocuments("Token", [
      { ...rei.toObject(), name: "Twin", y: rei.y + 120 },
    ]);
    await twin.toggleCombatant();
  });
  for (let turn = 0; turn < 4; turn++) await gm.tracker("[data-button=next]");
  await player.click('.jk-asking [data-choice]:has-text("Twin")');
  expect([await gm.placeOf("Twin"), await gm.placeOf(REI)]).toEqual(["a:party-0", "a:party-1"]);
  expect(await gm.trackerText()).toContain("Next round");
}, 300_000);

test("on a mixed board, a move and a shot cross the joins", async () => {
  const hut = blockMap(
    `
    +-+-+
    o. .|
    + + +
    |. .|
    +-+-+`,
    { name: "Hut", x: 1400, y: 600, size: 100 },
  );
  const maps = [cellMap({ Hill: { x: 400, y: 700 } }), squareMap(4, 3, { x: 800, y: 400 }), hut];
  const layout = { ...newLayout("mixed"), maps, paths: [path("Hill", "s:0,1")] };
  const cast = [
    ["shooter", "c:Hill"],
    ["trooper", "b:0,0"],
    ["seer", "b:1,1"],
  ];
  const { table, gm, player } = await sitDown({ layout, cast });

  await player.drag(REI, "B2", { drop: false });
  expect(await player.overlayText()).toContain("Full move, 30 m");
  await player.page.mouse.up();
  await table.settle();
  expect(await gm.placeOf(REI)).toBe("s:1,1");

  await player.pressOnSheet(REI, "Rifle");
  expect(await player.page.textContent('[data-prospect]:has-text("Frost Seer")')).toMatch(/wall/);
  await player.clickToken("Trooper");
  await gm.dice(5, 5, 2, 2, 3, 3);
  await player.click(".jk-aim [data-press=confirm]");
  expect(await gm.hp("Trooper")).toBe(20 - (3 + 3 + 2 + 6 - 4));
}, 300_000);
