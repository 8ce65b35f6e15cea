import { describe, expect, it } from "vitest";
import { adviceFor } from "../../../src/engine/analysis/advice/advice";
import { leftOut } from "../../../src/engine/analysis/rehearsal/left-out";
import { Rehearsal, TABLE_POLICIES } from "../../../src/engine/analysis/rehearsal/rehearsal";
import { sideView } from "../../../src/engine/analysis/side-view";
import { proposalsFor } from "../../../src/engine/analysis/tactician/proposals";
import { withValue } from "../../../src/engine/basics/change";
import { text, unitsIn } from "../../../src/engine/basics/text";
import { unitsOf } from "../../../src/engine/core/battle";
import { tokenOf } from "../../../src/engine/core/unit";
import { gameOf } from "../../../src/engine/rules/game";
import { sampleBattle } from "../../../tools/rehearse/samples";
import { say } from "../core/driver";
import { fight, npc, pc } from "../dxsrs/fight";
import { best } from "./play";

const FIRST = { stats: { initiative: 20 } };
const bearing = (battle, ids, status) =>
  ids.reduce((each, id) => withValue(each, ["units", id, "statuses"], [...each.units[id].statuses, status]), battle);
const idsOn = (battle, side) => unitsOf(battle).flatMap((unit) => (unit.side === side ? unit.id : []));

describe.each([
  ["hidden", { hidden: true }],
  ["concealed", { statuses: ["concealed"] }],
  ["invisible", { statuses: ["invisible"] }],
])("an enemy who is %s", (_, unseen) => {
  it("changes no proposal, wherever it is", () => {
    const seen = { x: npc("J3", FIRST), a: pc("M3") };
    const without = proposalsFor(fight(seen).battle, "x");
    for (const at of ["J3", "K3", "M3", "A1"]) {
      expect(proposalsFor(fight({ ...seen, b: pc(at, { hp: 1, ...unseen }) }).battle, "x")).toEqual(without);
    }
  });

  it("is searched for, in the same way wherever it is", () => {
    const [near, far] = ["K3", "T6"].map((at) =>
      proposalsFor(fight({ x: npc("J3", FIRST), b: pc(at, unseen) }).battle, "x"),
    );
    expect(near).toEqual(far);
    expect(near.map(({ moves, reason }) => [moves, say(reason)])).toEqual([
      [1, "No enemy is in sight, so it searches"],
    ]);
  });
});

it("the reason for an answer does not name an invisible attacker", () => {
  const namedWith = (statuses) => {
    const table = fight(
      { a: pc("A1", { ...FIRST, statuses }), x: npc("A1", { standing: { react: "ask" } }) },
      { dice: () => 4 },
    );
    const { battle, action, prompts } = table.use("a", "sword", "x");
    const question = text("JINKEI.dq.prompt.declared", { unit: { unit: "a" }, ability: "sword" });
    const asked = withValue(battle, ["log", action.id, "prompts", prompts[0].id, "question"], question);
    return unitsIn(adviceFor(asked, ["x"]).proposals[0].reason);
  };
  expect(namedWith([])).toContain("a");
  expect(namedWith(["invisible"])).not.toContain("a");
});

it("every part of an invisible monster is unseen", () => {
  const battle = sampleBattle("hex");
  const token = tokenOf(unitsOf(battle).find(({ id }) => id.includes("/")).id);
  const known = unitsOf(sideView(bearing(battle, [token], "invisible"), "party"));
  expect(known).toEqual(unitsOf(battle).filter(({ id }) => tokenOf(id) !== token));
});

describe("a blind unit", () => {
  const blind = npc("A1", { ...FIRST, statuses: ["blind"] });

  it("attacks whom a friend can see", () => {
    expect(best(fight({ x: blind, y: npc("D4"), a: pc("A1") }), "x").last).toMatchObject({ target: "a" });
  });

  it("holds its ground when no friend is left to see", () => {
    const table = fight({ x: blind, y: npc("D4", { hp: 0, statuses: ["down"] }), a: pc("A1") });
    expect(best(table, "x")).toMatchObject({
      orders: [{ type: "next" }],
      why: "Its side is blind, so it holds its ground",
    });
  });
});

describe.each(["square", "hex", "abstract", "angelfall", "formation"])("a rehearsal of %s", (key) => {
  const sample = sampleBattle(key);
  const enemyOrdersIn = (battle) =>
    new Rehearsal(battle, TABLE_POLICIES, 1)
      .replay(1)
      .steps.map(({ action }) => action.command.order)
      .filter(({ unit }) => sample.units[unit]?.side === "enemy");
  const party = idsOn(sample, "party");

  it.each([
    ["unseen", party, "invisible"],
    ["blind", idsOn(sample, "enemy"), "blind"],
  ])("aims at nobody, and says who was %s", (kind, ids, status) => {
    const battle = bearing(sample, ids, status);
    const isAimed = ({ target, centre }) => party.includes(target) || (!!centre && kind === "blind");
    expect(enemyOrdersIn(battle).filter(isAimed)).toEqual([]);
    const told = leftOut(battle).flatMap((each) => (each.kind === kind ? each.unit : []));
    expect(told).toEqual(ids.filter((id) => gameOf(sample).lifecycle.stillFights(sample, sample.units[id])));
  });
});

it("a formation that sees nobody defends", () => {
  const sample = sampleBattle("formation");
  const { steps } = new Rehearsal(bearing(sample, idsOn(sample, "party"), "invisible"), TABLE_POLICIES, 1).replay(1);
  const types = steps.flatMap(({ action: { command } }) =>
    sample.units[command.order.unit]?.side === "enemy" ? command.order.type : [],
  );
  expect(types).toContain("defend");
});
