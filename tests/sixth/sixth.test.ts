import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { newLayout } from "../../src/engine/boards/editing/presets.ts";
import { sitDown } from "../browser/playing.ts";
import { PLAYER } from "../stand-in/server.ts";
import words from "./words.json";

/** The built system with Sumo added: its code, its template, its words and its type of actor. */
async function systemWithSumo() {
  const systemDir = mkdtempSync(join(tmpdir(), "jinkei-sumo-"));
  onTestFinished(() => rmSync(systemDir, { recursive: true }));
  cpSync(process.env.JINKEI_DIST ?? "dist/jinkei", systemDir, { recursive: true });
  const lib = { entry: "tests/sixth/main.ts" };
  await build({ logLevel: "warn", build: { lib, outDir: systemDir, emptyOutDir: false } });
  cpSync("tests/sixth/wrestler.hbs", join(systemDir, "templates/sheets/sumo/wrestler.hbs"));
  const edit = (file, change) => {
    const json = JSON.parse(readFileSync(join(systemDir, file), "utf8"));
    change(json);
    writeFileSync(join(systemDir, file), JSON.stringify(json));
  };
  edit("lang/en.json", ({ JINKEI, TYPES }) => {
    JINKEI.sumo = words;
    JINKEI.ruleset.sumo = "Sumo";
    TYPES.Actor.sumoWrestler = "Wrestler";
  });
  edit("system.json", ({ documentTypes }) => (documentTypes.Actor.sumoWrestler = {}));
  return systemDir;
}

function enterWrestlers({ actors, scenes: [scene], combats: [combat] }) {
  scene.flags.jinkei.layout.ruleset = "sumo";
  for (const [index, name] of ["East", "West"].entries()) {
    const token = Object.assign(scene.tokens[index], { name, actorId: name.padEnd(16, "z") });
    actors.push({ _id: token.actorId, name, type: "sumoWrestler", ownership: index ? {} : { [PLAYER]: 3 } });
    combat.combatants[index].actorId = token.actorId;
  }
}

test("a sixth rule set plays a fight from canvas, sheet, card and tracker, with no shared file changed", async () => {
  // The mecha samples lend their tokens.
  const cast = [
    ["mechaKestrel", "a:2,2"],
    ["mechaStalker", "a:4,2"],
  ];
  const stage = { layout: newLayout("facing", { ruleset: "mecha" }), cast };
  const { gm, player } = await sitDown(stage, { systemDir: await systemWithSumo(), edit: enterWrestlers });
  await gm.tracker("[data-press=start]");

  await player.drag("East", "C1");
  expect(await player.notices()).toContain("A step goes to a free square beside you.");
  await player.drag("East", "D3");
  expect(await gm.placeOf("East")).toBe("a:3,2");

  await gm.dice(5);
  await gm.attack("West", "Shove", "East");
  await player.answer("Brace");
  expect(await player.card()).toContain("West shoves East");
  expect(await gm.hp("East")).toBe(4);

  await gm.dice(6);
  await player.attack("East", "Shove", "West");
  await gm.answer("Take it");
  expect([await gm.hp("West"), await gm.statuses("West")]).toEqual([0, ["down"]]);

  await gm.tracker("[data-press=undo]");
  expect([await gm.hp("West"), await gm.statuses("West")]).toEqual([6, []]);
});
