import { added } from "../../../basics/sum";
import { accepted, refused, text, type Checked } from "../../../basics/text";
import type { Dice } from "../../../dice/cup";
import { parseFormula } from "../../../dice/formula";
import { scaled } from "../../../dice/parts";
import { AUTOMATIC, Draw, Fallen, Haul, isSlot, Slot, slotsOf } from "./haul";
import { isShard, readLootTable, rowsAt, type LootRow } from "./table";

/** The haul of a fight that has ended again. A monster that has been searched stays as it was. */
export function withFallen(haul: Haul, fallen: Fallen[]): Haul {
  const searched = haul.fallen.filter(({ id }) => haul.draws.some((draw) => draw.fallen === id));
  const fresh = fallen.filter((each) => slotsOf(each).length && !searched.some(({ id }) => id === each.id));
  return { ...haul, fallen: [...searched, ...fresh] };
}

type Roller = Pick<Draw, "user" | "privacy" | "bonus">;

function drawOf(monster: Fallen, slot: number, roller: Roller, dice: Dice): Draw {
  const thrown: Draw["thrown"] = [];
  const roll = (count: number, sides: number) => {
    const faces = Array.from({ length: count }, () => dice(sides));
    thrown.push({ key: "", sides, faces });
    return added(faces);
  };
  const valueOf = (formula: string) => {
    const parts = parseFormula(formula);
    const values = parts.ok
      ? parts.value.map((part) => scaled(part, part.type === "dice" ? roll(part.count, part.sides) : 1))
      : [];
    return Math.max(0, added(values));
  };
  const { rows } = readLootTable(monster.table);
  const isAutomatic = slot === AUTOMATIC;
  const found: LootRow[] = isAutomatic ? rows.filter(({ range }) => !range) : rowsAt(rows, roll(2, 6) + roller.bonus);
  const ownShards = isAutomatic ? monster.shards : 0;
  const finds = found
    .flatMap(({ items }) => items)
    // A 自動 row of shards only repeats the sheet's count.
    .filter((item) => !(ownShards && isShard(item)))
    .map(({ name, count, price }) => ({ name, count: valueOf(count), price: valueOf(price) }));
  const shards = ownShards + added(finds.filter(isShard).map(({ count }) => count));
  const others = finds.filter((find) => find.count && !isShard(find));
  return { fallen: monster.id, slot, ...roller, thrown, finds: others, shards };
}

/** Rolls those of the slots that are still open. The first roll on a monster also takes what it gives without one. */
export function rollLoot(haul: Haul, asked: Slot[], roller: Roller, dice: Dice): Checked<Haul> {
  const draws = haul.fallen.flatMap((monster) => {
    const wanted = asked.filter(({ fallen }) => fallen === monster.id);
    const open = wanted.length ? slotsOf(monster).filter((slot) => !haul.draws.some((draw) => isSlot(draw, slot))) : [];
    const due = open.filter((slot) => wanted.some((each) => isSlot(each, slot)));
    const rolls = due.filter(({ slot }) => slot !== AUTOMATIC);
    const automatic = due.length ? open.filter(({ slot }) => slot === AUTOMATIC) : [];
    return [...rolls, ...automatic].map(({ slot }) => drawOf(monster, slot, roller, dice));
  });
  return draws.length
    ? accepted({ ...haul, draws: [...haul.draws, ...draws] })
    : refused(text("JINKEI.loot.refusal.rolled"));
}

export const withoutDraw = (haul: Haul, slot: Slot): Haul => ({
  ...haul,
  draws: haul.draws.filter((draw) => !isSlot(draw, slot)),
});
