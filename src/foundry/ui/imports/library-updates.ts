import { nameKeyOf } from "../../../interchange/library/names";
import { confirm } from "../../host/confirm";
import { listed, notify, t } from "../../host/language";
import { everyActor } from "../../host/world";
import { adapterOf } from "../../state/adapter/adapter";
import { shownName } from "../../state/fight/copies";
import { whyHeld } from "../../state/versions/held";
import { copyOf, type Library } from "./library";
import { wasPlaceholder } from "./placeholder-flag";
import { NO_PLACEHOLDER } from "./placeholder-flag";
import { placeholderOf } from "./placeholders";
import { requireWritten } from "./plan";

/** A placeholder on an actor, and the ability that can now take its place. */
export interface Replacement {
  actor: Actor;
  placeholder: Item;
  source: Item;
  counted: string[];
}

const nameOf = (actor: Actor): string => (actor.token ? shownName(actor.token) : actor.name);

function replacementsOn(actor: Actor, library: Library): Replacement[] {
  const marked = actor.items.filter(wasPlaceholder);
  const ruleset = marked.length && actor.isOwner && !whyHeld(actor) && adapterOf(actor)?.id;
  return marked.flatMap((placeholder) => {
    const source = ruleset && library.find(ruleset, placeholder.name);
    // A monster's own ability is not the feat of that name.
    const origin = source && (source.actor?.type ?? actor.type) === actor.type && placeholderOf(placeholder);
    return source && origin ? { actor, placeholder, source, counted: origin.counted } : [];
  });
}

/** On the world's actors and on unlinked tokens. */
export const replacementsFrom = (library: Library): Replacement[] =>
  everyActor().flatMap((actor) => replacementsOn(actor, library));

async function replaceOn(actor: Actor, library: Library): Promise<void> {
  const own = actor.items.filter((item) => item.type === "ability" && !wasPlaceholder(item));
  const had = new Set(own.map(({ name }) => nameKeyOf(name)));
  const updates: object[] = [];
  const spare: string[] = [];
  for (const { placeholder, source, counted } of replacementsOn(actor, library)) {
    // It is changed in place, so that a macro that uses it still does.
    if (had.has(nameKeyOf(placeholder.name))) spare.push(placeholder.id ?? "");
    else updates.push({ ...copyOf(source, counted).data, ...NO_PLACEHOLDER, _id: placeholder.id });
  }
  if (updates.length) requireWritten((await actor.updateEmbeddedDocuments("Item", updates))?.length === updates.length);
  if (spare.length) await actor.deleteEmbeddedDocuments("Item", spare);
}

/** Tokens go last, by when those that only inherit a placeholder have none left. Gives the names of those who failed. */
async function replaceAll(library: Library): Promise<string[]> {
  const failed: string[] = [];
  for (const isToken of [false, true]) {
    const actors = everyActor().filter((actor) => actor.isToken === isToken);
    await Promise.all(actors.map((actor) => replaceOn(actor, library).catch(() => failed.push(nameOf(actor)))));
  }
  return failed;
}

/** Asks, and then gives the library's abilities to everyone who has a placeholder for one. */
export async function offerReplacements(library: Library): Promise<void> {
  const holders = new Map<string, Set<string>>();
  for (const { actor, source } of replacementsFrom(library)) {
    holders.set(source.name, (holders.get(source.name) ?? new Set<string>()).add(nameOf(actor)));
  }
  if (!holders.size) return;
  const lines = [...holders].map(([name, actors]) => t("JINKEI.library.offer.line", { name, actors: listed(actors) }));
  const parts = [t("JINKEI.library.offer.question"), lines, t("JINKEI.library.offer.later")];
  if (!(await confirm(t("JINKEI.library.offer.title"), parts, "JINKEI.library.offer.yes", "JINKEI.library.offer.no")))
    return;
  const failed = await replaceAll(library);
  if (failed.length) notify("error", t("JINKEI.library.offer.failed", { actors: listed(failed) }));
  else notify("info", t("JINKEI.library.offer.done", { count: holders.size }));
}
