import type { Ability } from "../../../../engine/core/ability";
import { bandText } from "../../../../engine/rulesets/mecha/board";
import { EQUIPMENT_TRAITS, smokeOf } from "../../../../engine/rulesets/mecha/special/equipment";
import { ATTRIBUTES, CHECKS, FRAME, PRONE, SKILLS, WEAPON_FIELDS } from "../../../../engine/rulesets/mecha/unit";
import { choices, when } from "../../../forms/choices";
import { controlsOf } from "../../../forms/controls";
import { say, t } from "../../../host/language";
import type { AbilitySheetConfig } from "../../../state/adapter/ability-sheet";
import { shippedStatus } from "../../../state/settings/statuses";
import { defineAbilitySheet, statusChoice } from "../../../ui/sheets/ability-config";
import { oneActionWording } from "../../../ui/sheets/status-wording";
import { mechaReader } from "../reader";
import { mechaSettings } from "../settings";

export const statName = (stat: string): string => t(`JINKEI.mecha.stat.${stat}`);

function traitText(ability: Ability): string[] {
  const { weapon, traits } = ability;
  if (!weapon) return when(smokeOf(ability) > 0, t("JINKEI.mecha.sheet.smokeSummary", { rounds: smokeOf(ability) }));
  const attributes = ATTRIBUTES.filter((id) => traits[id]).map((id) => t(WEAPON_FIELDS[id].label));
  return [...attributes, t("JINKEI.mecha.sheet.hitSummary", { hit: Number(traits.hit) })];
}

function smokeSection(ability: Ability) {
  const control = controlsOf("system.traits", EQUIPMENT_TRAITS, ability.traits);
  const fields = [control("smoke"), ...when(smokeOf(ability) > 0, control("radius"))];
  return when(ability.timing !== "always", { id: "smoke", heading: t("JINKEI.mecha.term.smoke"), fields });
}

export function mechaAbilitySheet(): AbilitySheetConfig {
  return defineAbilitySheet("mecha", mechaReader, {
    distanceUnit: "squares",
    timing: (id) => ({
      label: t(`JINKEI.mecha.timing.${id}`),
      hint: t(`JINKEI.mecha.timingHint.${id}`),
      chosen: id === "action",
    }),
    // A weapon's attributes say what kind of attack it is.
    attacks: [{ id: "weapon", label: "" }],
    checks: CHECKS,
    stats: [...FRAME, ...SKILLS],
    badStatuses: [shippedStatus(PRONE), ...mechaSettings.current().statuses].map(statusChoice),
    statusWording: oneActionWording(),
    pools: [{ id: "hp", label: t("JINKEI.mecha.durability") }],
    ranges: choices(["self", "close", "metres", "sight"], (id) => t(`JINKEI.mecha.range.${id}`)),
    without: { periods: ["process"], durations: ["action"] },
    unusedFields: ["area", "attack", "against", "allowsReaction", "allowsCover"],
    labels: { min: t(WEAPON_FIELDS.min.label), max: t(WEAPON_FIELDS.max.label) },
    traits: smokeSection,
    traitText,
    rangeText({ range, min, max }, isBare) {
      if (range !== "metres") return t(`JINKEI.mecha.range.${range}`);
      const band = bandText([min, max]);
      return isBare ? say(band) : t("JINKEI.mecha.sheet.rangeSummary", { range: band });
    },
  });
}
