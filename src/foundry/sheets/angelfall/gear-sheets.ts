import { ARMOUR_STATS, ArmourModel, WeaponModel } from "../../data/angelfall/models";
import { t } from "../../language";
import { summaryOf } from "../ability/summary";
import { fieldsOf, withNone } from "../form/fields";
import { SEPARATOR, signed } from "../form/view";
import { JinkeiItemSheet, type ItemView } from "../item-sheet";
import { angelfallVocabulary, reaches, statName } from "./vocabulary";

export const armourSummary = ({ system }: { system: object }): string =>
  (system instanceof ArmourModel ? system.bonuses() : [])
    .map(({ stat, amount }) => `${statName(stat)} ${signed(amount)}`)
    .join(SEPARATOR);

export class AngelfallGearSheet extends JinkeiItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 500 } };

  protected view(): ItemView {
    const { actor, uuid } = this.item;
    const system: object = this.item.system;
    if (system instanceof ArmourModel) {
      const field = fieldsOf("system", system.toObject());
      const fields = [
        ...ARMOUR_STATS.map((stat) => field.number(stat, statName(stat), 3)),
        field.switch("equipped", t("JINKEI.sheet.equipped")),
      ];
      const hint = t("JINKEI.angelfall.sheet.armourHint");
      const sections = [{ id: "worn", heading: t("JINKEI.sheet.whileWorn"), fields, hint }];
      return { summary: armourSummary(this.item), problems: [], sections };
    }
    if (!(system instanceof WeaponModel)) throw new Error(`${uuid} is not Angelfall gear.`);
    const words = angelfallVocabulary();
    const field = fieldsOf("system", system.toObject());
    const skills = withNone(words.checks, t("JINKEI.angelfall.sheet.ownSkill"));
    const fields = [
      field.choice("attack", t("JINKEI.angelfall.sheet.kind"), words.attacks.slice(1)),
      field.choice("check", t("JINKEI.angelfall.sheet.skill"), skills),
      field.text("bonus", t("JINKEI.sheet.bonus"), 4, "0"),
      field.text("damage", t("JINKEI.term.damage")),
      field.choice("reach", t("JINKEI.angelfall.sheet.reach"), reaches(), 5),
      field.switch("equipped", t("JINKEI.sheet.equipped"), 3),
    ];
    const ability = system.toAbility();
    return {
      summary: summaryOf(ability, words),
      problems: words.problems(ability, actor),
      sections: [{ id: "attack", heading: t("JINKEI.sheet.weapon.attack"), fields }],
    };
  }
}
