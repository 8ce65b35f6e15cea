import type { Fields } from "../basics/fields";
import { text, type Text } from "../basics/text";
import type { Dialect } from "../dice/dialect";
import { SHARED_EFFECTS } from "../rules/effects";
import { gameOf } from "../rules/game";
import { dxsrsDice } from "./dxsrs/special/dice";
import { MOVE_EFFECT_FIELDS } from "./dxsrs/special/move-fields";
import { TRAIT_FIELDS } from "./dxsrs/unit";
import { RULESETS } from "./registry";
import { sw25Dice } from "./sw25/special/dice";

/** What a page needs of a rule set before it uses it: what an ability can store, and what chat needs. */
export interface Outline {
  effects: { type: string; fields: Fields }[];
  topLevelTraits: Fields;
  dice: Dialect | undefined;
  /** What the target of a check is called, if the game has its own word. */
  targetName: Text | undefined;
  /** Whether players can learn a unit's numbers, which its cards then show. */
  discloses: boolean;
}

const PLAIN: Outline = {
  effects: SHARED_EFFECTS,
  topLevelTraits: {},
  dice: undefined,
  targetName: undefined,
  discloses: false,
};

const OUTLINES: Record<string, Outline> = {
  dxsrs: {
    ...PLAIN,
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
  mecha: { ...PLAIN, targetName: text("JINKEI.checks.grade") },
  sw25: { ...PLAIN, dice: sw25Dice, discloses: true },
};

/** Reading this loads a rule set, and so does at start-up for one that has no outline above. */
export function outlineInFull(ruleset: string): Outline {
  const { effects, abilities, sheetRolls } = gameOf({ ruleset });
  const { dice, disclosed } = RULESETS[ruleset] ?? {};
  return {
    effects,
    topLevelTraits: abilities.topLevelTraits,
    dice,
    targetName: sheetRolls.targetName,
    discloses: !!disclosed,
  };
}

export const RULESET_OUTLINES = new Map(Object.keys(RULESETS).map((id) => [id, OUTLINES[id] ?? outlineInFull(id)]));
