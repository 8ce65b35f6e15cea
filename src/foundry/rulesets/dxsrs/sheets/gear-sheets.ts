import { WEAPON_FIELDS } from "../../../../engine/rulesets/dxsrs/unit";
import { controlFor, controlsOf } from "../../../forms/controls";
import { labelOf, when } from "../../../forms/choices";
import { SEPARATOR } from "../../../forms/separator";
import { signed, t } from "../../../host/language";
import type { AbilitySheetConfig } from "../../../state/adapter/ability-sheet";
import { dataOf } from "../../../state/models/model";
import { attackSection, carriedSection, GearSheet, weaponView, wornSection } from "../../../ui/sheets/gear";
import type { ItemView } from "../../../ui/sheets/item-sheet";
import { ARMOUR_FIELDS, ARMOUR_STATS, ArmourModel, WeaponModel } from "../gear";
import { currentRules } from "../settings";
import { dxsrsAbilitySheet, statName } from "./ability-config";

export function armourSummary(armour: ArmourModel, config: AbilitySheetConfig): string {
  const against = config.attributes.filter(({ id }) => armour.armour[id]);
  const changes = ARMOUR_STATS.filter((stat) => armour[stat]);
  return [
    ...against.map(({ id, label }) => `${label} ${armour.armour[id]}`),
    ...changes.map((stat) => `${labelOf(config.stats, stat)} ${signed(armour[stat])}`),
  ].join(SEPARATOR);
}

export class DxsrsWeaponSheet extends GearSheet {
  protected view(): ItemView {
    const system = dataOf(this.item, WeaponModel);
    const config = dxsrsAbilitySheet();
    const control = controlsOf("system", WEAPON_FIELDS, system);
    const pair = [control("check", { choices: config.checks }), control("against", { choices: config.checks })];
    const attack = [
      control("attack"),
      control("accuracy"),
      control("power"),
      control("attribute", { choices: config.attributes }),
      ...when(!config.fixedPair(system.attack), ...pair),
    ];
    const range = [control("min"), control("max"), control("passage")];
    return weaponView(system, this.item.actor, config, [
      attackSection(attack),
      ...when(system.attack !== "melee", {
        id: "range",
        heading: t("JINKEI.sheet.ability.range"),
        fields: range,
        hint: t("JINKEI.sheet.weapon.rangeHint"),
      }),
      carriedSection(system),
    ]);
  }
}

export class DxsrsArmourSheet extends GearSheet {
  protected view(): ItemView {
    const system = dataOf(this.item, ArmourModel);
    const config = dxsrsAbilitySheet();
    const control = controlsOf("system", ARMOUR_FIELDS, system);
    const stopped = currentRules().attributes.filter(({ ignoresArmour }) => !ignoresArmour);
    const armour = stopped.map(({ id }) => {
      const look = { label: labelOf(config.attributes, id), span: 3 };
      return controlFor(`system.armour.${id}`, ARMOUR_FIELDS.armour.element, system.armour[id], look);
    });
    const worn = [...ARMOUR_STATS.map((stat) => control(stat)), control("equipped")];
    return {
      summary: armourSummary(system, config),
      problems: [],
      sections: [{ id: "armour", heading: statName("armour"), fields: armour }, wornSection(worn)],
    };
  }
}
