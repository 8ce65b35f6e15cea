import type { Point } from "../common/board";
import { centreOf, gridBox, inBox } from "../common/geometry";
import { mapsOf, type Layout } from "../common/layout";
import type { SquareMap } from "../square/map";
import type { GridMap } from "./pick";

export function hostAt(layout: Layout, point: Point): SquareMap | undefined {
  return mapsOf(layout, "square").findLast((map) => inBox(gridBox(map), point));
}

/** The square map that a block map sits in. */
export const hostOf = (layout: Layout, map: GridMap): SquareMap | undefined =>
  map.kind === "block" ? hostAt(layout, centreOf(gridBox(map))) : undefined;
