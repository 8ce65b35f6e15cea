import { choiceField, countField, fieldsFor, flagField, groupField, intField } from "../../../engine/basics/fields";
import { text } from "../../../engine/basics/text";
import type { Ability } from "../../../engine/core/ability";
import type { Bonus, Standing } from "../../../engine/core/unit";
import { WEAPON_FIELDS, weaponAbility } from "../../../engine/rulesets/angelfall/abilities";
import { HABITS, SKILLS } from "../../../engine/rulesets/angelfall/unit";
import { actorModel, EQUIPPED, identityOf, itemModel } from "../../state/models/model";
import { NOTES_FIELDS } from "../../state/models/notes-fields";
import { poolField, standingField, UNIT_FIELDS } from "../../state/models/unit";

const actorFields = (life: number, react: Standing, cover: Standing) => ({
  ...UNIT_FIELDS,
  /** ライフ */
  hp: poolField(life),
  stats: groupField({
    ...fieldsFor(SKILLS, (id) => intField(`JINKEI.angelfall.stat.${id}`, { initial: 3 })),
    initiative: intField("JINKEI.angelfall.stat.initiative", { initial: 8 }),
    armour: intField("JINKEI.angelfall.stat.armour"),
  }),
  standing: groupField({
    react: standingField("JINKEI.sheet.standing.topic.react", react, 3),
    cover: standingField("JINKEI.angelfall.sheet.cover", cover, 3),
    quick: choiceField(
      "JINKEI.angelfall.prompt.free",
      ["ask", "never"],
      (id) => text(`JINKEI.sheet.standing.answer.${id}`),
      { span: 3 },
    ),
  }),
  habit: choiceField("JINKEI.angelfall.sheet.habit", HABITS, (id) => text(`JINKEI.angelfall.habit.${id}`), {
    initial: "dodge",
    span: 3,
  }),
});

const CHARACTER_FIELDS = actorFields(30, "ask", "ask");
export const NPC_FIELDS = {
  ...actorFields(20, "always", "never"),
  fights: flagField("JINKEI.angelfall.sheet.fights", { initial: true, span: 12 }),
};

export class CharacterModel extends actorModel(CHARACTER_FIELDS, "character") {}

export class NpcModel extends actorModel(NPC_FIELDS, "npc") {}

export const WEAPON_ITEM_FIELDS = { equipped: EQUIPPED, ...WEAPON_FIELDS, ...NOTES_FIELDS };

export class WeaponModel extends itemModel(WEAPON_ITEM_FIELDS, "sword") {
  toAbility(): Ability {
    return weaponAbility({ ...this.toObject(), ...identityOf(this.parent) });
  }
}

export const ARMOUR_STATS = ["armour", "endurance", "athletics", "initiative"] as const;

export const ARMOUR_FIELDS = {
  equipped: EQUIPPED,
  ...fieldsFor(ARMOUR_STATS, (id) => intField(`JINKEI.angelfall.stat.${id}`, { span: 3 })),
  armour: countField("JINKEI.angelfall.stat.armour", { initial: 2, span: 3 }),
  ...NOTES_FIELDS,
};

export class ArmourModel extends itemModel(ARMOUR_FIELDS, "armour") {
  bonuses(): Bonus[] {
    return ARMOUR_STATS.flatMap((stat) => (this[stat] ? { source: this.parent.name, stat, amount: this[stat] } : []));
  }
}
