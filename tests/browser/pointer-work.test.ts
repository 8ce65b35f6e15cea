import { expect, onTestFinished, test } from "vitest";
import { newLayout } from "../../src/engine/boards/editing/presets.ts";
import { worldOf } from "../../tools/preview/world.ts";
import { layoutOf, squareMap } from "../engine/boards/sketch.ts";
import { GM } from "../stand-in/server.ts";
import { handsOn } from "./hands.ts";
import { openTable, screenPoint, tokenPoint } from "./table.ts";

const SIDE = 40;
const STORM = { timing: "major", attack: "rc", range: "sight", area: "scene" };
const size = { columns: SIDE, rows: SIDE };
const STAGES = [
  {
    name: "Hexes",
    layout: newLayout("hex", { ruleset: "sw25", ...size }),
    cast: [
      ["sw25Archer", "a:12,12", { name: "Hero" }],
      ["sw25Brute", "a:16,12", { name: "Foe" }],
    ],
  },
  {
    name: "Facing",
    layout: newLayout("facing", { ruleset: "mecha", ...size }),
    cast: [
      ["mechaKestrel", "a:12,12", { name: "Hero" }],
      ["mechaMortar", "a:16,12", { name: "Foe" }],
    ],
  },
  {
    name: "Squares",
    layout: layoutOf({ ...squareMap(SIDE, SIDE), size: 100 }),
    cast: [
      ["swordsman", "s:8,8", { name: "Hero" }],
      ["trooper", "s:12,8", { name: "Foe" }],
    ],
  },
];

/**
 * Moves the pointer along a line with no pause, so that no timer runs, and counts what that costs. A rebuild of the battle
 * reads every unit's items, and every figure that is drawn is a shape.
 */
async function sweep({ page }, from, to, buttons = 0) {
  const ends = [await screenPoint(page, from), await screenPoint(page, to)];
  return page.evaluate(
    async ([[a, b], held]) => {
      const work = (window.work = { rebuilds: 0, shapes: 0, most: 0 });
      for (let step = 1; step <= 20; step++) {
        const [clientX, clientY] = ["x", "y"].map((axis) => a[axis] + ((b[axis] - a[axis]) * step) / 20);
        const move = { clientX, clientY, buttons: held, pointerId: 1, pointerType: "mouse", bubbles: true };
        const before = work.shapes;
        canvas.app.view.dispatchEvent(new PointerEvent("pointermove", move));
        await Promise.resolve();
        work.most = Math.max(work.most, work.shapes - before);
      }
      return { ...work };
    },
    [ends, buttons],
  );
}

test("a moving pointer never rebuilds the battle, and the whole board is drawn only once it rests", async () => {
  const world = worldOf("en", STAGES);
  for (const scene of world.scenes) Object.assign(scene, { width: 4600, height: 4600 });
  const sword = world.actors.find(({ _id }) => _id === world.scenes[2].tokens[0].actorId);
  sword.items.push({ name: "Storm", type: "ability", _id: "storm".padEnd(16, "z"), system: STORM });
  const table = await openTable({ systemDir: process.env.JINKEI_DIST, world });
  onTestFinished(async () => {
    await table.close();
    expect(table.errors).toEqual([]);
  });
  const gm = handsOn(table, await table.join(GM));
  const { page } = gm;
  await page.evaluate(() => {
    window.work = { rebuilds: 0, shapes: 0 };
    const { drawShape } = PIXI.Graphics.prototype;
    PIXI.Graphics.prototype.drawShape = function (...args) {
      window.work.shapes++;
      return drawShape.apply(this, args);
    };
  });
  const rested = () => table.settle().then(() => page.evaluate(() => window.work));

  async function enter(name) {
    await page.evaluate((scene) => game.scenes.getName(scene).activate(), name);
    await table.settle();
    await page.evaluate(() => {
      const { items } = canvas.scene.tokens.getName("Foe").actor;
      items.values = () => (window.work.rebuilds++, Map.prototype.values.call(items));
    });
    await gm.clickToken("Hero");
    const [hero, foe] = [await tokenPoint(page, "Hero"), await tokenPoint(page, "Foe")];
    return { hero, foe, beyond: { x: foe.x + 400, y: foe.y + 300 } };
  }

  async function expectLight(from, to, buttons) {
    const work = await sweep(gm, from, to, buttons);
    expect(work.rebuilds).toBe(0);
    expect(work.most).toBeLessThan(SIDE ** 2 / 4);
    return work;
  }

  // On hexes, a hover draws lines, and a drag draws its route at once and the cover from there later.
  const hexes = await enter("Hexes");
  // The party strikes first.
  await gm.dice(6, 6);
  await gm.tracker("[data-press=start]");
  expect((await rested()).rebuilds).not.toBe(0);
  expect((await expectLight(hexes.hero, hexes.beyond)).shapes).toBeGreaterThan(0);
  expect((await sweep(gm, hexes.beyond, { ...hexes.beyond, x: hexes.beyond.x + 1 })).shapes).toBe(0);
  const near = { x: hexes.hero.x + 100, y: hexes.hero.y };
  await gm.drag("Hero", near, { drop: false });
  expect((await expectLight(near, hexes.beyond, 1)).shapes).toBeGreaterThan(0);
  expect(await gm.overlayText()).toMatch(/hexes/);
  await table.settle();
  expect(await gm.overlayText()).toContain("Sees 1 of 1");
  await page.mouse.up();

  // Pointing at a machine shades the board by its arcs.
  const facing = await enter("Facing");
  await expectLight(facing.hero, facing.foe);
  await table.settle();
  expect(await gm.overlayText()).toMatch(/rear/i);

  // An area that covers the scene.
  const squares = await enter("Squares");
  await gm.press("Shift+V");
  await expectLight(squares.hero, squares.beyond);
  await gm.pressOnSheet("Hero", "Storm");
  await expectLight(squares.hero, squares.beyond);
  expect((await rested()).shapes).toBeGreaterThan(SIDE ** 2);
});
