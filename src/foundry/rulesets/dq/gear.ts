import type { Ability } from "../../../engine/core/ability";
import type { Bonus } from "../../../engine/core/unit";
import { ARMOUR_FIELDS, armourBonuses } from "../../../engine/rulesets/dq/special/armour";
import { WEAPON_FIELDS, type Weapon } from "../../../engine/rulesets/dq/unit";
import { attackWith } from "../../../engine/rulesets/dq/weapon-attack";
import { EQUIPPED, identityOf, itemModel } from "../../state/models/model";
import { NOTES_FIELDS } from "../../state/models/notes-fields";

export const WEAPON_ITEM_FIELDS = { equipped: EQUIPPED, ...WEAPON_FIELDS, ...NOTES_FIELDS };
export const ARMOUR_ITEM_FIELDS = { equipped: EQUIPPED, ...ARMOUR_FIELDS, ...NOTES_FIELDS };

export class WeaponModel extends itemModel(WEAPON_ITEM_FIELDS, "sword") {
  toWeapon(): Weapon {
    const { equipped, notes, notesHtml, ...weapon } = this.toObject();
    return { ...weapon, ...identityOf(this.parent) };
  }

  toAbility(): Ability {
    return attackWith(this.toWeapon());
  }
}

export class ArmourModel extends itemModel(ARMOUR_ITEM_FIELDS, "armour") {
  bonuses(): Bonus[] {
    return armourBonuses(this.parent.name, this);
  }
}
