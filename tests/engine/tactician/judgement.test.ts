import { describe, expect, it } from "vitest";
import { playFight } from "../../../src/engine/analysis/rehearsal/fight";
import { tactician } from "../../../src/engine/analysis/tactician/policy";
import { nextProposal, proposalsFor } from "../../../src/engine/analysis/tactician/proposals";
import { seeded } from "../../../src/engine/basics/seeded";
import { newLayout } from "../../../src/engine/boards/editing/presets";
import { unitsOf } from "../../../src/engine/core/battle";
import { sampleBattle } from "../../../tools/rehearse/samples";
import { blockMap, layoutOf } from "../boards/sketch";
import { Driver } from "../core/driver";
import { ability, effect, fight, gun, hurt, npc, pc, sword, thing } from "../dxsrs/fight";
import * as mecha from "../mecha/fight";
import { underWay } from "../mecha/hangar";
import * as sw from "../sw25/fight";
import { hero, monster, spell, effect as swEffect } from "../sw25/units";
import { answerAll, best, playBest } from "./play";

const fair = (seed = 1) => {
  const next = seeded(seed);
  return { dice: (sides: number) => 1 + Math.floor(next() * sides) };
};
const FIRST = { stats: { initiative: 20 } };
const blast = ability("blast", { attack: "rc", range: "metres", max: 50, area: "area" }, hurt("3d6"));
const mend = ability("mend", { range: "metres", max: 30 }, effect("heal", { formula: "3d6" }));

describe("a proposal", () => {
  it("finishes off whoever is nearly down, and says so", () => {
    const table = fight({ a: pc("A1", { abilities: [gun] }), x: npc("D1"), y: npc("D3", { hp: 4 }) });
    expect(best(table, "a")).toMatchObject({ last: { target: "y" }, why: "y is within reach and nearly down" });
  });

  it("has others beside it that are different ideas, the best first", () => {
    const table = fight({ a: pc("A1"), x: npc("C1"), y: npc("C3"), z: npc("B4") });
    const proposals = proposalsFor(table.battle, "a");
    expect(proposals.flatMap(({ orders }) => orders.at(-1).target ?? []).sort()).toEqual(["x", "y", "z"]);
    expect(proposals.map(({ score }) => score)).toEqual(proposals.map(({ score }) => score).sort((a, b) => b - a));
  });

  it("is for nobody out of turn, and ends a turn that is spent", () => {
    const table = fight({ a: pc("A1"), x: npc("A1", { hp: 99 }) }, fair());
    expect([proposalsFor(table.battle, "x"), nextProposal(table.battle, "enemy")]).toEqual([[], null]);
    playBest(table, "a");
    expect(best(table, "a").orders).toEqual([{ type: "next" }]);
  });

  it("moves and then attacks, and counts its moves", () => {
    const table = fight({ a: pc("A1", { abilities: [sword] }), x: npc("C1") }, fair());
    expect(playBest(table, "a")).toMatchObject({ moves: 1, last: { ability: "sword", target: "x" } });
    expect(table.where("a")).toBe("C1");
  });

  it("closes in on one who is too far", () => {
    const table = fight({ a: pc("A1", { abilities: [sword] }), x: npc("T1", { abilities: [sword] }) });
    expect(playBest(table, "a").why).toBe("Nobody can be attacked yet, so it closes on x");
    expect(table.where("a")).toBe("C1");
  });

  it("blasts a crowd, but not one with its friends in it", () => {
    const crowd = { a: pc("A1", { ...FIRST, abilities: [gun, blast] }), x: npc("F1"), y: npc("F1") };
    expect(best(fight(crowd), "a")).toMatchObject({ last: { ability: "blast" }, why: "It catches 2 enemies at once" });
    expect(best(fight({ ...crowd, b: pc("F1"), c: pc("F1") }), "a").last.ability).toBe("gun");
  });

  it("says so when a blast is worth catching a friend, and risks felling one only if reckless", () => {
    const crowd = Object.fromEntries(["w", "x", "y", "z"].map((id) => [id, npc("F1", { hp: 6, abilities: [gun] })]));
    const caster = pc("A1", { ...FIRST, abilities: [gun, blast] });
    const { why } = best(fight({ a: caster, b: pc("F1", { hp: 200 }), ...crowd }), "a");
    expect(why).toBe("It catches 4 enemies, which is worth the risk to b");
    const withFrailFriend = (temperament) => fight({ a: { ...caster, temperament }, b: pc("F1", { hp: 6 }), ...crowd });
    expect(best(withFrailFriend("default"), "a").last.ability).not.toBe("blast");
    expect(best(withFrailFriend("reckless"), "a").last.ability).toBe("blast");
  });

  it("does not share a square with a friend under an enemy's blast", () => {
    const endsIn = (abilities) => {
      const gunner = pc("A1", { ...FIRST, abilities: [{ ...gun, max: 200 }] });
      const table = fight({ a: gunner, b: pc("A1"), x: npc("F1", { abilities }) }, fair());
      playBest(table, "a");
      return table.where("a");
    };
    expect(endsIn([{ ...blast, max: 200, area: "single" }])).toBe("A1");
    expect(endsIn([{ ...blast, max: 200 }])).not.toBe("A1");
  });

  it("stops an archer's run at the edge of its range, and not at the enemy's feet", () => {
    const layout = newLayout("hex", { ruleset: "sw25", columns: 60, rows: 60 });
    const hex = sampleBattle("hex");
    const at = (name, id, place) => ({ ...unitsOf(hex).find((unit) => unit.name === name), id, place });
    const units = { a: at("Wren", "a", "a:15,30"), x: at("Bog Brute", "x", "a:42,30") };
    const moves = [];
    playFight({ ...hex, layout, units }, { party: tactician }, 1, ({ action }) => moves.push(action.command.order.to));
    // Her bow carries 13 hexes.
    expect(moves.find(Boolean)).toMatch(/^a:29,/);
  });

  it("does not say that nobody can be attacked when it has just attacked", () => {
    const table = fight(
      { a: pc("A1", { abilities: [sword] }), x: npc("A1", { hp: 1 }), y: npc("T1") },
      { dice: () => 5 },
    );
    answerAll(table.use("a", "sword", "x"));
    expect(best(table, "a").why).not.toContain("Nobody");
  });

  it("names whoever needs an area's healing, and says how much", () => {
    const rain = { ...mend, area: "area" };
    const whyAt = (hp) =>
      best(fight({ a: pc("A1", { ...FIRST, abilities: [rain] }), b: pc("A1", { hp }), x: npc("T1") }), "a").why;
    expect([whyAt(5), whyAt(19)]).toEqual(["b is badly hurt", "b is hurt"]);
  });

  it("heals a friend who is badly hurt, and not one who is scratched", () => {
    const withHp = (hp) =>
      fight({ a: pc("A1", { ...FIRST, abilities: [gun, mend] }), b: pc("B1", { hp }), x: npc("E1") });
    expect(best(withHp(5), "a").last).toMatchObject({ ability: "mend", target: "b" });
    expect(best(withHp(27), "a").last.ability).toBe("gun");
  });

  it("sharpens its attack with a minor action, once", () => {
    const sharper = effect("modifier", { stat: "attack", formula: "4", duration: "main" });
    const aim = ability("aim", { timing: "minor", range: "self" }, sharper);
    const { orders } = best(fight({ a: pc("A1", { abilities: [gun, aim] }), x: npc("D1") }), "a");
    expect(orders.flatMap((order) => order.ability ?? [])).toEqual(["aim", "gun"]);
  });

  it("takes an option that pays", () => {
    const options = [{ type: "dice", name: "", when: [], times: 1, check: "", amount: "2d6", cost: "1", pool: "mp" }];
    const table = fight({ a: pc("A1", { abilities: [{ ...gun, options }] }), x: npc("D1") }, fair());
    expect(playBest(table, "a").last.options).toEqual({ "gun:0": 1 });
  });

  it("opens the door that is in its way, and then shoots", () => {
    const layout = layoutOf(
      blockMap(`
        +-+-+-+-+
        |. .D. .|
        +-+-+-+-+`),
    );
    const table = fight({ a: pc("A1", { abilities: [gun] }), x: npc("D1") }, { layout, ...fair() });
    const played = [1, 2, 3].flatMap(() => playBest(table, "a").orders.map(({ type }) => type));
    expect(played).toEqual(["move", "door", "use"]);
  });

  it("shoots from behind sandbags", () => {
    const bags = thing("A2", { armour: 5, sheltersInside: true });
    const table = fight(
      { a: pc("A1", { abilities: [gun], hp: 12 }), bags, x: npc("C2", { abilities: [gun] }) },
      fair(),
    );
    playBest(table, "a");
    expect(table.where("a")).toBe("A2");
  });

  it("drives round to a machine's rear", () => {
    const abilities = [mecha.weapon("rifle", { hit: 30 })];
    const table = mecha.fight({ a: ["E4", { abilities }], x: "E3" });
    const { orders, why } = best(table, "a");
    expect(why).toBe("x is easier to hit from there");
    expect(Number(orders[0].to.split(",")[1])).toBeLessThan(2);
  });

  it("passes over a raised shield, and says so when it must break one", () => {
    const facing = (others) => {
      const x = ["E2", { ...mecha.shield, hp: 35, posture: { shielded: true } }];
      return best(mecha.fight({ a: ["E5", { posture: { movement: 0 } }], x, ...others }), "a");
    };
    expect(facing({ y: "D3" }).last.target).toBe("y");
    expect(facing({}).why).toBe("The shield of x has to be broken first");
  });

  it("keeps an aircraft flying", () => {
    const roster = { a: ["E9", { body: "aircraft", mustMove: true, abilities: [] }], x: "E1" };
    const table = new Driver(underWay(roster), fair().dice);
    for (let orders = 0; orders < 6 && table.battle.state.active === "a"; orders++) {
      answerAll(table.send(best(table, "a").orders[0]));
    }
    expect([table.battle.state.active, table.pool("a")]).toEqual(["x", 50]);
  });

  it("puts a dangerous enemy to sleep, and not one who sleeps already", () => {
    const lull = spell(
      "lull",
      {},
      { timing: "main", effects: [swEffect({ type: "setStatus", status: "sw25Asleep" })] },
    );
    const against = (statuses) =>
      new sw.Fight([hero("a", "A1", { abilities: [lull], stats: { magic: 8 } }), monster("x", "E1", { statuses })]);
    expect(best(against([]), "a").last).toMatchObject({ ability: "lull", target: "x" });
    expect(best(against(["sw25Asleep"]), "a").last.type).toBe("done");
  });

  it("does not hamper one who is asleep", () => {
    const witch = unitsOf(sampleBattle("hex")).find(({ name }) => name === "Fen Witch");
    const abilities = witch.abilities.filter(({ name }) => name === "Clutching Mire");
    const against = (statuses) =>
      new sw.Fight([hero("a", "A1", { abilities, stats: { magic: 8 } }), monster("x", "E1", { statuses })]);
    expect(best(against([]), "a").last).toMatchObject({ target: "x" });
    expect(best(against(["sw25Asleep"]), "a").last.target).toBeUndefined();
  });
});

describe("temperament", () => {
  const gang = (temperament, fields = {}) =>
    fight(
      {
        x: npc("A1", { ...FIRST, abilities: [gun], temperament, ...fields }),
        y: npc("D4"),
        a: pc("D1", { hp: 8 }),
        b: pc("A4"),
        c: pc("D4", { hp: 20 }),
      },
      fair(),
    );

  it("spreads an enemy's attacks by default, picks on the weak, or protects a friend", () => {
    expect(["default", "bully", "protective"].map((each) => best(gang(each), "x").last.target)).toEqual([
      "b",
      "a",
      "c",
    ]);
  });

  it("passes over the one whom a friend has just attacked", () => {
    const shooter = (initiative) => npc("A1", { stats: { initiative }, abilities: [gun] });
    const table = fight({ x: shooter(20), y: shooter(19), a: pc("D1", { hp: 900 }), b: pc("D2", { hp: 900 }) }, fair());
    const first = playBest(table, "x").last.target;
    expect([first, best(table.next(), "y").last.target].sort()).toEqual(["a", "b"]);
  });

  it("makes the cautious fall back when badly hurt, and the reckless fight on", () => {
    const duel = (temperament) =>
      fight({
        x: npc("H1", { ...FIRST, abilities: [sword], hp: 4, temperament }),
        a: pc("F1", { abilities: [sword] }),
      });
    expect(best(duel("cautious"), "x").why).toBe("It is badly hurt, and falls back");
    expect(best(duel("reckless"), "x").last).toMatchObject({ type: "use", target: "a" });
  });
});

describe("an answer", () => {
  const ASKED = { standing: { react: "ask", cover: "ask", ability: "ask" } };

  it("reacts, and gets up again when it can", () => {
    const rise = ability("rise", { timing: "down", range: "self", per: "scene" }, effect("revive", { formula: "5" }));
    const table = fight(
      {
        x: npc("A1", { stats: { initiative: 20, accuracy: 50 } }),
        a: pc("A1", { ...ASKED, hp: 1, abilities: [rise] }),
      },
      fair(),
    );
    expect(answerAll(table.use("x", "sword", "a"))).toEqual(["react", "rise"]);
  });

  it("covers a friend whom the blow would fell, and not one who can take it", () => {
    const covers = (hp) => {
      const units = {
        x: npc("A1", { stats: { initiative: 20, accuracy: 50 } }),
        a: pc("A1", { hp }),
        b: pc("A1", { ...ASKED, hp: 90 }),
      };
      return answerAll(fight(units, fair()).use("x", "sword", "a"));
    };
    expect([covers(2), covers(80)]).toEqual([["a"], ["pass"]]);
  });
});
