import { expect, test } from "vitest";
import { newLayout } from "../../src/engine/boards/editing/presets.ts";
import { GM } from "../stand-in/server.ts";
import { sitDown } from "./playing.ts";

const JIN = "Jin Kirishima";
const cast = [
  ["swordsman", "a:1,1"],
  ["trooper", "a:3,1"],
  ["trooper", "a:4,4", { name: "Upstairs", level: "upstairs00000000" }],
];
const edit = ({ scenes }) => {
  const levels = [
    { _id: "defaultLevel0000", name: "Cellar", elevation: { bottom: -10, top: 10 } },
    { _id: "upstairs00000000", name: "Upstairs", elevation: { bottom: 10, top: 30 } },
  ];
  Object.assign(scenes[0], { levels, initialLevel: levels[0]._id });
  scenes.push({ name: "Elsewhere", tokens: [{ ...scenes[0].tokens[1], level: levels[0]._id }] });
};

test("a fight goes on with levels, a stray combatant, and a socket that names no sender", async () => {
  const { table, gm, player } = await sitDown(
    { layout: newLayout("square"), cast },
    { edit, generation: 14, switches: { socketSenderOnV14: false } },
  );
  expect(await gm.page.evaluate(() => canvas.primary.getChildByName("jinkei.board").elevation)).toBe(-10);
  const known = ({ page }) => page.evaluate(() => game.system.api.battle().units.map(({ name }) => name));
  expect(await known(gm)).toContain("Upstairs");
  expect((await known(player)).sort()).toEqual([JIN, "Trooper"]);

  // Foundry unlinks the Combat from its scene, and refuses to link it again.
  await gm.page.evaluate(() => {
    Hooks.on("moveToken", (_token, { recorded }) => (window.recorded = recorded));
    const [{ id, parent, actorId }] = game.scenes.getName("Elsewhere").tokens;
    return game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: id, sceneId: parent.id, actorId }]);
  });
  await table.settle();
  expect(table.documents().combats[0].scene).toBeNull();

  await player.drag(JIN, "B3");
  expect(await player.placeOf(JIN)).toBe("a:1,2");
  expect(await gm.page.evaluate(() => window.recorded)).toBe(false);

  // The sender is whoever wrote the flag, whatever the message says.
  const send = (order, rest) => player.page.evaluate((args) => game.system.api.send(...args), [order, rest]);
  const unit = await gm.page.evaluate(() => canvas.scene.tokens.getName("Trooper").id);
  const forged = { type: "move", unit, to: "a:3,2", user: GM, by: { user: GM, gm: true } };
  expect(await send(forged, { force: true })).toMatchObject({
    ok: false,
    reason: expect.not.stringMatching(/who sent/),
  });
  expect(await gm.placeOf("Trooper")).toBe("a:3,1");

  await player.page.evaluate(() => void Hooks.on("preUpdateUser", () => false));
  expect((await send({ type: "next" }, {})).reason).toContain("did not say who sent that");

  // A window that is taller than the screen can be scrolled to its end.
  await gm.page.setViewportSize({ width: 1024, height: 400 });
  await gm.click("[data-control=jinkeiBoard]");
  await gm.click("#scene-controls [data-tool=setup]");
  await gm.page.hover(".jk-setup-window .window-content");
  await gm.page.mouse.wheel(0, 2000);
  const content = gm.page.locator(".jk-setup-window .window-content");
  await expect.poll(() => content.evaluate(({ scrollTop }) => scrollTop), { timeout: 5000 }).toBeGreaterThan(0);
}, 120_000);
