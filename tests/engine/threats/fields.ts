import { PATH_TRAITS } from "../../../src/engine/boards/common/layout";
import { newLayout } from "../../../src/engine/boards/editing/presets";
import { painted } from "../../../src/engine/boards/editing/terrain-brush";
import { CELL_KINDS } from "../../../src/engine/boards/sugoroku/map";
import { seeded } from "../../soak/random";
import { blockMap, cellMap, edge, layoutOf, squareMap } from "../boards/sketch";

export function chance(seed: number) {
  const next = seeded(seed);
  const upTo = (most: number) => Math.floor(next() * (most + 1));
  return {
    upTo,
    odds: (share: number) => next() < share,
    pick: <T>(list: readonly T[]) => list[upTo(list.length - 1)],
  };
}
export type Chance = ReturnType<typeof chance>;

export const times = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, n) => make(n));

export const SMOKE = { id: "smoke", name: "Smoke", cost: 0, evasion: 0, blocksMove: false, blocksSight: true };

const STYLES = [{}, {}, { transparent: true }, { type: "door" }, { type: "open" }, { type: "obstacle" }];
const PROOF = [{ strength: "absolute" }, { transparent: true, antiRenegade: true }];

/** `proof` allows what stops a blast outright. */
export function floor({ odds, pick }: Chance, columns: number, rows: number, proof: boolean, style = {}) {
  const edges = [];
  const squares = [];
  const styles = proof ? [...STYLES, ...PROOF] : STYLES;
  const kinds = ["narrow", "smoke", proof ? "filled" : "smoke"];
  const { clutter = pick([0.04, 0.12, 0.25]), ...rest } = style;
  for (let y = -1; y < rows; y++) {
    for (let x = -1; x < columns; x++) {
      if (y >= 0 && odds(clutter)) edges.push(edge(x, y, "east", pick(styles)));
      if (x >= 0 && odds(clutter)) edges.push(edge(x, y, "south", pick(styles)));
      if (x >= 0 && y >= 0 && odds(clutter / 2)) squares.push({ x, y, kind: pick(kinds), height: 0 });
    }
  }
  return blockMap("+ +\n .\n+ +", { columns, rows, edges, squares, ...rest });
}

export function sugoroku({ pick, odds }: Chance, ...squares: string[]) {
  const names = [..."ABCDEF"];
  const map = cellMap(Object.fromEntries(names.map((id) => [id, { kind: pick(["normal", "normal", ...CELL_KINDS]) }])));
  const ends = [...names.map((id) => `c:${id}`), ...squares];
  const paths = times(9, (n) => ({
    id: `p${n}`,
    from: pick(ends),
    to: pick(ends),
    traits: odds(0.3) ? [pick(PATH_TRAITS)] : [],
  }));
  return { map, paths: paths.filter(({ from, to }) => from !== to) };
}

export const DX_BOARDS = {
  square: () => layoutOf(squareMap(7, 6)),
  block: (luck: Chance, proof: boolean) =>
    layoutOf(floor(luck, 8, 7, proof, { x: 0.1, y: 33.3, size: 70.7 }), { squareKinds: [SMOKE] }),
  sugoroku(luck: Chance) {
    const { map, paths } = sugoroku(luck);
    return layoutOf(map, { paths });
  },
  ranks: () => layoutOf({ kind: "ranks", id: "r", x: 0, y: 0, width: 1560, height: 700 }),
  mixed(luck: Chance, proof: boolean) {
    const hut = floor(luck, 4, 4, proof, { x: 400, y: 200, size: 100, openRoof: !proof || luck.odds(0.5) });
    const { map, paths } = sugoroku(luck, "s:0,0", "s:5,4", "b:1,1");
    const joined = luck.odds(0.6);
    return layoutOf([hut, squareMap(6, 5), ...(joined ? [map] : [])], {
      paths: joined ? paths : [],
      squareKinds: [SMOKE],
    });
  },
  /** Three grounds, one of them two block maps that touch, with paths through their outer gates. */
  "many-grounds"(luck: Chance, proof: boolean) {
    const hut = (id: string, x: number, y: number) =>
      floor(luck, 3, 3, proof, { id, x, y, size: 100, clutter: 0.25, openRoof: !proof || luck.odds(0.7) });
    const maps = [hut("b", 2300, 0), hut("d", 2000, 100), hut("e", 3000, 0), squareMap(3, 3)];
    const { map, paths } = sugoroku(luck, "s:0,0", "s:2,2", "b:2,0", "d:0,2", "e:0,0", "e:2,2");
    return layoutOf([...maps, map], { paths, squareKinds: [SMOKE] });
  },
};

export function hexField({ upTo }: Chance, size: number, rocks: number) {
  const bare = newLayout("hex", { ruleset: "sw25", columns: size, rows: size, hexLayout: "oddRows" });
  const cells = times(rocks, () => ({ x: upTo(size - 1), y: upTo(size - 1) }));
  return painted(bare, cells, { blocksLine: true, blocksMove: true });
}
