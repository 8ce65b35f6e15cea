import type { CommonRules } from "../../battle/battle";
import type { StatusRule } from "../../battle/unit";
import { FAINTED, PETRIFIED, PINNED } from "./states";

/** What the rule text leaves open. Each is a world setting. */
export interface Rules extends CommonRules {
  dice: number;
  sides: number;
  /** Every die at its highest wins, and every die at 1 loses. */
  criticals: boolean;
  /** In areas along the line. */
  meleeReach: number;
  shootingReach: number;
  coverSameArea: boolean;
  coverSpendsPhase: boolean;
}

const status = (id: string, rule: Partial<StatusRule> = {}): StatusRule => ({
  id,
  name: "",
  img: `systems/jinkei/assets/statuses/${id}.svg`,
  stat: "",
  amount: 0,
  damage: "",
  bars: [],
  ends: "minor",
  ...rule,
});

/** The bad statuses that the rule text names. */
export const NAMED_STATUSES = [status(PINNED, { bars: ["move"] }), status(FAINTED), status(PETRIFIED)];

/** Our own, as a start for the world's list. */
export const SAMPLE_STATUSES = [
  status("angelfallBurning", { damage: "1d6" }),
  status("angelfallDazzled", { stat: "hit", amount: -2, ends: "cleanup" }),
];

export const DEFAULT_RULES: Rules = {
  lexicon: "angelfall",
  dice: 2,
  sides: 6,
  criticals: false,
  meleeReach: 1,
  shootingReach: 3,
  coverSameArea: false,
  coverSpendsPhase: false,
  statuses: [...NAMED_STATUSES, ...SAMPLE_STATUSES],
};
