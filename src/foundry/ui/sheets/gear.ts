import { AMMUNITION_FIELDS } from "../../../engine/core/ability";
import { TAGS_FIELD } from "../../../engine/core/ability-parts";
import type { Bonus } from "../../../engine/core/unit";
import { when } from "../../forms/choices";
import { controlFor, controlsOf, type Control } from "../../forms/controls";
import type { Section } from "../../forms/section";
import { SEPARATOR } from "../../forms/separator";
import { signed, t } from "../../host/language";
import type { AbilitySheetConfig } from "../../state/adapter/ability-sheet";
import type { Usable } from "../../state/models/ability";
import { EQUIPPED } from "../../state/models/model";
import { summaryOf } from "../wording/summary";
import { JinkeiItemSheet, type ItemView } from "./item-sheet";

/** A weapon or a piece of armour has fewer fields than an ability, and a narrower sheet. */
export abstract class GearSheet extends JinkeiItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 500 } };
}

export function weaponView(
  weapon: Usable,
  owner: Actor | null,
  config: AbilitySheetConfig,
  sections: Section[],
): ItemView {
  const ability = weapon.toAbility();
  const tags = controlFor("system.tags", TAGS_FIELD, ability.tags, {
    span: 12,
    placeholder: t("JINKEI.conditions.tagsExample"),
  });
  return {
    summary: summaryOf(ability, config),
    problems: [...config.problemsFor(owner)(ability), ...config.cautions(ability)],
    sections: sections.map((each, index) => (index ? each : { ...each, fields: [...(each.fields ?? []), tags] })),
  };
}

export const attackSection = (fields: Control[], hint?: string): Section => ({
  id: "attack",
  heading: t("JINKEI.sheet.weapon.attack"),
  fields,
  hint,
});

export const wornSection = (fields: Control[], hint?: string): Section => ({
  id: "worn",
  heading: t("JINKEI.sheet.whileWorn"),
  fields,
  hint,
});

export function carriedSection(weapon: { ammunition: number; used: number; equipped: boolean }): Section {
  const control = controlsOf("system", { ...AMMUNITION_FIELDS, equipped: EQUIPPED }, weapon);
  const fields = [
    control("ammunition"),
    ...when(weapon.ammunition > 0, control("used")),
    control("equipped", { span: 6 }),
  ];
  return {
    id: "carried",
    heading: t("JINKEI.sheet.weapon.carried"),
    fields,
    hint: t("JINKEI.sheet.weapon.ammunitionHint"),
  };
}

export const bonusSummary = (bonuses: Bonus[], statName: (stat: string) => string): string =>
  bonuses.map(({ stat, amount }) => `${statName(stat)} ${signed(amount)}`).join(SEPARATOR);
