import type { Ability } from "../../../engine/battle/ability";
import type { Bonus } from "../../../engine/battle/unit";
import { DEFAULT_TRAITS, weaponAbility } from "../../../engine/rulesets/sw25/traits";
import { dressItem } from "../defaults";
import { count, each, flag, whole, words } from "../fields";

export const ARMOUR_STATS = ["protection", "evasion", "ward"] as const;

const weaponSchema = () => ({
  equipped: flag(true),
  accuracy: whole(),
  damage: whole(),
  power: count(),
  row: words(),
  critical: count(DEFAULT_TRAITS.critical),
  element: words(),
  range: count(),
  gun: flag(),
  ammunition: count(),
  used: count(),
  notes: words(),
});

const armourSchema = () => ({ equipped: flag(true), ...each(ARMOUR_STATS, () => whole()), notes: words() });

const { TypeDataModel } = foundry.abstract;

export class SwWeaponModel extends TypeDataModel<ReturnType<typeof weaponSchema>, Item.Implementation> {
  static override defineSchema() {
    return weaponSchema();
  }

  protected override async _preCreate(data: object): Promise<void> {
    dressItem(this.parent, data, "sword");
  }

  toAbility(): Ability {
    const { id, name, img } = this.parent;
    return weaponAbility({ ...this.toObject(), id: id ?? "", name, img: img ?? "" });
  }
}

export class SwArmourModel extends TypeDataModel<ReturnType<typeof armourSchema>, Item.Implementation> {
  static override defineSchema() {
    return armourSchema();
  }

  protected override async _preCreate(data: object): Promise<void> {
    dressItem(this.parent, data, "armour");
  }

  bonuses(): Bonus[] {
    const bonuses = ARMOUR_STATS.map((stat) => ({ source: this.parent.name, stat, amount: this[stat] }));
    return bonuses.filter(({ amount }) => amount);
  }
}
