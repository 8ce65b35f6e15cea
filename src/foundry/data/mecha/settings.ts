import { DEFAULT_RULES } from "../../../engine/rulesets/mecha/rules";
import { RuleSettings } from "../../settings/declare";

export const mechaSettings = new RuleSettings("mecha", DEFAULT_RULES, {
  gradeBase: { range: { min: 0, max: 5, step: 1 } },
  gradeStep: { range: { min: 1, max: 50, step: 1 } },
  missilePenalty: { range: { min: 0, max: 100, step: 5 } },
  backupsAdvance: {},
});
