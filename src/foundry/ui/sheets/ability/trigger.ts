import { ABILITY_FIELDS, type Ability } from "../../../../engine/core/ability";
import { hasTwoParties, isGeneral, TRIGGER, TRIGGER_FIELDS } from "../../../../engine/core/trigger-part";
import { when } from "../../../forms/choices";
import { controlsOf } from "../../../forms/controls";
import type { Section } from "../../../forms/section";
import { t } from "../../../host/language";
import type { AbilitySheetConfig } from "../../../state/adapter/ability-sheet";
import { distanceUnitName, takesEveryone } from "../../wording/trigger-text";

/** Its trigger, and the standing answer of any ability that is offered. */
export function triggerSections(ability: Ability, config: AbilitySheetConfig): Section[] {
  const { event, whose } = ability.trigger;
  const control = controlsOf("system.trigger", TRIGGER_FIELDS, ability.trigger);
  const standing = when(
    config.isOffered(ability),
    controlsOf("system", ABILITY_FIELDS, ability)("standing", { span: 6 }),
  );
  if (ability.timing !== TRIGGER) {
    const heading = t("JINKEI.sheet.standing.heading");
    return when(standing.length > 0, { id: "standing", heading, fields: standing, inUse: true });
  }
  const isAboutOthers = !isGeneral(event) && whose !== "self";
  const label = t("JINKEI.triggers.field.withinUnit", { unit: distanceUnitName(config) });
  const fields = [
    control("event"),
    ...when(!isGeneral(event), control("whose")),
    ...when(hasTwoParties(event), control("role")),
    control("aim", { newLine: true, span: 6 }),
    ...when(
      isAboutOthers || takesEveryone(ability) || ability.trigger.within !== "",
      control("within", { span: 6, label }),
    ),
    control("offered", { newLine: true, span: 6 }),
    ...standing,
  ];
  return [{ id: "trigger", heading: t("JINKEI.timing.trigger"), fields, inUse: true }];
}
