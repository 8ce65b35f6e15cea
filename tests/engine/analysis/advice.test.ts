import { describe, expect, test } from "vitest";
import { BATTLES } from "../../../packs/battles/index.ts";
import { adviceFor } from "../../../src/engine/analysis/advice/advice.ts";
import { practise } from "../../../src/engine/analysis/advice/practice.ts";
import { stepsOf } from "../../../src/engine/analysis/advice/steps.ts";
import { apply } from "../../../src/engine/core/apply.ts";
import { promptsOf, REFEREE, unitsOf } from "../../../src/engine/core/battle.ts";
import { decide } from "../../../src/engine/referee/decide.ts";
import { overview } from "../../../src/engine/referee/view.ts";
import { sampleBattle } from "../../../tools/rehearse/samples.ts";
import { say } from "../core/words.ts";

const idsOn = (battle, side) => unitsOf(battle).flatMap((unit) => (unit.side === side ? unit.id : []));

describe.each(BATTLES.map(({ key }) => key))("in the sample %s", (key) => {
  test("practice reaches its attacks", () => {
    let battle = sampleBattle(key);
    const hasAttacked = () => battle.log.some(({ command }) => command.order.type === "use");
    for (let turn = 0; turn < 8 && !hasAttacked(); turn++) battle = practise(battle, turn);
    expect(hasAttacked()).toBe(true);
  });

  test("each side is advised only for its own units, in legal orders that can be shown", async () => {
    let battle = await sampleBattle(key);
    let [sent, thrown] = [0, 0];
    const dice = (sides) => 1 + (((thrown++ * 7919) % 104729) % sides);
    function send(order) {
      const decision = decide(battle, { id: `c${sent++}`, by: REFEREE, order }, dice);
      if (decision.ok) battle = apply(battle, decision.events);
      return decision.ok;
    }
    send({ type: "start" });
    const kinds = new Set();
    while (overview(battle, REFEREE).round < 2) {
      const all = ["enemy", "party"].flatMap((side) => {
        const advice = adviceFor(battle, idsOn(battle, side));
        return advice ? { side, ...advice } : [];
      });
      const { active, rows, beaten } = overview(battle, REFEREE);
      if (beaten.length && !promptsOf(battle).length) {
        expect(all).toEqual([]);
        break;
      }
      const up = active ? [active] : rows.filter((row) => row.up).map((row) => row.unit);
      for (const { side, kind, proposals } of all) {
        expect(battle.units[proposals[0].unit].side).toBe(side);
        // Nobody else's turn is ever ended.
        if (kind === "ending" || kind === "phase") expect(idsOn(battle, side)).toEqual(expect.arrayContaining(up));
      }
      const advice = all.find(({ kind }) => kind !== "phase") ?? all[0];
      expect(advice, `after ${sent} orders`).toBeDefined();
      const [proposal] = advice.proposals;
      const steps = structuredClone(stepsOf(battle, proposal));
      expect(steps.map(({ label }) => say(label))).not.toContain("");
      kinds.add(advice.kind);
      expect(send(proposal.orders[0])).toBe(true);
      expect(sent).toBeLessThan(400);
    }
    expect(kinds).toContain("plan");
  });
});
