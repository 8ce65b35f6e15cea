import {
  addRoom,
  changeBlock,
  edgesAlong,
  removeEdges,
  setEdges,
  squaresAlong,
  squaresBetween,
  type EdgeStyle,
} from "../block/editing";
import type { BlockMap } from "../block/map";
import { spotId } from "../block/square-ids";
import { paintSquares } from "../block/squares";
import type { Point } from "../common/board";
import { distance, farCorner, filledIn, gridBox, onGrid } from "../common/geometry";
import type { Tool } from "../common/kind";
import type { Layout } from "../common/layout";
import type { EdgeType } from "../metric/obstacles";
import { addCell, changeCell, join, onLattice, removeCell, removePath } from "../sugoroku/editing";
import { cellsOf, findCell } from "../sugoroku/map";
import { liftTrait, setTraits } from "../sugoroku/path-traits";
import type { Brush, Stroke } from "./brush";
import { addBlockMap, addSquareMap, moveMap, removeMap, resizeMap } from "./maps";
import { blockAt, gridsOf, holdsMaps, SYMBOL_RADIUS, symbolsOf, type GridMap, type Target } from "./pick";
import { cellAt, gridAt, nearAnEdge, pathAt, placeAt, targetAt } from "./pointing";
import { paintableOf } from "./terrain";
import { paintTerrain } from "./terrain-brush";

type Use = (layout: Layout, brush: Brush, stroke: Stroke) => Layout;

export const HANDLE_RADIUS = 30;

const isClick = (stroke: Stroke): boolean => stroke.trail.length === 1;

export function edgeStyle({ strength, transparent, antiRenegade, edgeKind }: Brush, type: EdgeType): EdgeStyle {
  return { type, strength, transparent, antiRenegade, open: false, kind: edgeKind };
}

/** The map whose resizing handle is under a point. */
function handleAt(layout: Layout, point: Point): GridMap | undefined {
  const maps = holdsMaps(layout) ? gridsOf(layout) : [];
  return maps.findLast((map) => distance(farCorner(gridBox(map)), point) <= HANDLE_RADIUS);
}

export function remove(layout: Layout, target: Target): Layout {
  switch (target.type) {
    case "cell":
      return removeCell(layout, target.id);
    case "path":
      return removePath(layout, target.id);
    case "map":
      return removeMap(layout, target.id);
    case "edge":
      return changeBlock(layout, target.map, (map) => removeEdges(map, [target.id]));
    case "square":
      return changeBlock(layout, target.map, (map) => paintSquares(map, [target], { kind: "open", height: 0 }));
  }
}

/** A tool that works on the block map where the stroke began, or failing that where it ended. */
function onBlock(change: (map: BlockMap, brush: Brush, stroke: Stroke) => BlockMap): Use {
  return (layout, brush, stroke) => {
    const map = blockAt(layout, stroke.from) ?? blockAt(layout, stroke.to);
    return map ? changeBlock(layout, map.id, () => change(map, brush, stroke)) : layout;
  };
}

const cell: Use = (layout, brush, stroke) => {
  const from = cellAt(layout, stroke.from);
  if (from && isClick(stroke)) return changeCell(layout, from, { kind: brush.cell });
  const under = from ? placeAt(layout, stroke.to) : (cellAt(layout, stroke.to) ?? cellAt(layout, onLattice(stroke.to)));
  const placed = under ? layout : addCell(layout, stroke.id, brush.cell, stroke.to);
  const to = under ?? cellsOf(placed).find(({ cell }) => cell.id === stroke.id)?.id;
  return from && to ? join(placed, { id: stroke.id, from, to, traits: brush.traits }) : placed;
};

const path: Use = (layout, { traits }, stroke) => {
  const under = isClick(stroke) && !cellAt(layout, stroke.from) && pathAt(layout, stroke.from);
  if (under) return setTraits(layout, under.id, traits);
  const from = placeAt(layout, stroke.from);
  const to = placeAt(layout, stroke.to);
  return from && to ? join(layout, { id: stroke.id, from, to, traits }) : layout;
};

const reveal: Use = (layout, _brush, { to }) => {
  const symbol = symbolsOf(layout).find(({ at }) => distance(at, to) <= SYMBOL_RADIUS);
  return symbol ? liftTrait(layout, symbol.path, symbol.trait) : layout;
};

const select: Use = (layout, _brush, stroke) => {
  if (isClick(stroke)) return layout;
  const by = { x: stroke.to.x - stroke.from.x, y: stroke.to.y - stroke.from.y };
  const id = cellAt(layout, stroke.from);
  const held = id && findCell(layout, id);
  if (held) return changeCell(layout, id, onLattice({ x: held.x + by.x, y: held.y + by.y }));
  const resized = handleAt(layout, stroke.from);
  if (resized) {
    const { x, y } = onGrid(resized, stroke.to);
    return resizeMap(layout, resized.id, x, y);
  }
  const map = holdsMaps(layout) && gridAt(layout, stroke.from);
  return map ? moveMap(layout, map.id, by) : layout;
};

/** Where the stroke begins decides what it rubs out, so that clearing a floor spares its walls. */
const erase: Use = (layout, brush, stroke) => {
  if (paintableOf(layout)) return paintTerrain(layout, brush, stroke);
  const first = targetAt(layout, stroke.from);
  const map = blockAt(layout, stroke.from);
  if (map && first?.type !== "cell" && first?.type !== "path") {
    const rub = nearAnEdge(map, stroke.from)
      ? removeEdges(map, edgesAlong(map, stroke.trail).map(spotId))
      : paintSquares(map, squaresAlong(map, stroke.trail), { kind: "open", height: 0 });
    return changeBlock(layout, map.id, () => rub);
  }
  return filledIn(stroke.trail, 20)
    .flatMap((point) => targetAt(layout, point) ?? [])
    .filter(({ type }) => type === "cell" || type === "path")
    .reduce(remove, layout);
};

const USES: Record<Tool, Use> = {
  select,
  cell,
  path,
  reveal,
  erase,
  terrain: paintTerrain,
  squareMap: (layout, _brush, stroke) => (isClick(stroke) ? layout : addSquareMap(layout, stroke)),
  blockMap: (layout, brush, stroke) =>
    isClick(stroke) ? layout : addBlockMap(layout, stroke, edgeStyle(brush, "wall")),
  room: onBlock((map, brush, { from, to }) => addRoom(map, squaresBetween(map, from, to), edgeStyle(brush, "wall"))),
  wall: onBlock((map, brush, { trail }) => setEdges(map, edgesAlong(map, trail), edgeStyle(brush, "wall"))),
  gate: onBlock((map, brush, { trail }) => setEdges(map, edgesAlong(map, trail), edgeStyle(brush, brush.gate))),
  paint: onBlock((map, brush, { trail }) => paintSquares(map, squaresAlong(map, trail), { kind: brush.square })),
  height: onBlock((map, { height }, { trail }) => paintSquares(map, squaresAlong(map, trail), { height })),
};

/** The board after one stroke. The ghost under the cursor is this same answer, before it is kept. */
export const draw: Use = (layout, brush, stroke) => USES[brush.tool](layout, brush, stroke);
