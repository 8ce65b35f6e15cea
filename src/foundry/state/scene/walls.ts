import { edgeEnds, edgeRules } from "../../../engine/boards/block/edges";
import type { BlockMap, BlockSquare, Edge } from "../../../engine/boards/block/map";
import { squareNumber } from "../../../engine/boards/block/square-ids";
import type { Point } from "../../../engine/boards/common/board";
import { mapsOf, type Layout, type SquareKind } from "../../../engine/boards/common/layout";

// The numbers are literal because v13 and v14 name these constants differently.
const NONE = 0;
const LIMITED = 10;
const NORMAL = 20;
const SHUT = 0;
const OPEN = 1;
const LOCKED = 2;

/** The native Wall that gives one edge its vision and its door icon. */
export interface Mirror {
  _id: string;
  c: [number, number, number, number];
  move: number;
  sight: number;
  light: number;
  sound: number;
  dir: number;
  door: number;
  ds: number;
  flags: { jinkei: { map: string; edge: string } };
}

const encoder = new TextEncoder();

/** FNV-1a in 64 bits: its 16 hexadecimal digits are a valid document id. */
export function wallId(map: string, edge: string): string {
  // In two halves, since BigInt is slow. The prime is 2 ** 40 + 0x1b3.
  let high = 0xcbf29ce4;
  let low = 0x84222325;
  for (const byte of encoder.encode(`${map}:${edge}`)) {
    low = (low ^ byte) >>> 0;
    const product = low * 0x1b3;
    high = (high * 0x1b3 + low * 2 ** 8 + Math.floor(product / 2 ** 32)) >>> 0;
    low = product >>> 0;
  }
  return high.toString(16).padStart(8, "0") + low.toString(16).padStart(8, "0");
}

const edgeWallIds = new WeakMap<Edge, { map: string; id: string }>();

/** Every door's is needed each time that the board is read. */
export function wallIdOf(map: BlockMap, edge: Edge): string {
  const known = edgeWallIds.get(edge);
  if (known?.map === map.id) return known.id;
  const id = wallId(map.id, edge.id);
  edgeWallIds.set(edge, { map: map.id, id });
  return id;
}

export const hasDoor = (edge: Edge): boolean => edge.type === "door" || edge.type === "locked";

export const doorState = (edge: Edge): number =>
  edge.type === "locked" ? LOCKED : edge.type === "door" && edge.open ? OPEN : SHUT;

export const withDoorState = (edge: Edge, ds: number): Edge =>
  ds === doorState(edge) ? edge : { ...edge, type: ds === LOCKED ? "locked" : "door", open: ds === OPEN };

function ends([a, b]: [Point, Point], origin: Point): Mirror["c"] {
  const { round } = Math;
  return [round(a.x + origin.x), round(a.y + origin.y), round(b.x + origin.x), round(b.y + origin.y)];
}

// An edge that blocks nothing keeps its Wall, so that breaking a wall and undoing that are both plain updates.
function edgeMirror(layout: Layout, map: BlockMap, edge: Edge, origin: Point): Mirror {
  // Foundry itself lifts the restrictions of a door that is open.
  const rules = edgeRules(layout, { ...edge, open: false });
  const move = rules.blocksMove && !rules.crawlOnly ? NORMAL : NONE;
  const sight = rules.blocksSight ? NORMAL : NONE;
  return {
    _id: wallIdOf(map, edge),
    c: ends(edgeEnds(map, edge), origin),
    move,
    sight,
    light: sight,
    sound: move,
    dir: 0,
    door: hasDoor(edge) ? 1 : 0,
    ds: doorState(edge),
    flags: { jinkei: { map: map.id, edge: edge.id } },
  };
}

const SIDES = [
  { name: "top", step: [0, -1], from: [0, 0], to: [1, 0] },
  { name: "right", step: [1, 0], from: [1, 0], to: [1, 1] },
  { name: "bottom", step: [0, 1], from: [0, 1], to: [1, 1] },
  { name: "left", step: [-1, 0], from: [0, 0], to: [0, 1] },
] as const;

type Side = (typeof SIDES)[number];
type SquareRules = Pick<SquareKind, "blocksMove" | "blocksSight">;

const FILLED: SquareRules = { blocksMove: true, blocksSight: true };

function squareMirror(map: BlockMap, { x, y }: Point, side: Side, rules: SquareRules, origin: Point): Mirror {
  const move = rules.blocksMove ? NORMAL : NONE;
  // Someone can stand in smoke, and is seen there; a limited wall hides only what lies beyond.
  const sight = !rules.blocksSight ? NONE : rules.blocksMove ? NORMAL : LIMITED;
  const corner = ([dx, dy]: readonly [number, number]): Point => ({
    x: map.x + (x + dx) * map.size,
    y: map.y + (y + dy) * map.size,
  });
  return {
    _id: wallId(map.id, `${x},${y},${side.name}`),
    c: ends([corner(side.from), corner(side.to)], origin),
    move,
    sight,
    light: sight,
    sound: move,
    dir: 0,
    door: 0,
    ds: SHUT,
    flags: { jinkei: { map: map.id, edge: "" } },
  };
}

/** The mirrors that have been worked out for one map, which hold for as long as its `inputs` do. */
interface Known {
  inputs: string;
  edges: WeakMap<Edge, Mirror>;
  /** In the order of `SIDES`. */
  squares: WeakMap<BlockSquare, Mirror[]>;
}

/** Adds the outline of each patch of filled squares, and of the GM's own kinds that block. */
function addSquares(mirrors: Mirror[], layout: Layout, map: BlockMap, origin: Point, known: Known["squares"]): void {
  const kinds = new Map<number, string>();
  for (const square of map.squares) kinds.set(squareNumber(square), square.kind);
  for (const square of map.squares) {
    const { x, y, kind } = square;
    const rules = kind === "filled" ? FILLED : layout.squareKinds.find(({ id }) => id === kind);
    if (!rules?.blocksMove && !rules?.blocksSight) continue;
    const sides = known.get(square) ?? [];
    if (!sides.length) known.set(square, sides);
    SIDES.forEach((side, index) => {
      if (kinds.get(squareNumber({ x: x + side.step[0], y: y + side.step[1] })) === kind) return;
      mirrors.push((sides[index] ??= squareMirror(map, square, side, rules, origin)));
    });
  }
}

/** By map id. */
export type MirrorCache = Map<string, Known>;

/** Every Wall that a layout needs. `origin` is the corner of the scene rectangle. */
export function mirrorsOf(layout: Layout, origin: Point, cache: MirrorCache = new Map()): Mirror[] {
  const mirrors: Mirror[] = [];
  for (const map of mapsOf(layout, "block")) {
    const inputs = JSON.stringify([origin, map.x, map.y, map.size, layout.edgeKinds, layout.squareKinds]);
    const cached = cache.get(map.id);
    const known: Known = cached?.inputs === inputs ? cached : { inputs, edges: new WeakMap(), squares: new WeakMap() };
    cache.set(map.id, known);
    for (const edge of map.edges) {
      const mirror = known.edges.get(edge) ?? edgeMirror(layout, map, edge, origin);
      known.edges.set(edge, mirror);
      mirrors.push(mirror);
    }
    addSquares(mirrors, layout, map, origin, known.squares);
  }
  return mirrors;
}
