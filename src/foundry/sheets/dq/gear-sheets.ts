import { ARMOUR_KINDS, ArmourModel, WeaponModel } from "../../data/dq/gear";
import { t } from "../../language";
import { summaryOf } from "../ability/summary";
import { choices, fieldsOf, labelOf, when, withNone } from "../form/fields";
import { SEPARATOR, signed } from "../form/view";
import { JinkeiItemSheet, type ItemView } from "../item-sheet";
import type { Vocabulary } from "../vocabulary";
import { dqVocabulary, natureFields, statLabel } from "./vocabulary";

/** Empty for an item that is neither weapon nor armour. */
export function gearSummary(system: object, words: Vocabulary): string {
  if (system instanceof WeaponModel) {
    const block = when(system.block !== 0, `${statLabel("block")} ${signed(system.block)}`);
    return [summaryOf({ ...system.toAbility(), check: "" }, words), ...block].join(SEPARATOR);
  }
  if (!(system instanceof ArmourModel)) return "";
  const bonuses = system.bonuses().map(({ stat, amount }) => {
    return `${statLabel(stat)} ${labelOf(words.attributes, stat.split(":")[1] ?? "")} ${signed(amount)}`;
  });
  return [t(`JINKEI.dq.armour.${system.kind}`), ...bonuses].join(SEPARATOR);
}

export class DqWeaponSheet extends JinkeiItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 500 } };

  protected view(): ItemView {
    const system: object = this.item.system;
    if (!(system instanceof WeaponModel)) throw new Error(`${this.item.uuid} is not a formation battle weapon.`);
    const words = dqVocabulary();
    const field = fieldsOf("system", system.toObject());
    const fields = [
      field.count("dice", t("JINKEI.dq.line.power"), 4),
      field.number("block", statLabel("block"), 4),
      field.choice("attribute", t("JINKEI.sheet.attribute"), words.attributes, 4),
      field.switch("ranged", t("JINKEI.dq.attack.ranged"), 3),
      ...natureFields("system", system),
      field.switch("equipped", t("JINKEI.sheet.equipped"), 3),
    ];
    const laced = [
      field.choice("status", t("JINKEI.sheet.ability.status"), withNone(words.badStatuses), 4),
      ...when(system.status !== "", field.count("difficulty", t("JINKEI.dq.sheet.difficulty"), 4)),
    ];
    return {
      summary: gearSummary(system, words),
      problems: words.problems(system.toAbility(), null),
      sections: [
        { id: "attack", heading: t("JINKEI.sheet.weapon.attack"), fields },
        { id: "laced", heading: t("JINKEI.dq.sheet.laced"), fields: laced, hint: t("JINKEI.dq.sheet.lacedHint") },
      ],
    };
  }
}

export class DqArmourSheet extends JinkeiItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 500 } };

  protected view(): ItemView {
    const system: object = this.item.system;
    if (!(system instanceof ArmourModel)) throw new Error(`${this.item.uuid} is not formation battle armour.`);
    const words = dqVocabulary();
    const field = fieldsOf("system", system.toObject());
    const kinds = choices(ARMOUR_KINDS, (id) => t(`JINKEI.dq.armour.${id}`));
    const fields = [
      field.choice("kind", t("JINKEI.dq.sheet.kind"), kinds, 4),
      field.number("defence", statLabel("defence"), 2),
      ...when(system.kind !== "light", field.number("block", statLabel("block"), 2)),
      field.switch("equipped", t("JINKEI.sheet.equipped"), 4),
    ];
    const resistances = words.attributes.map(({ id, label }) =>
      fieldsOf("system.resistance", { [id]: system.resistance[id] ?? 0 }).number(id, label),
    );
    return {
      summary: gearSummary(system, words),
      problems: [],
      sections: [
        { id: "worn", heading: t("JINKEI.sheet.whileWorn"), fields },
        { id: "resistance", heading: statLabel("resistance"), fields: resistances },
      ],
    };
  }
}
