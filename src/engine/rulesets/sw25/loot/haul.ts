import * as v from "valibot";
import { added } from "../../../basics/sum";
import { MAX_PARTS } from "../../../boards/hex/part-limit";
import { MAX_UNITS, PRIVACIES } from "../../../core/battle";
import { readLootTable } from "./table";

/** The slot of a monster's 自動 rows and its shards. Each other slot is a part's roll, counted from 0. */
export const AUTOMATIC = -1;
export const MAX_LOOT_BONUS = 99;

export const Fallen = v.object({
  /** Its token's. */
  id: v.string(),
  name: v.string(),
  hidden: v.boolean(),
  within: v.optional(v.string()),
  /** The names of its parts. There is a roll for each. */
  parts: v.array(v.string()),
  /** Copied here, since the fallen are often deleted before they are searched. */
  table: v.string(),
  shards: v.number(),
});
export type Fallen = v.InferOutput<typeof Fallen>;

export const Slot = v.object({ fallen: v.string(), slot: v.pipe(v.number(), v.integer()) });
export type Slot = v.InferOutput<typeof Slot>;

/** An empty name is plain gamels. `price` is for each. */
const Find = v.object({ name: v.string(), count: v.number(), price: v.number() });
export type Find = v.InferOutput<typeof Find>;

export const Draw = v.object({
  ...Slot.entries,
  user: v.string(),
  privacy: v.picklist(PRIVACIES),
  bonus: v.number(),
  /** For a part's roll, its 2d6 come first. The rest are for counts and prices. */
  thrown: v.array(v.object({ key: v.string(), sides: v.number(), faces: v.array(v.number()) })),
  finds: v.array(Find),
  shards: v.number(),
});
export type Draw = v.InferOutput<typeof Draw>;

/** All that one loot card holds. */
export const Haul = v.object({ scene: v.string(), fallen: v.array(Fallen), draws: v.array(Draw) });
export type Haul = v.InferOutput<typeof Haul>;

export const LootPress = v.variant("type", [
  v.object({
    type: v.literal("roll"),
    slots: v.pipe(v.array(Slot), v.maxLength(MAX_UNITS * MAX_PARTS)),
    bonus: v.pipe(v.number(), v.integer(), v.minValue(-MAX_LOOT_BONUS), v.maxValue(MAX_LOOT_BONUS)),
  }),
  v.object({ type: v.literal("undo"), ...Slot.entries }),
]);
export type LootPress = v.InferOutput<typeof LootPress>;

export const isSlot = (one: Slot, other: Slot): boolean => one.fallen === other.fallen && one.slot === other.slot;

export function slotsOf({ id, parts, table, shards }: Fallen): Slot[] {
  const { rows } = readLootTable(table);
  const rolls = rows.some(({ range }) => range) ? [...parts.keys()] : [];
  const hasAutomatic = shards > 0 || rows.some(({ range, items }) => !range && items.length);
  return [...(hasAutomatic ? [AUTOMATIC] : []), ...rolls].map((slot) => ({ fallen: id, slot }));
}

export const worthOf = ({ count, price }: Find): number => count * price;

/** What was found, with like things together. `worth` is the coins and the items' prices, without the shards. */
export function totalsOf(draws: Draw[]) {
  const finds = draws.flatMap((draw) => draw.finds);
  const items = new Map<string, { name: string; count: number; worth: number }>();
  for (const find of finds.filter(({ name }) => name)) {
    const { count = 0, worth = 0 } = items.get(find.name) ?? {};
    items.set(find.name, { name: find.name, count: count + find.count, worth: worth + worthOf(find) });
  }
  return {
    items: [...items.values()],
    coins: added(finds.filter(({ name }) => !name).map(worthOf)),
    worth: added(finds.map(worthOf)),
    shards: added(draws.map(({ shards }) => shards)),
  };
}
