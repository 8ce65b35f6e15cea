import type { Ruleset } from "../battle/ruleset";
import { angelfall } from "./angelfall/ruleset";
import { dq } from "./dq/ruleset";
import { dxsrs } from "./dxsrs/ruleset";
import { mecha } from "./mecha/ruleset";
import { sw25 } from "./sw25/ruleset";

export const RULESETS: Record<string, Ruleset> = { dxsrs, angelfall, dq, mecha, sw25 };

export function rulesetOf(battle: { ruleset: string }): Ruleset {
  const ruleset = RULESETS[battle.ruleset];
  if (!ruleset) throw new Error(`Jinkei has no rule set "${battle.ruleset}".`);
  return ruleset;
}
