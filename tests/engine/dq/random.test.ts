import { expect, test } from "vitest";
import * as items from "../../../packs/dq/items";
import { BLANK_ABILITY } from "../../../src/engine/battle/ability";
import { promptsOf } from "../../../src/engine/battle/battle";
import { rankOf } from "../../../src/engine/rulesets/dq/field";
import { isStanding } from "../../../src/engine/rulesets/dq/fighter";
import { dq } from "../../../src/engine/rulesets/dq/ruleset";
import { overflowsOf } from "../../../src/engine/rulesets/dq/turn";
import { player } from "../battle/driver";
import { RandomPlayer } from "../battle/random-player";
import { Fight, unit, weapon } from "./fight";

const abilities = Object.values(items)
  .filter(({ type }) => type === "ability")
  .map(({ key, system }) => ({ ...BLANK_ABILITY, id: key, name: key, ...system("en") }));

const sideOf = (side) =>
  [
    ["front", "1"],
    ["front", "2"],
    ["front", "1/2"],
    ["back", "1/2"],
    ["standby", "1"],
  ].map(([rank, size], index) =>
    unit(`${side}${index}`, `${side}-${rank}`, {
      size,
      abilities: abilities.filter((_, at) => at % 3 === index % 3),
      weapons: [weapon("arm", { ranged: index > 2, status: index ? "" : "dqPoisoned" })],
      standing: { guard: "ask", cover: index ? "never" : "ask" },
    }),
  );

test("random fights keep everyone on their own side, within the limit, and the fallen in standby", () => {
  const seen = new Set<string>();
  for (let seed = 1; seed <= 4; seed++) {
    const { battle } = new Fight([...sideOf("party"), ...sideOf("enemy")], { outdoors: seed % 2 === 0 });
    const random = new RandomPlayer(battle, seed);
    random.play(220, (now) => {
      expect(dq.stateSchema["~standard"].validate(now.state).issues).toBeUndefined();
      expect(random.table.view(player("party0")).units.enemy0.weapons).toEqual([]);
      if (promptsOf(now).length) return;
      expect(overflowsOf(now)).toEqual([]);
      for (const each of Object.values(now.units)) {
        expect(rankOf(now, each)).toMatch(isStanding(each) ? /./ : "standby");
      }
    });
    for (const key of Object.keys(random.tally)) seen.add(key);
  }
  const lines = ["brawl", "covers", "falls", "guard"].map((key) => `JINKEI.dq.line.${key}`);
  expect([...seen]).toEqual(expect.arrayContaining(["move", "use", "retreat", "initiative", ...lines]));
}, 60_000);
