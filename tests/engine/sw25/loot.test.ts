import { describe, expect, it } from "vitest";
import { AUTOMATIC, slotsOf, totalsOf } from "../../../src/engine/rulesets/sw25/loot/haul";
import { rollLoot, withFallen, withoutDraw } from "../../../src/engine/rulesets/sw25/loot/rolling";
import { shardResistance, shardShares } from "../../../src/engine/rulesets/sw25/loot/shards";
import { lootRowOf, readLootTable } from "../../../src/engine/rulesets/sw25/loot/table";
import { say } from "../core/words";

describe("a loot row", () => {
  it.each([
    ["自動 首輪", null],
    ["Automatic: Collar", null],
    ["２～６：なし", [2, 6]],
    ["2〜6なし", [2, 6]],
    ["2 - 6\t牙", [2, 6]],
    ["7 牙", [7, 7]],
    ["12牙", [12, 12]],
    ["13～ 牙", [13, Infinity]],
    ["13～ 200G", [13, Infinity]],
    ["11- 2d×20G", [11, Infinity]],
    ["2～ 3枚の鱗", [2, Infinity]],
    ["13以上 牙", [13, Infinity]],
    ["～6 なし", [-Infinity, 6]],
    ["6以下 なし", [-Infinity, 6]],
  ])("%s is found on %j", (typed, range) => expect(lootRowOf(typed).range).toEqual(range));

  it.each([
    ["なし", []],
    ["―", []],
    ["牙（30G／赤B）×1d", [["牙(30G/赤B)", "1d", "30"]]],
    ["牙（１，２００Ｇ）ｘ２", [["牙(1200G)", "2", "1200"]]],
    ["牙×(1d+2)（30ガメル）", [["牙(30ガメル)", "(1d+2)", "30"]]],
    [
      "牙 3本、皮（50G／赤、白）",
      [
        ["牙", "3", ""],
        ["皮(50G/赤、白)", "1", "50"],
      ],
    ],
    ["宝石（1d×100G）", [["宝石(1d×100G)", "1", "1d×100"]]],
    ["2d×10G", [["", "1", "2d×10"]]],
    ["30G×1d", [["", "1d", "30"]]],
    ["Box 2 (5 G) x2", [["Box 2 (5 G)", "2", "5"]]],
  ])("gives %s", (words, items) => {
    expect(lootRowOf(`7 ${words}`).items.map(({ name, count, price }) => [name, count, price])).toEqual(items);
  });

  it.each(["牙", "9～3 牙", "7 牙（30G）×部位数", "7 牙×999d", "2,3 牙", "30G"])(
    "%s is named as unreadable",
    (line) => {
      const { rows, problems } = readLootTable(`${line}\r\n\r\n自動 皮`);
      expect([rows.length, problems.map(say)]).toEqual([1, [expect.stringContaining(line)]]);
    },
  );
});

it("shards add 5 HP and 1 MP each, and up to 4 to resistance", () => {
  expect([0, 1, 5, 6, 10, 11, 16, 40].map(shardResistance)).toEqual([0, 1, 1, 2, 2, 3, 4, 4]);
  expect(shardShares(4, "hp", [30, 9, 9])).toEqual([7, 7, 6]);
  expect(shardShares(3, "mp", [0, 5, 5])).toEqual([0, 2, 1]);
});

describe("a haul", () => {
  const table = "自動 剣のかけら×3、15G\n2～6 なし\n7～9 羽根（30G）×1d\n10～12 卵（500G）";
  const bird = { id: "bird", name: "鳥", hidden: false, parts: ["頭", "翼"], table, shards: 3 };
  const rat = { ...bird, id: "rat", parts: [""], table: "2～ 羽根（30G）", shards: 0 };
  const fresh = withFallen({ scene: "", fallen: [], draws: [] }, [bird, rat, { ...rat, id: "bare", table: "" }]);
  const roll = (haul, slots, bonus, ...faces) =>
    rollLoot(haul, slots, { user: "", privacy: "public", bonus }, () => faces.shift());
  const at = (fallen, slot) => ({ fallen, slot });

  it("has a roll for each part, and takes the automatic rows and the shards once", () => {
    expect(fresh.fallen.flatMap(slotsOf)).toEqual([at("bird", AUTOMATIC), at("bird", 0), at("bird", 1), at("rat", 0)]);
    const first = roll(fresh, [at("bird", 1), at("bird", 1)], 1, 3, 3, 4).value;
    expect(totalsOf(first.draws)).toEqual({
      items: [{ name: "羽根(30G)", count: 4, worth: 120 }],
      coins: 15,
      worth: 135,
      shards: 3,
    });
    expect(say(roll(first, [at("bird", 1), at("bird", 2), at("cat", 0)], 0).reason)).toContain("already been rolled");
    // A bonus takes the 12 past the table's top.
    const all = roll(first, fresh.fallen.flatMap(slotsOf), 2, 6, 6, 1, 1).value;
    expect(totalsOf(all.draws)).toMatchObject({ items: [{ count: 5 }, { count: 1 }], worth: 665, shards: 3 });
  });

  it("opens an undone roll again, and keeps what was searched when the fight ends a second time", () => {
    const searched = roll(fresh, [at("rat", 0)], 0, 1, 1).value;
    expect(withoutDraw(searched, at("rat", 0))).toEqual(fresh);
    expect(withFallen(searched, [])).toEqual({ ...searched, fallen: [rat] });
  });
});
