import { expect, test } from "vitest";
import { newLayout } from "../../src/engine/boards/editing/presets.ts";
import { sitDown } from "./playing.ts";
import { screenPoint } from "./table.ts";

test("one key shows who can attack a place, less the hidden, until the GM switches it off", async () => {
  const cast = [
    ["swordsman", "a:0,2"],
    ["trooper", "a:3,2", { name: "<b>Trooper</b>" }],
    ["trooper", "a:3,3", { name: "Lurker", hidden: true }],
  ];
  const { table, gm, player } = await sitDown({ layout: newLayout("square"), cast });
  async function pointAt(user, place) {
    const { x, y } = await screenPoint(user.page, await user.placePoint(place));
    await user.page.mouse.move(x, y, { steps: 2 });
    await table.settle();
    return user.overlayText();
  }

  expect(await pointAt(player, "B3")).not.toContain("can attack");
  for (const user of [gm, player]) await user.press("Shift+V");
  expect(await pointAt(player, "B2")).toMatch(/B2: 1 can attack\n<b>Trooper<\/b>$/m);
  expect(await player.overlayText()).not.toContain("Lurker");
  expect(await pointAt(gm, "B2")).toContain("B2: 2 can attack\n<b>Trooper</b>, Lurker");
  expect(await player.page.getAttribute("[data-tool=jinkeiThreats]", "aria-pressed")).toBe("true");

  await gm.page.evaluate(() => canvas.scene.tokens.getName("Lurker").update({ hidden: false }));
  await table.settle();
  expect(await player.overlayText()).toContain("B2: 2 can attack");

  const allow = (whose) =>
    gm.page.evaluate((to) => game.settings.set("jinkei", "threats", to), whose).then(table.settle);
  await allow("observed");
  expect(await player.overlayText()).toContain("B2: no threat shown");
  await allow("off");
  await player.press("Shift+V");
  expect(await player.overlayText()).not.toContain("B2:");
  expect(await player.notices()).toContain("The GM has switched the threat view off for players.");

  await gm.click("[data-tool=jinkeiThreats]");
  expect(await pointAt(gm, "B3")).not.toContain("can attack");
});
