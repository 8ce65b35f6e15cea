import * as v from "valibot";
import { accepted, refused, text, type Checked } from "../../engine/basics/text";
import type { EdgeSpot } from "../../engine/boards/block/edges";
import type { Edge } from "../../engine/boards/block/map";
import { spotId } from "../../engine/boards/block/square-ids";
import type { Point } from "../../engine/boards/common/board";
import type { Layout } from "../../engine/boards/common/layout";
import { MAX_SIDE } from "../../engine/boards/common/schema";
import { newLayout } from "../../engine/boards/editing/presets";
import { MAX_WALL_LENGTH } from "../common/limits";
import { pathOf } from "../common/piece";

const Typed = v.pipe(
  v.string(),
  v.regex(/\S/),
  v.transform((typed) => Number(typed.normalize("NFKC"))),
);
const Squares = v.pipe(v.union([v.number(), Typed]), v.finite());
const Spot = v.object({ x: Squares, y: Squares });
const Lines = v.nullish(v.array(v.array(Spot)), []);

const Uvtt = v.object({
  resolution: v.object({ map_origin: v.nullish(Spot, { x: 0, y: 0 }), map_size: Spot }),
  line_of_sight: Lines,
  objects_line_of_sight: Lines,
  portals: v.nullish(v.array(v.object({ bounds: v.array(Spot), closed: v.nullish(v.boolean(), true) })), []),
  lights: v.nullish(v.array(v.unknown()), []),
  image: v.nullish(v.string(), ""),
});

/** How each kind of picture begins, in base64. */
const SIGNATURES = { png: "iVBOR", webp: "UklGR", jpeg: "/9j/" };

/** A line of the file, in squares from the picture's corner. A doorway is a door that stands open. */
export interface Barrier {
  kind: "wall" | "door" | "doorway" | "window";
  points: Point[];
}

export interface ImportedMap {
  layout: Layout;
  /** In squares. The picture may end in the middle of the last one. */
  size: Point;
  edges: Edge[];
  /** The same lines before they were snapped. */
  barriers: Barrier[];
  image: { type: string; base64: string } | null;
  lights: number;
  /** Doors and windows that came to no inner edge. */
  lostPortals: number;
}

/** The edges from one corner to another, each step taking the one nearer to the straight line. */
function edgesBetween(a: Point, b: Point): EdgeSpot[] {
  // Drawn in either direction, a wall comes to the same edges.
  const [from, to] = (a.x - b.x || a.y - b.y) < 0 ? [a, b] : [b, a];
  const width = to.x - from.x;
  const height = Math.abs(to.y - from.y);
  const down = Math.sign(to.y - from.y);
  const spots: EdgeSpot[] = [];
  let across = 0;
  let along = 0;
  while (across < width || along < height) {
    const x = from.x + across;
    const y = from.y + along * down;
    if ((2 * across + 1) * height <= (2 * along + 1) * width) {
      spots.push({ x, y: y - 1, side: "south" });
      across++;
    } else {
      spots.push({ x: x - 1, y: Math.min(y, y + down), side: "east" });
      along++;
    }
  }
  return spots;
}

/** The edge under the middle of a door that is too narrow to reach from one corner to another. */
function edgeUnder(a: Point, b: Point): EdgeSpot {
  const x = (a.x + b.x) / 2;
  const y = (a.y + b.y) / 2;
  const offGrid = (at: number) => Math.abs(at - Math.round(at));
  const isUpright = (Math.abs(a.y - b.y) - Math.abs(a.x - b.x) || offGrid(y) - offGrid(x)) > 0;
  return isUpright
    ? { x: Math.round(x) - 1, y: Math.floor(y), side: "east" }
    : { x: Math.floor(x), y: Math.round(y) - 1, side: "south" };
}

function imageIn(field: string): Checked<ImportedMap["image"]> {
  const base64 = field.replace(/^data:[^,]{0,100},|\s+/g, "");
  if (!base64) return accepted(null);
  const [type] = Object.entries(SIGNATURES).find(([, start]) => base64.startsWith(start)) ?? [];
  const digits = base64.replace(/==?$/, "");
  const isValid = digits.length % 4 !== 1 && !/[^A-Za-z0-9+/]/.test(digits);
  return type && isValid ? accepted({ type, base64: digits }) : refused(text("JINKEI.import.refusal.image"));
}

/** Reads a Universal VTT map as a block board, with its walls snapped to the grid. */
export function readUvtt(json: unknown): Checked<ImportedMap> {
  const read = v.safeParse(Uvtt, json, { abortEarly: true });
  if (!read.success) return refused(text("JINKEI.import.refusal.map", { path: pathOf(read.issues) }));
  const { resolution, line_of_sight, objects_line_of_sight, portals, lights } = read.output;
  const { map_origin: origin, map_size: size } = resolution;
  const columns = Math.ceil(size.x);
  const rows = Math.ceil(size.y);
  if (Math.min(size.x, size.y) < 1 || Math.max(columns, rows) > MAX_SIDE) {
    return refused(text("JINKEI.import.refusal.mapSize", { columns: size.x, rows: size.y, max: MAX_SIDE }));
  }
  const image = imageIn(read.output.image);
  if (!image.ok) return image;

  const lines = [
    ...[...line_of_sight, ...objects_line_of_sight].map((points) => ({ points, portal: false, window: false })),
    // Last, so that a portal replaces the wall on its edge.
    ...portals.map(({ bounds, closed }) => ({ points: bounds, portal: true, window: !closed })),
  ];
  const isInner = ({ x, y, side }: EdgeSpot) =>
    x >= 0 && y >= 0 && x < columns - Number(side === "east") && y < rows - Number(side === "south");
  const found = new Map<string, Edge>();
  const barriers: Barrier[] = [];
  let length = 0;
  let lostPortals = 0;
  for (const { points, portal, window } of lines) {
    const exact = points.map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }));
    const corners = exact.map(({ x, y }) => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 }));
    const type = portal && !window ? "door" : "wall";
    barriers.push({ kind: window ? "window" : type, points: exact });
    const style = { type, strength: window ? "fragile" : "soft", transparent: window } as const;
    const spots: EdgeSpot[] = [];
    for (const [index, to] of corners.entries()) {
      const from = corners[index - 1] ?? to;
      length += Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
      if (!(length <= MAX_WALL_LENGTH)) return refused(text("JINKEI.import.refusal.walls", { max: MAX_WALL_LENGTH }));
      for (const spot of edgesBetween(from, to)) spots.push(spot);
    }
    const [start] = exact;
    if (portal && start && !spots.length) spots.push(edgeUnder(start, exact.at(-1) ?? start));
    const inner = spots.filter(isInner);
    for (const spot of inner) {
      found.set(spotId(spot), { id: spotId(spot), ...spot, ...style, antiRenegade: false, open: false, kind: "" });
    }
    if (portal && !inner.length) lostPortals++;
  }
  const edges = [...found.values()];
  const blank = newLayout("block", { columns, rows, x: 0, y: 0 });
  const layout = { ...blank, maps: blank.maps.map((map) => ({ ...map, edges })) };
  return accepted({ layout, size, edges, barriers, image: image.value, lights: lights.length, lostPortals });
}

/** A portal that is not `closed` is a window in Dungeondraft, but an open door in Arkenforge. */
export function withOpenDoors(map: ImportedMap): ImportedMap {
  const door = { type: "door", strength: "soft", transparent: false, open: true } as const;
  const edges = map.edges.map((edge) => (edge.transparent ? { ...edge, ...door } : edge));
  const barriers = map.barriers.map((each): Barrier => (each.kind === "window" ? { ...each, kind: "doorway" } : each));
  return {
    ...map,
    edges,
    barriers,
    layout: { ...map.layout, maps: map.layout.maps.map((each) => ({ ...each, edges })) },
  };
}
