import { expect, test } from "vitest";
import { sampleId } from "../../packs/index.ts";
import { newLayout } from "../../src/engine/boards/editing/presets.ts";
import { sitDown } from "./playing.ts";
import { screenPoint, tokenPoint } from "./table.ts";

const OBSERVER = 2;

test("a player sees odds against whom they observe, until the GM switches them off", async () => {
  const cast = [
    ["swordsman", "a:2,3"],
    ["trooper", "a:2,3", { name: "<b>Trooper</b>" }],
    ["car", "a:2,3", { name: "Van" }],
  ];
  const edit = ({ actors }) =>
    (actors.find(({ _id }) => _id === sampleId("trooper", "en")).ownership.default = OBSERVER);
  const { table, gm, player } = await sitDown({ layout: newLayout("square"), cast }, { edit });
  const odds = () => player.page.locator(".jk-odds").evaluate((box) => box.innerText.replace(/\s+/g, " ").trim());
  const hitChance = async () => Number(/(\d+)%/.exec(await odds())[1]);
  const hover = async (name) => {
    const { x, y } = await screenPoint(player.page, await tokenPoint(player.page, name));
    await player.page.mouse.move(x, y, { steps: 2 });
  };

  await player.clickToken("Jin Kirishima", { clickCount: 2 });
  await player.click(".application [data-item-id] [data-action=use]");
  await hover("Van");
  await expect.poll(odds).toBe("No odds: you may not see the numbers of Van.");
  expect(await player.overlayText()).not.toContain("%");

  await hover("<b>Trooper</b>");
  await expect.poll(odds).toMatch(/<b>Trooper<\/b> reacts with Evasion \d+% \d+\.\d \d+% If nobody covers/);
  const plain = await hitChance();
  expect(await player.overlayText()).toContain(`Hit ${plain}%`);

  await player.clickToken("<b>Trooper</b>");
  await player.page.fill(".jk-aim [name=modifier]", "－３");
  await expect.poll(hitChance).toBeLessThan(plain);

  await gm.page.evaluate(() => game.settings.set("jinkei", "odds", false));
  await table.settle();
  await expect.poll(odds).toBe("");
  expect(await player.overlayText()).not.toContain("%");
});
