import { describe, expect, test } from "vitest";
import { seatAtSheets } from "./sheet-table.ts";

const [HERO, WARD] = ["hero000000000000", "ward000000000000"];
const ward = {
  _id: WARD,
  name: "Ward",
  type: "ability",
  system: { ruleset: "sw25", timing: "minor", effects: [{ type: "changeDamage", formula: "2d6" }] },
};
const hero = { _id: HERO, name: "Hero", type: "sw25Character", items: [ward] };

describe.each([13, 14])("a trigger's controls on v%i", (generation) => {
  const at = seatAtSheets(generation, { actors: [hero] });
  const uuid = `Actor.${HERO}.Item.${WARD}`;
  const stored = (uuid) => at.gm.evaluate(async (uuid) => (await fromUuid(uuid)).toObject().system, uuid);

  test("build an offered trigger, whose standing answer is then set on its row", async () => {
    const sheet = await at.open(at.gm, uuid);
    expect(await sheet.locator(".jk-problems").textContent()).toContain("Only a trigger on damage");
    await at.pick(sheet, "system.timing", "Trigger");
    await at.pick(sheet, "system.trigger.event", "Damage about to land");
    await at.pick(sheet, "system.trigger.whose", "Another ally's");
    await at.type(sheet, "system.trigger.within", "2");
    await at.press(sheet.locator('[name="system.trigger.offered"]'));
    await sheet.locator('[name="system.standing"]').waitFor();
    expect(await sheet.textContent()).toContain(
      "When another ally within 2 hexes is about to take damage, if it chooses",
    );
    expect((await sheet.locator(".jk-problems").textContent()).trim()).toBe("");
    if (process.env.SHOT) await sheet.screenshot({ path: `${process.env.SHOT}-item.png` });

    const actorSheet = await at.open(at.gm, `Actor.${HERO}`);
    await at.pick(actorSheet, `items.${WARD}.standing`, "Only when I press it");
    await actorSheet.locator(`[data-item-id="${WARD}"] [data-action=use]`).waitFor();
    if (process.env.SHOT) await actorSheet.screenshot({ path: `${process.env.SHOT}-actor.png` });
    const trigger = { event: "damage", whose: "ally", within: "2", offered: true };
    expect(await stored(uuid)).toMatchObject({ timing: "trigger", trigger, standing: "pressed" });

    await at.press(actorSheet.locator("[data-action=showTab]", { hasText: "State" }));
    await at.press(actorSheet.locator('[name="system.rollsOwnDefence"]'));
    await expect.poll(async () => (await stored(`Actor.${HERO}`)).rollsOwnDefence).toBe(true);
  });
});
