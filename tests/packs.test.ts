import { existsSync } from "node:fs";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { describe, expect, test } from "vitest";
import { LANGUAGES, sampleActors, sampleItems } from "../packs";
import { AREAS, EFFECT_FIELDS } from "../src/engine/battle/ability";
import { ATTACKS } from "../src/engine/rulesets/dxsrs/fighter";
import { DEFAULT_RULES } from "../src/engine/rulesets/dxsrs/rules";
import manifest from "../system.json";
import { buildPacks } from "../tools/packs";

const JAPANESE = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u;
const shipped = (path) => existsSync(path.replace("systems/jinkei/", ""));

describe.each(LANGUAGES)("the %s samples", (lang) => {
  const [actors, items] = [sampleActors(lang), sampleItems(lang)];

  test("have ids, a core version, shipped art, and words in their language", () => {
    for (const each of [...actors, ...items, ...actors.flatMap((actor) => actor.items)]) {
      expect(each._id).toMatch(/^[A-Za-z0-9]{16}$/);
      expect(each._stats.coreVersion).toBe(manifest.compatibility.minimum);
      expect(shipped(each.img), each.img).toBe(true);
      expect([JAPANESE.test(each.name), JAPANESE.test(each.system.notes)]).toEqual([lang === "ja", lang === "ja"]);
    }
  });

  test("use every kind of effect, area and attack", () => {
    const of = (type) =>
      sampleItems(lang, "dxsrs")
        .filter((item) => item.type === type)
        .map((item) => item.system);
    const effects = of("ability").flatMap((ability) => ability.effects.map((effect) => effect.type));
    expect(new Set(effects)).toEqual(new Set(Object.keys(EFFECT_FIELDS)));
    expect(new Set(of("ability").map((ability) => ability.area ?? "single"))).toEqual(new Set(AREAS));
    expect(new Set(of("dxsrsWeapon").map((weapon) => weapon.attack))).toEqual(new Set(ATTACKS));
  });

  test("turn an object only into another of the same pack", () => {
    const objects = actors.filter((actor) => actor.type === "dxsrsObject");
    const remains = objects.flatMap((object) => object.system.becomes ?? []);
    expect(remains).not.toEqual([]);
    expect(objects.map((object) => `Actor.${object._id}`)).toEqual(expect.arrayContaining(remains));
  });
});

test("one world can import both languages", () => {
  const ids = LANGUAGES.flatMap((lang) => [...sampleActors(lang), ...sampleItems(lang)]).map((each) => each._id);
  expect(new Set(ids).size).toBe(ids.length);
});

test("every shipped status has its icon", () => {
  expect(DEFAULT_RULES.statuses.filter((status) => !shipped(status.img))).toEqual([]);
});

test("each pack in the manifest compiles with all of its documents", async () => {
  const folder = await mkdtemp(join(tmpdir(), "jinkei-packs-"));
  const outline = (documents) => Object.fromEntries(documents.map((each) => [each._id, each.items?.length]));
  try {
    await buildPacks(folder);
    const packs = manifest.packs;
    expect(packs).toHaveLength(4);
    for (const { name, path, type } of packs) {
      const out = join(folder, name);
      await extractPack(join(folder, path), out);
      const files = await Promise.all((await readdir(out)).map((file) => readFile(join(out, file), "utf8")));
      const source = (type === "Actor" ? sampleActors : sampleItems)(name.slice(-2));
      expect(outline(files.map((file) => JSON.parse(file)).filter(({ folder }) => folder))).toEqual(outline(source));
    }
  } finally {
    await rm(folder, { recursive: true });
  }
});
