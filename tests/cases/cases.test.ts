import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { failureOf, readCases, titleOf } from "./run";

const here = import.meta.dirname;

describe.each(readdirSync(here).filter((file) => file.endsWith(".json")))("%s", (file) => {
  const cases = readCases(join(here, file)).map((entry, index) => [titleOf(entry, index), entry]);
  it.each(cases)("%s", (_, entry) => expect(failureOf(entry)).toBeNull());
});

const farShot = {
  kind: "square.shot",
  given: { from: [-5, 1_000_000], to: [3_000_000, 4_000_005], min: 0, max: 30 },
  expect: { modifier: null, metres: 45_000_075 },
};

describe("adapters", () => {
  it("take squares that are negative or millions apart", () => expect(failureOf(farShot)).toBeNull());

  it("take any text as a cell's id, and a path from a cell to itself", () => {
    const ids = ["a.b", "a:b", "", "__proto__", "1"];
    const cells = Object.fromEntries(ids.map((id) => [id, "normal"]));
    const paths = ids.map((to, index) => ({ from: ids[Math.max(0, index - 1)], to, traits: [] }));
    const given = { cells, paths, from: "a.b", metres: 60, move: "combat", flying: false };
    expect(failureOf({ kind: "sugoroku.reach", given, expect: ids.slice(0, 4) })).toBeNull();
  });

  it("take an edge's squares in either order", () => {
    const between = JSON.parse("[[1, 0], [0, 0]]");
    const map = { size: [2, 1], filled: [], narrow: [], edges: [{ between, type: "wall", strength: "fragile" }] };
    const given = { map, centre: [0, 0], area: "small", damage: 20 };
    expect(failureOf({ kind: "block.blast", given, expect: { damage: [[0, 0, 20]], broken: [between] } })).toBeNull();
  });
});

describe("npm run cases", () => {
  const folder = mkdtempSync(join(tmpdir(), "jinkei-cases-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  function run(files: Record<string, string>, ...missing: string[]) {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    const args = ["--prefix", join(here, "../.."), "run", "-s", "cases", "--", ...Object.keys(files), ...missing];
    const { status, stdout } = spawnSync("npm", args, { cwd: folder, encoding: "utf8" });
    return { status, lines: stdout.trimEnd().split("\n") };
  }

  it("reads a file with a BOM from the caller's folder", () => {
    expect(run({ "a b.json": `\uFEFF${JSON.stringify([farShot])}` })).toEqual({
      status: 0,
      lines: ["1 passed, 0 failed"],
    });
  });

  it("prints a line for each failure, and the summary last", () => {
    const cases = [
      farShot,
      { ...farShot, name: "wrong", expect: { metres: 5, modifier: 0 } },
      { ...farShot, kind: "constructor" },
      { ...farShot, given: {} },
      null,
    ];
    const files = { "some.json": JSON.stringify(cases), "cut.json": "[{", "object.json": "{}" };
    const { status, lines } = run(files, "absent.json");
    expect(status).toBe(1);
    expect(lines).toEqual([
      expect.stringContaining('some.json #2 square.shot "wrong": expected {"metres":5,"modifier":0}, got'),
      expect.stringContaining('unknown kind "constructor"'),
      expect.stringContaining("#4 square.shot: could not be run"),
      expect.stringContaining("#5: malformed case"),
      expect.stringContaining("cut.json cannot be read"),
      expect.stringContaining("object.json cannot be read: expected a JSON array"),
      expect.stringContaining("absent.json cannot be read: ENOENT"),
      "1 passed, 7 failed",
    ]);
  });
});
