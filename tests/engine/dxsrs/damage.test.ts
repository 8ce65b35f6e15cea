import { describe, expect, it } from "vitest";
import { ability, effect, fight, hurt, npc, pc, profile, sure, thing } from "./fight";

/** `a` uses these effects on `x`. */
const struck = (x, effects, rest = {}, setting = {}) =>
  fight({ a: pc("A1", { abilities: [sure("hit", ...[effects].flat())] }), x, ...rest }, setting).use("a", "hit", "x");

describe("damage", () => {
  const stats = { "armour:fire": 4, "armour:absolute": 4, armour: 1, "resistance:ice": 3, "weakness:dark": 5 };

  it.each([
    [10, "fire", 5],
    [10, "ice", 6],
    [10, "dark", 14],
    [10, "absolute", 10],
    [3, "fire", 0],
  ])("of %i %s takes %i HP", (amount, attribute, lost) => {
    expect(struck(npc("B1", { stats }), hurt(amount, attribute)).pool("x")).toBe(30 - lost);
  });

  it("kills an NPC at 0 HP, but leaves a PC or a marked NPC 戦闘不能", () => {
    const after = [npc("B1"), pc("B1"), npc("B1", { survives: true })].map((x) => struck(x, hurt(99)));
    expect(after.map((table) => `${table.pool("x")} ${table.unit("x").statuses}`)).toEqual([
      "0 dead",
      "0 down",
      "0 down",
    ]);
    expect(after[0].refusal(after[0].using("a", "hit", "x"))).toBe("x is already out of the fight.");
  });
});

describe("戦闘不能", () => {
  it("clears bad statuses and lingering effects, but not the flying switch or what is 常時", () => {
    const tough = ability("tough", { timing: "always" }, effect("modifier", { stat: "armour", formula: "2" }));
    const x = pc("B1", { statuses: ["flying", "poison"], abilities: [tough] });
    const table = struck(x, [effect("modifier", { stat: "armour", formula: "5", duration: "scene" }), hurt(99)]);
    expect(table.unit("x")).toMatchObject({ statuses: ["down", "flying"], lingering: [] });
    expect(table.use("a", "hit", "x").card().at(-1)).toContain("[Damage 99, tough -2 = 97]");
  });

  it.each([
    ["set by a blow", { hp: 0, statuses: ["down"] }],
    ["typed as 0 HP", { hp: 0 }],
  ])("%s is not ended by healing, only by reviving", (_, fallen) => {
    expect(struck(pc("B1", fallen), effect("heal", { formula: "5" })).pool("x")).toBe(0);
    const table = struck(pc("B1", fallen), effect("revive", { formula: "5" }));
    expect([table.pool("x"), table.unit("x").statuses]).toEqual([5, []]);
  });
});

describe("とどめを刺す", () => {
  const finish = { finish: true };
  const over = (x, rest = {}) =>
    fight({ a: pc("A1", { abilities: [ability("hit", rest, hurt(3))] }), x: npc("A1", { survives: true, ...x }) });
  const after = (x, declared) => over(x).use("a", "hit", "x", declared).unit("x").statuses;
  const down = { hp: 0, statuses: ["down"] };

  it("kills only when it is declared and deals at least 1", () => {
    expect(after(down, finish)).toEqual(["dead"]);
    expect(after(down, {})).toEqual(["down"]);
    expect(after({ ...down, stats: { armour: 3 } }, finish)).toEqual(["down"]);
  });

  it("kills one who was marked 戦闘不能 by hand, with HP left", () => {
    expect(after({ statuses: ["down"] }, finish)).toEqual(["dead"]);
  });

  it("is refused on the standing, and to an area", () => {
    expect(over({ hp: 1 }).planUse("a", "hit", "x", finish).refusals[0]).toContain("incapacitated target");
    expect(over(down, { area: "small" }).planUse("a", "hit", "x", finish).refusals[0]).toContain("An area attack");
  });
});

describe("an object", () => {
  const plated = { armour: 3, sturdiness: 2, armourBy: [{ attribute: "fire", amount: 7 }] };

  it("takes damage less 装甲 and 堅牢度, neither of which stops 絶", () => {
    const left = (attribute) => struck(thing("B1", plated), hurt(10, attribute)).pool("x");
    expect(["slash", "fire", "absolute"].map(left)).toEqual([25, 29, 20]);
  });

  it("is destroyed at 0, and leaves the players' board", () => {
    expect(struck(thing("B1"), hurt(30)).unit("x")).toMatchObject({ hidden: true, statuses: ["dead"] });
  });

  it("breaks at one blow of its 破壊値, before any protection, and counts nothing less", () => {
    const wall = thing("B1", { ...plated, durability: 0, breakingPoint: 20 });
    expect(struck(wall, [hurt(19), hurt(19)]).unit("x").statuses).toEqual([]);
    expect(struck(wall, hurt(20)).unit("x").statuses).toEqual(["dead"]);
  });

  it("can become another, which the next blow strikes as what it now is", () => {
    const remains = { wreck: profile({ name: "wreck", durability: 12 }), slag: profile({ durability: 0 }) };
    const car = struck(
      thing("B1", { durability: 0, breakingPoint: 5, becomes: "wreck" }),
      [hurt(5), hurt(5)],
      {},
      { remains },
    );
    expect([car.unit("x").object.name, car.pool("x"), car.unit("x").hidden]).toEqual(["wreck", 7, false]);
    const crate = struck(thing("B1", { becomes: "slag" }), hurt(30), {}, { remains });
    expect(crate.refusal(crate.using("a", "hit", "x"))).toBeNull();
  });

  it("is repaired only up to the durability of what it has become", () => {
    const remains = { wreck: profile({ durability: 12 }) };
    const effects = [hurt(5), { ...hurt(30), type: "heal", pool: "hp" }];
    const car = struck(thing("B1", { durability: 0, breakingPoint: 5, becomes: "wreck" }), effects, {}, { remains });
    expect(car.unit("x").pools[0]).toMatchObject({ value: 12, max: 12 });
  });

  it("shelters those inside from outside, and those behind, with only the best 装甲 and no 堅牢度", () => {
    const left = (at, things) => struck(npc(at), hurt(10), things).pool("x");
    const hut = (at) => thing(at, { ...plated, sheltersInside: true });
    const screen = (at) => thing(at, { armour: 4, sheltersBehind: true });
    expect([left("C1", { o: hut("C1") }), left("A1", { o: hut("A1") })]).toEqual([23, 20]);
    expect([left("C1", { o: screen("B1") }), left("C1", { o: screen("D1") })]).toEqual([24, 20]);
    expect(left("C1", { o: hut("C1"), p: screen("B1") })).toBe(24);
  });
});
