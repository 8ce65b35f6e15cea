import { expect, it } from "vitest";
import { withValue } from "../src/engine/basics/change";
import { wasInterferedWith } from "../src/foundry/ui/proposal/interference";
import { fight, npc, pc } from "./engine/dxsrs/fight";

const withHp = (battle, unit, value) => withValue(battle, ["units", unit, "pools", "hp", "value"], value);
const known = (battle) => ({ battle, commands: battle.log.map(({ id }) => id) });
const unedited = (battle) => battle;

/** Whether a play stops, when the GM edits just before its attack is decided or just after, and it sees both at once. */
function stops(justBefore, justAfter) {
  const units = { a: pc("A1", { stats: { initiative: 20, accuracy: 50 } }), x: npc("A1", { hp: 99 }), y: npc("D1") };
  const table = fight(units, { dice: () => 4 });
  const before = known(table.battle);
  table.battle = justBefore(table.battle);
  const now = known(justAfter(table.use("a", "sword", "x").battle));
  expect(table.pool("x")).toBeLessThan(99);
  return wasInterferedWith(before, now, new Set(now.commands));
}

it("a play's own step does not stop it", () => expect(stops(unedited, unedited)).toBe(false));

it.each([
  ["its target", "x"],
  ["a bystander", "y"],
])("an edit of %s stops a play, though it arrives with a step", (_, unit) => {
  const edit = (battle) => withHp(battle, unit, 77);
  expect([stops(edit, unedited), stops(unedited, edit)]).toEqual([true, true]);
});
