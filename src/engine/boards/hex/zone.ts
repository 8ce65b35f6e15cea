import type { PlaceId } from "../common/layout";
import type { HexBoard } from "./board";
import { foesOn, type Figure, type Foe } from "./figures";
import { frameOf } from "./frame";

export const hinders = ({ figure }: Foe): boolean => figure.hinders;

/** 移動妨害: the hexes on and next to each enemy that hinders. */
export function zoneOf(board: HexBoard, figures: readonly Figure[]): PlaceId[] {
  const frame = frameOf(board);
  const zone = frame.cells();
  for (const { hex } of foesOn(board, figures).filter(hinders)) for (const cell of frame.around(hex)) zone.add(cell);
  return zone.pick(frame.places).map(({ id }) => id);
}
