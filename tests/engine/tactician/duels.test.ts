import { describe, expect, it, vi } from "vitest";
import { buildOf } from "../../../src/engine/analysis/tactician/builds";
import { chanceToFell, duel } from "../../../src/engine/analysis/tactician/duel";
import { toolsOf } from "../../../src/engine/analysis/tactician/tools";
import { Enumerator } from "../../../src/engine/core/enumerator";
import { ability, effect, fight, hurt, npc, pc } from "../dxsrs/fight";

/** What an ability with no check, and these effects, does to one with no armour. */
function outcomeOf(effects, edge = 0, fields = {}) {
  const skill = ability("skill", { range: "metres", max: 30, ...fields }, ...effects);
  const { battle } = fight({ a: pc("A1", { abilities: [skill] }), x: npc("B1", { hp: 5000 }) });
  const tool = toolsOf(buildOf(battle, battle.units.a)).find(({ ability }) => ability.id === "skill");
  return duel(tool, buildOf(battle, battle.units.x), edge);
}

const barrage = () => Array.from({ length: 6 }, () => hurt("4d6"));

describe("the tactician's odds", () => {
  it("are exact where the dice are few", () => {
    const outcome = outcomeOf([hurt("2d6")]);
    expect(outcome.mean).toBeCloseTo(7, 9);
    expect(chanceToFell(outcome, 11)).toBeCloseTo(3 / 36, 9);
  });

  it("are close where the dice are too many to follow, and give up following them early", () => {
    const runs = vi.spyOn(Enumerator.prototype, "spend");
    const outcome = outcomeOf(barrage());
    expect(runs.mock.calls.length).toBeLessThanOrEqual(1001);
    runs.mockRestore();
    expect(outcome.mean).toBeCloseTo(84, 0);
    expect(Math.abs(chanceToFell(outcome, 85) - 0.476)).toBeLessThan(0.12);
  });

  it("then still know of healing, and of what is left behind", () => {
    const mending = Array.from({ length: 4 }, () => effect("heal", { formula: "4d6" }));
    expect(outcomeOf(mending).healed).toBeCloseTo(56, 0);
    const weakening = effect("modifier", { stat: "evasion", formula: "-2", duration: "round" });
    const [rider] = outcomeOf([...barrage(), weakening]).riders;
    expect(rider.left).toMatchObject({ stat: "evasion", amount: -2 });
    expect(rider.chance).toBeCloseTo(1, 9);
  });

  it("then still count an edge", () => {
    const [plain, sharp] = [0, 2].map((edge) => outcomeOf(barrage(), edge, { attack: "rc" }).mean);
    expect(sharp).toBeGreaterThan(plain);
    expect(sharp).toBeLessThan(84);
  });
});
