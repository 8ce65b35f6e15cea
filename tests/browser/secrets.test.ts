import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { newLayout } from "../../src/engine/boards/editing/presets.ts";
import { GM, PLAYER } from "../stand-in/server.ts";
import { send } from "../worlds/play.ts";
import { leanWorldOf } from "./playing.ts";
import { forceDice, openTable } from "./table.ts";

const cast = [
  ["shooter", "a:0,2", { name: "Hero" }],
  ["trooper", "a:2,2", { name: "Lurker" }],
];
const stages = [
  { name: "Yard", layout: newLayout("square"), cast },
  { name: "Camp", layout: null, cast: [], combat: "none" },
];
const PALETTE = ["Who goes there?", "2D6 Venom fang", "S3R6>=4 door", "{plan}", "//plan=Sx2 10DX ambush"];

describe.each([13, 14])("secrets on v%i", (generation) => {
  let table, gm, player, combat, hero, lurker;

  beforeAll(async () => {
    const world = leanWorldOf(stages);
    for (const actor of world.actors) actor.items = actor.items.filter(({ name }) => !/Second Chance|Hush/.test(name));
    table = await openTable({ systemDir: process.env.JINKEI_DIST, world, generation });
    gm = await table.join(GM);
    player = await table.join(PLAYER);
    combat = world.combats[0]._id;
    [hero, lurker] = world.scenes[0].tokens.map(({ _id }) => _id);
    await player.evaluate(() => {
      globalThis.heard = [];
      for (const hook of ["action", "undo"]) Hooks.on(`jinkei.${hook}`, (told) => heard.push(told));
    });
    await inGm(async (token, palette) => token.actor.update({ system: { palette } }), PALETTE.join("\n"));
  });

  afterAll(async () => {
    await table.close();
    expect(table.errors).toEqual([]);
  });

  /** Runs a step in the GM's page, on the Lurker's token. */
  async function inGm(step, value?) {
    await gm.evaluate(`void (${step})(game.scenes.getName("Yard").tokens.getName("Lurker"), ${JSON.stringify(value)})`);
    await table.settle();
  }

  const choose = (page, mode) =>
    page.evaluate(
      (pair) => game.settings.set("core", ...pair),
      generation === 14 ? ["messageMode", mode] : ["rollMode", `${mode}roll`],
    );
  const heard = () => player.evaluate(() => heard.splice(0));
  const chatOf = async (page) => (await page.locator("#chat .chat-log").innerHTML()).replace(/\s+/g, " ");
  const clearChat = () => inGm(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
  const view = (name) => player.evaluate((to) => void game.scenes.getName(to).view(), name).then(table.settle);

  async function type(page, line) {
    await page.fill("#chat-message", line);
    await page.press("#chat-message", "Enter");
    await table.settle();
  }

  async function pressLine(words) {
    await gm.locator(".jk-chat-palette [data-line]", { hasText: words }).dispatchEvent("click");
    await table.settle();
  }

  /** Shoots, whoever's turn it is, and takes the shot back after `look`. */
  async function shoot(page, unit, target, look) {
    await forceDice(gm, [5, 6]);
    const { id: ability } = await page.evaluate(
      (id) => game.system.api.options(id).abilities.find(({ name }) => /rifle|gun|pistol/i.test(name)),
      unit,
    );
    await send(page, combat, { type: "use", unit, ability, target }, page === gm);
    await table.settle();
    await look();
    await send(gm, combat, { type: "undo" });
    await table.settle();
  }

  async function takeIt() {
    for (let prompt; ([prompt] = await gm.evaluate(() => game.system.api.battle().prompts)).length;)
      await send(gm, combat, {
        type: "answer",
        action: prompt.action,
        prompt: prompt.id,
        choice: prompt.choices.at(-1).id,
      });
    await table.settle();
  }

  test("a private attack can be answered, and no window, hook or script gives its totals", async () => {
    await choose(gm, "gm");
    await shoot(gm, lurker, hero, async () => {
      const asked = await player.locator(".jk-asking .window-content").textContent();
      expect(asked).toContain("The check is (secret). React?");
      expect(asked).not.toMatch(/\d/);
      expect(await player.evaluate(() => game.system.api.battle().prompts[0].question)).not.toMatch(/\d/);
      await takeIt();
    });
    expect(await heard()).toEqual([]);

    await choose(gm, "public");
    await shoot(gm, lurker, hero, takeIt);
    const [action, undo] = await heard();
    expect(action.lines.some(({ total }) => total >= 11)).toBe(true);
    expect(undo).toEqual({ combat, id: action.id });
  });

  test("the GM reads a player's self roll, and the player is told nothing of a blind one", async () => {
    while (!(await gm.evaluate((id) => game.system.api.battle().up.includes(id), hero)))
      await send(gm, combat, { type: "next" });
    await table.settle();
    await heard();
    await clearChat();
    await choose(player, "self");
    await shoot(player, hero, lurker, async () => {
      await takeIt();
      expect(await chatOf(gm)).toMatch(/Lurker: HP \d+ → \d+/);
    });
    expect(await heard()).toHaveLength(2);

    await choose(player, "blind");
    await shoot(player, hero, lurker, takeIt);
    expect(await heard()).toEqual([]);
    const rolled = await player.evaluate(() => game.system.api.roll("2D6>=2"));
    expect(rolled).toEqual({ ok: true, total: null, outcome: null });
    await choose(player, "public");
  });

  test("what looks like a secret command is sent from no chat box, palette or script", async () => {
    await clearChat();
    await inGm((token) => token.actor.sheet.render({ force: true }));
    await gm.locator("[data-action=openPalette]").dispatchEvent("click");
    await inGm((token) => token.object.control());
    for (const line of ["Schoice[a,b who", "Sx2 10DX ambush", "2d6 look\nS1d6 trap", "{plan}"]) await type(gm, line);
    for (const words of ["S3R6", "{plan}"]) await pressLine(words);
    expect(await gm.evaluate(() => game.system.api.roll("Sx2 10DX"))).toMatchObject({ ok: false });
    expect(table.documents().messages).toEqual([]);
    expect(await gm.textContent("#notifications")).toContain("Nothing was sent");
    await type(gm, "Stop right there");
    expect(await chatOf(player)).toMatch(/Lurker.*Stop right there/);
  });

  async function speakAsLurker() {
    await clearChat();
    await type(gm, "Psst");
    for (const words of ["Who goes", "Venom"]) await pressLine(words);
    await inGm((token) => game.system.api.roll("S1D6", { actor: token.actor }));
    const [told, whole] = [await chatOf(player), await chatOf(gm)];
    expect(whole).toMatch(/Lurker.*Venom fang/);
    expect(told).toMatch(/Psst.*Who goes there\?.*2D6/);
    return told;
  }

  test("a hidden token is not the speaker of talk, rolls or whispers", async () => {
    expect(await speakAsLurker()).toMatch(/Lurker.*Venom fang/);
    await inGm((token) => token.update({ hidden: true }));
    expect(await speakAsLurker()).not.toMatch(/Lurker|Venom|<img/);
    expect(JSON.stringify(table.documents().messages.map(({ speaker, content }) => [speaker, content]))).not.toMatch(
      /Lurker|Venom/,
    );
    await inGm((token) => token.update({ hidden: false }));
  });

  const known = () =>
    player.evaluate((id) => game.system.api.battle({ combat: id }).units.map(({ name }) => name), combat);

  test("from another scene, a fight without token vision is all there", async () => {
    await view("Camp");
    expect(await known()).toEqual(["Hero", "Lurker"]);
    expect(await speakAsLurker()).toContain("Lurker");
  });

  test("from another scene, a token that may be in the dark is nowhere", async () => {
    await inGm((token) => token.parent.update({ tokenVision: true }));
    await inGm((token) => token.object.control());
    expect(await known()).toEqual(["Hero"]);
    expect(await speakAsLurker()).not.toMatch(/Lurker|Venom|<img/);

    await clearChat();
    for (const mode of ["gm", "public"]) {
      await choose(gm, mode);
      await shoot(gm, lurker, hero, async () => {
        expect((await player.locator(".jk-asking, #chat, #combat").allTextContents()).join()).not.toContain("Lurker");
        await takeIt();
      });
    }
    const stored = table.documents().messages.map(({ speaker, content }) => [speaker, content]);
    expect(JSON.stringify([stored, await heard()])).not.toMatch(/Lurker|rifle|gun/i);

    // What was missed is not announced when the token comes into sight.
    await inGm((token) => token.parent.update({ tokenVision: false }));
    expect(await heard()).toEqual([]);
  });

  test("on its own scene, a token in the dark is not named, nor later by what it said there", async () => {
    await view("Yard");
    await inGm((token) => token.parent.update({ tokenVision: true, "environment.globalLight.enabled": false }));
    await inGm((token) => token.object.control());
    expect(await speakAsLurker()).not.toMatch(/Lurker|Venom|<img/);
    await inGm((token) => token.parent.update({ tokenVision: false }));
    await table.reload(player);
    expect(await known()).toEqual(["Hero", "Lurker"]);
    expect(await chatOf(player)).not.toMatch(/Lurker|Venom|<img/);
  });

  test("a sheet's roll outside a fight names no token that may be unseen", async () => {
    await inGm(() => game.combats.contents[0].delete());
    await view("Camp");
    async function roll() {
      await clearChat();
      await gm.locator(".sheet [data-action=roll]").first().dispatchEvent("click");
      await table.settle();
      expect(await chatOf(gm)).toContain("Lurker");
      return chatOf(player);
    }
    expect(await roll()).toContain("Lurker");
    await inGm((token) => token.parent.update({ tokenVision: true }));
    const told = await roll();
    expect(told).toContain("Someone unseen");
    expect(told).not.toContain("Lurker");
  });

  test("nor do time, a rest, a reset, or the windows in which a player picks targets", async () => {
    await view("Yard");
    const open = (selector) => player.dispatchEvent(`${selector} >> nth=-1`, "click").then(table.settle);
    async function betweenFights() {
      await inGm(async ({ actor }) => {
        await game.system.api.byHand({ type: "addMarker", targets: [actor.uuid], name: "Taunted", rounds: 1 });
        await actor.update({ "system.hp.value": 1 });
      });
      await clearChat();
      await inGm(async ({ actor }) => {
        const { api } = game.system;
        await api.passTime(2);
        await api.rest(api.rests().at(-1).id, actor);
        await actor.update({ "system.hp.value": 1 });
        await api.reset("scenario");
      });
      expect(await chatOf(gm)).toMatch(/Taunted.*Lurker.*1 → \d+/);
      await player.evaluate(() => game.system.api.roll("2D6")).then(table.settle);
      await open("#chat .jk-apply-roll");
      return (await chatOf(player)) + (await player.innerHTML(".jk-apply-window"));
    }
    await inGm((token) => token.parent.update({ tokenVision: false }));
    // Only an observer reads what a rest did.
    await inGm((token) => token.baseActor.update({ ownership: { default: 2 } }));
    // A target is kept when its token goes out of sight.
    await player.evaluate((id) => canvas.tokens.get(id).setTarget(true), lurker);
    expect(await betweenFights()).toContain("Lurker");
    await inGm((token) => token.update({ hidden: true }));
    expect(await betweenFights()).not.toMatch(/Lurker|Taunted/);
    await inGm((token) => token.update({ hidden: false }).then(() => token.parent.update({ tokenVision: true })));
    expect(await betweenFights()).not.toMatch(/Lurker|Taunted/);
  });
});
