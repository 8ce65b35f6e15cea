import { cellsOf } from "../../../engine/boards/common/paint";
import type { HexLayout } from "../../../engine/boards/common/setup";
import type { Paintable } from "../../../engine/boards/editing/terrain";
import { brushed } from "../../../engine/boards/editing/terrain-brush";
import { hexGeometry } from "../../../engine/boards/hex/geometry";
import { COLOURS, type Mark } from "./marks";
import { blank } from "./samples";
import { spotsOf } from "./terrain";

export function spreadSample({ map, paintwork }: Paintable, spread: number): Mark[] {
  const small = { ...map, x: 0, y: 0, size: 23, columns: 5, rows: 5 };
  const { x, y } = paintwork.tiling(small).centreOf({ x: 2, y: 2 });
  const centred = { map: { ...small, x: -x, y: -y }, paintwork };
  const spots = brushed(centred, [{ x: 0, y: 0 }], spread).map(spotsOf(centred));
  return spots.flatMap((spot) => blank(spot, COLOURS.shade));
}

/** Three lines of hexes, with the shifted ones tinted. */
export function layoutSample(layout: HexLayout): Mark[] {
  const size = 32;
  const columns = 3;
  const rows = 3;
  const { width, height } = hexGeometry({ layout, size, x: 0, y: 0 }).extent(columns, rows);
  const { flat, corners, centreOf } = hexGeometry({ layout, size, x: -width / 2, y: -height / 2 });
  return cellsOf({ columns, rows }).flatMap((cell) => {
    const shifted = (flat ? cell.x : cell.y) % 2 === Number(layout.startsWith("odd"));
    return blank({ centre: centreOf(cell), size, corners }, shifted ? COLOURS.shade : COLOURS.floor);
  });
}
