import { expect, test } from "vitest";
import { newLayout } from "../../src/engine/boards/editing/presets.ts";
import { GM } from "../stand-in/server.ts";
import { sitAtSample } from "./counting.ts";
import { sitDown } from "./playing.ts";
import { ordersOf, STRIP, stripText, untilPlayed } from "./proposing.ts";
import { SHORTCUTS } from "./table.ts";

const shortcuts = [...SHORTCUTS, "proposals"];
const api = ({ page }, name, ...values) =>
  page.evaluate(([call, given]) => game.system.api[call](...given), [name, values]);
const count = ({ page }, selector) => page.locator(selector).count();

/** Two of the player's against two brutes, all too sturdy to fall. */
async function onHexes(more = [], editTokens = () => {}) {
  const cast = [
    ["sw25Archer", "a:1,1", { name: "Wren" }],
    ["sw25Knight", "a:1,3", { name: "Berta" }],
    ["sw25Brute", "a:4,1", { name: "Brute" }],
    ["sw25Brute", "a:4,3", { name: "Thug" }],
    ...more,
  ];
  function edit(world) {
    const [{ tokens }] = world.scenes;
    editTokens(tokens);
    world.items = [];
    world.actors = world.actors.filter(({ _id }) => tokens.some(({ actorId }) => actorId === _id));
    for (const { system } of world.actors) system.hp = { value: 200, max: 200 };
  }
  const layout = newLayout("hex", { ruleset: "sw25", columns: 7, rows: 5 });
  const { table, gm, player } = await sitDown({ layout, cast }, { edit, shortcuts });
  const ids = table.documents().scenes[0].tokens.map(({ _id }) => _id);
  const send = async (order) => {
    expect(await api(gm, "send", order, { force: true })).toEqual({ ok: true });
    await table.settle();
  };
  const isUp = async (unit) => (await api(gm, "battle")).up.includes(unit);
  await gm.page.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.405));
  await send({ type: "start" });
  if (!(await isUp(ids[0]))) await send({ type: "next" });
  /** The types of the orders given from now on. */
  function record() {
    const { length } = ordersOf(table);
    return () =>
      ordersOf(table)
        .slice(length)
        .map(({ type }) => type);
  }
  return { table, gm, player, ids, send, isUp, record };
}

test("the GM plays a plan, its move, another plan or a whole side, and can stop it", async () => {
  const { table, gm, player, ids, send, isUp, record } = await onHexes();
  const [wren, , brute] = ids;
  expect(await count(gm, STRIP)).toBe(0);
  await send({ type: "next" });
  const played = record();
  const undoAll = async () => {
    while (played().length) await send({ type: "undo" });
  };
  const drawn = ({ page }) =>
    page.evaluate(() => canvas.jinkeiOverlay.open("proposal", canvas.scene).children.length > 0);

  expect(await stripText(gm)).toMatch(/Brute .*move.* → (Wren|Berta) Hit \d+%.* Next best 1\/2/);
  expect([await drawn(gm), played()]).toEqual([true, []]);
  await player.press("Shift+G");
  expect([await count(player, STRIP), await drawn(player), played()]).toEqual([0, false, []]);
  for (const call of ["propose", "play", "stopPlay"]) await expect(api(player, call)).rejects.toThrow("GM");
  await expect(api(gm, "propose", { side: "nobody" })).rejects.toThrow("“nobody”");
  await expect(api(gm, "play", { extent: "all" })).rejects.toThrow("“all”");
  expect(await api(gm, "play", { rank: 9 })).toMatchObject({ ok: false });

  const [best, second] = await api(gm, "propose", { unit: brute });
  await gm.press("Shift+M");
  await untilPlayed(table, gm);
  expect([played(), await gm.placeOf("Brute")]).toEqual([["move"], best.orders[0].to]);
  await undoAll();

  await gm.press("Shift+B");
  expect(await stripText(gm)).toContain("2/2");
  await gm.click(`${STRIP} [data-plan=play]`);
  await untilPlayed(table, gm);
  expect(ordersOf(table).slice(-3)).toEqual([...second.orders, { type: "done", unit: brute }]);
  expect(await stripText(gm)).toContain("Thug");
  await undoAll();

  // The last comes while the first step is being written, and the others in the pause after it.
  for (const [interference, left] of [
    ["stop", ["move"]],
    ["undo", []],
    ["edit", ["move"]],
    ["editInFlight", ["move"]],
  ]) {
    const reply = await gm.page.evaluate((how) => {
      const { api } = game.system;
      const stepIn = {
        stop: () => document.querySelector("[data-plan=stop]").click(),
        undo: () => api.send({ type: "undo" }),
        edit: () => canvas.scene.tokens.getName("Thug").actor.update({ "system.mp": { value: 77, max: 77 } }),
      };
      const thug = canvas.scene.tokens.getName("Thug").actor;
      if (how === "editInFlight") Hooks.once("updateCombat", () => void thug.update({ "system.hp.value": 150 }));
      else Hooks.once("jinkei.action", () => void stepIn[how]());
      return api.play({ extent: "side" });
    }, interference);
    await table.settle();
    expect([interference, reply.ok, played()]).toEqual([interference, false, left]);
    await undoAll();
  }

  await gm.press("Shift+H");
  await untilPlayed(table, gm);
  expect(played()).toEqual(["move", "use", "done", "move", "use", "done", "next"]);
  expect([await isUp(wren), await count(gm, STRIP), await drawn(gm)]).toEqual([true, 0, false]);

  await send({ type: "next" });
  await gm.page.evaluate(() => game.settings.set("jinkei", "proposals", false));
  await gm.press("Shift+G");
  expect([await count(gm, STRIP), await drawn(gm), played().length]).toEqual([0, false, 8]);
}, 180_000);

test("a proposal knows nothing of the invisible, and its move stops short at one", async () => {
  const { table, gm, ids, send, record } = await onHexes();
  const [wren, berta, brute] = ids;
  await send({ type: "next" });
  const [{ orders }] = await api(gm, "propose", { unit: brute });
  const [unseen, seen] = orders.at(-1).target === wren ? [berta, wren] : [wren, berta];
  const vanish = async (id) => {
    await gm.page.evaluate(
      (each) =>
        canvas.scene.tokens
          .get(each)
          .actor.toggleStatusEffect("invisible")
          .then(() => {}),
      id,
    );
    await table.settle();
  };
  await vanish(unseen);
  const plans = await api(gm, "propose", { unit: brute });
  expect(plans.flatMap((plan) => plan.orders.at(-1).target ?? [])).toEqual([seen]);

  // She stands just where it means to go.
  const [{ to }] = plans[0].orders;
  await send({ type: "move", unit: unseen, to });
  expect(await api(gm, "propose", { unit: brute })).toEqual(plans);
  const played = record();
  expect(await api(gm, "play", { unit: brute, extent: "move" })).toEqual({ ok: true });
  expect(played()).toEqual(["move"]);
  expect(await gm.placeOf("Brute")).not.toBe(to);

  await vanish(seen);
  expect((await api(gm, "propose", { unit: ids[3] }))[0].reason).toBe("No enemy is in sight, so it searches");
}, 180_000);

test("a unit that plays by itself does so once, on the referee's page, and not after an Undo or a reload", async () => {
  const { table, gm, ids, send, isUp, record } = await onHexes();
  const [, , brute, thug] = ids;
  await send({ type: "next" });
  let played = record();
  await gm.click(`${STRIP} [data-plan=itself]`);
  await untilPlayed(table, gm);
  expect([played(), await isUp(thug)]).toEqual([["move", "use", "done"], true]);

  await send({ type: "undo" });
  await untilPlayed(table, gm);
  expect([played(), await isUp(brute)]).toEqual([["move"], true]);
  await table.reload(gm.page);
  await untilPlayed(table, gm);
  expect(played()).toEqual(["move"]);

  const referee = { page: await table.join(GM) };
  await send({ type: "next" });
  played = record();
  await send({ type: "next" });
  await untilPlayed(table, referee);
  expect(played()).toEqual(["next", "use", "done"]);
  expect(await gm.notices()).toBe("");
}, 180_000);

test("a play waits for a player's answer, and then goes on", async () => {
  const { table, gm, player, answerAll } = await sitAtSample("square", { shortcuts });
  await gm.click("#combat [data-press=start]");
  await player.press("Shift+N");
  expect(await gm.up()).toBe("Blight Hound");

  await gm.press("Shift+H");
  await player.page.waitForSelector(".jk-asking");
  await table.settle();
  expect(await stripText(gm)).toContain("Waiting for an answer");
  for (let asked = 0; (await gm.up()) !== "Jin Kirishima" && asked < 100; asked++) {
    await answerAll();
    await gm.page.waitForTimeout(200);
  }
  await untilPlayed(table, gm);
  const attackers = new Set(ordersOf(table).flatMap(({ type, unit }) => (type === "use" ? unit : [])));
  expect([await gm.up(), attackers.size, await gm.notices()]).toEqual(["Jin Kirishima", 2, ""]);
}, 180_000);

test("a player moves and attacks, and the places give away nobody who is hidden", async () => {
  const hide = (tokens) => (tokens[4].hidden = true);
  const { table, gm, player, ids, send } = await onHexes([["sw25Brute", "a:5,3", { name: "Lurker" }]], hide);
  const [, berta, , thug] = ids;
  const listed = async ({ page }) => (await page.locator("[data-vantage]").allTextContents()).join();
  async function pointAtThug(hands) {
    await hands.page.evaluate((id) => void canvas.scene.tokens.get(id).object.control({ releaseOthers: true }), berta);
    await table.settle();
    await hands.press("1");
    await hands.page.hover(`[data-prospect="${thug}"]`);
    await table.settle();
    await hands.page.waitForSelector("[data-vantage]");
  }

  await pointAtThug(gm);
  expect(await listed(gm)).toContain("Threats: 3");
  await gm.press("Escape");
  await pointAtThug(player);
  const withLurker = [await listed(player), await player.overlayText()];
  expect(withLurker[0]).toContain("Threats: 2");
  await gm.page.evaluate(() => canvas.scene.tokens.getName("Lurker").delete());
  await table.settle();
  await player.page.hover(`[data-prospect="${thug}"]`);
  await table.settle();
  expect([await listed(player), await player.overlayText()]).toEqual(withLurker);

  await player.clickPlace("3,3");
  await player.page.waitForSelector(`[data-prospect="${thug}"].jk-chosen:not(.jk-refused)`);
  expect([await player.placeOf("Berta"), await count(player, "[data-vantage]")]).toEqual(["a:3,3", 0]);
  expect(ordersOf(table).at(-1).type).toBe("move");

  // By keyboard, and where players are shown no threats.
  await player.press("Escape");
  await send({ type: "undo" });
  await gm.page.evaluate(() => game.settings.set("jinkei", "threats", "off"));
  await pointAtThug(player);
  expect(await listed(player)).not.toContain("hreat");
  await player.page.mouse.move(5, 400);
  await player.page.focus(`[data-prospect="${thug}"]`);
  await player.press("Enter");
  await player.page.waitForSelector("[data-vantage]:focus");
  await player.press("Enter");
  await player.page.waitForSelector("[data-press=confirm]:enabled:focus");
  await player.press("Enter");
  expect(ordersOf(table).findLast(({ type }) => type === "use")).toMatchObject({ unit: berta, target: thug });
}, 180_000);
