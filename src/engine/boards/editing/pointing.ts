import { nearestEdge } from "../block/editing";
import { edgeId, type BlockMap } from "../block/map";
import type { Point } from "../common/board";
import { distance, distanceToLine, gridBox, inBox, squareAt } from "../common/geometry";
import { squareId, type Layout, type Path, type PlaceId } from "../common/layout";
import { cellsOf } from "../sugoroku/map";
import { type Target, type GridMap, gridsOf, holdsMaps, blockAt, pathEnds } from "./pick";

const PATH_GRIP = 24;
/** How near the pointer must be to an edge, in squares. */
const EDGE_GRIP = 0.2;

export function cellAt(layout: Layout, point: Point): PlaceId | undefined {
  return cellsOf(layout).findLast(({ cell }) => distance(cell, point) <= cell.radius)?.id;
}

export function gridAt(layout: Layout, point: Point): GridMap | undefined {
  return blockAt(layout, point, 0) ?? gridsOf(layout).findLast((map) => inBox(gridBox(map), point));
}

export function placeAt(layout: Layout, point: Point): PlaceId | undefined {
  const map = gridAt(layout, point);
  const square = map && squareAt(map, point);
  return cellAt(layout, point) ?? (map && square && squareId(map, square.x, square.y));
}

export function pathAt(layout: Layout, point: Point): Path | undefined {
  return layout.paths.findLast((path) => {
    const ends = pathEnds(layout, path);
    return ends && distanceToLine(point, ...ends) <= PATH_GRIP;
  });
}

export const nearAnEdge = (map: BlockMap, point: Point): boolean => nearestEdge(map, point).away <= EDGE_GRIP;

/** The topmost thing under a point. Only a mixed board offers its maps. */
export function targetAt(layout: Layout, point: Point): Target | undefined {
  const cell = cellAt(layout, point);
  if (cell) return { type: "cell", id: cell };
  const path = pathAt(layout, point);
  if (path) return { type: "path", id: path.id };

  const block = blockAt(layout, point, EDGE_GRIP);
  if (block) {
    const { x, y, side } = nearestEdge(block, point).spot;
    const id = edgeId(x, y, side);
    if (nearAnEdge(block, point) && block.edges.some((edge) => edge.id === id)) {
      return { type: "edge", map: block.id, id };
    }
    const square = squareAt(block, point);
    const painted = block.squares.some((each) => each.x === square?.x && each.y === square.y);
    if (square && (painted || !holdsMaps(layout))) return { type: "square", map: block.id, ...square };
  }
  const map = holdsMaps(layout) ? gridAt(layout, point) : undefined;
  return map && { type: "map", id: map.id };
}
