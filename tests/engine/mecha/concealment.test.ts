import { describe, expect, it } from "vitest";
import { painted } from "../../../src/engine/boards/editing/terrain-brush";
import { mecha } from "../../../src/engine/rulesets/mecha";
import { attack, blade, fight, HIGH, LOW, missile, moveTo, player, posture, ready, say, weapon } from "./fight";

const does = (type: string, unit = "a") => ({ type, unit });
const next = { type: "next" };
const lurking = (build = {}) => ({ statuses: ["concealed"], ...build });
const me = player("a");

/** Everything that a player's page is given. */
function known(table) {
  const view = table.view(me);
  return JSON.stringify([view, table.overview(me), table.options("a", me), mecha.overlays(view)]);
}

describe("conceal", () => {
  it("takes a stealth check, survives firing, and must be kept up each turn", () => {
    const table = fight({ a: "E5", x: "E4" });
    expect(table.roll(51).send(does("conceal")).unit("a").statuses).toEqual([]);
    table.roll(30).send(does("conceal")).roll(HIGH).send(attack("a", "x")).send(next);
    expect([table.unit("a").statuses, posture(table, "a").stealth]).toEqual([["concealed"], 3]);
    expect(table.refusal(attack("x", "a"))).toMatch(/cannot be targeted/);
    expect(say(table.send(next).options("a").buttons.at(-1).warning)).toMatch(/will be seen/);
    expect(table.send(next).unit("a").statuses).toEqual([]);
  });

  it("is kept by the action whatever the roll, and only a success replaces its grade", () => {
    const table = fight({ a: ["E5", lurking({ posture: { stealth: 3 } })], x: "E4" });
    table.roll(HIGH).send(does("conceal"));
    expect(table.options("a").buttons.at(-1).warning).toBeUndefined();
    expect([table.send(next).unit("a").statuses, posture(table, "a").stealth]).toEqual([["concealed"], 3]);
    table.send(next).roll(50).send(does("conceal"));
    expect(posture(table, "a").stealth).toBe(1);
  });

  it("and evasion cancel each other", () => {
    const table = fight({ a: "E5" }).roll(LOW).send(does("evade")).roll(LOW).send(does("conceal"));
    expect(posture(table, "a").evasion).toBe(0);
    expect(table.roll(LOW).send(does("evade")).unit("a").statuses).toEqual([]);
  });
});

describe("radar", () => {
  const sweep = (a: string, x: string) =>
    fight({ a, x: [x, lurking({ posture: { stealth: 3 } })], y: a === "E5" ? "A1" : "forward" });

  it.each([
    ["E5", "E5", 120],
    ["E5", "E4", 70],
    ["E5", "D4", 40],
    ["E5", "D3", 20],
    ["forward", "forward", 120],
    ["forward", "backup", 40],
  ])("from %s finds %s at %i", (a, x, target) => {
    const table = sweep(a, x).roll(Math.min(target, 100)).send(does("radar"));
    expect(table.card(me)[2]).toMatch(`= ${target}]`);
    expect(table.unit("x").statuses).toEqual([]);
  });

  it("is 20 worse in smoke or chaff", () => {
    const table = sweep("E5", "E4");
    table.edit("layout", painted(table.battle.layout, [{ x: 4, y: 3 }], { chaff: true }));
    expect(table.roll(51).send(does("radar")).unit("x").statuses).toEqual(["concealed"]);
  });

  it("that finds nothing reads the same however many are there", () => {
    const card = (roster) =>
      fight({ a: "E5", ...roster })
        .roll(HIGH)
        .send(does("radar"))
        .card(me);
    expect(card({ x: ["A1", lurking()], y: ["B1", lurking()] })).toEqual(card({}));
  });
});

describe("a concealed enemy", () => {
  const abilities = [
    weapon("sly"),
    { ...missile, id: "slyMissile", name: "slyMissile" },
    { ...blade, name: "slyBlade" },
  ];
  const ghost = (at: string) => ready(at, lurking({ abilities, posture: { points: 3 } }));

  it("is refused as a target just as nobody is, and is not drawn for a salvo", () => {
    const table = fight({ a: ["E5", { specials: ["salvo"] }], xGhost: ghost("E4") });
    expect(table.refusal(attack("a", "xGhost"), { by: me })).toBe(table.refusal(attack("a", "nobody"), { by: me }));
    expect(table.refusal(does("salvo"), { by: me })).toMatch(/^No shooting weapon/);
    expect(known(table)).not.toMatch(/Ghost|sly/);
  });

  it("is awaited as the GM, and its break is told without its name, weapon or place", () => {
    const table = fight({ a: "E8", b: ready("E9"), xGhost: ghost("C6") });
    table.send(moveTo(table, "a", "E6"), { by: me });
    expect(table.view(me).log[0].prompts.map(({ deciders }) => deciders)).toEqual([[]]);
    expect(table.refusal({ type: "undo" }, { by: me }), "probing for it").not.toBeNull();
    table.answer("opportunity:sly:a");
    expect(table.overview(me).panels[0].items.map(({ words }) => say(words))[0]).toBe(
      "2. Someone unseen: Opportunity attack → a",
    );
    expect(say(table.prompts.find(({ deciders }) => deciders[0] === "b").question)).toMatch(/“2. Someone unseen: /);
    expect(known(table) + JSON.stringify(table.view(player("b")))).not.toMatch(/Ghost|sly/);
    table.roll(LOW, LOW).send({ type: "passAll", action: table.action.id });
    expect(table.pool("a")).toBe(40);
    expect(known(table)).not.toMatch(/Ghost|sly/);
  });

  it("moves and strikes unopposed, and its missile is met only at its target", () => {
    const short = { abilities: [weapon("vulcan", { max: 1 })], posture: { movement: 0 } };
    const table = fight({ xGhost: ghost("E1"), a: ready("E6", short), b: ready("D3", short) }).edit(
      "units/xGhost/policy",
      "others",
    );
    expect(table.send(moveTo(table, "xGhost", "E3")).card(me)).toEqual([]);
    expect(table.roll(HIGH).send(attack("xGhost", "b", "blade")).asked).toEqual([]);
    expect(table.send(attack("xGhost", "a", "slyMissile")).asked).toEqual(["a: interception:vulcan:a:1 quiet pass"]);
    expect(table.card(me)).toEqual(["1. Someone unseen: Attack → a"]);
    expect(known(table)).not.toMatch(/sly|a:4,2/);
  });

  it("comes into view when it covers", () => {
    const table = fight({ a: "E5", x: "E4", yGhost: ready("E3", lurking()) }).send(attack("a", "x"));
    expect(table.roll(HIGH).answer("cover:x").unit("yGhost").statuses).toEqual([]);
  });
});
