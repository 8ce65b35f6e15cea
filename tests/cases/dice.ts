import { rollLine } from "../../src/engine/dice/command";
import type { PowerTable } from "../../src/engine/dice/power-table";
import { rulesetOf } from "../../src/engine/rulesets/registry";
import { accepted } from "../../src/engine/text";
import type { Adapter } from "./adapter";

export const DICE: Record<string, Adapter> = {
  "dice.command": {
    answer(given: { ruleset: string; command: string; rolls: number[]; table?: PowerTable }) {
      const faces = [...given.rolls];
      const dice = () => {
        const face = faces.shift();
        if (face === undefined) throw new Error("the command rolled more dice than the case gives");
        return face;
      };
      const table = () => accepted(given.table ?? {});
      const rolled = rollLine(given.command, { dice, dialect: rulesetOf(given).dice, table });
      return rolled?.ok ? { total: rolled.value.sum.total, outcome: rolled.value.outcome } : null;
    },
  },
};
