import type { Layout } from "../common/layout";
import { descriptionOf } from "../registry";
import { anchorOf } from "./pick";

/** Drops what an edit has left behind: whatever lies off its map, kinds that are gone, and paths to nowhere. */
export function tidy(layout: Layout): Layout {
  const maps = layout.maps.map((map) => descriptionOf(map).tidy?.(map, layout) ?? map);
  const paths = layout.paths.filter(({ from, to }) => anchorOf(layout, from) && anchorOf(layout, to));
  return { ...layout, maps, paths };
}
