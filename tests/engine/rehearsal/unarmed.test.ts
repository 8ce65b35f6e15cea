import { expect, it } from "vitest";
import { unarmedTokens } from "../../../src/engine/rules/unarmed";
import { sampleBattle, SAMPLES } from "../../../tools/rehearse/samples";
import { staged } from "../../cases/abilities";

it("names a DXSRS unit that can only heal, and not one with a weapon", () => {
  const units = [
    { id: "a", at: "A1", patterns: ["healing"] },
    { id: "x", side: "enemy", at: "C1", text: ["weapon: Claws"] },
  ];
  expect(unarmedTokens(staged({ ruleset: "dxsrs", units }).battle)).toEqual(["a"]);
});

it("counts the bare hands of the formation battle as an attack", () => {
  const units = [{ id: "a", at: "party-front" }];
  expect(unarmedTokens(staged({ ruleset: "dq", units }).battle)).toEqual([]);
});

it.each(SAMPLES)("names nobody in the sample battle $name", ({ key }) => {
  const battle = sampleBattle(key);
  expect(unarmedTokens(battle).map((id) => battle.units[id].name)).toEqual([]);
});
