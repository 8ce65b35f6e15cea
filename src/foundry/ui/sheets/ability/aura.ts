import type { Ability } from "../../../../engine/core/ability";
import { AURA_FIELDS } from "../../../../engine/core/ability-parts";
import { hasAura } from "../../../../engine/rules/always-on";
import { when } from "../../../forms/choices";
import { controlsOf } from "../../../forms/controls";
import type { Section } from "../../../forms/section";
import { t } from "../../../host/language";
import type { AbilitySheetConfig } from "../../../state/adapter/ability-sheet";
import { distanceUnitName } from "../../wording/trigger-text";

/** Only an always-on ability can have an aura. */
export function auraSections(ability: Ability, config: AbilitySheetConfig): Section[] {
  const label = t("JINKEI.conditions.aura.withinUnit", { unit: distanceUnitName(config) });
  const control = controlsOf("system.aura", AURA_FIELDS, ability.aura);
  return when(ability.timing === "always", {
    id: "aura",
    heading: t("JINKEI.conditions.aura.heading"),
    fields: [control("reaches"), ...when(hasAura(ability), control("within", { label }), control("includesSelf"))],
    hint: hasAura(ability) ? t("JINKEI.conditions.aura.hint") : "",
  });
}
