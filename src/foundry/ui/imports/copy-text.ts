import type { StatusRule } from "../../../engine/core/unit";
import type { TextEntry } from "../../../interchange/ability-text/entry";
import { statusIdsIn } from "../../../interchange/ability-text/statuses";
import { notify, t } from "../../host/language";
import { withRulesets } from "../../host/rulesets";
import { ADAPTERS } from "../../state/adapter/adapter";
import { AbilityModel, isUsable } from "../../state/models/ability";
import { whyHeld } from "../../state/versions/held";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      getFolderContextOptions: (directory: unknown, menu: object[]) => void;
    }
  }
}

/** Of a rule set's own types of item, the one that the engine can use. */
export function weaponTypeOf(ruleset: string): string | undefined {
  const types = Object.entries(ADAPTERS.get(ruleset)?.items ?? {});
  return types.find(([, [model]]) => isUsable(Reflect.get(model, "prototype")))?.[0];
}

/** Null for armour and the like, and for what the user may not read. */
function entryOf(item: Item): TextEntry | null {
  const { name, type, system } = item;
  if (!item.testUserPermission(game.user, "OBSERVER") || whyHeld(item)) return null;
  if (system instanceof AbilityModel) {
    const { ruleset, notes } = system;
    return ADAPTERS.has(ruleset) ? { kind: "ability", name, ruleset, values: { ...system.toAbility(), notes } } : null;
  }
  const ruleset = [...ADAPTERS.keys()].find((id) => weaponTypeOf(id) === type);
  return ruleset ? { kind: "weapon", name, ruleset, values: { ...item.toObject().system } } : null;
}

export const hasTextForm = (item: Item): boolean => !!entryOf(item);

function statusEntry(ruleset: string, rule: StatusRule): TextEntry {
  return { kind: "status", name: rule.name || t(`JINKEI.status.${rule.id}`), ruleset, values: { ...rule } };
}

/** The GM's own statuses that these name, which another world lacks. */
function statusesNamedBy(entries: TextEntry[]): TextEntry[] {
  return [...ADAPTERS.values()].flatMap(({ id: ruleset, statusList }) => {
    const named = statusIdsIn(entries.filter((entry) => entry.ruleset === ruleset));
    const list = statusList?.();
    const stored = list?.read();
    const own = (stored?.ok ? stored.value : []).filter(({ id }) => !list?.shipped.some((rule) => rule.id === id));
    return own.filter(({ id }) => named.has(id)).map((rule) => statusEntry(ruleset, rule));
  });
}

async function textOf(entries: TextEntry[]): Promise<string> {
  return (await withRulesets(import("../../../interchange/ability-text/write"))).writeAbilityText(entries);
}

async function copy(entries: TextEntry[]): Promise<void> {
  const [first, second] = entries;
  if (!first) return notify("warn", t("JINKEI.building.copy.nothing"));
  await game.clipboard.copyPlainText(await textOf(entries));
  if (second) notify("info", t("JINKEI.building.copy.several", { count: entries.length }));
  else notify("info", t("JINKEI.building.copy.one", { name: first.name }));
}

function textEntriesOf(items: Item[]): TextEntry[] {
  const entries = items.flatMap((item) => entryOf(item) ?? []);
  return [...entries, ...statusesNamedBy(entries)];
}

export const itemsAsText = (items: Item[]): Promise<string> => textOf(textEntriesOf(items));

export const copyItemsAsText = (items: Item[]): Promise<void> => copy(textEntriesOf(items));

export const copyStatusAsText = (ruleset: string, rule: StatusRule): Promise<void> =>
  copy([statusEntry(ruleset, rule)]);
