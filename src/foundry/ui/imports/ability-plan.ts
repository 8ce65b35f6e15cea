import type { Ability } from "../../../engine/core/ability";
import { abilityItemData } from "../../../interchange/ability-text/entry";
import type { ReadEntry } from "../../../interchange/ability-text/read";
import { t } from "../../host/language";
import { adapterOf, ADAPTERS } from "../../state/adapter/adapter";
import { isUsable } from "../../state/models/ability";
import { sentenceOf } from "../wording/sentence";
import { statusSummary } from "../wording/status-summary";
import { weaponTypeOf } from "./copy-text";
import { requireWritten, type ImportPlan } from "./plan";
import { fillRow } from "./power-rows";
import { StatusChanges } from "./status-changes";

export const mayCreateItems = (): boolean => game.user.can("ITEM_CREATE");

const SORT_GAP = 100_000;

function itemDataOf(entry: ReadEntry): Item.CreateData {
  const { kind, name, ruleset, values } = entry;
  const data: object =
    kind === "weapon"
      ? { name, type: weaponTypeOf(ruleset), system: values }
      : { name, type: "ability", system: abilityItemData(entry) };
  // Each rule set names its own types and fields, which the types of Foundry do not list.
  return data as Item.CreateData;
}

/** An actor's sheet knows what the actor can hold: a monster may have no weapons, and a pilot nothing. */
function canHold({ sheet }: Actor, type: string): boolean {
  return !sheet || !("holds" in sheet) || typeof sheet.holds !== "function" || sheet.holds(type);
}

function placeProblem(entries: ReadEntry[], onto: Actor | null): string | undefined {
  if (!entries.length) return undefined;
  if (!onto) return mayCreateItems() ? undefined : t("JINKEI.building.paste.mayNotCreate");
  if (!onto.isOwner) return t("JINKEI.import.notOwner", { name: onto.name });
  const misfit = entries.find(
    (entry) => entry.ruleset !== adapterOf(onto)?.id || !canHold(onto, itemDataOf(entry).type),
  );
  if (!misfit) return undefined;
  const { line, name, ruleset } = misfit;
  const cause = t("JINKEI.building.paste.misfit", { name, ruleset: t(`JINKEI.ruleset.${ruleset}`), actor: onto.name });
  return t("JINKEI.abilityText.onLine", { line, cause });
}

/** The abilities of a text, as items that are not stored. */
export const unsavedAbilities = (entries: ReadEntry[]): Item[] =>
  entries.filter(({ kind }) => kind === "ability").map((entry) => new Item.implementation(itemDataOf(entry)));

type ProblemsOf = (ability: Ability) => string[];

function previewOf(entry: ReadEntry, statuses: StatusChanges, onto: Actor | null, problemsOf: ProblemsOf) {
  const { config } = statuses;
  const { name } = entry;
  const kind = t("JINKEI.building.paste.about", {
    kind: t(`JINKEI.building.paste.kind.${entry.kind}`),
    ruleset: config.name,
  });
  const change = statuses.changes.get(entry);
  if (change) {
    const { outcome } = change;
    const isKnown = outcome === "replaced" || outcome === "unchanged";
    const problems = isKnown ? [t(`JINKEI.building.paste.${outcome}`, { name })] : [];
    return { name, kind, sentence: statusSummary(change.rule, config), problems };
  }
  const item = new Item.implementation(itemDataOf(statuses.resolved(entry)));
  fillRow(item);
  const system: object = item.system;
  if (!isUsable(system)) throw new Error(`${item.type} is neither an ability nor a weapon.`);
  const ability = system.toAbility();
  const problems = [...problemsOf(ability), ...config.cautions(ability)];
  if (onto?.items.getName(name)) problems.push(t("JINKEI.building.paste.twin", { name, actor: onto.name }));
  return { name, kind, sentence: sentenceOf(ability, config), problems };
}

export async function createItems(data: Item.CreateData[], onto: Actor | null): Promise<Item[]> {
  if (!onto) return (await Item.implementation.createDocuments(data)) ?? [];
  const last = Math.max(0, ...onto.items.map(({ sort }) => sort));
  const sorted = data.map((each, index) => ({ ...each, sort: last + (index + 1) * SORT_GAP }));
  return (await onto.createEmbeddedDocuments("Item", sorted)) ?? [];
}

/** Makes a text's abilities and weapons in the world or on an actor, and puts its statuses in their rule set's list. */
export function abilityPlan(entries: ReadEntry[], onto: Actor | null): ImportPlan {
  const adapters = [...ADAPTERS.values()].filter(({ id }) => entries.some(({ ruleset }) => ruleset === id));
  const changes = new Map(adapters.map((adapter) => [adapter.id, new StatusChanges(adapter, entries)]));
  const games = new Map(
    [...changes].map(([ruleset, statuses]) => {
      const problemsOf = statuses.config.problemsFor(adapterOf(onto)?.id === ruleset ? onto : null);
      return [ruleset, { statuses, problemsOf }];
    }),
  );
  const paired = entries.flatMap((entry) => {
    const own = games.get(entry.ruleset);
    return own ? [{ entry, ...own }] : [];
  });
  const items = paired.flatMap(({ entry, statuses }) => (entry.kind === "status" ? [] : [statuses.resolved(entry)]));
  const name = entries[0]?.name ?? "";
  const count = items.length;
  const summary = onto
    ? t("JINKEI.building.paste.willAdd", { count, actor: onto.name })
    : t("JINKEI.building.paste.willCreate", { count });
  return {
    title: entries.length > 1 ? t("JINKEI.building.paste.several", { name, others: entries.length - 1 }) : name,
    summary: count ? summary : t("JINKEI.building.paste.onlyStatuses"),
    groups: [],
    lists: [],
    things: paired.map(({ entry, statuses, problemsOf }) => previewOf(entry, statuses, onto, problemsOf)),
    warnings: [],
    problem: placeProblem(items, onto) ?? [...changes.values()].map((each) => each.problem()).find(Boolean),
    async write() {
      // Statuses go first, since writing them again after a failure changes nothing.
      for (const each of changes.values()) await each.write();
      if (!count) return null;
      const made = await createItems(items.map(itemDataOf), onto);
      requireWritten(made.length === count);
      return onto ?? (count === 1 ? (made[0] ?? null) : null);
    },
  };
}
