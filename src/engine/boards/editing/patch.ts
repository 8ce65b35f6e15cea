import * as v from "valibot";
import { same } from "../../basics/change";
import type { ListDescription } from "../common/kind";
import type { BoardMap, EdgeKind, ItemsByType, Layout, Path, SquareKind } from "../common/layout";
import { byId, groupBy, unshared } from "../common/lists";
import { bareMap, listsOf } from "../registry";
import { tidy } from "./tidy";

/** The smallest things that an edit changes. The board and its maps count as items, without their lists. */
interface Items extends ItemsByType {
  board: Pick<Layout, "version" | "ruleset" | "kind">;
  map: BoardMap;
  path: Path;
  squareKind: SquareKind;
  edgeKind: EdgeKind;
}

interface ItemChange<Type = string, Item = unknown> {
  type: Type;
  /** The id of the map whose list it is in. Empty for the layout's own lists. */
  map: string;
  field: string;
  before?: Item | undefined;
  after?: Item | undefined;
  /** Where an added or removed item stands in its list, so that undo puts it back in the same order. */
  index: number;
}

export type Change = { [T in keyof Items]: ItemChange<T, Items[T]> }[keyof Items];

/** An edit as the items that it changed, so that it can be made or undone on a board that others have changed since. */
export type Patch = readonly ItemChange[];

/** Its items are checked as part of the layout that it gives. */
export const PatchSchema = v.array(
  v.object({
    type: v.string(),
    map: v.string(),
    field: v.string(),
    before: v.optional(v.unknown()),
    after: v.optional(v.unknown()),
    index: v.pipe(v.number(), v.integer(), v.minValue(0)),
  }),
);

interface List {
  map: string;
  field: string;
  description: ListDescription;
  items: readonly unknown[];
}

const keyOf = ({ map, field }: Pick<List, "map" | "field">): string => `${map}:${field}`;

function listsIn({ version, ruleset, kind, maps, paths, squareKinds, edgeKinds }: Layout): Map<string, List> {
  const own = (field: string, type: keyof Items, items: readonly unknown[]): List => {
    const idOf = type === "board" ? () => "" : byId;
    return { map: "", field, description: { type, idOf }, items };
  };
  const lists = [
    own("board", "board", [{ version, ruleset, kind }]),
    own("maps", "map", maps.map(bareMap)),
    ...maps.flatMap((map) =>
      listsOf(map).map(([field, description]): List => ({
        map: map.id,
        field,
        description,
        items: Reflect.get(map, field),
      })),
    ),
    own("paths", "path", paths),
    own("squareKinds", "squareKind", squareKinds),
    own("edgeKinds", "edgeKind", edgeKinds),
  ];
  return new Map(lists.map((list) => [keyOf(list), list]));
}

function diffList({ map, field, description }: List, old: readonly unknown[], next: readonly unknown[]): ItemChange[] {
  const { type, idOf } = description;
  const positions = unshared(old, next);
  const gone = new Map(positions.before.map((index) => [idOf(old[index]), index]));
  const written = positions.after.flatMap((index) => {
    const after = next[index];
    const before = old[gone.get(idOf(after)) ?? -1];
    gone.delete(idOf(after));
    return same(before, after) ? [] : { type, map, field, before, after, index };
  });
  return [...[...gone.values()].map((index) => ({ type, map, field, before: old[index], index })), ...written];
}

export function diff(before: Layout, after: Layout): Change[] {
  const old = listsIn(before);
  const next = listsIn(after);
  const changes = [...new Map([...old, ...next])].flatMap(([key, list]) =>
    diffList(list, old.get(key)?.items ?? [], next.get(key)?.items ?? []),
  );
  // Each list holds the items of its type.
  return changes as Change[];
}

export const invert = (patch: Patch): Patch =>
  patch.map((change) => ({ ...change, before: change.after, after: change.before }));

/** `wanted` counts the changes that were still to be made, and `made` those whose item was as they had found it. */
function patchList(items: readonly unknown[], { idOf, sorted }: ListDescription, changes: Patch) {
  const idIn = ({ before, after }: ItemChange): string => idOf(after ?? before);
  const current = new Map<string, unknown>(changes.map((change) => [idIn(change), undefined]));
  for (const item of items) if (current.has(idOf(item))) current.set(idOf(item), item);
  const wanted = changes.filter((change) => !same(current.get(idIn(change)), change.after));
  const clear = wanted.filter((change) => same(current.get(idIn(change)), change.before));

  const replaced = new Map(clear.map((change) => [current.get(idIn(change)), change.after]));
  const added = clear.filter(({ before }) => before === undefined).sort((a, b) => a.index - b.index);
  const patched: unknown[] = [];
  let next = 0;
  for (const item of items) {
    const kept = replaced.has(item) ? replaced.get(item) : item;
    if (kept === undefined) continue;
    while ((added[next]?.index ?? Infinity) <= patched.length) patched.push(added[next++]?.after);
    patched.push(kept);
  }
  for (const { after } of added.slice(next)) patched.push(after);
  return { items: sorted ? patched.sort() : patched, wanted: wanted.length, made: clear.length };
}

/** How many items stand on something that is gone. */
const countOrphans = (layout: Layout): number => diff(layout, tidy(layout)).length;

/** Makes each change whose item is still as the patch found it. `skipped` counts those that someone else got to first. */
export function applyPatch(layout: Layout, patch: Patch): { layout: Layout; skipped: number } {
  const lists = listsIn(layout);
  const changes = groupBy(patch, keyOf);
  let wanted = 0;
  let made = 0;
  /** Gives a list as the patch leaves it. Each is taken once. */
  const take = <Item>(map: string, field: string, description?: ListDescription): Item[] => {
    const key = keyOf({ map, field });
    const list = lists.get(key);
    const own = changes.get(key);
    const described = description ?? list?.description;
    const patched = own && described && patchList(list?.items ?? [], described, own);
    lists.delete(key);
    changes.delete(key);
    wanted += patched?.wanted ?? 0;
    made += patched?.made ?? 0;
    // The caller knows what the field holds.
    return (patched?.items ?? list?.items ?? []) as Item[];
  };
  const filled = (map: BoardMap): BoardMap => ({
    ...map,
    ...Object.fromEntries(listsOf(map).map(([field, description]) => [field, take(map.id, field, description)])),
  });
  const result: Layout = {
    ...layout,
    ...take<Items["board"]>("", "board")[0],
    maps: take<BoardMap>("", "maps").map(filled),
    paths: take("", "paths"),
    squareKinds: take("", "squareKinds"),
    edgeKinds: take("", "edgeKinds"),
  };

  // Taking away a cell, map or kind would take with it whatever someone else has since built on it.
  const leftOnLostMaps = [...lists.values()].flatMap(({ map, field }) => take(map, field));
  const addedToLostMaps = [...changes.values()].flat().filter(({ after }) => after !== undefined);
  wanted += addedToLostMaps.length;
  if (!made || leftOnLostMaps.length || addedToLostMaps.length) return { layout, skipped: wanted };
  const orphans = countOrphans(result);
  if (orphans && orphans > countOrphans(layout)) return { layout, skipped: wanted };
  return { layout: result, skipped: wanted - made };
}
