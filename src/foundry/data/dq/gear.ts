import type { Ability } from "../../../engine/battle/ability";
import type { Bonus } from "../../../engine/battle/unit";
import { attackWith } from "../../../engine/rulesets/dq/abilities";
import { ATTRIBUTES, resistanceStat, type Weapon } from "../../../engine/rulesets/dq/fighter";
import { dressItem } from "../defaults";
import { byAttribute, count, flag, oneOf, whole, words } from "../fields";

export const ARMOUR_KINDS = ["light", "heavy", "shield"] as const;

const weaponSchema = () => ({
  equipped: flag(true),
  ranged: flag(),
  dice: count(2),
  block: whole(),
  attribute: oneOf(ATTRIBUTES, "physical"),
  piercing: flag(),
  unguardable: flag(),
  status: words(),
  difficulty: count(8),
  notes: words(),
});

const armourSchema = () => ({
  equipped: flag(true),
  kind: oneOf(ARMOUR_KINDS, "light"),
  defence: whole(1),
  block: whole(),
  resistance: byAttribute(),
  notes: words(),
});

const { TypeDataModel } = foundry.abstract;

export class WeaponModel extends TypeDataModel<ReturnType<typeof weaponSchema>, Item.Implementation> {
  static override defineSchema() {
    return weaponSchema();
  }

  protected override async _preCreate(data: object): Promise<void> {
    dressItem(this.parent, data, "sword");
  }

  toWeapon(): Weapon {
    const { id, name, img } = this.parent;
    const { equipped, notes, ...weapon } = this.toObject();
    return { ...weapon, id: id ?? "", name, img: img ?? "" };
  }

  toAbility(): Ability {
    return attackWith(this.toWeapon());
  }
}

export class ArmourModel extends TypeDataModel<ReturnType<typeof armourSchema>, Item.Implementation> {
  static override defineSchema() {
    return armourSchema();
  }

  protected override async _preCreate(data: object): Promise<void> {
    dressItem(this.parent, data, "armour");
  }

  /** Only heavy armour and shields add to 防御力. */
  bonuses(): Bonus[] {
    const source = this.parent.name;
    return [
      { source, stat: "defence", amount: this.defence },
      { source, stat: "block", amount: this.kind === "light" ? 0 : this.block },
      ...ATTRIBUTES.map((id) => ({ source, stat: resistanceStat(id), amount: this.resistance[id] ?? 0 })),
    ].filter(({ amount }) => amount !== 0);
  }
}
