import { expect, test } from "vitest";
import { BOOK, FIGHTER, GUNNER, LIZARD, POWER_TABLE, PRIEST, RAT, SORCERER } from "../interchange/party.ts";
import { PLAYER } from "../stand-in/server.ts";
import { recordIn } from "../worlds/stored-fight";
import { chooseBoard, chooseRuleset } from "./drawing.ts";
import { seatBoth } from "./playing.ts";
import { SHORTCUTS } from "./table.ts";

const WINDOW = "#jinkei-import";
const LOOT = "#chat .jk-loot";
const PARTY = ["ガルド", "ミレイ", "トト", "リッカ"];
const PLACES = { ガルド: "5,4", トト: "4,4", ミレイ: "2,6", リッカ: "3,7", 灰吐きトカゲ: "6,4", 煤ネズミ: "7,8" };

const textOf = async ({ page }, selector) => (await page.textContent(selector)).replace(/\s+/g, " ");

async function paste({ page }, text) {
  const before = await page.locator(`${WINDOW} .jk-entry`).count();
  await page.fill(`${WINDOW} [data-slot=paste]`, text);
  // Typed text stays in the box, and only a real paste empties it for the next.
  for (const key of ["a", "x", "v"]) await page.keyboard.press(`ControlOrMeta+${key}`);
  await page.waitForSelector(`${WINDOW} .jk-entry >> nth=${before}`);
}

async function confirmImport(gm) {
  await gm.click(`${WINDOW} [data-action=confirm]`);
  await gm.page.waitForSelector(`${WINDOW} .jk-entry`, { state: "detached" });
}

/** What core does when an actor is dropped on the canvas. */
async function dropToken(gm, name, place) {
  await gm.page.evaluate(
    async ({ name, x, y }) => {
      const token = await game.actors.getName(name).getTokenDocument({ x: Math.round(x - 50), y: Math.round(y - 50) });
      await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    },
    { name, ...(await gm.placePoint(place)) },
  );
}

test("a table moves in with its own book, party and monsters, and plays from the first roll to the rest", async () => {
  const { table, gm, player } = await seatBoth({ world: {}, lang: "ja", shortcuts: SHORTCUTS });
  const systemOf = (name) =>
    gm.page.evaluate((name) => canvas.scene.tokens.getName(name).actor.toObject().system, name);
  const poolsOf = async (name) => {
    const { hp, mp } = await systemOf(name);
    return [hp.value, mp.value];
  };
  const bar = (user, name) => user.click(`.jk-bar .jk-slot:has(> .jk-slot-name:has-text("${name}"))`);
  const aimAt = (user, name) => user.click(`.jk-aim [data-prospect]:has-text("${name}")`);
  const tick = (user, name) => user.click(`.jk-aim label:has-text("${name}") input`);
  async function confirm(user, ...dice) {
    await gm.dice(...dice);
    await user.click(".jk-aim [data-press=confirm]");
  }

  // The book and the power table are typed once. The sheets then find their own feats and spells.
  await gm.tab("actors");
  await gm.click("#actors .jk-open-import");
  await paste(gm, POWER_TABLE);
  await paste(gm, BOOK);
  await confirmImport(gm);
  for (const sheet of [FIGHTER, SORCERER, PRIEST, GUNNER, LIZARD, RAT]) await paste(gm, JSON.stringify(sheet));
  await confirmImport(gm);
  await gm.click(`${WINDOW} [data-action=close]`);
  const abilities = await gm.page.evaluate(() =>
    game.actors.map(({ name, items }) => `${name}: ${items.map((item) => item.name).toSorted()}`),
  );
  expect
    .soft(abilities.toSorted())
    .toEqual([
      "ガルド: 《武器習熟A/ソード》,《渾身撃ちI》,【山猫の瞳】,かばうⅠ,甲羅の肌,黒鉄の大剣",
      "トト: 《魔法拡大/数》,【灯りの手当て】",
      "ミレイ: 《魔法拡大/数》,【燐火の矢】,ターゲッティング",
      "リッカ: ターゲッティング,真鍮の長銃",
      "灰吐きトカゲ: 熱い灰の息",
      "煤ネズミ: ",
    ]);

  // Ownership and a new scene are Foundry's own windows, which the stand-in lacks.
  await gm.page.evaluate(
    async ([names, user]) => {
      for (const name of names) await game.actors.getName(name).update({ ownership: { [user]: 3 } });
      await Scene.create({ name: "灰の谷", active: true });
    },
    [PARTY, PLAYER],
  );
  await table.settle();
  await chooseRuleset(gm.page, "sw25");
  await chooseBoard(gm.page, "hex", {}, { apply: false });
  await gm.click(".scene-config [type=submit]");
  await gm.click("dialog [data-action=yes]");
  for (const [name, place] of Object.entries(PLACES)) await dropToken(gm, name, place);
  await gm.tracker("[data-press=addAll]");
  await gm.dice(4, 4, 4, 4, 4, 4, 4, 4);
  await gm.tracker("[data-press=start]");

  // 3 + 10 + 1 beats the head's 13 only with the technique. The row's 8, + 11 + 4, less 4 of 防護点, is 19.
  await player.clickToken("ガルド");
  await bar(player, "山猫の瞳");
  await confirm(player);
  await bar(player, "黒鉄の大剣");
  await aimAt(player, "頭部");
  await tick(player, "渾身撃ち");
  await confirm(player, 1, 2, 4, 4);
  expect([await gm.hp("灰吐きトカゲ"), await poolsOf("ガルド")]).toEqual([21, [42, 11]]);

  // 6 + 9 ties with the lizard's 15, so its 6 + 9 is halved to 8. The rat takes 4 + 9. Two targets cost 4 × 2.
  await player.clickToken("ミレイ");
  await bar(player, "燐火の矢");
  await tick(player, "魔法拡大");
  await aimAt(player, "頭部");
  await aimAt(player, "煤ネズミ");
  await confirm(player, 3, 3, 5, 4, 3, 4);
  expect([await gm.hp("灰吐きトカゲ"), await gm.hp("煤ネズミ"), await poolsOf("ミレイ")]).toEqual([13, 9, [30, 32]]);

  // A bullet's 3 + 7 is magic damage, so no 防護点 counts.
  await player.clickToken("リッカ");
  await bar(player, "真鍮の長銃");
  await aimAt(player, "煤ネズミ");
  await confirm(player, 3, 3, 2, 3);
  expect([await gm.hp("煤ネズミ"), await poolsOf("リッカ")]).toEqual([-1, [28, 26]]);
  expect(Object.values((await systemOf("リッカ")).counters)).toMatchObject([{ value: 4 }, { name: "弾丸", value: 11 }]);
  await player.click('.jk-bar [data-bar=ending]:has-text("ターン")');

  // Against 14, 5 + 10 resists and 5 + 7 does not. The breath is 9 + 6, or 8 when halved.
  await gm.clickToken("灰吐きトカゲ");
  await bar(gm, "熱い灰の息");
  await gm.clickToken("トト");
  await confirm(gm, 2, 3, 2, 3, 5, 4, 5, 4);
  expect(await Promise.all(PARTY.map(gm.hp))).toEqual([34, 30, 15, 28]);
  expect(await gm.card()).toContain("連続した手番には使えません");
  expect(await player.card()).not.toMatch(/2d\+6|連続した手番/);
  await gm.click('.jk-bar [data-bar=ending]:has-text("ターン")');

  // The technique still holds in the second round, and the feat does not: 7 + 11 − 4.
  await player.clickToken("ガルド");
  await bar(player, "黒鉄の大剣");
  await aimAt(player, "頭部");
  await confirm(player, 1, 2, 3, 4);
  expect(await gm.hp("灰吐きトカゲ")).toBe(-1);
  const { round, ...combat } = table.documents().combats[0];
  expect([round, recordIn(combat).log.filter(({ command }) => command.force)]).toEqual([2, []]);
  await gm.tracker("[data-press=end]");
  await gm.click("dialog [data-action=yes]");

  // One roll for each part: 400 and 80 from the lizard, and 3 × 30 from the rat.
  await player.tab("chat");
  await gm.dice(4, 5, 2, 2, 3, 4, 3);
  await player.click(`${LOOT} [data-loot=all]`);
  expect(await textOf(player, `${LOOT} .jk-loot-totals`)).toMatch(/570 ?G.*剣のかけら2/);

  // The row's 4, + 7.
  await player.clickToken("トト");
  await gm.dice(3, 3, 4, 4);
  await player.page.evaluate(() => canvas.scene.tokens.getName("トト").object.setTarget(true));
  await player.pressOnSheet("トト", "灯りの手当て");
  expect(await poolsOf("トト")).toEqual([26, 36]);

  await gm.tracker("[data-press=intermission]");
  await gm.click('#jinkei-intermission [data-kind]:has-text("一晩")');
  await gm.click("#jinkei-intermission [data-action=confirm]");
  expect(await Promise.all(PARTY.map(poolsOf))).toEqual([
    [42, 14],
    [30, 40],
    [30, 39],
    [28, 27],
  ]);
  expect((await systemOf("ガルド")).lingering).toEqual([]);
  expect(await player.notices()).toBe("");
}, 240_000);
