import { ATTRIBUTES } from "../../../engine/rulesets/mecha/machine";
import { ShieldModel, WeaponModel } from "../../data/mecha/models";
import { modelOf } from "../../data/model";
import { t } from "../../language";
import { summaryOf } from "../ability/summary";
import { fieldsOf, when } from "../form/fields";
import { JinkeiItemSheet, type ItemView } from "../item-sheet";
import { mechaVocabulary, statName } from "./vocabulary";

export class MechaWeaponSheet extends JinkeiItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 500 } };

  protected view(): ItemView {
    const weapon = modelOf(this.item, WeaponModel);
    if (!weapon) throw new Error(`${this.item.uuid} is not a machine's weapon.`);
    const [words, ability, field] = [mechaVocabulary(), weapon.toAbility(), fieldsOf("system", weapon.toObject())];
    const attack = [
      field.number("hit", t("JINKEI.mecha.sheet.hit"), 3),
      field.text("damage", t("JINKEI.term.damage"), 3),
      field.count("min", t("JINKEI.mecha.sheet.min"), 3),
      field.count("max", t("JINKEI.mecha.sheet.max"), 3),
    ];
    const carried = [
      field.count("ammunition", t("JINKEI.sheet.weapon.ammunition"), 3),
      ...when(weapon.ammunition > 0, field.count("used", t("JINKEI.sheet.used"), 3)),
      field.switch("equipped", t("JINKEI.sheet.equipped"), 6),
    ];
    return {
      summary: summaryOf(ability, words),
      problems: words.problems(ability, this.item.actor),
      sections: [
        { id: "attack", heading: t("JINKEI.sheet.weapon.attack"), fields: attack },
        {
          id: "attributes",
          heading: t("JINKEI.mecha.sheet.attributes"),
          fields: ATTRIBUTES.map((id) => field.switch(id, t(`JINKEI.mecha.attribute.${id}`), 4)),
          hint: t("JINKEI.mecha.sheet.attributesHint"),
        },
        {
          id: "carried",
          heading: t("JINKEI.sheet.weapon.carried"),
          fields: carried,
          hint: t("JINKEI.sheet.weapon.ammunitionHint"),
        },
      ],
    };
  }
}

export const shieldSummary = ({ armour, left, durability }: ShieldModel): string =>
  t("JINKEI.mecha.sheet.shieldSummary", { armour, left, durability });

export class MechaShieldSheet extends JinkeiItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 500 } };

  protected view(): ItemView {
    const shield = modelOf(this.item, ShieldModel);
    if (!shield) throw new Error(`${this.item.uuid} is not a machine's shield.`);
    const field = fieldsOf("system", shield.toObject());
    const fields = [
      field.count("armour", statName("armour"), 3),
      field.count("durability", t("JINKEI.mecha.durability"), 3),
      field.count("used", t("JINKEI.mecha.sheet.damageTaken"), 3),
      field.switch("equipped", t("JINKEI.sheet.equipped"), 3),
    ];
    const words = { heading: t("JINKEI.mecha.sheet.items.mechaShield"), hint: t("JINKEI.mecha.sheet.shieldHint") };
    return { summary: shieldSummary(shield), problems: [], sections: [{ id: "shield", fields, ...words }] };
  }
}
