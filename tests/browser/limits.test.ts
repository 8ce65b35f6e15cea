import { expect, it } from "vitest";
import { newLayout } from "../../src/engine/boards/editing/presets.ts";
import { sampleStages } from "../../tools/preview/stages.ts";
import { cellMap, layoutOf } from "../engine/boards/sketch.ts";
import { times } from "../engine/threats/fields.ts";
import { chooseBoard, clickAt, openTools, press, storedLayout, useTool } from "./drawing.ts";
import { sitDown } from "./playing.ts";

it("names the limit at Scene Config, the drawing tools, the tracker and the script API", async () => {
  const cast = [["swordsman", "a:1,1"]];
  const { gm, player, table } = await sitDown({ layout: newLayout("square"), cast, combat: "ready" });
  await player.page.close();
  const { page } = gm;
  const run = (step, value) => page.evaluate(step, value).finally(table.settle);
  const thrown = () => run(() => game.system.api.send({ type: "start" }).catch(({ message }) => message));
  const write = (layout) =>
    run(async (each) => void (await canvas.scene.update({ flags: { jinkei: { layout: each } } })), layout);

  await chooseBoard(page, "square", { columns: 201 });
  expect(await page.textContent(".jk-setup")).toContain("1 to 200");
  expect((await storedLayout(page)).maps[0].columns).toBe(8);
  await chooseBoard(page, "square", { columns: 200, rows: 200 });
  expect((await storedLayout(page)).maps[0]).toMatchObject({ columns: 200, rows: 200 });
  await press(page, ".application:has(.jk-setup) [data-action=close]");

  expect((await run(() => game.system.api.roll("201D6"))).reason).toContain("at most 200 dice");
  const long = await run(() => game.system.api.send({ type: "start", luggage: "x".repeat(50_000) }));
  expect(long.reason).toContain("at most 50000 characters");

  await gm.tab("combat");
  await write(newLayout("square", { rows: 201 }));
  for (const told of [await gm.trackerText(), await thrown()]) expect(told).toContain("is 201, but can be at most 200");

  await run(async () => void (await canvas.scene.update({ width: 2000, height: 1600 })));
  await write(layoutOf(cellMap(Object.fromEntries(times(500, (n) => [`n${n}`, {}])))));
  await openTools(page);
  await useTool(page, "cell");
  await clickAt(page, { x: 1000, y: 800 });
  expect(await gm.notices()).toContain("the limit is 500");
  expect((await storedLayout(page)).maps[0].cells).toHaveLength(500);

  await run(async () => {
    const { _id, ...token } = canvas.scene.tokens.contents[0].toObject();
    const made = await canvas.scene.createEmbeddedDocuments(
      "Token",
      Array.from({ length: 300 }, () => ({ ...token })),
    );
    const joined = made.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: canvas.scene.id }));
    await game.combat.createEmbeddedDocuments("Combatant", joined);
  });
  for (const told of [await gm.trackerText(), await thrown()]) expect(told).toMatch(/301 units.*at most 300/);

  // Deleted together, they are one change to the scene and one to the Combat, and the fight can begin.
  await run(async () => {
    window.changes = 0;
    Hooks.on("jinkei.battleChanged", () => void window.changes++);
    await canvas.scene.deleteEmbeddedDocuments("Token", canvas.scene.tokens.map(({ id }) => id).slice(1));
  });
  expect(await page.evaluate(() => [game.combat.combatants.size, window.changes])).toEqual([1, 2]);
  expect(await thrown()).toEqual({ ok: true });
});

it("stands a crowd that is put down on a board of rows, and the token after it", async () => {
  const { gm, player, table } = await sitDown(sampleStages("en", "dq")[0]);
  await player.page.close();
  for (const count of [40, 1]) {
    await gm.page.evaluate(async (length) => {
      const { _id, flags, ...token } = canvas.scene.tokens.contents[0].toObject();
      await canvas.scene.createEmbeddedDocuments(
        "Token",
        Array.from({ length }, () => ({ ...token })),
      );
    }, count);
    await table.settle();
    const spots = await gm.page.evaluate(() => canvas.scene.tokens.map(({ _source: { x, y } }) => `${x},${y}`));
    expect(new Set(spots).size).toBe(spots.length);
  }
});
