import { expect, onTestFinished, test } from "vitest";
import { GM, PLAYER } from "../stand-in/server.ts";
import { fightOn } from "../worlds/play.ts";
import { playOn, RELEASES, savedWorld } from "../worlds/saved.ts";
import { handsOn } from "./hands.ts";
import { openTable } from "./table.ts";

// Every later release must pass this, with the saved worlds as they are. See docs/formats.md.
test.each(RELEASES)("a world saved by %s in five fights is opened, played on and undone", async (release) => {
  const { world, fights } = savedWorld(release);
  const table = await openTable({ systemDir: process.env.JINKEI_DIST, world, firstLaunch: true });
  onTestFinished(() => table.close());
  const gm = handsOn(table, await table.join(GM));
  const player = handsOn(table, await table.join(PLAYER));
  expect(await gm.page.locator(".jk-migration, #notifications .error, #notifications .warning").count()).toBe(0);
  expect(fights.map(({ now }) => now.ruleset)).toEqual(
    expect.arrayContaining(["dxsrs", "sw25", "mecha", "angelfall", "dq"]),
  );

  for (const fight of fights) {
    const card = `#chat [data-message-id="${fight.past.at(-1).action}"]`;
    expect(await gm.page.locator(`${card} [data-choice]`).count()).toBeGreaterThan(0);
    await playOn(gm.page, fight, 5);
    await table.settle();
    const { round, up } = fight.past[0].before;
    expect(await fightOn(player.page, fight.combat)).toMatchObject({ stage: "running", round, up });
  }

  const kept = await gm.page.evaluate(() => ({
    doorCost: game.settings.get("jinkei", "dxsrsDoorCost"),
    spares: game.items.size,
    luck: game.combats.map(
      (combat) => game.system.api.battle({ combat }).units.find(({ pools }) => pools.Luck)?.pools.Luck,
    ),
  }));
  expect(kept).toEqual({
    doorCost: "major",
    spares: world.items.length,
    luck: fights.map(() => ({ value: 2, max: 5 })),
  });
  expect(await gm.page.locator("#notifications .error, #notifications .warning").allTextContents()).toEqual([]);
  expect(table.errors).toEqual([]);
});
