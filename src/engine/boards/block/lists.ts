import * as v from "valibot";
import type { Data } from "../../stored/steps";
import { tileAt } from "../common/grid";
import type { ListDescription } from "../common/kind";
import { byId, groupBy } from "../common/lists";
import type { EdgeStyle } from "./editing";
import type { BlockSquare, Edge } from "./map";
import { squareKey } from "./square-ids";

/** A tile that is full of walls is under 2 KB. Smaller ones would give Foundry more keys to copy with each update. */
const TILE_SIDE = 8;

// Stored boards leave these out, so they can never change.
const USUAL_SQUARE: Partial<BlockSquare> = { kind: "filled", height: 0 };
const USUAL_EDGE: EdgeStyle = {
  type: "wall",
  strength: "soft",
  transparent: false,
  antiRenegade: false,
  open: false,
  kind: "",
};

/** Items that look alike are stored as one group: how they differ from the `usual`, and their ids in `at`. */
function packed<Item extends object>(
  items: readonly Item[],
  idOf: (item: Item) => string,
  usual: Data,
  placing: readonly string[],
): object[] {
  const styleOf = (item: Item): string => {
    const fields = Object.entries(item).filter(([field, value]) => !placing.includes(field) && usual[field] !== value);
    // Sorted, so that equal items are stored as equal text.
    return JSON.stringify(Object.fromEntries(fields.sort(([a], [b]) => (a < b ? -1 : 1))));
  };
  return Array.from(groupBy(items, styleOf), ([style, own]) => ({ ...JSON.parse(style), at: own.map(idOf).join(" ") }));
}

const Groups = v.array(v.looseObject({ at: v.string() }));

const unpacked = (groups: unknown, itemAt: (id: string, style: Data) => object): object[] =>
  v.parse(Groups, groups).flatMap(({ at, ...style }) => at.split(" ").map((id) => itemAt(id, style)));

export const SQUARES: ListDescription<BlockSquare, "square"> = {
  type: "square",
  idOf: squareKey,
  tileOf: (square) => tileAt(square, TILE_SIDE),
  pack: (squares) => packed(squares, squareKey, USUAL_SQUARE, ["x", "y"]),
  unpack: (groups) =>
    unpacked(groups, (id, style) => {
      const [x, y] = id.split(",");
      return { x: Number(x), y: Number(y), ...USUAL_SQUARE, ...style };
    }),
};

export const EDGES: ListDescription<Edge, "edge"> = {
  type: "edge",
  idOf: byId,
  tileOf: (edge) => tileAt(edge, TILE_SIDE),
  pack: (edges) => packed(edges, byId, USUAL_EDGE, ["id", "x", "y", "side"]),
  unpack: (groups) =>
    unpacked(groups, (id, style) => {
      const [x, y, side] = id.split(",");
      return { id, x: Number(x), y: Number(y), side, ...USUAL_EDGE, ...style };
    }),
};
