import { spawnSync } from "node:child_process";
import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { version } from "../package.json";
import { newLayout } from "../src/engine/boards/editing/presets.ts";
import { sitDown } from "./browser/playing.ts";

const scratch = mkdtempSync(join(tmpdir(), "jinkei release "));
afterAll(() => rmSync(scratch, { recursive: true }));
const built = join(scratch, "jinkei");
cpSync(process.env.JINKEI_DIST ?? "dist/jinkei", built, { recursive: true });

function tool(name, ...args) {
  const env = { ...process.env, JINKEI_DIST: built };
  return spawnSync(process.execPath, ["--import", "tsx", `tools/${name}.ts`, ...args], { env, encoding: "utf8" });
}

const BASE = "https://example.org/jinkei";
const released = () => JSON.parse(readFileSync(join(scratch, "jinkei-release/system.json"), "utf8"));

test("the released zip, unpacked outside the checkout, loads and referees an attack", async () => {
  expect(tool("release", `${BASE}/`).status).toBe(0);
  const download = `${BASE}/jinkei-${version}.zip`;
  expect(released()).toMatchObject({ id: "jinkei", version, manifest: `${BASE}/system.json`, download });

  const systemDir = join(scratch, "Data/systems/jinkei");
  for (const [path, bytes] of Object.entries(
    unzipSync(readFileSync(join(scratch, `jinkei-release/jinkei-${version}.zip`))),
  )) {
    mkdirSync(dirname(join(systemDir, path)), { recursive: true });
    writeFileSync(join(systemDir, path), bytes);
  }
  expect(JSON.parse(readFileSync(join(systemDir, "system.json"), "utf8"))).toEqual(released());

  const cast = [
    ["swordsman", "a:2,3"],
    ["trooper", "a:2,3"],
  ];
  const { gm, player } = await sitDown({ layout: newLayout("square"), cast }, { systemDir });
  const before = await gm.hp("Trooper");
  await gm.dice(6, 5, 1, 2, 3, 3);
  await player.attack("Jin Kirishima", "Katana", "Trooper");
  expect(await gm.hp("Trooper")).toBeLessThan(before);
});

test("a release can serve its zip from elsewhere, and refuses a wrong address or tag", () => {
  expect(tool("release", BASE, "--zip-url", `${BASE}/v${version}`, "--tag", `v${version}`).status).toBe(0);
  expect(released().download).toBe(`${BASE}/v${version}/jinkei-${version}.zip`);
  for (const [args, cause] of [
    [[], "Give the address"],
    [["example.org"], "not the http or https address"],
    [[BASE, "--tag", "v0"], "The tag is v0"],
  ]) {
    expect(tool("release", ...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  }
});

test("deploying links or copies, replaces only its own work, and wants a data folder", () => {
  const folder = join(scratch, "Foundry VTT");
  const target = join(folder, "Data/systems/jinkei");
  expect(tool("deploy", folder)).toMatchObject({ status: 1, stderr: expect.stringContaining("no folder called Data") });

  mkdirSync(join(folder, "Data"), { recursive: true });
  tool("deploy", folder, "--link");
  expect(lstatSync(target).isSymbolicLink()).toBe(true);
  tool("deploy", join(folder, "Data"));
  expect(lstatSync(target).isDirectory()).toBe(true);
  for (const each of [built, target]) expect(existsSync(join(each, "system.json"))).toBe(true);

  writeFileSync(join(target, "package.json"), "{}");
  expect(tool("deploy", folder)).toMatchObject({ status: 1, stderr: expect.stringContaining("left as it is") });
  expect(existsSync(join(target, "package.json"))).toBe(true);
});
