import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { sampleAdventure } from "../../packs/battles/adventure.ts";
import { kilobytesOf, scriptSizes, START_UP_LIMIT } from "../../tools/build/size.ts";
import { GM, PLAYER } from "../stand-in/server.ts";
import { handsOn } from "./hands.ts";
import { openTable, SHORTCUTS } from "./table.ts";

const systemDir = process.env.JINKEI_DIST ?? "dist/jinkei";
const chunk = (name) => readdirSync(join(systemDir, "chunks")).filter((file) => file.startsWith(`${name}-`));

/** The ten sample battles, of all five rule sets, with the first of this one in view. */
async function openSamples(ruleset, options) {
  const world = JSON.parse(JSON.stringify(sampleAdventure("en")));
  const viewed = world.scenes.find(({ flags }) => flags.jinkei.layout.ruleset === ruleset);
  for (const scene of world.scenes) scene.active = scene === viewed;
  const table = await openTable({ systemDir, world, shortcuts: SHORTCUTS, ...options });
  onTestFinished(() => table.close());
  return table;
}

/** Each of the system's scripts that the page has fetched. One that was "blocking" made the page stand still. */
async function fetched(page) {
  const entries = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.toJSON()));
  return entries
    .filter(({ name }) => /\/systems\/jinkei\/.*\.js$/.test(name))
    .map(({ name, initiatorType }) => ({
      file: join(systemDir, name.split("/systems/jinkei/")[1]),
      blocking: initiatorType === "xmlhttprequest",
    }));
}

const rulesetsIn = (scripts) => scripts.flatMap(({ file }) => /^rules-([a-z\d]+)-/.exec(basename(file))?.[1] ?? []);

test.each([
  ["dxsrs", "under a route prefix", { prefix: "/tables/one" }],
  ["sw25", "with its files on another origin", { filesElsewhere: true }],
])("a fight of %s opens within the limit, and the rest loads, %s", async (ruleset, _how, hosting) => {
  const table = await openSamples(ruleset, hosting);
  const page = await table.join(GM);
  const atFirst = await fetched(page);
  expect(await page.evaluate(() => game.system.api.send({ type: "start" }))).toEqual({ ok: true });
  for (const scripts of [atFirst, await fetched(await table.join(PLAYER))]) {
    expect(rulesetsIn(scripts)).toEqual([ruleset]);
    expect(scripts.filter(({ blocking }) => blocking)).toEqual([]);
    expect(kilobytesOf(scripts.map(({ file }) => file))).toBeLessThanOrEqual(START_UP_LIMIT);
  }

  // A macro reads every other fight at once, as it could in 0.1.0.
  const read = await page.evaluate(() => {
    const { api } = game.system;
    return game.combats.map((combat) => {
      const { ruleset, units } = api.battle({ combat });
      return api.options(units[0].id, { combat }).abilities && ruleset;
    });
  });
  expect(new Set(read)).toEqual(new Set(["dxsrs", "angelfall", "dq", "mecha", "sw25"]));

  const opened = await page.evaluate(async () => {
    const [actor] = game.actors.contents;
    const held = actor.sheet;
    const sheet = await held.render(true);
    const isHeld = held !== sheet && held.rendered && held.element === sheet.element;
    const imports = await new (game.settings.menus.get("jinkei.importMenu").type)().render(true);
    const found = [sheet === actor.sheet, sheet.rendered, isHeld, imports.rendered];
    await held.close();
    return [...found, sheet.rendered];
  });
  expect(opened).toEqual([true, true, true, true, false]);

  const loaders = (await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name))).filter(
    (name) => name.includes("/chunks/loader-"),
  );
  const isWorker = await page.evaluate(
    async ([addresses, file]) => {
      // Vitest would rewrite an import() here.
      const modules = await Promise.all(addresses.map(new Function("address", "return import(address)")));
      return (await modules.find((each) => each.startWorker).startWorker(file)) instanceof Worker;
    },
    [loaders, `./${chunk("rules-dq")[0]}`],
  );
  expect(isWorker).toBe(true);
  expect(table.errors).toEqual([]);
});

test("fights on other scenes load their rule sets only once they are used", async () => {
  const table = await openSamples("dxsrs", { shortcuts: ["turnBar", "proposals"] });
  const gm = handsOn(table, await table.join(GM));
  const fights = await gm.page.evaluate(async () => {
    const { api } = game.system;
    const ids = Object.fromEntries(game.combats.map(({ id }) => [api.battle({ combat: id }).ruleset, id]));
    ids.dxsrs = game.combats.viewed.id;
    for (const combat of Object.values(ids)) {
      await api.send({ type: "start" }, { combat });
      for (let prompt; (prompt = api.battle({ combat }).prompts[0]);) {
        const answer = { type: "answer", action: prompt.action, prompt: prompt.id, choice: prompt.choices[0].id };
        await api.send(answer, { combat });
      }
    }
    const { actor } = game.combats.get(ids.mecha).combatants.contents[0];
    await api.askCheck({ actors: [actor], check: api.checks(actor)[0].id, target: 2 });
    return ids;
  });
  await table.settle();
  // A page's own entries leave out some of what its workers fetch.
  const requested = new Set();
  gm.page.context().on("request", (request) => requested.add(request.url().split("/systems/jinkei/")[1]));
  await table.reload(gm.page);
  const scripts = [...requested].filter((path) => path?.endsWith(".js"));
  expect(scripts.filter((path) => path.includes("/tactician-"))).toHaveLength(2);
  // The figure that the build prints leaves out only the card of a check.
  const uncounted = kilobytesOf(scripts.map((path) => join(systemDir, path))) - scriptSizes(systemDir).startUp;
  expect(uncounted).toBeLessThan(2);
  const player = handsOn(table, await table.join(PLAYER));
  const loadedBy = async ({ page }) => {
    const scripts = await fetched(page);
    expect(scripts.filter(({ blocking }) => blocking)).toEqual([]);
    return rulesetsIn(scripts);
  };
  for (const user of [gm, player]) {
    expect(await user.card()).toContain("Grade");
    expect(await loadedBy(user)).toEqual(["dxsrs"]);
    expect(kilobytesOf((await fetched(user.page)).map(({ file }) => file))).toBeLessThanOrEqual(START_UP_LIMIT);
  }

  // Its card can still be undone, and scripts are told only what has changed.
  const undone = await player.page.evaluate((combat) => {
    window.heard = [];
    for (const hook of ["action", "undo", "phase"])
      Hooks.on(`jinkei.${hook}`, (news) => window.heard.push([hook, news.combat, news.id ?? news.stage]));
    return game.messages.find(({ system }) => system.combat === combat).id;
  }, fights.dq);
  await gm.tab("chat");
  await gm.click(`#chat [data-message-id="${undone}"] [data-press=undo]`);
  expect(await player.page.evaluate(() => window.heard)).toEqual([
    ["undo", fights.dq, undone],
    ["phase", fights.dq, "unstarted"],
  ]);
  for (const user of [gm, player]) expect(await loadedBy(user)).toEqual(["dxsrs", "dq"]);

  // Only Sword World can tell which monsters' numbers a player may read on its cards.
  await player.tab("chat");
  const card = await player.page.evaluate(
    (id) => game.messages.find(({ system }) => system.combat === id).id,
    fights.sw25,
  );
  await player.page.evaluate((id) => document.querySelector(`#chat [data-message-id="${id}"]`).scrollIntoView(), card);
  await expect.poll(() => loadedBy(player), { timeout: 10_000 }).toEqual(["dxsrs", "dq", "sw25"]);
  expect(table.errors).toEqual([]);
});

test("a chunk that does not arrive is reported, and the next press loads it", async () => {
  const table = await openSamples("dq");
  const gm = handsOn(table, await table.join(GM));
  const open = () => gm.page.evaluate(() => game.actors.contents[0].sheet.render(true).then(Boolean, () => false));

  // With the sheet's own chunk, all that it depends on fails too.
  await gm.page.route("**/chunks/*", (route) => route.abort());
  expect(await open()).toBe(false);
  await table.settle();
  expect(await gm.notices()).toMatch(/A part of Jinkei could not be loaded \([\w-]+\.js\)\. Check your connection/);

  await gm.page.unrouteAll();
  expect(await open()).toBe(true);
  expect(await gm.page.locator(".application.sheet .jk-sheet").count()).toBe(1);
});
