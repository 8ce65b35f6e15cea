import { edgeEnds } from "../../../engine/boards/block/edges";
import type { Point } from "../../../engine/boards/common/board";
import { centreOf, farCorner, gridBox, squareBox } from "../../../engine/boards/common/geometry";
import { cellId, type Layout } from "../../../engine/boards/common/layout";
import type { Brush, Stroke } from "../../../engine/boards/editing/brush";
import { diff, type Change } from "../../../engine/boards/editing/patch";
import {
  anchorOf,
  findBlock,
  findGrid,
  gridsOf,
  holdsMaps,
  pathEnds,
  type Target,
} from "../../../engine/boards/editing/pick";
import { placeAt, targetAt } from "../../../engine/boards/editing/pointing";
import { draw, HANDLE_RADIUS } from "../../../engine/boards/editing/strokes";
import { paintableOf, type Paintable } from "../../../engine/boards/editing/terrain";
import { brushed } from "../../../engine/boards/editing/terrain-brush";
import { findCell } from "../../../engine/boards/sugoroku/map";
import { cellShape, joinMarks, pathMarks } from "../board-picture/cells";
import { edgeMarks } from "../board-picture/edges";
import { squareMarks } from "../board-picture/grids";
import { COLOURS, disc, FLOOR, frame, line, plate, ring, fillBox, type Mark } from "../board-picture/marks";
import { PICTURES } from "../board-picture/registry";
import { fillPolygon, outlineOf, spotsOf, terrainMarks, type TerrainPatterns } from "../board-picture/terrain";

const AMBER = "#f0a818";

/** A glow over one thing. */
export function highlight(layout: Layout, target: Target | undefined, colour = AMBER): Mark[] {
  const band = (ends: Point[] | undefined): Mark[] => (ends ? [line(ends, colour, 40, FLOOR, 0.6)] : []);
  if (!target) return [];
  if (target.type === "cell") {
    const cell = findCell(layout, target.id);
    return cell ? [disc(cell, cell.radius + 14, colour, FLOOR, 0.5)] : [];
  }
  if (target.type === "path") {
    const path = layout.paths.find(({ id }) => id === target.id);
    return band(path && pathEnds(layout, path));
  }
  if (target.type === "edge") {
    const block = findBlock(layout, target.map);
    const edge = block?.edges.find(({ id }) => id === target.id);
    return band(block && edge && edgeEnds(block, edge));
  }
  const map = findGrid(layout, target.type === "map" ? target.id : target.map);
  if (!map) return [];
  if (target.type === "map") return [frame(gridBox(map), colour, 16, 0, FLOOR)];
  return [fillBox(squareBox(map, target), colour, 0.5)];
}

function targetOf(change: Change): Target | undefined {
  const { type, map, before } = change;
  if (type === "cell") {
    const cell = change.after ?? before;
    return cell && { type, id: cellId({ id: map }, cell) };
  }
  if (type === "square") {
    const square = change.after ?? before;
    return square && { type, map, x: square.x, y: square.y };
  }
  if (type !== "edge" && type !== "path" && type !== "map") return undefined;
  const item = change.after ?? before;
  return item && (type === "edge" ? { type, map, id: item.id } : { type, id: item.id });
}

function changeMarks(before: Layout, after: Layout, change: Change): Mark[] {
  const { type, after: item } = change;
  if (!item) return highlight(before, targetOf(change), COLOURS.red);
  const glow = highlight(after, targetOf(change));
  if (type === "path") return [...glow, ...joinMarks(after, item)];
  if (type === "cell") {
    const id = cellId({ id: change.map }, item);
    const paths = after.paths.filter(({ from, to }) => from === id || to === id);
    return [...glow, ...cellShape(item), ...paths.flatMap((path) => joinMarks(after, path))];
  }
  if (type === "map" && "columns" in item) {
    const box = gridBox(item);
    return [...glow, fillBox(box, AMBER, 0.25), ...plate(`${item.columns} × ${item.rows}`, centreOf(box), 56, 400)];
  }
  const map = findBlock(after, change.map);
  if (!map) return [];
  if (type === "edge") return [...glow, ...edgeMarks(edgeEnds(map, item), item, after.edgeKinds)];
  return type === "square" ? squareMarks(squareBox(map, item), item, after.squareKinds) : [];
}

/** A path that has left one place and not yet found another. */
function unfinishedPath(layout: Layout, brush: Brush, { from, to, trail }: Stroke): Mark[] {
  const id = placeAt(layout, from);
  const start = id && anchorOf(layout, id);
  if (!start) return [];
  const glow = disc(start, Math.max(start.rim, 36) + 14, AMBER, FLOOR, 0.5);
  return trail.length > 1 && placeAt(layout, to) !== id ? [glow, ...pathMarks([start, to], brush.traits)] : [glow];
}

function brushMarks(
  paintable: Paintable,
  patterns: TerrainPatterns,
  { tool, terrain, spread }: Brush,
  { trail }: Stroke,
): Mark[] {
  return brushed(paintable, trail, spread)
    .map(spotsOf(paintable))
    .flatMap((spot) =>
      tool === "erase"
        ? [fillPolygon(outlineOf(spot), COLOURS.red, 0.5)]
        : [fillPolygon(outlineOf(spot), AMBER, 0.6), ...terrainMarks(patterns, terrain, spot)],
    );
}

/** What the stroke would do if the button were let go now. */
export function ghostOf(layout: Layout, brush: Brush, stroke: Stroke): Mark[] {
  const paintable = paintableOf(layout);
  if (paintable) return brushMarks(paintable, PICTURES[layout.kind].terrains ?? {}, brush, stroke);
  const after = draw(layout, brush, stroke);
  const marks = diff(layout, after).flatMap((change) => changeMarks(layout, after, change));
  if (marks.length) return marks;
  if (brush.tool === "path" || brush.tool === "cell") return unfinishedPath(layout, brush, stroke);
  if (brush.tool === "select") return highlight(layout, targetAt(layout, stroke.to));
  return brush.tool === "reveal" || brush.tool === "erase" ? [] : [ring(stroke.to, 16, AMBER, 8)];
}

/** The corners by which the maps of a mixed board are resized. */
export function handles(layout: Layout): Mark[] {
  const corners = holdsMaps(layout) ? gridsOf(layout).map((map) => farCorner(gridBox(map))) : [];
  return corners.flatMap((at) => [disc(at, HANDLE_RADIUS - 6, AMBER), ring(at, HANDLE_RADIUS - 6, COLOURS.ink, 5)]);
}
