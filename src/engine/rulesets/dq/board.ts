import { rememberedFor, rememberedLately } from "../../basics/remembered";
import { accepted, refused, text, type Text } from "../../basics/text";
import type { Layout, PlaceId } from "../../boards/common/layout";
import type { Row, RowsPlan } from "../../boards/common/rows-plan";
import { rowsBoardOf, type RowPlace, type RowsBoard } from "../../boards/rows/board";
import { sideOf, SIDES, type Side } from "../../core/sides";
import type { DqAct, DqBattle } from "./state";
import type { Fighter } from "./unit";

/** The kinds of row that each side has, from the front line outwards. */
export const RANKS = ["front", "back", "air", "standby"] as const;
export type Rank = (typeof RANKS)[number];

export const FIELD_RANKS = ["front", "back", "air"] as const;

export const MAX_LIMIT = 24;
/** In pixels: room for a stack of three, beneath the band that holds the row's label. */
export const AREA = { width: 200, height: 224, band: 44 };
const GAP = { rows: 12, line: 60, standby: 60 };
const STANDBY_WIDTH = 460;

export const rowName = (side: Side, rank: Rank): Text => text(`JINKEI.dq.row.${side}.${rank}`);

/** The enemy stands above the front line and the party below it, each with its standby area to the right. */
export const ROWS: RowsPlan = {
  name: text("JINKEI.dq.board.name"),
  choices: [
    { id: "limit", label: text("JINKEI.dq.board.limit"), initial: 8 },
    { id: "outdoors", label: text("JINKEI.dq.board.outdoors"), initial: false },
  ],
  lay({ limit, outdoors }) {
    if (typeof limit !== "number" || !Number.isInteger(limit) || limit < 2 || limit > MAX_LIMIT) {
      return refused(text("JINKEI.dq.board.badLimit", { max: MAX_LIMIT }));
    }
    if (limit % 2) return refused(text("JINKEI.dq.board.oddLimit", { limit }));
    const ranks = RANKS.slice(0, outdoors ? 3 : 2);
    const pitch = AREA.height + GAP.rows;
    const depth = ranks.length * pitch - GAP.rows;
    const areas = limit / 2;
    const width = areas * AREA.width;
    const rows = SIDES.flatMap((side): Row[] => {
      const top = side === "enemy" ? 0 : depth + GAP.line;
      const named = (rank: Rank) => ({ id: `${side}-${rank}`, name: rowName(side, rank), side });
      const field = ranks.map((rank, index): Row => {
        const y = top + pitch * (side === "enemy" ? ranks.length - 1 - index : index);
        return { ...named(rank), x: 0, y, width, height: AREA.height, areas, look: rank === "air" ? "air" : "field" };
      });
      const standby = { x: width + GAP.standby, y: top, width: STANDBY_WIDTH, height: depth };
      return [...field, { ...named("standby"), ...standby, areas: 1, look: "reserve" }];
    });
    return accepted(rows);
  },
};

export const boardOf = (battle: DqBattle): RowsBoard => rowsBoardOf(battle.layout);

/** Every action asks hundreds of times which row is which. */
const rowsOn = rememberedFor((layout: Layout) => {
  const board = rowsBoardOf(layout);
  const rowsOf = (side: Side) => {
    const rows = new Map(RANKS.map((rank) => [rank, board.row(`${side}-${rank}`)]));
    const ranks = new Map<PlaceId | null | undefined, Rank>([...rows].map(([rank, row]) => [row?.id, rank]));
    return { rows, ranks };
  };
  return { party: rowsOf("party"), enemy: rowsOf("enemy") };
});

/** Indoors there is no air row. */
export const rowOf = (battle: DqBattle, side: Side, rank: Rank): RowPlace | undefined =>
  rowsOn(battle.layout)[side].rows.get(rank);

export const areasOf = (battle: DqBattle): number => rowOf(battle, "party", "front")?.row.areas ?? 0;

/** Undefined off the board, and in the other side's rows. */
export const rankAt = (battle: DqBattle, side: Side, place: PlaceId | null): Rank | undefined =>
  rowsOn(battle.layout)[side].ranks.get(place);

export const rankOf = (battle: DqBattle, unit: Fighter): Rank | undefined => rankAt(battle, sideOf(unit), unit.place);

export const isOnField = (battle: DqBattle, unit: Fighter): boolean =>
  (rankOf(battle, unit) ?? "standby") !== "standby";

const collator = new Intl.Collator("en", { numeric: true });

/** Comparing names is slow, and every write makes a new `units` with the same ones. So the last order is tried first. */
let lastSorted: Fighter[] = [];

const byName = rememberedLately((units: DqBattle["units"]): Fighter[] => {
  const all = Object.values(units);
  const again: Fighter[] = [];
  for (const { id, name } of lastSorted) {
    const unit = units[id];
    if (unit && unit.name === name) again.push(unit);
  }
  if (again.length === all.length) return again;
  return (lastSorted = all.sort((a, b) => collator.compare(a.name, b.name) || (a.id < b.id ? -1 : 1)));
});

/** By name, so that every page and every replay lists them alike. */
export const unitsOfSide = (battle: DqBattle, side: Side, only: (unit: Fighter) => boolean = () => true): Fighter[] =>
  byName(battle.units).filter((unit) => unit.side === side && only(unit));

export const unitsOnField = (battle: DqBattle, side: Side): Fighter[] =>
  unitsOfSide(battle, side, (unit) => isOnField(battle, unit));

const byPlace = rememberedLately((units: DqBattle["units"]) => {
  const rows = new Map<PlaceId | null | undefined, Fighter[]>();
  for (const unit of byName(units)) if (!rows.get(unit.place)?.push(unit)) rows.set(unit.place, [unit]);
  return rows;
});

export function unitsInRow(battle: DqBattle, side: Side, rank: Rank): Fighter[] {
  const inRow = byPlace(battle.units).get(rowOf(battle, side, rank)?.id);
  return inRow?.filter((unit) => unit.side === side) ?? [];
}

export function placeInRow(act: DqAct, unit: Fighter, rank: Rank): void {
  act.set(["units", unit.id, "place"], rowOf(act.battle, sideOf(unit), rank)?.id ?? null);
}
