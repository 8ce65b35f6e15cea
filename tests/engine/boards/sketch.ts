import en from "../../../lang/en.json";
import ja from "../../../lang/ja.json";
import { DEFAULT_BOARD_RULES, type AreaQuery, type BoardRules, type MoveQuery } from "../../../src/engine/boards/board";
import type { RangeQuery } from "../../../src/engine/boards/board";
import { damageAt } from "../../../src/engine/boards/areas";
import { boardOf } from "../../../src/engine/boards/build";
import { edgeId, type BlockMap, type BoardMap, type Cell, type Edge } from "../../../src/engine/boards/layout";
import type { Layout, Path, PathTrait, SquareMap, SugorokuMap } from "../../../src/engine/boards/layout";
import type { TextValue } from "../../../src/engine/text";
import { moveOf, weapon } from "../../cases/adapter";

/** Throws if the language lacks the key, or the sentence names a value that it was not given. */
function say(language: object, value: TextValue | null | undefined): string {
  if (value === undefined || value === null) throw new Error("There is nothing to say");
  if (typeof value !== "object" || "unit" in value) return String(value);
  const sentence = value.key.split(".").reduce((node, key) => node?.[key], language);
  if (typeof sentence !== "string") throw new Error(`${value.key} has no translation`);
  return sentence.replace(/{(\w+)}/g, (_, name) => say(language, value.values?.[name]));
}

export const japanese = (value) => say(ja, value);
export const english = (value) => japanese(value) && say(en, value);

const EDGES: Record<string, Partial<Edge>> = {
  "|": {},
  "-": {},
  f: { strength: "fragile" },
  h: { strength: "hard" },
  a: { strength: "absolute" },
  g: { strength: "fragile", transparent: true },
  R: { transparent: true, antiRenegade: true },
  x: { type: "broken" },
  o: { type: "open" },
  d: { type: "door", open: true },
  D: { type: "door" },
  L: { type: "locked" },
  "~": { type: "obstacle" },
};
const SQUARES = { "#": "filled", n: "narrow" };

/**
 * A block map as a picture, with `+` at the corners. A square is `.` open, `#` filled or `n` narrow.
 * A wall is `|` or `-` soft, `f` fragile, `h` hard, `a` absolute, `g` glass, `R` anti-Renegade glass or `x` broken.
 * A gate is `o` open, `d` an open door, `D` a shut one, `L` locked or `~` an obstacle.
 * Any other letter is the id of one of the GM's kinds. Each line starts in the same column as the first `+`.
 */
export function blockMap(picture: string, rest: Partial<BlockMap> = {}): BlockMap {
  const drawn = picture.split("\n").filter((line) => line.trim());
  const lines = drawn.map((line) => line.slice(drawn[0].indexOf("+")));
  const size = { columns: (lines[0].length - 1) / 2, rows: (lines.length - 1) / 2 };
  const map: BlockMap = {
    ...squareMap(1, 1),
    ...size,
    id: "b",
    kind: "block",
    squares: [],
    edges: [],
    openRoof: false,
  };
  lines.forEach((line, down) =>
    [...line].forEach((mark, across) => {
      if (" .+".includes(mark)) return;
      const [x, y] = [Math.ceil(across / 2) - 1, Math.ceil(down / 2) - 1];
      if (across % 2 && down % 2) map.squares.push({ x, y, kind: SQUARES[mark] ?? mark, height: 0 });
      else map.edges.push(edge(x, y, down % 2 ? "east" : "south", EDGES[mark] ?? { kind: mark }));
    }),
  );
  return { ...map, ...rest };
}

export const edge = (x: number, y: number, side: Edge["side"], rest: Partial<Edge> = {}): Edge => ({
  ...{ id: edgeId(x, y, side), x, y, side, type: "wall", strength: "soft" },
  ...{ transparent: false, antiRenegade: false, open: false, kind: "", ...rest },
});

export function squareMap(columns: number, rows: number, rest: Partial<SquareMap> = {}): SquareMap {
  return { kind: "square", id: "s", name: "", x: 0, y: 0, size: 200, columns, rows, ...rest };
}

/** Cells named by their ids, in a row unless they say otherwise. */
export const cellMap = (cells: Record<string, Partial<Cell>>): SugorokuMap => ({
  kind: "sugoroku",
  id: "c",
  cells: Object.entries(cells).map(([id, rest], index) => ({
    ...{ id, name: id, kind: "normal", x: index * 300, y: -500, radius: 110, joinsAll: false, grounded: false },
    ...rest,
  })),
});

export function path(from: string, to: string, ...traits: PathTrait[]): Path {
  const id = (place: string) => (place.includes(":") ? place : `c:${place}`);
  return { id: [from, to, ...traits].join("-").replaceAll(":", ""), from: id(from), to: id(to), traits };
}

export function layoutOf(maps: BoardMap | BoardMap[], rest: Partial<Layout> = {}): Layout {
  const kind = Array.isArray(maps) ? "mixed" : maps.kind;
  return {
    version: 1,
    ruleset: "dxsrs",
    kind,
    maps: [maps].flat(),
    paths: [],
    squareKinds: [],
    edgeKinds: [],
    ...rest,
  };
}

/** A board that is asked, and answers, in the English names of its places. */
export function play(maps: BoardMap | BoardMap[], rest: Partial<Layout> = {}, rules: Partial<BoardRules> = {}) {
  const board = boardOf(layoutOf(maps, rest), { ...DEFAULT_BOARD_RULES, ...rules });
  const name = (id: string) => english(board.place(id)?.name);
  const id = (wanted: string) => board.places.find((place) => english(place.name) === wanted)?.id ?? wanted;
  const move = (from: string, metres: number, query: Partial<MoveQuery> = {}) => {
    const whole = moveOf(id(from), metres, query);
    const reach = board.reach(whole);
    return {
      places: reach.places.map(name).sort(),
      route: (to: string) => reach.route(id(to)),
      via: (to: string) => reach.route(id(to))?.places.map(name).join(" "),
      whyNot: (to: string) => english(board.whyNot(whole, id(to))),
    };
  };
  const shot = (from: string, to: string, range: Partial<RangeQuery> = {}) => {
    const answer = board.shot(id(from), id(to), { ...weapon(0, 100), ...range });
    return { ...answer, refusal: answer.refusal && english(answer.refusal), through: answer.through.map(name) };
  };
  const blast = (centre: string, kind: AreaQuery["kind"], damage = 20, query: Partial<AreaQuery> = {}) => {
    const area = board.area({
      centre: id(centre),
      kind,
      passage: "shot",
      ignoresArmour: false,
      renegade: false,
      ...query,
    });
    return {
      places: area.covered.map(({ place }) => name(place)).sort(),
      damage: Object.fromEntries(area.covered.map((covered) => [name(covered.place), damageAt(covered, damage)])),
      broken: area
        .breaks(damage)
        .map(({ label }) => english(label))
        .sort(),
    };
  };
  return { board, id, move, shot, blast, problems: () => board.problems().map(english) };
}
