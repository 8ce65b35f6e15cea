import { describe, expect, test } from "vitest";
import { chooseBoard, closeTools, joinCells, openTools, placeCell, storedLayout } from "./drawing.ts";
import { sitDown, snapshot } from "./playing.ts";

const [GATE, YARD, HALL] = [400, 900, 1400].map((x) => ({ x, y: 700 }));
const [JIN, TROOPER] = ["Jin Kirishima", "Trooper"];

// v14 also takes the less likely answer to everything unconfirmed that leaves a fight playable.
const CONTRARY = {
  ...{ dragClicksFirst: false, autoTabs: false, lightChat: false, renderChatTwice: true, emptyUpdateHooks: true },
  ...{ positionLag: false, splitAtCheckpoints: false, snapWhenGridless: true, refusedMoveKeepsRest: false },
};

describe.each([
  [13, {}],
  [14, CONTRARY],
])("in v%i", (generation, switches) => {
  test("a GM draws a sugoroku board, and a fight is played on it to its end", async () => {
    const cast = [
      ["swordsman", GATE],
      ["trooper", HALL, { delta: { system: { hp: { value: 12 } } } }],
    ];
    const { table, gm, player } = await sitDown(
      { layout: null, cast, combat: "none", padding: 0.1 },
      { generation, switches },
    );

    await chooseBoard(gm.page, "sugoroku");
    await openTools(gm.page);
    for (const [name, point] of Object.entries({ Gate: GATE, Yard: YARD, Hall: HALL }))
      await placeCell(gm.page, point, { name });
    await joinCells(gm.page, GATE, YARD);
    await joinCells(gm.page, YARD, HALL, ["hidden"]);
    await closeTools(gm.page);
    const [gate, yard, hall] = (await storedLayout(gm.page)).maps[0].cells.map((cell) => `a:${cell.id}`);

    await gm.tracker("[data-press=addAll]");
    await gm.tracker("[data-press=start]");
    await gm.tracker("[data-press=next]");
    await player.tab("combat");
    expect(await player.trackerText()).toContain(`Waiting for ${JIN}`);

    // An illegal drop goes back and says why. A legal one can be taken back, with its cost.
    await player.drag(JIN, "Hall");
    expect(await player.notices()).toMatch(/hidden/i);
    expect(await player.placeOf(JIN)).toBe(gate);
    await player.drag(JIN, "Yard", { drop: false });
    expect(await player.overlayText()).toBe("Combat move, 20 m");
    await player.page.mouse.up();
    await table.settle();
    expect(await gm.placeOf(JIN)).toBe(yard);
    await player.press("Control+z");
    expect(await gm.placeOf(JIN)).toBe(gate);
    await player.drag(JIN, "Yard");
    await player.tracker("[data-button=next]");

    // A shot crosses the hidden path. Both pages reload while the defender is deciding.
    const before = await snapshot(gm);
    const stored = table.documents();
    await gm.dice(4, 4);
    await gm.attack(TROOPER, "Submachine gun", JIN);
    await table.reload(player.page);
    await table.reload(gm.page);
    await gm.tab("combat");
    expect(await gm.trackerText()).toContain(`Waiting for ${JIN}`);
    await gm.dice(1, 2, 3, 3);
    await player.answer("Roll Evasion");
    expect(await player.hp(JIN)).toBe(42 - (3 + 3 + 1 + 3 - 1));
    expect(await player.card()).toContain(`${JIN}: HP 42 → 33`);
    expect(await player.page.locator("#chat .chat-message:last-child [data-press=undo]").count()).toBe(0);

    await gm.tab("chat");
    await gm.click("#chat .chat-message:last-child [data-press=undo]");
    expect(await snapshot(gm)).toEqual(before);
    expect(await snapshot(player)).toEqual(before);
    expect(table.documents().scenes).toEqual(stored.scenes);
    expect(await player.card()).toContain("Undone");

    await gm.tracker("[data-button=next]");
    expect(await gm.trackerText()).toContain("Next round");
    await gm.tracker("[data-press=next]");
    await gm.tracker("[data-press=next]");
    expect(await player.trackerText()).toContain("Round 2");

    // One click on its symbol opens the path.
    const { x, y } = await gm.placePoint("Yard");
    await gm.clickAt({ x: x + 250, y });
    await player.drag(JIN, "Hall");
    expect(await gm.placeOf(JIN)).toBe(hall);
    await gm.dice(5, 5, 2, 3, 4, 4);
    await player.attack(JIN, "Katana", TROOPER);
    expect(await gm.hp(TROOPER)).toBe(0);
    expect(await gm.statuses(TROOPER)).toEqual(["dead"]);
    expect(await player.card()).toContain("Trooper dies.");
    expect(await gm.trackerText()).toContain("Enemy side beaten");
    expect(await gm.page.locator("#combat .jk-beaten + [data-press=end]").textContent()).toBe("End the fight");

    await gm.tracker("[data-press=end]");
    await gm.click("dialog [data-action=yes]");
    expect(await player.trackerText()).toContain("The fight is over");
    await gm.tracker("[data-press=end]");
    await gm.click("dialog [data-action=yes]");
    expect(table.documents().combats).toEqual([]);
  }, 300_000);
});
