import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RULESETS } from "../src/engine/rulesets/registry";

const ID = `(?:${Object.keys(RULESETS).join("|")})`;
const OWN_FILE = new RegExp(`[/\\\\](?:${ID}[/\\\\.]|registry\\.ts$)`);

test.each(["src/foundry", "src/interchange", "templates"])("no shared file in %s names a rule set", (folder) => {
  const shared = readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name}`)
    .filter((path) => /\.(?:ts|hbs)$/.test(path) && !OWN_FILE.test(path));
  const code = (path) => readFileSync(path, "utf8").replace(/\/\*\*.*?\*\//gs, "");
  expect(shared.length).toBeGreaterThan(0);
  expect(shared.filter((path) => new RegExp(`\\b${ID}(?![a-z])`).test(code(path)))).toEqual([]);
});
