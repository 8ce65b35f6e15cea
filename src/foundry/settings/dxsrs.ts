import * as v from "valibot";
import { ACTION_COSTS, DEFAULT_RULES } from "../../engine/rulesets/dxsrs/rules";
import { RowId, RuleSettings } from "./declare";
import { StatusRow } from "./statuses";

export const dxsrsSettings = new RuleSettings("dxsrs", DEFAULT_RULES, {
  longMoveSpendsMinor: {},
  majorComesLast: {},
  thrownAsShot: {},
  squareMinimumExceeds: {},
  blockadeCost: { choices: ACTION_COSTS },
  doorCost: { choices: ACTION_COSTS },
  crawlPaths: { range: { min: 0, max: 5, step: 1 } },
  highSpeedBend: { range: { min: 0, max: 180, step: 5 } },
  sceneMetres: { range: { min: 0, max: 300, step: 5 } },
  attributes: { icon: "fa-fire", row: v.object({ id: RowId, name: v.string(), ignoresArmour: v.boolean() }) },
  statuses: { icon: "fa-biohazard", row: StatusRow },
});

export const currentRules = dxsrsSettings.current;
