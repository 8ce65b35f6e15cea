import { basename, join } from "node:path";
import { test } from "vitest";
import { sampleAdventure } from "../../packs/battles/adventure.ts";
import { kilobytesOf } from "../../tools/build/size.ts";
import { GM, PLAYER } from "../stand-in/server.ts";
import { openTable, SHORTCUTS } from "./table.ts";
test("x", async () => {
  const world = JSON.parse(JSON.stringify(sampleAdventure("en")));
  const viewed = world.scenes.find(({ flags }) => flags.jinkei.layout.ruleset === "dxsrs");
  for (const scene of world.scenes) scene.active = scene === viewed;
  const table = await openTable({
    systemDir: "/tmp/su/dist1",
    world,
    shortcuts: [...SHORTCUTS, "proposals"],
    settleTimeout: 90000,
  });
  const page = await table.join(GM);
  let got = [];
  page.context().on("request", (r) => {
    if (/jinkei\/.*\.js$/.test(r.url())) got.push(r.url().split("/systems/jinkei/")[1]);
  });
  const show = (n) => {
    const f = [...new Set(got)];
    console.log(
      n,
      kilobytesOf(f.map((x) => join("/tmp/su/dist1", x))),
      f.map((x) => basename(x).slice(0, -12) + " " + kilobytesOf([join("/tmp/su/dist1", x)]).toFixed(1)).join(", "),
    );
    got = [];
  };
  await page.evaluate(() => game.system.api.send({ type: "start" }));
  await table.settle();
  show("start");
  await table.reload(page);
  show("reload");
  for (let i = 0; i < 3; i++) {
    await page.evaluate(() => game.system.api.send({ type: "next" }, { force: true }));
    await table.settle();
  }
  show("next");
  await table.reload(page);
  show("reload");
  await table.close();
});
