import { addRoom, setEdges } from "../../src/engine/boards/block/editing";
import { paintSquares } from "../../src/engine/boards/block/squares";
import { gridFor, newLayout } from "../../src/engine/boards/editing/presets.ts";
import { CELL_RADIUS } from "../../src/engine/boards/sugoroku/map";

const style = (changes) => ({
  ...{ type: "wall", strength: "soft", transparent: false, antiRenegade: false, open: false, kind: "" },
  ...changes,
});

/** Every kind of wall, gate and square. */
export function blockGallery() {
  const layout = newLayout("block", { columns: 10, rows: 6 });
  const flags = { blocksMove: false, blocksSight: false };
  layout.squareKinds = [{ id: "water", name: "Water", colour: "#4aa3c7", cost: 5, evasion: -1, ...flags }];
  layout.edgeKinds = [
    {
      id: "hedge",
      name: "Hedge",
      colour: "#3f8a4a",
      cost: 5,
      armour: 1,
      breakingPoint: 10,
      ...flags,
      blocksFire: true,
    },
  ];

  let map = layout.maps[0];
  const room = (x, y, width, height, changes) => (map = addRoom(map, { x, y, width, height }, style(changes)));
  const edge = (x, y, side, changes) => (map = setEdges(map, [{ x, y, side }], style(changes)));
  const paint = (changes, ...squares) =>
    (map = paintSquares(
      map,
      squares.map(([x, y]) => ({ x, y })),
      changes,
    ));

  room(0, 0, 2, 3, { strength: "fragile" });
  room(2, 0, 3, 3, { strength: "soft" });
  room(5, 0, 3, 3, { strength: "hard" });
  room(8, 0, 2, 3, { strength: "absolute" });
  edge(0, 2, "south", { type: "door", strength: "fragile" });
  edge(1, 1, "east", { type: "broken" });
  edge(2, 2, "south", { type: "door" });
  edge(3, 2, "south", { transparent: true });
  edge(4, 2, "south", { type: "door", open: true });
  edge(4, 0, "east", { type: "open" });
  edge(4, 2, "east", { strength: "hard", transparent: true });
  edge(5, 2, "south", { type: "locked", strength: "hard" });
  edge(6, 2, "south", { strength: "hard", antiRenegade: true });
  edge(7, 2, "south", { type: "door", strength: "hard", transparent: true, antiRenegade: true });
  edge(8, 2, "south", { type: "locked", strength: "absolute" });
  edge(9, 2, "south", { strength: "absolute", transparent: true });
  edge(1, 2, "south", { strength: "fragile", transparent: true });
  for (const x of [3, 4]) edge(x, 4, "south", { type: "obstacle" });
  for (const x of [5, 6]) edge(x, 3, "south", { kind: "hedge" });
  paint({ kind: "filled" }, [0, 5], [1, 5], [0, 4], [6, 1]);
  paint({ kind: "narrow" }, [2, 5], [3, 0], [2, 0]);
  paint({ kind: "water" }, [8, 4], [9, 4], [8, 5], [9, 5]);
  paint({ height: 1 }, [3, 5]);
  paint({ height: 2 }, [4, 5]);
  paint({ height: -1 }, [9, 5]);
  return { ...layout, maps: [map] };
}

/** Every kind of cell and path. */
export function sugorokuGallery() {
  const cell = (id, name, x, y, { kind = "normal", joinsAll = false, grounded = false } = {}) => ({
    ...{ id, name, kind, x, y, radius: CELL_RADIUS[kind], joinsAll, grounded },
  });
  const cells = [
    cell("gate", "正門", 300, 750),
    cell("court", "Courtyard", 850, 750),
    cell("roof", "Above the roof", 850, 250, { kind: "aerial" }),
    cell("hall", "大広間", 1450, 750),
    cell("tower", "Bell tower", 1550, 250),
    cell("vault", "Vault", 2100, 750),
    cell("far", "Open sky", 2100, 300, { kind: "omitted" }),
    cell("road", "街道", 300, 1250, { kind: "omitted", grounded: true }),
    cell("sewer", "地下水路", 850, 1250),
    cell("crypt", "Crypt", 1550, 1250),
    cell("net", "The Network", 300, 250, { joinsAll: true }),
  ];
  const paths = [
    ["gate", "court"],
    ["gate", "road"],
    ["court", "roof", "aerial"],
    ["roof", "tower", "aerial", "oneWay"],
    ["court", "hall"],
    ["hall", "tower", "hidden"],
    ["hall", "vault", "closed"],
    ["tower", "far", "aerial", "closed"],
    ["court", "sewer", "oneWay"],
    ["sewer", "crypt", "oneWay", "hidden", "closed"],
    ["crypt", "vault", "aerial", "hidden"],
  ].map(([from, to, ...traits]) => ({ id: `${from}-${to}`, from: `a:${from}`, to: `a:${to}`, traits }));
  return { ...newLayout("sugoroku"), maps: [{ kind: "sugoroku", id: "a", cells }], paths };
}

/** The source of a scene that holds a layout. Its Walls come with the first write. */
export const sceneWith = (layout, more = {}) => ({
  ...{ name: "Gallery", active: true, width: 2400, height: 1800, padding: 0.1, grid: gridFor(layout) },
  flags: { jinkei: { layout } },
  ...more,
});
