import { expect, test } from "vitest";
import { newLayout } from "../../src/engine/boards/editing/presets.ts";
import { sitDown } from "./playing.ts";
import { screenPoint, tokenPoint } from "./table.ts";

const JIN = "Jin Kirishima";
const layout = newLayout("square");
const cast = [
  ["swordsman", "a:1,1"],
  ["trooper", "a:3,1"],
  ["seer", "a:6,5", { hidden: true }],
];

test("a weapon is dragged to the hotbar, aimed by Foundry's targeting, and the turn is ended by key", async () => {
  const { table, gm, player } = await sitDown({ layout, cast }, { generation: 14 });
  await player.clickToken(JIN, { clickCount: 2 });
  for (let times = 0; times < 2; times++) {
    await player.page.dragAndDrop('[data-item-id]:has-text("Throwing knives")', '#hotbar [data-slot="2"]');
    await table.settle();
  }
  expect(table.documents().macros.map(({ name }) => name)).toEqual(["Throwing knives"]);
  await player.closeSheets();

  const { x, y } = await screenPoint(player.page, await tokenPoint(player.page, "Trooper"));
  await player.page.mouse.move(x, y);
  await player.press("t");
  await player.click('#hotbar [data-slot="2"]');
  await gm.dice(5, 5, 2, 2, 3, 3);
  await player.click(".jk-aim [data-press=confirm]");
  expect(await gm.hp("Trooper")).toBe(13);

  await player.press("Shift+N");
  expect(await player.trackerText()).not.toContain(`Waiting for ${JIN}`);
});

test("a script reads the battle as its user may, acts through the referee, and hears what happened", async () => {
  const { table, gm, player } = await sitDown({ layout, cast });
  const run = async ({ page }, script) => {
    const result = await page.evaluate(script);
    await table.settle();
    return result;
  };
  await run(player, () => {
    window.heard = [];
    for (const name of ["action", "undo", "phase"]) Hooks.on(`jinkei.${name}`, (what) => heard.push({ name, ...what }));
  });

  const battle = await run(player, () => game.system.api.battle());
  const [jin, trooper] = battle.units;
  expect(battle).toMatchObject({ ruleset: "dxsrs", stage: "running", round: 1, up: [jin.id], prompts: [] });
  expect(battle.units).toHaveLength(2);
  expect(jin).toMatchObject({ name: JIN, side: "party", place: "a:1,1", pools: { hp: { value: 42 } } });
  expect([trooper.pools, trooper.stats]).toEqual([{}, {}]);
  expect(battle.places).toContainEqual({ id: "a:1,1", name: "B2" });

  const replies = await run(player, async () => {
    const { api } = game.system;
    const [unit, target] = api.battle().units.map(({ id }) => id);
    const { moves, abilities } = api.options(unit);
    const ability = abilities.find(({ name }) => name === "Katana").id;
    const failure = (call) => call().catch(({ message }) => message);
    return [
      moves[0].places.includes("a:3,1"),
      await api.send({ type: "move", unit: target, to: "a:4,1" }),
      await api.send({ type: "use", unit, ability, target }, { force: true }),
      await failure(() => api.send("move")),
      await api.send({ type: "move", unit, to: "a:3,1" }),
    ];
  });
  expect(replies).toEqual([
    true,
    { ok: false, reason: expect.stringMatching(/not yours|do not own|control/i), overridable: false },
    { ok: false, reason: expect.stringContaining("GM"), overridable: false },
    expect.stringContaining("type"),
    { ok: true },
  ]);
  expect(await gm.placeOf(JIN)).toBe("a:3,1");

  await run(gm, () => game.system.api.send({ type: "undo" }));
  const heard = await run(player, () => window.heard);
  expect(heard.map(({ name }) => name)).toEqual(["action", "phase", "undo", "phase"]);
  expect(heard[0]).toMatchObject({ unit: jin.id, lines: [{ text: expect.stringContaining("D2") }] });
  expect(heard[2].id).toBe(heard[0].id);

  await player.dice(3, 4);
  const rolled = await run(player, () => game.system.api.roll("2D6+3>=10"));
  expect(rolled).toEqual({ ok: true, total: 10, outcome: "success" });
});
