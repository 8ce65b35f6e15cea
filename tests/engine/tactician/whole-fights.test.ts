import { afterAll, describe, expect, it, vi } from "vitest";
import { legalOrders } from "../../../src/engine/analysis/legal-orders";
import { playFight } from "../../../src/engine/analysis/rehearsal/fight";
import { placesToAttackFrom } from "../../../src/engine/analysis/tactician/attack-places";
import { tactician, tacticianAtTable } from "../../../src/engine/analysis/tactician/policy";
import { proposalsFor } from "../../../src/engine/analysis/tactician/proposals";
import { newLayout } from "../../../src/engine/boards/editing/presets";
import { apply } from "../../../src/engine/core/apply";
import { promptsOf, REFEREE } from "../../../src/engine/core/battle";
import { CONCEALED, INVISIBLE } from "../../../src/engine/core/unit";
import { decide } from "../../../src/engine/referee/decide";
import { planUse } from "../../../src/engine/referee/options";
import { gameOf } from "../../../src/engine/rules/game";
import { RULESETS } from "../../../src/engine/rulesets/registry";
import { sampleBattle, SAMPLES } from "../../../tools/rehearse/samples";
import { sumo } from "../../sixth/ruleset";
import { BOARDS } from "../../soak/boards";
import { withOptions } from "../../soak/generate/options";
import { Random } from "../../soak/random";
import { english } from "../boards/sketch";

afterAll(() => void delete RULESETS.sumo);

const both = (policy) => ({ party: policy, enemy: policy });

function generated(board: string, seed: number) {
  const random = new Random(seed);
  return withOptions(random, BOARDS.get(board)(random));
}

/** The battles that a fight passes through, up to so many. */
function momentsOf(battle, seed: number, most: number) {
  const moments = [];
  playFight(battle, both(tacticianAtTable), seed, (step) => moments.push(step.battle));
  return moments.slice(0, most);
}

const send = (battle, order) => decide(battle, { id: "tried", by: REFEREE, order }, () => 1);

/** Null if a move is refused, or stops for a question. */
function after(battle, orders) {
  return orders.reduce((now, order) => {
    const decision = now && !promptsOf(now).length && send(now, order);
    return decision?.ok ? apply(now, decision.events) : null;
  }, battle);
}

describe.each(SAMPLES)("in $name", ({ key }) => {
  const moments = momentsOf(sampleBattle(key), 1, 14);

  it("every proposal begins with a legal order, and has a reason in both languages", () => {
    const all = moments.flatMap((battle) =>
      Object.keys(battle.units).flatMap((unit) => proposalsFor(battle, unit).map((proposal) => ({ battle, proposal }))),
    );
    expect(all.length).toBeGreaterThan(5);
    for (const { battle, proposal } of all) {
      expect(send(battle, proposal.orders[0]), JSON.stringify(proposal)).toMatchObject({ ok: true });
      expect(english(proposal.reason)).not.toMatch(/[{}]|^ | $/);
    }
  });

  it("the places to attack from are those after whose move the referee would accept the attack", () => {
    const isUp = (battle) => (unit) => legalOrders(battle, unit.id).some(({ type }) => type === "move");
    const battle = moments.find((each) => Object.values(each.units).some(isUp(each)));
    const unit = Object.values(battle.units).find(isUp(battle));
    const moves = legalOrders(battle, unit.id).filter(({ type, form }) => type === "move" && !form);
    const [{ id: ability }] = gameOf(battle).abilities.of(battle, unit);
    const target = Object.values(battle.units).find((each) => each.side !== unit.side && !each.object).id;
    const allows = (orders) => {
      const then = after(battle, orders);
      const isShared =
        then?.ruleset === "sw25" && Object.values(battle.units).some(({ place }) => place === orders[0].to);
      return !!then && !isShared && !planUse(then, { type: "use", unit: unit.id, ability, target }).refusals.length;
    };
    const found = placesToAttackFrom(battle, unit.id, ability, target);
    const expected = new Set(moves.filter((move) => allows([move])).map(({ to }) => to));
    expect(new Set(found.filter(({ orders }) => orders.length === 1).map(({ place }) => place))).toEqual(expected);
    expect(found.every(({ orders }) => allows(orders))).toBe(true);
  });
});

it.each([...BOARDS.keys()])("in generated battles of %s, an unseen enemy's place changes no proposal", (board) => {
  let compared = 0;
  for (const battle of [1, 2].flatMap((seed) => momentsOf(generated(board, seed), seed, 6))) {
    const units = Object.values(battle.units).filter(({ place }) => place);
    const lurker = units.findLast(({ side, id }) => side === "party" && !id.includes("/"));
    const others = units.filter(({ side }) => side === "enemy");
    if (!lurker || !others.length) continue;
    const hiddenAt = (place, status) => {
      const concealed = { ...lurker, place, statuses: [...lurker.statuses, status] };
      return others.map(({ id }) =>
        proposalsFor({ ...battle, units: { ...battle.units, [lurker.id]: concealed } }, id),
      );
    };
    for (const status of [CONCEALED, INVISIBLE]) {
      expect(hiddenAt(others[0].place, status)).toEqual(hiddenAt(lurker.place, status));
    }
    compared++;
  }
  expect(compared).toBeGreaterThan(0);
});

it("a fight is the same whatever has been remembered from others", async () => {
  const endOf = ({ units, state }) => ({ units, state });
  const keys = ["sugoroku", "hex", "facing"];
  const warm = keys.map((key) => [1, 2, 3].map((seed) => playFight(sampleBattle(key), both(tactician), seed)).at(-1));
  vi.resetModules();
  const { playFight: playCold } = await import("../../../src/engine/analysis/rehearsal/fight");
  const { tactician: cold } = await import("../../../src/engine/analysis/tactician/policy");
  expect(keys.map((key) => endOf(playCold(sampleBattle(key), both(cold), 3).end))).toEqual(
    warm.map(({ end }) => endOf(end)),
  );
});

it("plays a game that gives it no hints", () => {
  RULESETS.sumo = sumo;
  const wrestler = (id, side, place) => ({
    ...{ id, name: id, side, place, hidden: false, pools: [{ id: "hp", name: "", value: 9, max: 9 }] },
    ...{ stats: {}, gear: [], statuses: [], lingering: [], abilities: [], standing: {} },
  });
  const units = { east: wrestler("east", "party", "a:0,0"), west: wrestler("west", "enemy", "a:7,5") };
  const layout = newLayout("facing", { ruleset: "mecha" });
  const battle = { ruleset: "sumo", layout, rules: { statuses: [] }, units, state: sumo.firstState, log: [] };
  const idle = { ...tactician, order: () => null };
  expect(playFight(battle, { party: tactician, enemy: idle }, 1)).toMatchObject({ winner: "party", refused: 0 });
  expect(playFight(battle, both(tactician), 1).winner).not.toBeNull();
});
