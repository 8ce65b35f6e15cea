import { text } from "../../../engine/basics/text";
import type { EdgeStyle } from "../../../engine/boards/block/editing";
import type { Point } from "../../../engine/boards/common/board";
import type { Box } from "../../../engine/boards/common/geometry";
import type { Layout, PathTrait } from "../../../engine/boards/common/layout";
import type { Terrain } from "../../../engine/boards/common/paint";
import { terrainOf, type Paintable } from "../../../engine/boards/editing/terrain";
import type { Cell } from "../../../engine/boards/sugoroku/map";
import { cellShape, pathMarks } from "./cells";
import type { LegendEntry } from "./description";
import { edgeMarks } from "./edges";
import { squareMarks } from "./grids";
import { COLOURS, fillBox, FLOOR, frame, line, type Mark } from "./marks";
import { fillPolygon, outlineOf, terrainMarks, type Spot, type TerrainPatterns } from "./terrain";

/** Each symbol by itself, for the legend and the palette. All are drawn to fit this box. */
export const SAMPLE_BOX: Box = { x: -115, y: -60, width: 230, height: 120 };

const ACROSS: [Point, Point] = [
  { x: -95, y: 0 },
  { x: 95, y: 0 },
];

const PLAIN_WALL: EdgeStyle = {
  type: "wall",
  strength: "soft",
  transparent: false,
  antiRenegade: false,
  open: false,
  kind: "",
};

export function cellSample(kind: Cell["kind"], { joinsAll = false, grounded = false } = {}): Mark[] {
  return cellShape({ kind, x: 0, y: grounded ? -14 : 0, radius: joinsAll ? 22 : 48, joinsAll, grounded });
}

export const pathSample = (traits: PathTrait[]): Mark[] => pathMarks(ACROSS, traits);

export function edgeSample(layout: Layout, style: Partial<EdgeStyle>): Mark[] {
  // An open door swings to one side, and needs the room.
  const y = style.open ? -42 : 0;
  return edgeMarks(
    [
      { ...ACROSS[0], y },
      { ...ACROSS[1], y },
    ],
    { ...PLAIN_WALL, ...style },
    layout.edgeKinds,
  );
}

export function squareSample(layout: Layout, kind: string, height = 0, side = 104): Mark[] {
  const box = { x: -side / 2, y: -side / 2, width: side, height: side };
  const unnamed = layout.squareKinds.map((each) => ({ ...each, name: "" }));
  const marks = squareMarks(box, { kind, height }, unnamed);
  const larger = marks.map((mark) => (mark.type === "label" ? { ...mark, size: 60 } : mark));
  return [fillBox(box, COLOURS.floor, 1), ...larger, frame(box, COLOURS.rule, 4)];
}

export function blank(spot: Spot, colour = COLOURS.floor): Mark[] {
  const corners = outlineOf(spot);
  return [fillPolygon(corners, colour, 1), line([...corners, ...corners.slice(0, 2)], COLOURS.muted, 3, FLOOR)];
}

/** One place of a painted map, bare or with a terrain. */
export function terrainSample({ map, paintwork }: Paintable, patterns: TerrainPatterns, terrain?: Terrain): Mark[] {
  const size = 100;
  const spot = { centre: { x: 0, y: 0 }, size, corners: paintwork.tiling({ ...map, size }).corners };
  return [...blank(spot), ...(terrain ? terrainMarks(patterns, terrain, spot) : [])];
}

/** The legend's entry for each terrain that has been painted. */
export function terrainEntries(paintable: Paintable, patterns: TerrainPatterns): LegendEntry[] {
  return terrainOf(paintable)
    .filter(([, keys]) => keys.length)
    .map(([terrain]) => ({
      name: text(`JINKEI.terrain.${terrain}`),
      marks: terrainSample(paintable, patterns, terrain),
    }));
}
