import type { Ability } from "../../../engine/core/ability";
import { ABILITY_STANDINGS } from "../../../engine/core/trigger-part";
import { t } from "../../host/language";
import type { AbilitySheetConfig } from "../../state/adapter/ability-sheet";
import { isUsable } from "../../state/models/ability";
import { isEquipped, sortedItems } from "../../state/models/model";
import { summaryOf, usesText } from "../wording/summary";

/** How a sheet sorts an actor's items into lists. */
export interface Listing {
  config: AbilitySheetConfig;
  /** Why each ability cannot be used now. */
  refusals: Record<string, string>;
  heading(list: string): string;
  /** In place of an ability's own summary, and for gear that is not used. */
  summary(item: Item): string;
  /** Its type, unless this says otherwise. */
  listOf?(item: Item): string;
}

const standingChoice = (id: string, { standing }: Ability) => ({
  id,
  label: t(`JINKEI.triggers.standing.${id}`),
  selected: id === standing,
});

function rowOf(item: Item, config: AbilitySheetConfig, problemsOf: (ability: Ability) => string[]) {
  const { id, name, img } = item;
  const system: object = item.system;
  const equipped = isEquipped(item);
  const row = { id, name, img, gear: equipped !== undefined, equipped, pressable: false, summary: "" };
  if (!isUsable(system)) return { ...row, problems: [] };
  const ability = system.toAbility();
  // A weapon has a standing answer only where it can answer something.
  const isOffered = item.type === "ability" ? config.isOffered(ability) : "standing" in system;
  const timing = config.timings.find((each) => each.id === ability.timing);
  return {
    ...row,
    summary: summaryOf(ability, config),
    uses: usesText(ability, config),
    problems: problemsOf(ability),
    timing: item.type === "ability" ? (timing?.label ?? ability.timing) : undefined,
    pressable:
      item.type === "ability" ? !!timing?.chosen || (isOffered && ability.standing === "pressed") : equipped !== false,
    standings: isOffered ? ABILITY_STANDINGS.map((id) => standingChoice(id, ability)) : undefined,
  };
}

/** What rows.hbs draws for one list. Its "add" button hands `type` to the sheet's `newItem`. */
export function itemRows(actor: Actor, type: string, { config, refusals, heading, summary, listOf }: Listing) {
  const items = sortedItems(actor).filter((item) => (listOf?.(item) ?? item.type) === type);
  const problemsOf = config.problemsFor(items.length ? actor : null);
  const rows = items.map((item) => {
    const row = rowOf(item, config, problemsOf);
    const refusal = row.pressable && !row.problems.length ? refusals[item.id ?? ""] : undefined;
    return { ...row, summary: summary(item) || row.summary, refusal };
  });
  // "It is not your turn" is said once, over the list.
  const reasons = rows.flatMap((row) => row.refusal ?? []);
  const sharedRefusal = reasons.length > 1 && new Set(reasons).size === 1 ? reasons[0] : undefined;
  return { type, heading: heading(type), rows, sharedRefusal };
}
