import { describe, expect, it } from "vitest";
import { formulaProblem } from "../../../src/engine/rules/formulas";
import { statIn } from "../../../src/engine/rules/read-stat";
import { sumStat } from "../../../src/engine/rulesets/sw25/class-terms";
import { trainingStats } from "../../../src/engine/rulesets/sw25/classes";
import { Fight, use } from "./fight";
import { boost, effect, hero, monster, spell, weapon } from "./units";

const NO_BONUSES = { dex: 0, agi: 0, str: 0, vit: 0, int: 0, mnd: 0 };
const TRAINING = {
  classes: [
    { name: "スカウト", level: 2 },
    { name: "Fairy Tamer", level: 6 },
  ],
  bonuses: { ...NO_BONUSES, dex: 3 },
  packages: [{ name: "スカウト観察", value: 4 }],
  powers: [
    { name: "真語魔法", value: 9, cast: 0, damage: 0 },
    { name: "神聖魔法", value: 4, cast: 1, damage: 2 },
    { name: "Magitech", value: 6, cast: 1, damage: 2 },
  ],
};
const stats = { magic: 9, ...trainingStats(TRAINING) };

const fightWith = (...abilities) => new Fight([hero("ann", "C5", { stats, abilities }), monster("orc", "D5")]);
const bolt = (school: string, formula = "@magic") => spell("bolt", { school }, { effects: [effect({ formula })] });
const cast = (...abilities) =>
  fightWith(...abilities)
    .roll(4, 4)
    .send(use("ann", "bolt", "orc"));

describe("a spell", () => {
  it.each([
    ["神聖魔法", "神聖魔法 4, 神聖魔法行使修正 1 = 13", 4 + 2],
    ["プリースト", "神聖魔法 4, 神聖魔法行使修正 1 = 13", 4 + 2],
    ["真語魔法", "真語魔法 9 = 17", 9],
    ["", "Magic power 9 = 17", 9],
    ["妖精魔法", "Magic power 9 = 17", 9],
  ])("of the school '%s' is cast with %s", (school, terms, damage) => {
    const fight = cast(bolt(school));
    expect(fight.card()[1]).toContain(`[2d6 8, ${terms}]`);
    expect(fight.pool("orc")).toBe(100 - damage);
  });

  it("gains whatever modifies 魔力, as does a school that a formula names", () => {
    expect(cast(bolt("神聖魔法"), boost("magic", "3")).pool("orc")).toBe(100 - (4 + 3 + 2));
    expect(cast(bolt("", "@神聖魔法"), boost("magic", "3")).pool("orc")).toBe(100 - (4 + 3));
  });
});

it("a gun adds the 魔力 of 魔動機術, and not what is for spells", () => {
  const fight = fightWith(weapon("gun", { gun: true, range: 10, damage: 1 })).roll(4, 4, 1, 2);
  expect(fight.send(use("ann", "gun", "orc")).pool("orc")).toBe(100 - (10 + 6 + 1));
});

describe("a formula", () => {
  it.each([
    ["@スカウト+@器用Ｂ", 5],
    ["@冒険者*2+@DEXB", 15],
    ["@Fairy Tamer", 6],
    ["@スカウト観察", 4],
  ])("reads %s as %i", (formula, value) => {
    expect(cast(bolt("", formula)).pool("orc")).toBe(100 - value);
  });

  it("still means a counter of the same name", () => {
    const pools = [{ id: "x", name: "スカウト", value: 30, max: 0 }];
    const ann = hero("ann", "C5", { stats, pools, abilities: [bolt("", "@スカウト")] });
    const fight = new Fight([ann, monster("orc", "D5")]).roll(4, 4);
    expect(fight.send(use("ann", "bolt", "orc")).pool("orc")).toBe(70);
  });

  it("knows no name that the sheet has left blank", () => {
    const blank = trainingStats({ classes: [{ name: "", level: 1 }], bonuses: NO_BONUSES, packages: [], powers: [] });
    const ann = hero("ann", null, { stats: blank });
    for (const formula of ["@器用B", "@冒険者"]) expect(formulaProblem(formula, ann)).not.toBeNull();
  });
});

it("a class and a bonus are rolled as one stat", () => {
  const { battle } = fightWith();
  expect(statIn({ battle }, battle.units.ann, sumStat("スカウト", "器用B")).terms).toEqual([
    { label: "スカウト", value: 2 },
    { label: "器用B", value: 3 },
  ]);
});
