import { DEFAULT_RULES, NAMED_STATUSES, SAMPLE_STATUSES, type Rules } from "../../../engine/rulesets/angelfall/rules";
import { RuleSettings } from "../../settings/declare";
import { StatusRow } from "../../settings/statuses";

const from = (min: number, max: number) => ({ range: { min, max, step: 1 } });

/** The bad statuses that the rule text names are not in the editable list, since the rules depend on them. */
export const settings = new RuleSettings<Rules>(
  "angelfall",
  { ...DEFAULT_RULES, statuses: SAMPLE_STATUSES },
  {
    dice: from(1, 10),
    sides: from(2, 100),
    criticals: {},
    meleeReach: from(1, 3),
    shootingReach: from(1, 3),
    coverSameArea: {},
    coverSpendsPhase: {},
    statuses: { icon: "fa-biohazard", row: StatusRow },
  },
);

export function currentRules(): Rules {
  const rules = settings.current();
  return { ...rules, statuses: [...NAMED_STATUSES, ...rules.statuses] };
}
