import { isUsable } from "../data/ability";
import { isEquipped } from "../data/model";
import { summaryOf, usesText } from "./ability/summary";
import type { Vocabulary } from "./vocabulary";

export interface ItemList {
  /** What its "add" button asks the sheet's `newItem` for. */
  type: string;
  heading: string;
  items: Item[];
  /** In place of an ability's own summary, and for gear that is not used. */
  summary?(item: Item): string;
}

function rowOf(item: Item, words: Vocabulary) {
  const { id, name, img } = item;
  const system: object = item.system;
  const equipped = isEquipped(item);
  const row = { id, name, img, gear: equipped !== undefined, equipped, pressable: false, summary: "" };
  if (!isUsable(system)) return { ...row, problems: [] };
  const ability = system.toAbility();
  const timing = words.timings.find((each) => each.id === ability.timing);
  return {
    ...row,
    summary: summaryOf(ability, words),
    uses: usesText(ability, words),
    problems: words.problems(ability, item.actor),
    timing: item.type === "ability" ? (timing?.label ?? ability.timing) : undefined,
    pressable: item.type === "ability" ? !!timing?.chosen : equipped !== false,
  };
}

/** What rows.hbs draws. */
export function itemRows(
  { type, heading, items, summary }: ItemList,
  words: Vocabulary,
  refusals: Record<string, string>,
) {
  const rows = items.map((item) => {
    const row = rowOf(item, words);
    const refusal = row.pressable && !row.problems.length ? refusals[item.id ?? ""] : undefined;
    return { ...row, summary: summary?.(item) || row.summary, refusal };
  });
  // "It is not your turn" is said once, over the list.
  const reasons = rows.flatMap((row) => row.refusal ?? []);
  const sharedRefusal = reasons.length > 1 && new Set(reasons).size === 1 ? reasons[0] : undefined;
  return { type, heading, rows, sharedRefusal };
}
