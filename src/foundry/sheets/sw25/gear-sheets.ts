import { ARMOUR_STATS, SwArmourModel, SwWeaponModel } from "../../data/sw25/gear";
import { t } from "../../language";
import { summaryOf } from "../ability/summary";
import { fieldsOf, when } from "../form/fields";
import { SEPARATOR, signed } from "../form/view";
import { JinkeiItemSheet, type ItemView } from "../item-sheet";
import { elementField, powerSection } from "./traits";
import { statName, sw25Vocabulary } from "./vocabulary";

export function armourSummary({ system }: Item): string {
  const bonuses = system instanceof SwArmourModel ? system.bonuses() : [];
  return bonuses.map(({ stat, amount }) => `${statName(stat)} ${signed(amount)}`).join(SEPARATOR);
}

export class SwWeaponSheet extends JinkeiItemSheet {
  protected view(): ItemView {
    const { system, actor } = this.item;
    if (!(system instanceof SwWeaponModel)) throw new Error(`${this.item.uuid} is not a Sword World weapon.`);
    const words = sw25Vocabulary();
    const field = fieldsOf("system", system.toObject());
    const attack = [
      field.number("accuracy", statName("accuracy")),
      field.number("damage", statName("damage"), 3),
      field.count("range", t("JINKEI.sw25.sheet.range"), 3),
      elementField("system", system),
      ...when(system.range > 0 || system.gun, field.switch("gun", t("JINKEI.sw25.sheet.gun"), 12)),
    ];
    const carried = [
      field.count("ammunition", t("JINKEI.sheet.weapon.ammunition"), 3),
      ...when(system.ammunition > 0, field.count("used", t("JINKEI.sheet.used"), 3)),
      field.switch("equipped", t("JINKEI.sheet.equipped"), 6),
    ];
    const ability = system.toAbility();
    return {
      summary: summaryOf(ability, words),
      problems: words.problems(ability, actor),
      sections: [
        {
          id: "attack",
          heading: t("JINKEI.sheet.weapon.attack"),
          fields: attack,
          hint: t("JINKEI.sw25.sheet.weaponHint"),
        },
        powerSection("system", system.toObject()),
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

export class SwArmourSheet extends JinkeiItemSheet {
  protected view(): ItemView {
    const { system } = this.item;
    if (!(system instanceof SwArmourModel)) throw new Error(`${this.item.uuid} is not Sword World armour.`);
    const armour: SwArmourModel = system;
    const field = fieldsOf("system", armour.toObject());
    const fields = [
      ...ARMOUR_STATS.map((stat) => field.number(stat, statName(stat), 3)),
      field.switch("equipped", t("JINKEI.sheet.equipped"), 3),
    ];
    const sections = [{ id: "worn", heading: t("JINKEI.sheet.whileWorn"), fields }];
    return { summary: armourSummary(this.item), problems: [], sections };
  }
}
