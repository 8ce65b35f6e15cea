import { same } from "../../engine/battle/change";
import type { Data } from "../../engine/stored/steps";
import { replacement } from "../compat";

export const isData = (value: unknown): value is Data => !!value && typeof value === "object" && !Array.isArray(value);

/** `now`, less each value that has changed since `was` and is the base's again. */
function ownFields(now: Data, was: unknown, base: unknown): Data {
  const entries = Object.entries(now).flatMap(([key, value]): [string, unknown][] => {
    const [earlier, inherited] = [was, base].map((each) => (isData(each) ? each[key] : undefined));
    if (same(value, earlier)) return [[key, value]];
    if (!isData(value) || !isData(inherited)) return same(value, inherited) ? [] : [[key, value]];
    const own = ownFields(value, earlier, inherited);
    return Object.keys(own).length ? [[key, own]] : [];
  });
  return Object.fromEntries(entries);
}

/** A changed item is held whole, so it is let go only when all of it is the base's again. */
function ownItems(now: Data[], was: Data[], base: Data[], actor: Actor | null): Data[] {
  const isIn = (list: Data[], item: Data) => list.some((each) => same({ ...each, _stats: 0 }, { ...item, _stats: 0 }));
  // What is stored may leave out fields that have their defaults, and the base's items have been read with them.
  const read = (item: Data): Data => ({ ...(actor?.items.get(String(item._id))?.toObject() ?? item) });
  return now.filter((item) => isIn(was, item) || !isIn(base, read(item)));
}

/** A status of the base's that was taken off and put on again is a tombstone and a copy. */
function ownEffects(now: Data[], was: Data[], base: Data[]): Data[] {
  const spent = base.flatMap(({ _id, statuses }) => {
    const tombstone = now.find((each) => each._id === _id && each._tombstone);
    const copy = now.find((each) => same(each.statuses, statuses) && !was.some((old) => old._id === each._id));
    return tombstone && copy ? [tombstone, copy] : [];
  });
  return now.filter((effect) => !spent.includes(effect));
}

const deltaOf = (token: TokenDocument): Data & { items?: Data[]; effects?: Data[] } => ({ ...token.toObject().delta });

/**
 * Foundry keeps whatever is written to an unlinked token's actor, even the base actor's own value, which the token
 * then no longer follows. This drops what `write` leaves like that, so that undo leaves no trace.
 */
export async function followingBase(token: TokenDocument, write: () => Promise<void>): Promise<void> {
  const was = deltaOf(token);
  await write();
  const base = !token.actorLink && token.baseActor?.toObject();
  if (!base) return;
  const now = deltaOf(token);
  const own = ownFields(now, was, { name: base.name, img: base.img, system: base.system });
  if (now.items) own.items = ownItems(now.items, was.items ?? [], base.items, token.actor);
  if (now.effects) own.effects = ownEffects(now.effects, was.effects ?? [], base.effects);
  if (!same(own, now)) await token.update(replacement("delta", own));
}
