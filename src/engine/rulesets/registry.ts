import type { Ruleset } from "../battle/ruleset";
import { dxsrs } from "./dxsrs/ruleset";

export const RULESETS: Record<string, Ruleset> = { dxsrs };

export function rulesetOf(battle: { ruleset: string }): Ruleset {
  const ruleset = RULESETS[battle.ruleset];
  if (!ruleset) throw new Error(`Jinkei has no rule set "${battle.ruleset}".`);
  return ruleset;
}
