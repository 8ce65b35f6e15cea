import { text, type Text } from "../../basics/text";
import { mapsOf, type BoardKind, type BoardMap, type Layout } from "../common/layout";
import type { Setup } from "../common/setup";
import { BOARDS, descriptionOf } from "../registry";
import { newLayout, setupOf } from "./presets";
import { tidy } from "./tidy";

/** A board keeps every map that it can hold, or else the first map of its own kind. */
function carriedMaps(layout: Layout, kind: BoardKind): BoardMap[] {
  if (kind === layout.kind) return layout.maps;
  const { holds } = BOARDS[kind];
  const maps = holds ? mapsOf(layout, ...holds) : layout.maps.filter((map) => map.kind === kind).slice(0, 1);
  return maps.map((map) => descriptionOf(map).transfer?.(map, !!holds) ?? map);
}

/** The board that these choices make, with as much of the old one as still fits. */
export function setUp(layout: Layout | null, setup: Setup): Layout {
  const { ruleset, kind } = setup;
  const fresh = newLayout(kind, setup);
  if (!layout) return fresh;
  const carried = carriedMaps(layout, kind);
  if (!carried.length) return { ...fresh, squareKinds: layout.squareKinds, edgeKinds: layout.edgeKinds };

  const description = BOARDS[kind];
  const corner = setupOf({ ...layout, maps: carried });
  const maps = carried
    .map((map) => descriptionOf(map).shift(map, { x: setup.x - corner.x, y: setup.y - corner.y }))
    .map((map) => description.map?.reshape?.(map, setup) ?? map);
  return tidy({ ...layout, ruleset, kind, maps, paths: description.hasPaths ? layout.paths : [] });
}

/** How many there are of each thing that the GM has drawn, by its key under `JINKEI.setup.lost`. */
function countDrawn(layout: Layout, shared: boolean): Map<string, number> {
  // Cells are named before the paths that join them.
  const counts = new Map([
    ["cells", 0],
    ["paths", layout.paths.length],
  ]);
  for (const map of layout.maps) {
    for (const [key, count] of Object.entries(descriptionOf(map).count?.(map, shared) ?? {})) {
      counts.set(key, (counts.get(key) ?? 0) + count);
    }
  }
  return counts.set("kinds", layout.squareKinds.length + layout.edgeKinds.length);
}

/** The places that are gone. Tokens may be standing in them. */
function placesLost(before: Layout, after: Layout | null): number {
  const lost = before.maps.map((map) => {
    const next = after?.maps.find(({ id, kind }) => id === map.id && kind === map.kind);
    return descriptionOf(map).placesLost(map, next);
  });
  return lost.reduce((sum, count) => sum + count, 0);
}

/** What a change of size or kind would throw away. `after` is null for no board at all. */
export function dropped(before: Layout, after: Layout | null): Text[] {
  const { holds, map } = BOARDS[before.kind];
  const shared = !!holds && after?.kind === before.kind;
  const kept = after && countDrawn(after, shared);
  const lost = [...countDrawn(before, shared)].map(([key, count]) => ({ key, count: count - (kept?.get(key) ?? 0) }));
  return [{ key: map?.placesKey ?? "places", count: placesLost(before, after) }, ...lost]
    .filter(({ count }) => count > 0)
    .map(({ key, count }) => text(`JINKEI.setup.lost.${key}`, { count }));
}
