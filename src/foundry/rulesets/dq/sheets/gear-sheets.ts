import { blocks } from "../../../../engine/rulesets/dq/special/armour";
import { controlFor, controlsOf } from "../../../forms/controls";
import { labelOf, when } from "../../../forms/choices";
import { SEPARATOR } from "../../../forms/separator";
import { signed, t } from "../../../host/language";
import type { AbilitySheetConfig } from "../../../state/adapter/ability-sheet";
import { dataOf } from "../../../state/models/model";
import { summaryOf } from "../../../ui/wording/summary";
import { attackSection, GearSheet, wornSection } from "../../../ui/sheets/gear";
import type { ItemView } from "../../../ui/sheets/item-sheet";
import { ARMOUR_ITEM_FIELDS, ArmourModel, WEAPON_ITEM_FIELDS, WeaponModel } from "../gear";
import { dqAbilityConfig, statLabel } from "./ability-config";

/** Empty for an item that is neither weapon nor armour. */
export function gearSummary(system: object, config: AbilitySheetConfig): string {
  if (system instanceof WeaponModel) {
    const block = when(system.block !== 0, `${statLabel("block")} ${signed(system.block)}`);
    return [summaryOf({ ...system.toAbility(), check: "" }, config), ...block].join(SEPARATOR);
  }
  if (!(system instanceof ArmourModel)) return "";
  const bonuses = system.bonuses().map(({ stat, amount }) => {
    return `${statLabel(stat)} ${labelOf(config.attributes, stat.split(":")[1] ?? "")} ${signed(amount)}`;
  });
  return [t(`JINKEI.dq.armour.${system.kind}`), ...bonuses].join(SEPARATOR);
}

export class DqWeaponSheet extends GearSheet {
  protected view(): ItemView {
    const system = dataOf(this.item, WeaponModel);
    const config = dqAbilityConfig();
    const control = controlsOf("system", WEAPON_ITEM_FIELDS, system);
    const attack = (["dice", "block", "attribute", "ranged", "piercing", "unguardable", "equipped"] as const).map(
      (name) => control(name),
    );
    const laced = [
      control("status", { choices: config.badStatuses }),
      ...when(system.status !== "", control("difficulty", { span: 4 })),
    ];
    return {
      summary: gearSummary(system, config),
      problems: config.problemsFor(null)(system.toAbility()),
      sections: [
        attackSection([...attack, control("tags", { span: 12 })]),
        { id: "laced", heading: t("JINKEI.dq.sheet.laced"), fields: laced, hint: t("JINKEI.dq.sheet.lacedHint") },
      ],
    };
  }
}

export class DqArmourSheet extends GearSheet {
  protected view(): ItemView {
    const system = dataOf(this.item, ArmourModel);
    const config = dqAbilityConfig();
    const control = controlsOf("system", ARMOUR_ITEM_FIELDS, system);
    const worn = [
      control("kind"),
      control("defence"),
      ...when(blocks(system), control("block")),
      control("equipped", { span: 4 }),
    ];
    const resistances = config.attributes.map(({ id, label }) =>
      controlFor(`system.resistance.${id}`, ARMOUR_ITEM_FIELDS.resistance.element, system.resistance[id], { label }),
    );
    return {
      summary: gearSummary(system, config),
      problems: [],
      sections: [wornSection(worn), { id: "resistance", heading: statLabel("resistance"), fields: resistances }],
    };
  }
}
