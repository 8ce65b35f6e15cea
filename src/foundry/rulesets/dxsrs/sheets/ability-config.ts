import { BLANK_ABILITY, type Ability } from "../../../../engine/core/ability";
import { CHOSEN_TIMINGS, pairOf } from "../../../../engine/rulesets/dxsrs/abilities";
import { attributeName } from "../../../../engine/rulesets/dxsrs/rules";
import { ATTACKS, BASE_STATS, CHECK_STATS, COMBAT_STATS, TRAIT_FIELDS } from "../../../../engine/rulesets/dxsrs/unit";
import { controlsOf } from "../../../forms/controls";
import { choices } from "../../../forms/choices";
import { say, t } from "../../../host/language";
import type { AbilitySheetConfig } from "../../../state/adapter/ability-sheet";
import { defineAbilitySheet } from "../../../ui/sheets/ability-config";
import { dxsrsReader } from "../reader";
import { currentRules } from "../settings";

export const statName = (stat: string): string => t(`JINKEI.stat.${stat}`);

function fixedPair(attack: string) {
  const pair = pairOf({ ...BLANK_ABILITY, attack });
  return pair.check ? pair : null;
}

function targetControls(ability: Ability) {
  const control = controlsOf("system", TRAIT_FIELDS, ability.traits);
  return {
    afterRange: [control("passage")],
    afterArea: [control("renegade", { span: ability.range === "metres" ? 8 : 12 })],
  };
}

export function dxsrsAbilitySheet(): AbilitySheetConfig {
  const rules = currentRules();
  return defineAbilitySheet("dxsrs", dxsrsReader, {
    name: "DXSRS",
    distanceUnit: "metres",
    timing: (id) => ({
      label: t(`JINKEI.timing.${id}`),
      hint: t(`JINKEI.sheet.timingHint.${id}`),
      chosen: CHOSEN_TIMINGS.some((each) => each === id),
    }),
    attacks: choices(["none", ...ATTACKS], (id) => t(`JINKEI.attack.${id}`)),
    checks: CHECK_STATS,
    stats: [...COMBAT_STATS, ...BASE_STATS],
    attributeName: (id) => say(attributeName(rules, id)),
    fixedPair,
    targetControls,
  });
}
