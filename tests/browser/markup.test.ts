import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { sampleAdventure } from "../../packs/battles/adventure.ts";
import { RULESETS } from "../../src/engine/rulesets/registry.ts";
import { ARCHER, ccfolia, COURIER, CRAB, LIBRARY, TABLE, udonarium, uvtt } from "../interchange/fixtures.ts";
import { KILN_BIRD } from "../interchange/monsters.ts";
import { PLAYER } from "../stand-in/server.ts";
import { fillModels, renamed } from "./markup/fill.ts";
import { MARK, watch } from "./markup/watch.ts";
import { eachSettingsWindow } from "./settings-windows.ts";
import { LEGS } from "./tour/index.ts";
import { PROPOSED_ON } from "./tour/proposals.ts";
import { seeSheet } from "./tour/sheets.ts";
import { beginAfresh, CARD, openTour, WINDOW } from "./tour/tour.ts";

/** The player joins for the last tests, and their page is then read whenever the GM's is. */
let tour, gm, player;
const faults = [];
/** The screens on which the mark was read, letter for letter. */
let seen = [];

async function look(name, page, selector) {
  const found = await page.evaluate((each) => window.markup(each), selector);
  faults.push(...found.faults.map((fault) => `${name}: ${fault}`));
  if (found.seen) seen.push(name);
  const theirs = await player?.page.evaluate(() => window.markup("#chat, #combat, .jk-bar, .jk-asking"));
  faults.push(...(theirs?.faults ?? []).map((fault) => `${name}, for a player: ${fault}`));
  if (theirs?.seen) seen.push(`${name}, for a player`);
}

const asEntities = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const expectSeen = (...names) => expect(seen).toEqual(expect.arrayContaining(names));

beforeAll(async () => {
  const adventure = renamed(sampleAdventure("en"), MARK);
  const { layout } = adventure.scenes.find(({ flags }) => flags.jinkei.layout.kind === "mixed").flags.jinkei;
  const own = { id: "own", name: MARK, colour: "#888", cost: 0, blocksMove: false, blocksSight: false };
  layout.squareKinds.push({ ...own, evasion: 0 });
  layout.edgeKinds.push({ ...own, armour: 0, breakingPoint: 1, blocksFire: false });
  const block = layout.maps.find(({ kind }) => kind === "block");
  block.squares = [{ x: 0, y: 0, kind: "own", height: 0 }];
  block.edges[0].kind = "own";
  tour = await openTour("en", look, { adventure });
  ({ gm } = tour);
  await gm.run(watch, MARK);
});
afterEach(async () => {
  await gm.see("afterwards");
  await gm.clear();
  seen = [];
  expect([...faults.splice(0), ...tour.table.errors.splice(0)]).toEqual([]);
});
afterAll(() => tour.table.close());

it("can tell markup that was rendered, escaped twice or put in a tooltip", async () => {
  await gm.run((mark) => {
    const { element } = ui.notifications.info(mark);
    element.append(foundry.utils.escapeHTML(mark));
    element.dataset.tooltip = mark;
  }, MARK);
  await gm.see("wrong");
  for (const fault of ["became an element", "changed to", "in a tooltip"]) expect(faults.join()).toContain(fault);
  faults.length = 0;
  await gm.clear();
});

it("shows markup as text in every setting", async () => {
  const free = await gm.run(async (mark) => {
    const all = [...game.settings.settings.values()].filter(
      ({ config, type, choices }) => config && type === String && !choices,
    );
    for (const { namespace, key } of all) await game.settings.set(namespace, key, mark);
    return all.length;
  }, MARK);
  await gm.tab("settings");
  await gm.see("free", "#settings");
  expect(seen.includes("free")).toBe(free > 0);
  const type = (inputs, text) =>
    gm.run(
      ([selector, value]) => {
        for (const input of document.querySelectorAll(selector)) {
          input.value = value;
          input.dispatchEvent(new Event("change", { bubbles: true }));
        }
      },
      [`${WINDOW} [type=text]:not([data-number])${inputs}`, text],
    );
  await eachSettingsWindow(gm, async (key) => {
    await type("", MARK);
    await gm.see(key, WINDOW);
    if (await gm.page.locator(`${WINDOW} .jk-setting-list [name$=".name"]`).count()) {
      expectSeen(key);
      // The names are saved, for the sheets and fights that follow.
      await type(":not([name$='.name'])", "");
      await gm.click(`${WINDOW} [data-action=save]`);
      expect(await gm.page.locator(WINDOW).count(), key).toBe(0);
    }
  });
  expectSeen("dxsrsStatuses", "dxsrsAttributes", "angelfallStatuses");
});

it("shows markup as text in every field of every data model", async () => {
  const { filled, sheets } = await gm.run(fillModels, { mark: MARK, rulesets: Object.keys(RULESETS) });
  expect(filled).toEqual(
    expect.arrayContaining(["ability.effects.*.formula", "sw25Monster.parts.*.strike", "dqCharacter.counters.*.name"]),
  );
  for (const [type, uuid] of sheets) {
    await seeSheet(gm, type, uuid);
    expectSeen(type);
  }
  await gm.run(async (uuid) => void (await (await fromUuid(uuid)).sheet.render({ force: true })), sheets[0][1]);
  await gm.run(() => document.querySelector(".application [data-page]").click());
  await gm.click("[data-action=deleteItem] >> nth=0");
  await gm.see("delete", "dialog");
  await gm.click("dialog [data-action=no]");
  await gm.click("[data-action=openPalette]");
  await gm.see("palette", ".jk-chat-palette");
  await gm.run(() =>
    [...document.querySelectorAll(".jk-chat-palette button")].find((each) => /dfn/.test(each.textContent)).click(),
  );
  await gm.see("said", "#chat .chat-message:last-child");
  expectSeen("delete", "palette", "said");
});

it("shows markup as text in a roll's comment", async () => {
  await gm.run((mark) => game.system.api.roll(`2D6 ${mark}`), MARK);
  await gm.see("roll", "#chat .chat-message:last-child");
  await gm.tab("chat");
  await gm.page.fill("#chat-message", `2D6 ${MARK}`);
  await gm.press("Enter");
  await gm.see("typed", "#chat .chat-message:last-child");
  expectSeen("roll", "typed");
});

it("shows markup as text in every kind of import", async () => {
  const entities = asEntities(MARK);
  // Numbers stay, so that there is something to import.
  const marked = (data, mark) =>
    JSON.parse(JSON.stringify(data), (key, value) =>
      typeof value === "string" && key !== "type" && /\p{L}/u.test(value) ? value + mark : value,
    );
  const files = {
    character: JSON.stringify({ ...marked(ARCHER, entities), [MARK]: "1" }),
    monster: JSON.stringify(marked(CRAB, entities)),
    ccfolia: ccfolia(marked(COURIER, MARK)),
    udonarium: udonarium(entities).replace(/ライフ|射撃|高所/g, `$&${entities}`),
    table: `${TABLE}9\t1\t<i>2\t3\t4\t5\t6\t7\t8\t9\t10`,
    map: uvtt(),
    broken: `{${MARK}`,
  };
  await gm.tab("actors");
  await gm.click("#actors .jk-open-import");
  const chosen = Object.entries(files).map(([name, text]) => ({
    name: `${name} ${MARK}.json`,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  await gm.page.setInputFiles(`${WINDOW} [type=file]`, chosen);
  await gm.page.waitForSelector(`${WINDOW} :text("broken ")`);
  await gm.see("preview", WINDOW);
  // A table's refusal quotes one cell, and the mark would be several.
  expect(await gm.page.textContent(WINDOW)).toContain("“<i>2” is not a whole number");
  const before = await gm.run(() => game.actors.size);
  await gm.click(`${WINDOW} [data-action=confirm]`);
  await gm.page.waitForSelector(`${WINDOW} [data-action=show] >> nth=4`);
  await gm.see("imported", WINDOW);
  await gm.clear();
  const made = await gm.run((count) => game.actors.contents.slice(count).map(({ uuid }) => uuid), before);
  expect(made).toHaveLength(4);
  for (const uuid of made) await seeSheet(gm, uuid, uuid);
  expectSeen("preview", "imported", ...made);
});

it("shows markup as text on boards and in the drawing tools", async () => {
  await LEGS.drawing(tour);
  expectSeen("mixed", "sugoroku", "form-cell", "mixed-wall", "mixed-paint", "legend");
});

it.each(["square", "sugoroku", "hex", "facing", "angelfall", "formation"])(
  "shows markup as text in a fight on %s",
  async (board) => {
    await LEGS[board](tour);
    expectSeen("turn", "sheet", "targets", "aimed", "card");
    // A weapon or ability with the mark in every field is refused, in words that quote it.
    const uuids = await gm.run(async () => {
      const { actor } = canvas.scene.tokens.contents[0];
      const { items } = game.actors.find(({ name, type }) => name.startsWith('"') && type === actor.type);
      const given = await actor.createEmbeddedDocuments(
        "Item",
        items.map((item) => item.toObject()),
      );
      return given.filter(({ system }) => system.toAbility).map(({ uuid }) => uuid);
    });
    await gm.tab("combat");
    await gm.run(() => void canvas.scene.tokens.contents[0].object.control({ releaseOthers: true }));
    for (const uuid of uuids) {
      await gm.run((each) => void game.system.api.use(each), uuid);
      await gm.see("refused", "#notifications, dialog, .jk-aim");
      await gm.clear();
    }
    expectSeen("refused");
  },
);

describe("with a player at the table", () => {
  beforeAll(async () => {
    await gm.run(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
    const joined = await tour.player();
    await joined.run(watch, MARK);
    await joined.run(() => game.settings.set("jinkei", "turnBar", true));
    player = joined;
  });

  it.each([
    ["turnBar", ["bar", "drawer", "ended", "parts"]],
    ["byHand", ["apply", "applied", "pools", "marker", "item"]],
    ["checks", ["window", "card"]],
    ["results", ["wall", "copies", "beaten-tracker"]],
  ])("shows markup as text on the screens of %s", async (leg, screens) => {
    await LEGS[leg](tour);
    expectSeen(...screens, `${screens.at(-1)}, for a player`);
  });

  it("shows markup as text in the windows that a player opens, and on a rest's card", async () => {
    const uuid = await gm.run(
      async ([mark, user]) => {
        const ability = (name, system) => ({ name: name + mark, type: "ability", system });
        const effects = [{ type: "heal", pool: "hp", formula: "1" }];
        const items = [
          ability("Cure", { timing: "major", range: "self", costs: [{ pool: "mp", formula: "1" }], effects }),
          ability("Stone", { timing: "always", per: "refill", uses: 5, options: [{ type: "payment", pool: "mp" }] }),
        ];
        const system = { hp: { value: 1, max: 20 }, mp: { value: 5, max: 5 }, notes: mark };
        const own = { name: `Own${mark}`, type: "dxsrsCharacter", ownership: { [user]: 3 }, system, items };
        const actor = await Actor.create({ ...own, effects: [{ name: mark }] });
        const token = await actor.getTokenDocument({ x: 100, y: 100, actorLink: true });
        await (await Scene.create({ name: mark, tokens: [token.toObject()] })).activate();
        return actor.uuid;
      },
      [MARK, PLAYER],
    );
    const press = (selector) => player.run((each) => document.querySelector(each).click(), selector);
    await player.run(async (each) => void (await fromUuidSync(each).sheet.render({ force: true })), uuid);
    await press("[data-type=ability] [data-action=createItem]");
    await player.page.fill(".jk-patterns [name=search]", MARK);
    await tour.table.settle();
    await player.see("patterns", ".jk-patterns");
    await press("[data-page=notes]");
    await player.see("notes", ".application.sheet");
    await player.clear();

    await player.run((each) => game.system.api.use(fromUuidSync(each).items.contents[0].uuid), uuid);
    await player.page.selectOption(".jk-aim select[data-option]", "1");
    await player.see("options", ".jk-aim label:has(select[data-option])");
    await press(".jk-aim [data-action=use]");
    await player.see("cured", CARD);

    await player.run(async () => {
      const [token] = canvas.tokens.placeables;
      token.control();
      await canvas.tokens.hud.bind(token);
    });
    await press("#token-hud [data-hud=markers]");
    await player.page.fill(".jk-marker-window [name=name]", MARK);
    await player.see("marker", ".jk-marker-window");
    await player.click(".jk-marker-window [data-action=add]");
    await player.run((mark) => game.system.api.roll(`2D6 ${mark}`), MARK);
    await press(`${CARD} .jk-apply-roll`);
    await player.see("apply", ".jk-apply-window");
    await player.clear();

    await gm.run(() => new (game.settings.menus.get("jinkei.intermissionMenu").type)().render(true).then(() => {}));
    await gm.click("#jinkei-intermission [data-kind^=rest] >> nth=-1");
    await gm.see("rest", "#jinkei-intermission");
    await gm.run((each) => game.system.api.rest(game.system.api.rests().at(-1).id, fromUuidSync(each)), uuid);
    await gm.see("rested", CARD);
    expectSeen("patterns", "notes", "options", "cured", "marker", "apply", "rest", "rested", "rested, for a player");
  });

  it("shows markup as text in a rehearsal, and in the log of a fight", async () => {
    const rehearsal = "#jinkei-rehearsal";
    await tour.goTo("abstract");
    await beginAfresh(gm);
    await gm.tab("combat");
    await gm.page.click("#combat [data-press=rehearse]");
    await gm.page.click(`${rehearsal}:has(.jk-win) [data-action=cancel]`, { timeout: 60_000 });
    await gm.see("rehearsed", rehearsal);
    await gm.click(`${rehearsal} [data-fight] >> nth=0`);
    await gm.page.waitForSelector(`${rehearsal} [data-scrub]:focus`, { timeout: 60_000 });
    await gm.press("End");
    await gm.see("playback", `${rehearsal} .jk-told`);
    expectSeen("rehearsed", "playback");
    for (const { run } of [gm, player]) {
      const log = await run(async () => {
        const page = new DOMParser().parseFromString((await game.system.api.exportLog()).content, "text/html");
        return window.markup(page.documentElement);
      });
      expect(log).toEqual({ faults: [], seen: true });
    }
  });

  it("shows markup as text in the library's offer and on a card of loot", async () => {
    const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    const entities = asEntities(MARK);
    const monster = { ...KILN_BIRD, monsterName: `Bird${entities}` };
    const archer = { ...ARCHER, characterName: `Mio${entities}`, level: "3", combatFeatsLv3: "岩砕きⅡ" };
    for (const text of [JSON.stringify(monster), JSON.stringify(archer), LIBRARY]) {
      await gm.clear();
      await gm.tab("actors");
      await gm.click("#actors .jk-open-import");
      await gm.page.setInputFiles(`${WINDOW} [type=file]`, file("file.txt", text));
      await gm.page.waitForSelector(`${WINDOW} :text("file.txt")`);
      await gm.click(`${WINDOW} [data-action=confirm]`);
    }
    await gm.page.waitForSelector("dialog");
    await gm.see("offer", "dialog");
    await gm.click("dialog [data-action=yes]");
    await gm.run(async () => {
      await game.system.api.offerLoot(game.actors.find(({ name }) => name.startsWith("Bird")));
      await game.system.api.rollLoot();
    });
    await gm.see("loot", CARD);
    expectSeen("offer", "loot", "loot, for a player");
  });
});

it("shows markup as text in the tactician's proposals, and in the places to attack from", async () => {
  await LEGS.proposals(tour);
  expectSeen(...PROPOSED_ON.map((board) => `${board}-strip`), "attack-from-list");
});
