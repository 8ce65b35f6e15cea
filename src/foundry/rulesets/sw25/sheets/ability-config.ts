import { hexesIn } from "../../../../engine/boards/hex/figures";
import { RANGES, type Ability } from "../../../../engine/core/ability";
import { BARS, type Unit } from "../../../../engine/core/unit";
import { validate } from "../../../../engine/rules/validate";
import { ATTACKS, isWeaponAttack, pairOf, traitsOf } from "../../../../engine/rulesets/sw25/abilities";
import { CHECK_STATS, STATS } from "../../../../engine/rulesets/sw25/stats";
import { DEFENCES } from "../../../../engine/rulesets/sw25/unit";
import { choices } from "../../../forms/choices";
import { say, t } from "../../../host/language";
import type { AbilitySheetConfig } from "../../../state/adapter/ability-sheet";
import { distanceText } from "../../../ui/wording/trigger-text";
import { defineAbilitySheet } from "../../../ui/sheets/ability-config";
import { sw25Reader } from "../reader";
import { currentRules } from "../settings";
import { kindName, traitSections, traitText } from "./traits";

export const statName = (stat: string): string => t(`JINKEI.sw25.stat.${stat}`);

export const problemsOf = (ability: Ability, owner?: Unit): string[] =>
  validate({ ruleset: "sw25", rules: currentRules() }, ability, owner).map((problem) => say(problem));

function fixedPair(attack: string) {
  // A spell's resistance is chosen among its traits.
  const pair = pairOf({ attack, check: "", against: t("JINKEI.sw25.sheet.chosenResistance") });
  return pair.check ? pair : null;
}

/** What cannot be resisted is rolled against nothing. */
function rolledPair(ability: Ability) {
  const pair = pairOf(ability);
  return traitsOf(ability).resistance === "none" && !isWeaponAttack(ability) ? { ...pair, against: "" } : pair;
}

const rangeName = (range: string) =>
  range === "close" ? t("JINKEI.sw25.sheet.touch") : t(`JINKEI.sheet.range.${range}`);

function rangeText({ range, max }: Ability): string {
  const hexes = distanceText(hexesIn(max), { distanceUnit: "hexes" });
  return range === "metres" ? t("JINKEI.sw25.sheet.metres", { max, hexes }) : rangeName(range);
}

export function abilitySheetConfig(): AbilitySheetConfig {
  return defineAbilitySheet("sw25", sw25Reader, {
    name: t("JINKEI.sw25.sheet.game"),
    distanceUnit: "hexes",
    timing: (id) => ({
      label: t(`JINKEI.sw25.sheet.timing.${id}`),
      hint: t(`JINKEI.sw25.sheet.timingHint.${id}`),
      chosen: id === "main" || id === "minor",
    }),
    attacks: choices(["none", ...ATTACKS], (id) => t(`JINKEI.sw25.sheet.attacks.${id}`)),
    checks: CHECK_STATS,
    stats: STATS,
    attributeName: kindName,
    statusWording: {
      bars: choices(BARS, (id) => t(`JINKEI.sw25.statuses.bar.${id}`)),
      ends: choices(["combat", "cleanup", "minor", "major"] as const, (id) => t(`JINKEI.sw25.statuses.ends.${id}`)),
      tick: (damage) => t("JINKEI.sw25.statuses.tick", { damage }),
    },
    ranges: choices(RANGES, rangeName),
    without: { periods: ["process"] },
    unusedFields: ["min", "area", "count", "allowsReaction", "allowsCover"],
    labels: { max: t("JINKEI.sheet.ability.metres"), attribute: t("JINKEI.sw25.sheet.damageKind") },
    traits: (ability) => traitSections(ability, choices(DEFENCES, statName)),
    fixedPair,
    pairOf: rolledPair,
    rangeText,
    traitText,
  });
}
