import type { Atlas } from "./atlas";
import { BLOCK_METRES, BlockRegion } from "./block";
import type { Area, AreaQuery, BoardRules, Covered } from "./board";
import { readLine } from "./lines";
import type { Barrier, Obstacle } from "./obstacles";
import { NONE, STEP } from "./region";
import { measure } from "./search";
import { shadowsAt } from "./shadows";
import { BARRED_TO } from "./sugoroku";

/** How many squares from its centre each area reaches on a block map. */
export const BLOCK_SQUARES = { small: 0, area: 1, scene: 3 };

const NO_WALLS: Covered["walls"] = [];

/** What is left of the damage at the centre once it has passed the walls on its way. */
export function damageAt(covered: Covered, damage: number): number {
  return Math.max(0, damage - covered.walls.reduce((sum, wall) => sum + wall.armour, 0));
}

export function areaOf(atlas: Atlas, rules: BoardRules, query: AreaQuery): Area {
  const centre = atlas.indexOf(query.centre);
  const reached: number[] = [];
  const covered: Covered[] = [];
  const places = centre === NONE ? [] : spread(atlas, rules, query, centre);
  const isOpen = openFrom(atlas, centre, places.length);
  const beyond = onePathAway(atlas, query, centre);
  const seen = new Uint8Array(atlas.count);
  const cover = (place: number, walls: Covered["walls"] | null) => {
    if (!walls || seen[place]) return;
    seen[place] = 1;
    reached.push(place);
    covered.push({ place: atlas.idOf(place), walls });
  };
  for (const place of places) {
    cover(place, isOpen(place) || beyond.includes(place) ? NO_WALLS : wallsBetween(atlas, query, centre, place));
  }
  for (const place of beyond) cover(place, NO_WALLS);

  return {
    covered,
    covers: (id) => !!seen[atlas.indexOf(id)],
    breaks(damage) {
      // Only an edge that some step crosses is looked at, which is why a lone map's border never breaks.
      const { graph } = atlas;
      const broken = new Set<Barrier>();
      const { offsets, bits } = graph;
      covered.forEach((each, at) => {
        const place = reached[at] ?? 0;
        for (let step = (offsets[place + 1] ?? 0) - 1, first = offsets[place] ?? 0; step >= first; step--) {
          if (!((bits[step] ?? 0) & STEP.barrier)) continue;
          const barrier = graph.barriers.get(step);
          if (!barrier?.rules.breakingPoint || (barrier.antiRenegade && query.renegade)) continue;
          if (damageAt(each, damage) >= barrier.rules.breakingPoint) broken.add(barrier);
        }
      });
      return [...broken].map((barrier) => barrier.ref);
    },
  };
}

/** The places that the area would cover if there were no walls, by the rule of the map that holds its centre. */
function spread(atlas: Atlas, rules: BoardRules, { kind }: AreaQuery, centre: number): Int32Array | number[] {
  const region = atlas.regionOf(centre);
  if (region instanceof BlockRegion) {
    const near = measure(atlas, [centre], BLOCK_SQUARES[kind] * BLOCK_METRES).places;
    return kind === "area" ? [...near, ...region.blockOf(centre)] : near;
  }
  // One engagement is all that lies 0 m away: on ranks, both fronts.
  return measure(atlas, [centre], kind === "scene" ? rules.sceneMetres || Infinity : 0).places;
}

/** 対象：シーン: 指定したセルから1パス以内のセルも対象に含められる */
export function onePathAway(
  { graph }: Atlas,
  { kind, passage }: Pick<AreaQuery, "kind" | "passage">,
  centre: number,
): number[] {
  if (kind !== "scene" || !graph.hasPaths) return [];
  return graph
    .stepsFrom(centre)
    .filter((step) => graph.has(step, STEP.path) && !graph.has(step, BARRED_TO[passage] | STEP.filled))
    .map((step) => graph.end(step));
}

/** Past so many places, one sweep is quicker than a line to each. */
const MANY = 100;

/** Whether it is known that nothing at all lies between the centre and a place. */
function openFrom(atlas: Atlas, centre: number, count: number): (place: number) => boolean {
  if (!atlas.blockRegions.length) return () => true;
  if (count < MANY) return () => false;
  const open = new Uint8Array(atlas.count);
  const shadows = shadowsAt(atlas, centre, "blast", () => true);
  shadows.cast(centre, shadows.rows, Infinity, (place) => (open[place] = 1));
  return (place) => !!open[place];
}

/** Null if something stops the blast outright. */
function wallsBetween(atlas: Atlas, query: AreaQuery, centre: number, place: number): Covered["walls"] | null {
  const armourOf = ({ rules, antiRenegade }: Obstacle) => {
    if (rules.armour === Infinity || (antiRenegade && query.renegade)) return Infinity;
    return query.ignoresArmour ? 0 : rules.armour;
  };
  const total = (side: readonly Obstacle[]) => side.reduce((sum, each) => sum + armourOf(each), 0);
  const walls: Covered["walls"] = [];
  const isPassed = readLine(atlas, centre, place, (sides) => {
    for (const each of sides.reduce((a, b) => (total(b) < total(a) ? b : a))) {
      const armour = armourOf(each);
      if (armour === Infinity) return false;
      if (armour > 0) walls.push({ label: each.label, armour });
    }
    return true;
  });
  return isPassed ? walls : null;
}
