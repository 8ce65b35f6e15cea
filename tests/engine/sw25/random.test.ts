import { expect, it } from "vitest";
import { ableUnits } from "../../../src/engine/rulesets/sw25/body";
import { boardIn } from "../../../src/engine/rulesets/sw25/field";
import { sw25 } from "../../../src/engine/rulesets/sw25/ruleset";
import type { SwBattle } from "../../../src/engine/rulesets/sw25/state";
import { view } from "../../../src/engine/view";
import { player } from "../battle/driver";
import { RandomPlayer } from "../battle/random-player";
import { battleWith, serpent } from "./fight";
import { ability, effect, feat, hero, monster, spell, weapon } from "./units";

const row = "1 1 1 2 2 2 3 3 3 4";
const abilities = [
  weapon("sword", { row }),
  weapon("bow", { row, range: 20 }),
  spell("bolt", { shape: "pierce", resistance: "halve" }),
  spell("blast", { shape: "burst", rated: true, row }, { selective: true }),
  spell("rush", { shape: "charge" }, { attack: "special", against: "evasion" }),
  spell("wake", {}, { effects: [effect({ type: "revive", formula: "9" })] }),
  spell("hold", { resistance: "shorten" }, { effects: [effect({ type: "setStatus", status: "sw25Held" })] }),
  ability("heave", {
    timing: "declared",
    effects: [effect({ type: "modifier", on: "self", stat: "damage", formula: "2" })],
  }),
  feat("guard", "minor"),
];

const battle = battleWith(
  [
    ...["C4", "C5", "C6"].map((place) => hero(`hero${place}`, place, { abilities, hp: 20 })),
    hero("horse", "C5", { carrier: true }),
    monster("orc", "F3", { abilities, hp: 20, weakness: { to: "magic", amount: 2 } }),
    monster("lurker", "F7", { hidden: true }),
    ...serpent(["F5", "G5", "H5"], { core: false }),
  ],
  { rocks: ["E4", "E7"], state: { stage: "unstarted", round: 0 } },
);

function check(now: SwBattle): void {
  for (const unit of ableUnits(now)) expect(boardIn(now).place(unit.place).blocksMove).toBe(false);
  const seen = view(now, player("heroC4"));
  const shown = [sw25.signs(seen), sw25.survey(seen, "heroC4", seen.units.heroC4.place), seen.state];
  expect(JSON.stringify(shown)).not.toContain("lurker");
}

it.each([1, 2, 3])("plays random battle %i by what is offered", (seed) => {
  const { tally } = new RandomPlayer(battle, seed).play(100, check);
  expect(Math.min(tally.move, tally.use, tally.next, tally["JINKEI.line.damage"])).toBeGreaterThan(0);
});
