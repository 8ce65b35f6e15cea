import type { Point } from "../../../engine/boards/board";
import type { EdgeStyle } from "../../../engine/boards/editing/blocks";
import type { Box } from "../../../engine/boards/editing/geometry";
import type { Cell, Layout, PathTrait } from "../../../engine/boards/layout";
import { edgeMarks } from "./edges";
import { squareMarks } from "./grids";
import { COLOURS, frame, type Mark, wash } from "./marks";
import { cellShape, pathMarks } from "./sugoroku";

/** Each symbol by itself, for the legend and the palette. All are drawn to fit this box. */
export const SAMPLE_BOX: Box = { x: -115, y: -60, width: 230, height: 120 };

const ACROSS: [Point, Point] = [
  { x: -95, y: 0 },
  { x: 95, y: 0 },
];

export const PLAIN_WALL: EdgeStyle = {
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

export function squareSample(layout: Layout, kind: string, height = 0): Mark[] {
  const box = { x: -52, y: -52, width: 104, height: 104 };
  const unnamed = layout.squareKinds.map((each) => ({ ...each, name: "" }));
  const marks = squareMarks(box, { kind, height }, unnamed);
  const larger = marks.map((mark) => (mark.type === "label" ? { ...mark, size: 60 } : mark));
  return [wash(box, COLOURS.floor, 1), ...larger, frame(box, COLOURS.rule, 4)];
}
