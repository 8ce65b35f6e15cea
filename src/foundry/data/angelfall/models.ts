import type { Ability } from "../../../engine/battle/ability";
import { STANDINGS, type Bonus, type Standing } from "../../../engine/battle/unit";
import { ATTACKS, HABITS, REACHES, SKILLS, weaponAbility } from "../../../engine/rulesets/angelfall/character";
import { dressActor, dressItem } from "../defaults";
import { count, each, flag, oneOf, pool, whole, words } from "../fields";
import { unitSchema } from "../unit";

const { fields } = foundry.data;
const { TypeDataModel } = foundry.abstract;

const actorSchema = (life: number, react: Standing, cover: Standing) => ({
  ...unitSchema(),
  /** ライフ */
  hp: pool(life),
  stats: new fields.SchemaField({ ...each(SKILLS, () => whole(3)), initiative: whole(8), armour: whole() }),
  standing: new fields.SchemaField({
    react: oneOf(STANDINGS, react),
    cover: oneOf(STANDINGS, cover),
    quick: oneOf(["ask", "never"], "ask"),
  }),
  habit: oneOf(HABITS, "dodge"),
});

const characterSchema = () => actorSchema(30, "ask", "ask");
const npcSchema = () => ({ ...actorSchema(20, "always", "never"), fights: flag(true) });

export class CharacterModel extends TypeDataModel<ReturnType<typeof characterSchema>, Actor.Implementation> {
  static override defineSchema() {
    return characterSchema();
  }

  protected override async _preCreate(data: object): Promise<void> {
    dressActor(this.parent, data, "character");
  }
}

export class NpcModel extends TypeDataModel<ReturnType<typeof npcSchema>, Actor.Implementation> {
  static override defineSchema() {
    return npcSchema();
  }

  protected override async _preCreate(data: object): Promise<void> {
    dressActor(this.parent, data, "npc");
  }
}

/** Null for an actor of another rule set. */
export const modelOf = ({ system }: { system: object }): CharacterModel | NpcModel | null =>
  system instanceof CharacterModel || system instanceof NpcModel ? system : null;

const weaponSchema = () => ({
  equipped: flag(true),
  attack: oneOf(ATTACKS, "melee"),
  /** Empty for the 技能 of its 種別. */
  check: words(),
  bonus: words(),
  damage: words("2d6+3"),
  reach: oneOf(REACHES, "usual"),
  notes: words(),
});

export class WeaponModel extends TypeDataModel<ReturnType<typeof weaponSchema>, Item.Implementation> {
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

export const ARMOUR_STATS = ["armour", "endurance", "athletics", "initiative"] as const;

const armourSchema = () => ({
  equipped: flag(true),
  ...each(ARMOUR_STATS, () => whole()),
  armour: count(2),
  notes: words(),
});

export class ArmourModel extends TypeDataModel<ReturnType<typeof armourSchema>, Item.Implementation> {
  static override defineSchema() {
    return armourSchema();
  }

  protected override async _preCreate(data: object): Promise<void> {
    dressItem(this.parent, data, "armour");
  }

  bonuses(): Bonus[] {
    return ARMOUR_STATS.flatMap((stat) => (this[stat] ? { source: this.parent.name, stat, amount: this[stat] } : []));
  }
}
