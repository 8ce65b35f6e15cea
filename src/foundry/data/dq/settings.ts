import * as v from "valibot";
import {
  AIR_REACHES,
  BRAWL_TARGETS,
  DEFAULT_SETTINGS,
  DEFEND_ENDS,
  gradesProblem,
  RETREATS,
  rulesWith,
  STEP_UPS,
  type Rules,
} from "../../../engine/rulesets/dq/rules";
import { RowId, RuleSettings } from "../../settings/declare";

const Whole = v.pipe(v.number(), v.integer());

export const dqSettings = new RuleSettings("dq", DEFAULT_SETTINGS, {
  stepUp: { choices: STEP_UPS },
  airReach: { choices: AIR_REACHES },
  fliersAsFront: {},
  brawlTargets: { choices: BRAWL_TARGETS },
  brawlDefends: {},
  defendEnds: { choices: DEFEND_ENDS },
  retreat: { choices: RETREATS },
  resistDice: { range: { min: 1, max: 5, step: 1 } },
  poisonDice: { range: { min: 0, max: 10, step: 1 } },
  cursePenalty: { range: { min: 0, max: 10, step: 1 } },
  grades: {
    icon: "fa-table-list",
    row: v.object({ id: RowId, from: Whole, to: Whole, grade: Whole }),
    problem: gradesProblem,
  },
});

export const currentRules = (): Rules => rulesWith(dqSettings.current());
