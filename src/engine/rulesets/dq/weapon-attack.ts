import { BLANK_ABILITY, BLANK_EFFECT, type Ability } from "../../core/ability";
import { MAX_DICE } from "../../dice/formula";
import type { Weapon } from "./unit";

/** The 攻撃 action with one weapon. */
export function attackWith(weapon: Pick<Weapon, "id" | "dice"> & Partial<Weapon>): Ability {
  const { id, name = "", img = "", dice, ranged, attribute = "physical", status } = weapon;
  const { piercing = false, unguardable = false, difficulty = 0, tags = "" } = weapon;
  const damage = { ...BLANK_EFFECT, formula: dice > 0 ? `${Math.min(dice, MAX_DICE)}d6` : "0", attribute };
  return {
    ...BLANK_ABILITY,
    id,
    name,
    img,
    weapon: true,
    tags,
    timing: "action",
    check: "attack",
    attack: ranged ? "ranged" : "melee",
    effects: status ? [damage, { ...BLANK_EFFECT, type: "setStatus", status }] : [damage],
    traits: { piercing, unguardable, difficulty },
  };
}
