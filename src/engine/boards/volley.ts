import { Aim } from "./aim";
import { BLOCK_SQUARES, onePathAway } from "./areas";
import type { Atlas } from "./atlas";
import { BLOCK_METRES, BlockRegion } from "./block";
import type { BoardRules, Volley } from "./board";
import type { PlaceId } from "./layout";
import { NONE, STEP } from "./region";
import { measure } from "./search";

/** Every place where someone could stand and be struck by one of these. */
export function exposedTo(atlas: Atlas, rules: BoardRules, volleys: Volley[]): PlaceId[] {
  const struck = new Uint8Array(atlas.count);
  const indexes = new Map<Volley["from"], number[]>();
  // Areas go first, since they leave the least for the others to look at.
  for (const { from, range, blast } of volleys.toSorted((a, b) => Number(!a.blast) - Number(!b.blast))) {
    const stands = indexes.get(from) ?? from.map((id) => atlas.indexOf(id)).filter((place) => place !== NONE);
    indexes.set(from, stands);
    const centres = blast ? new Uint8Array(atlas.count) : struck;
    if (range.max > 0 || atlas.layout.maps.some(({ kind }) => kind === "ranks")) {
      new Aim(atlas, rules, range, centres).from(stands);
    } else if (!range.apart && range.min <= 0) for (const place of stands) centres[place] = 1;
    if (blast) spread(atlas, rules, blast, centres, struck);
  }
  const { open } = atlas;
  const places: PlaceId[] = [];
  for (let index = Math.max(0, struck.indexOf(1)), last = struck.lastIndexOf(1); index <= last; index++) {
    const id = struck[index] && open[index];
    if (id) places.push(id);
  }
  return places;
}

/** Marks what an area covers from these centres. It is taken to go round what would stop it, but never through. */
function spread(
  atlas: Atlas,
  rules: BoardRules,
  blast: NonNullable<Volley["blast"]>,
  centres: Uint8Array,
  struck: Uint8Array,
): void {
  const { kind, renegade } = blast;
  const stopped = STEP.absolute | (renegade ? STEP.antiRenegade : 0);
  for (const region of atlas.regions) {
    const starts: number[] = [];
    for (let place = region.first; place < region.first + region.count; place++) {
      if (centres[place] && (struck[place] = 1)) starts.push(place);
    }
    const block = region instanceof BlockRegion;
    const metres = block ? BLOCK_SQUARES[kind] * BLOCK_METRES : kind === "scene" ? rules.sceneMetres || Infinity : 0;
    if (!starts.length) continue;
    for (const place of measure(atlas, starts, metres, stopped).places) struck[place] = 1;
    if (block && kind === "area") {
      for (const squares of new Set(starts.map((place) => region.blockOf(place)))) {
        for (const place of squares) struck[place] = 1;
      }
    }
    for (const start of starts) for (const place of onePathAway(atlas, blast, start)) struck[place] = 1;
  }
}
