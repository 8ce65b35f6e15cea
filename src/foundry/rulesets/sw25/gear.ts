import { fieldsFor, intField } from "../../../engine/basics/fields";
import type { Ability } from "../../../engine/core/ability";
import type { Bonus } from "../../../engine/core/unit";
import { WEAPON_FIELDS, weaponAbility } from "../../../engine/rulesets/sw25/special/weapons";
import { EQUIPPED, identityOf, itemModel } from "../../state/models/model";
import { NOTES_FIELDS } from "../../state/models/notes-fields";

export const ARMOUR_STATS = ["protection", "evasion", "ward"] as const;

const WEAPON_ITEM_FIELDS = { equipped: EQUIPPED, ...WEAPON_FIELDS, ...NOTES_FIELDS };

export const ARMOUR_FIELDS = {
  equipped: EQUIPPED,
  ...fieldsFor(ARMOUR_STATS, (stat) => intField(`JINKEI.sw25.stat.${stat}`, { span: 3 })),
  ...NOTES_FIELDS,
};

export class SwWeaponModel extends itemModel(WEAPON_ITEM_FIELDS, "sword") {
  toAbility(): Ability {
    return weaponAbility({ ...this.toObject(), ...identityOf(this.parent) });
  }
}

export class SwArmourModel extends itemModel(ARMOUR_FIELDS, "armour") {
  bonuses(): Bonus[] {
    const bonuses = ARMOUR_STATS.map((stat) => ({ source: this.parent.name, stat, amount: this[stat] }));
    return bonuses.filter(({ amount }) => amount);
  }
}
