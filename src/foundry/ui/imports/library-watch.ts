import { withRulesets } from "../../host/rulesets";
import { adapterOf } from "../../state/adapter/adapter";
import type { Replacement } from "./library-updates";
import { wasPlaceholder } from "./placeholder-flag";

const readLibrary = async () => (await withRulesets(import("./library"))).readLibrary();

/** Long enough for all that one paste makes to arrive. */
const QUIET_MS = 300;

/** By uuid: the abilities that this GM has made or changed, and that have yet to be offered. */
const touched = new Map<string, Item>();
/** Each ability is offered once for each placeholder. The import window has a button for later. */
const asked = new Set<string>();
let isAsking = false;

const askedKey = ({ placeholder, source }: Replacement): string => `${placeholder.uuid} ${source.uuid}`;

/** The uuids of those whose sheets are open. */
function openDocuments(): Set<unknown> {
  const sheets = [...foundry.applications.instances.values()].filter(({ rendered }) => rendered);
  return new Set(sheets.map((sheet) => Reflect.get(sheet, "document")?.uuid));
}

/** An ability is still being built for as long as its sheet is open. */
function takeFinished(): Item[] {
  const open = openDocuments();
  const finished = [...touched].filter(([uuid]) => !open.has(uuid));
  for (const [uuid] of finished) touched.delete(uuid);
  return finished.map(([, item]) => item).reverse();
}

async function offerFinished(): Promise<void> {
  if (isAsking || !touched.size) return;
  isAsking = true;
  try {
    const [{ Library, rulesetOf }, { offerReplacements, replacementsFrom }] = await withRulesets(
      Promise.all([import("./library"), import("./library-updates")]),
    );
    for (let finished = takeFinished(); finished.length; finished = takeFinished()) {
      const library = await readLibrary();
      // The library's own comes before an actor's, which may be a tuned copy.
      const sources = finished.flatMap(
        (item) => library.find(rulesetOf(item) ?? "", item.name) ?? (item.actor ? item : []),
      );
      const fresh = replacementsFrom(new Library(sources)).filter((each) => !asked.has(askedKey(each)));
      for (const each of fresh) asked.add(askedKey(each));
      if (fresh.length) await offerReplacements(new Library([...new Set(fresh.map(({ source }) => source))]));
    }
  } finally {
    isAsking = false;
  }
}

let offerSoon = (): void => {};

/** Offers these abilities to everyone who has a placeholder for one, as soon as the GM has done with them. */
export function considerOffering(items: Item[]): void {
  for (const item of items) if (item.type === "ability") touched.set(item.uuid ?? "", item);
  offerSoon();
}

/** A player's import finds only what that player may read, so the GM is offered the rest. */
async function considerPlayers(actor: Actor | null, items: Item[], user: string): Promise<void> {
  const ruleset = adapterOf(actor)?.id;
  const marked = items.filter(wasPlaceholder);
  if (!ruleset || !marked.length || !game.user.isActiveGM || game.users.get(user)?.isGM) return;
  const library = await readLibrary();
  considerOffering(marked.flatMap(({ name }) => library.find(ruleset, name) ?? []));
}

export function watchLibrary(): void {
  offerSoon = foundry.utils.debounce(() => void offerFinished(), QUIET_MS);
  const isOwnWork = (user: string) => game.user.isGM && user === game.user.id;
  Hooks.on("createItem", (item, _options, user) => {
    if (isOwnWork(user)) considerOffering([item]);
    else void considerPlayers(item.actor, [item], user);
  });
  Hooks.on("createActor", (actor, _options, user) => void considerPlayers(actor, actor.items.contents, user));
  Hooks.on("updateItem", (item, changes, _options, user) => {
    // The referee's page also writes the uses that a fight spends.
    const isEdit = "name" in changes || ("system" in changes && (!item.actor || openDocuments().has(item.uuid)));
    if (!isOwnWork(user) || !isEdit) return;
    considerOffering([item]);
    // A reminder's name may have been mended to one that the library has.
    const ruleset = "name" in changes && wasPlaceholder(item) && adapterOf(item.actor)?.id;
    if (ruleset)
      void readLibrary().then((library) => considerOffering([library.find(ruleset, item.name) ?? []].flat()));
  });
  Hooks.on("deleteItem", (item) => void touched.delete(item.uuid ?? ""));
  Hooks.on("closeApplicationV2", () => {
    if (touched.size) offerSoon();
  });
}
