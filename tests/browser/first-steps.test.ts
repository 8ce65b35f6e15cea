import { afterAll, beforeAll, expect, test } from "vitest";
import { ARCHER } from "../interchange/fixtures.ts";
import { GM } from "../stand-in/server.ts";
import { chooseBoard, openSceneConfig } from "./drawing.ts";
import { handsOn } from "./hands.ts";
import { openTable, SHORTCUTS } from "./table.ts";

// One GM's way from an empty world to a rest. Each test goes on from the one before.
let table, gm, page;
const MIO = ARCHER.characterName;

beforeAll(async () => {
  table = await openTable({ systemDir: process.env.JINKEI_DIST, world: {}, shortcuts: SHORTCUTS });
  page = await table.join(GM);
  gm = handsOn(table, page);
});

afterAll(async () => {
  await table.close();
  expect(table.errors).toEqual([]);
});

async function create(name, type) {
  await page.evaluate((data) => Actor.create(data, { renderSheet: true }), { name, type });
  await table.settle();
}

async function type(name, value) {
  await page.fill(`.application.sheet [name="${name}"]`, value);
  await gm.press("Tab");
}

test("a full pool follows its maximum, and a wound stays", async () => {
  await create("Wolf", "sw25Monster");
  const hp = () => page.evaluate(() => ({ ...game.actors.getName("Wolf").system.hp }));
  await type("system.hp.max", "42");
  expect(await hp()).toMatchObject({ value: 42, max: 42 });
  await type("system.hp.max", "");
  expect(await hp()).toMatchObject({ value: 42, max: 0 });
  await type("system.hp.max", "40");
  expect(await hp()).toMatchObject({ value: 40, max: 40 });
  await type("system.hp.value", "30");
  await type("system.hp.max", "50");
  expect(await hp()).toMatchObject({ value: 30, max: 50 });
  await gm.closeSheets();
});

test("the patterns begin with a plain one, and name their numbers and distances in words", async () => {
  await create("Seer", "sw25Character");
  await gm.click(".application.sheet [data-action=createItem] >> nth=1");
  const offers = await page.locator("#jinkei-patterns [data-pattern]").allTextContents();
  expect(offers[1]).toContain("Healing spell");
  expect(offers[1]).toContain("reaches 30 m (10 hexes), rolls Magic power, and restores");
  expect(offers.join()).toContain("[Damage dealt]");
  expect(offers.join()).toContain("[Ability level]*3");
  expect(offers.join()).toContain("Aura: Allies within 2 hexes");
  await gm.click("#jinkei-patterns [data-action=close]");
  await gm.closeSheets();
});

test("an imported weapon has a weapon's picture", async () => {
  const pictures = await page.evaluate(async (json) => {
    const [actor] = (await game.system.api.importText(json)).made;
    return actor.items.filter(({ type }) => type === "sw25Weapon").map(({ img }) => img);
  }, JSON.stringify(ARCHER));
  expect(new Set(pictures)).toEqual(new Set(["systems/jinkei/assets/items/sword.svg"]));
});

test("a new scene offers the rule set of the world's actors", async () => {
  await page.evaluate(async () => {
    await Actor.create({ name: "Stray", type: "mechaPilot" });
    await Scene.create({ name: "Pass", active: true, grid: { type: 2, distance: 3 } });
  });
  await table.settle();
  await openSceneConfig(page);
  expect(await page.inputValue('.jk-setup [data-field="ruleset"]')).toBe("sw25");
  await chooseBoard(page, "hex");
  await gm.click(".scene-config [data-action=close]");
});

test("the tracker names those who cannot attack, and removes those who cannot take part", async () => {
  for (const [name, place] of Object.entries({ [MIO]: "2,4", Wolf: "5,4", Stray: "8,4" })) {
    await page.evaluate(
      async ({ name, x, y }) => {
        const at = { x: Math.round(x - 50), y: Math.round(y - 50) };
        const token = await game.actors.getName(name).getTokenDocument(at);
        await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
      },
      { name, ...(await gm.placePoint(place)) },
    );
  }
  await gm.tracker("[data-press=addAll]");
  // With no power table in the world, the weapons have no rows.
  expect(await gm.trackerText()).toContain(`Nothing to attack with: ${MIO}.`);
  expect(await gm.trackerText()).toContain("Stray");
  await gm.tracker("[data-press=removeAbsent]");
  expect(await gm.trackerText()).not.toContain("Stray");
  expect(await page.evaluate(() => game.combat.combatants.map(({ name }) => name))).toEqual([MIO, "Wolf"]);
  const { leftOut } = await page.evaluate(() => game.system.api.rehearse({ fights: 1 }));
  expect(leftOut).toContain(`They never attack, since they have nothing to attack with: ${MIO}`);
});

test("a rest is the party's, though the fight ended on an enemy's turn", async () => {
  await page.evaluate((name) => game.actors.getName(name).update({ "system.hp.value": 1 }), MIO);
  await gm.dice(1, 1);
  await gm.tracker("[data-press=start]");
  await gm.tracker("[data-press=end]");
  await gm.click("dialog [data-action=yes]");
  expect(await page.evaluate(() => canvas.tokens.controlled.map(({ name }) => name))).toEqual(["Wolf"]);
  await gm.tracker("[data-press=intermission]");
  await gm.click('#jinkei-intermission [data-kind="rest:night"]');
  await gm.click('#jinkei-intermission [data-action=confirm]:text-is("Rest")');
  expect([await gm.hp(MIO), await gm.hp("Wolf")]).toEqual([Number(ARCHER.hpTotal), 30]);
});
