import { fieldsFor, intField } from "../../../engine/basics/fields";
import type { Ability } from "../../../engine/core/ability";
import type { Bonus } from "../../../engine/core/unit";
import { armourStat, WEAPON_FIELDS, weaponAbility } from "../../../engine/rulesets/dxsrs/unit";
import { EQUIPPED, identityOf, itemModel } from "../../state/models/model";
import { NOTES_FIELDS } from "../../state/models/notes-fields";
import { BY_ATTRIBUTE } from "../../state/models/unit";

/** What armour changes besides 装甲力. */
export const ARMOUR_STATS = ["evasion", "initiative", "movement"] as const;

const WEAPON_ITEM_FIELDS = { equipped: EQUIPPED, ...WEAPON_FIELDS, ...NOTES_FIELDS };

export const ARMOUR_FIELDS = {
  equipped: EQUIPPED,
  armour: BY_ATTRIBUTE,
  ...fieldsFor(ARMOUR_STATS, (stat) => intField(`JINKEI.stat.${stat}`, { span: 3 })),
  ...NOTES_FIELDS,
};

export class WeaponModel extends itemModel(WEAPON_ITEM_FIELDS, "sword") {
  toAbility(): Ability {
    // The pair is kept while another kind of attack is tried, but only a special attack rolls it.
    const pair = this.attack === "special" ? {} : { check: "", against: "" };
    return weaponAbility({ ...this.toObject(), ...pair, ...identityOf(this.parent) });
  }
}

export class ArmourModel extends itemModel(ARMOUR_FIELDS, "armour") {
  bonuses(): Bonus[] {
    const source = this.parent.name;
    return [
      ...Object.entries(this.armour).map(([attribute, amount]) => ({ source, stat: armourStat(attribute), amount })),
      ...ARMOUR_STATS.map((stat) => ({ source, stat, amount: this[stat] })),
    ].filter((bonus) => bonus.amount !== 0);
  }
}
