import { CHOSEN_TIMINGS } from "../../../engine/rulesets/dxsrs/fighter";
import { AbilityModel } from "../../data/ability";
import { sortedItems } from "../../data/dxsrs/fighter";
import { ARMOUR_STATS, ArmourModel, WeaponModel } from "../../data/dxsrs/gear";
import { t } from "../../language";
import { summaryOf, usesText } from "../ability/summary";
import { labelOf } from "../form/fields";
import { SEPARATOR, signed } from "../form/view";
import type { Vocabulary } from "../vocabulary";

export function armourSummary(armour: ArmourModel, words: Vocabulary): string {
  const against = words.attributes.filter(({ id }) => armour.armour[id]);
  const changes = ARMOUR_STATS.filter((stat) => armour[stat]);
  return [
    ...against.map(({ id, label }) => `${label} ${armour.armour[id]}`),
    ...changes.map((stat) => `${labelOf(words.stats, stat)} ${signed(armour[stat])}`),
  ].join(SEPARATOR);
}

function rowOf(item: Item, words: Vocabulary) {
  const { id, name, img, system } = item;
  const row = { id, name, img };
  if (system instanceof ArmourModel) {
    return { ...row, gear: true, equipped: system.equipped, summary: armourSummary(system, words) };
  }
  if (!(system instanceof WeaponModel || system instanceof AbilityModel)) return row;
  const ability = system.toAbility();
  const shown = {
    ...row,
    summary: summaryOf(ability, words),
    uses: usesText(ability),
    problems: words.problems(ability, item.actor),
  };
  if (system instanceof WeaponModel) {
    return { ...shown, gear: true, equipped: system.equipped, pressable: system.equipped };
  }
  const pressable = CHOSEN_TIMINGS.some((timing) => timing === ability.timing);
  return { ...shown, timing: labelOf(words.timings, ability.timing), pressable };
}

/** What rows.hbs draws, for an actor's items of one type. */
export function itemRows(actor: Actor, type: string, words: Vocabulary, refusals: Record<string, string>) {
  const items = sortedItems(actor).filter((item) => item.type === type);
  const rows = items.map((item) => {
    const row = rowOf(item, words);
    const pressable = "pressable" in row && row.pressable;
    const flagged = "problems" in row && row.problems.length > 0;
    return { ...row, refusal: pressable && !flagged ? refusals[item.id ?? ""] : undefined };
  });
  // "It is not your turn" is said once, over the list.
  const reasons = rows.flatMap((row) => row.refusal ?? []);
  const sharedRefusal = reasons.length > 1 && new Set(reasons).size === 1 ? reasons[0] : undefined;
  return { type, heading: t(`JINKEI.sheet.items.${type}`), rows, sharedRefusal };
}
