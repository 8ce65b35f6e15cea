import { describe, expect, it } from "vitest";
import { attack, blade, fight, HIGH, LOW, missile, moveTo, player, posture, ready, weapon } from "./fight";

const rifle = weapon("rifle");
const passAll = (table) => table.send({ type: "passAll", action: table.action.id });
const guard = (at: string) => ready(at, { abilities: [] });
const waiting = (table) => table.prompts.flatMap(({ deciders }) => deciders).join(" ");

describe("a pass", () => {
  it("holds through a friend's break, and is asked again after the other team's", () => {
    const table = fight({ a: "E5", b: ready("E6"), c: ready("E7"), x: "E4", y: guard("D4") }).send(attack("a", "x"));
    table.answer("pass", { unit: "b" }).answer("pass", { unit: "y" }).answer("combination:rifle:x");
    expect(waiting(table)).toBe("y");
    expect(waiting(table.answer("cover:x"))).toBe("b");
    // Declared above the cover, b's shot lands before the cover does.
    passAll(table.answer("combination:rifle:x").roll(LOW, LOW, LOW));
    expect([table.pool("x"), table.pool("y")]).toEqual([40, 30]);
  });

  it("that stands for one's own actions is not asked again by the other team's break", () => {
    const table = fight({ a: ["E5", { policy: "others", abilities: [rifle, blade] }], x: "E4", y: guard("D4") });
    expect(table.send(attack("a", "x")).roll(HIGH).answer("cover:x").asked).toEqual([]);
  });
});

describe("four players and a GM", () => {
  it("each answer only for their own machine, in any order, from the question that they first saw", () => {
    const table = fight({
      ...{ x: ["E1", { abilities: [missile] }], y: ready("D1", { abilities: [missile] }) },
      ...{ a: ready("E7"), b: ready("D6"), c: ready("F7"), d: guard("E8") },
    });
    const before = table.battle;
    const mine = (id) => table.view(player(id)).log[0].prompts.filter(({ choices }) => choices.length);
    const click = (id, [{ id: prompt }], choice) =>
      table.send({ type: "answer", action: table.action.id, prompt, choice }, { by: player(id) });

    expect(waiting(table.send(attack("x", "a", "missile")))).toBe("y a b c d");
    const [a, b, c, d] = [..."abcd"].map(mine);
    expect([a, b, c, d].map((each) => each.flatMap(({ deciders }) => deciders).join())).toEqual([..."abcd"]);
    click("d", d, "cover:a");
    click("b", b, "interception:rifle:a:1");
    click("c", c, "interception:rifle:a:1");
    click("a", a, "pass");
    passAll(table.roll(HIGH, HIGH, LOW));
    expect([table.pool("a"), table.pool("d"), table.where("d")]).toEqual([50, 30, "E7"]);
    expect(table.undo().battle).toEqual(before);
  });
});

describe("a chain", () => {
  it("lets a weapon with a minimum range meet a missile that is aimed at its own square", () => {
    const table = fight({
      a: ["E9", { abilities: [missile] }],
      x: ready("E1", { abilities: [weapon("rifle", { min: 2 })] }),
    });
    expect(table.send(attack("a", "x", "missile")).asked).toEqual(["x: interception:rifle:x:1 quiet pass"]);
  });

  it("gives each interception a missile of a salvo, though they come from different weapons", () => {
    const abilities = [weapon("seeker", { missile: true }), weapon("rocket", { missile: true })];
    const table = fight({
      a: ["E6", { abilities, specials: ["salvo"] }],
      x: ready("E4", { abilities: [rifle, weapon("vulcan")] }),
    });
    table.send({ type: "salvo", unit: "a" }).answer("interception:rifle:x:1");
    table.roll(LOW, LOW).answer("interception:vulcan:x:1");
    expect(table.card().filter((line) => line === "The missile is shot down.")).toHaveLength(2);
    expect(table.pool("x")).toBe(50);
  });

  it("does not send a cover to an ally who has fallen", () => {
    const table = fight({ a: "E5", b: ready("E6"), x: ["E4", { hp: 5 }], y: guard("D4") }).send(attack("a", "x"));
    passAll(table.answer("cover:x").answer("combination:rifle:x").roll(LOW));
    expect([table.pool("x"), table.pool("y"), table.where("y")]).toEqual([0, 50, "D4"]);
  });

  it("does not send a cover against an attacker who has fallen", () => {
    const table = fight({ a: ["E5", { abilities: [blade], hp: 5 }], x: ready("E4"), y: guard("D4") });
    table
      .send(attack("a", "x", "blade"))
      .answer("cover:x")
      .roll(LOW)
      .answer("interception:rifle:a:1");
    expect([table.pool("a"), table.where("y"), posture(table, "y").movement]).toEqual([0, "D4", 4]);
  });

  it("ends the lock-on of an attack that was beaten off", () => {
    const table = fight({ a: ["E5", { abilities: [blade], posture: { locked: true } }], x: ready("E4") });
    table
      .send(attack("a", "x", "blade"))
      .roll(LOW, HIGH)
      .answer("interception:rifle:a:1");
    expect(posture(table, "a").locked).toBe(false);
  });

  it("leaves a mover that is disabled at its start where it stood", () => {
    const table = fight({
      a: ["E9", { abilities: [blade], hp: 5 }],
      b: ready("D8", { abilities: [weapon("rifle", { max: 1 })], posture: { movement: 0 } }),
      x: ready("E8", { abilities: [blade, weapon("vulcan", { max: 1 })] }),
    });
    table
      .send(moveTo(table, "a", "E5"))
      .answer("opportunity:blade:a")
      .answer("interception:rifle:x:2");
    table.answer("combination:blade:x").roll(LOW, HIGH).answer("interception:vulcan:a:4");
    expect([table.pool("a"), table.where("a")]).toEqual([0, "E9"]);
  });
});

describe("a charge", () => {
  it("needs its target's own square within reach, though a long weapon stops short of it", () => {
    const lance = weapon("lance", { melee: true, min: 1, max: 1 });
    const refusal = (x) =>
      fight({ a: ["E9", { abilities: [lance], specials: ["charge"] }], x }).refusal(attack("a", "x", "charge:lance"));
    expect([refusal("E5"), refusal("E4")]).toEqual([null, "Not enough movement: it takes 5, with 4 left."]);
  });

  it("passes the bonus of a melee break on to whoever covers the charger", () => {
    const table = fight({
      a: ["E6", { abilities: [blade], specials: ["charge"] }],
      b: guard("E5"),
      x: ready("E4", { abilities: [blade] }),
    });
    table
      .send(attack("a", "x", "charge:blade"))
      .answer("interception:blade:a:1")
      .roll(LOW, 2, HIGH)
      .answer("cover:a");
    expect(table.pool("b")).toBe(50 - (15 + 4 * 2 - 5));
  });
});

describe("an aircraft that must move", () => {
  it("circles within the row when it is the last forward, and so need not crash", () => {
    const table = fight({ a: ["forward", { body: "aircraft", mustMove: true }], b: "backup", x: "forward" });
    const move = () => table.options("a", player("a")).buttons.find(({ id }) => id === "move");
    expect(table.send(move().order, { by: player("a") }).card()).toEqual(["a circles within its row."]);
    expect(posture(table, "a")).toMatchObject({ points: 2, movement: 3 });
    expect(move().refusal).not.toBeNull();
    expect(table.send({ type: "next" }).pool("a")).toBe(50);
  });
});
