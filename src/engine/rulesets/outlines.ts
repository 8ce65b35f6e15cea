import type { Fields } from "../basics/fields";
import type { Dialect } from "../dice/dialect";
import { SHARED_EFFECTS } from "../rules/effects";
import { gameOf } from "../rules/game";
import { dxsrsDice } from "./dxsrs/special/dice";
import { MOVE_EFFECT_FIELDS } from "./dxsrs/special/move-fields";
import { TRAIT_FIELDS } from "./dxsrs/unit";
import { RULESETS } from "./registry";
import { sw25Dice } from "./sw25/special/dice";

/** What a page needs of a rule set before it uses it: what an ability can store, and what chat takes for dice. */
export interface Outline {
  effects: { type: string; fields: Fields }[];
  topLevelTraits: Fields;
  dice: Dialect | undefined;
}

const PLAIN: Outline = { effects: SHARED_EFFECTS, topLevelTraits: {}, dice: undefined };

const OUTLINES: Record<string, Outline> = {
  dxsrs: {
    effects: [
      ...SHARED_EFFECTS,
      { type: "move", fields: MOVE_EFFECT_FIELDS },
      { type: "extraAttack", fields: {} },
      { type: "extraTurn", fields: {} },
    ],
    topLevelTraits: TRAIT_FIELDS,
    dice: dxsrsDice,
  },
  angelfall: PLAIN,
  dq: PLAIN,
  mecha: PLAIN,
  sw25: { ...PLAIN, dice: sw25Dice },
};

/** Reading this loads a rule set, and so does at start-up for one that has no outline above. */
export function outlineInFull(ruleset: string): Outline {
  const { effects, abilities } = gameOf({ ruleset });
  return { effects, topLevelTraits: abilities.topLevelTraits, dice: RULESETS[ruleset]?.dice };
}

export const RULESET_OUTLINES = new Map(Object.keys(RULESETS).map((id) => [id, OUTLINES[id] ?? outlineInFull(id)]));
