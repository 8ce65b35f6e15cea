import { BLOCK_SQUARES, onePathAway } from "./areas";
import type { Atlas } from "./atlas";
import { BLOCK_METRES, BlockRegion } from "./block";
import type { BoardRules, RangeQuery, Volley } from "./board";
import { GridRegion } from "./grid";
import type { PlaceId } from "./layout";
import { NONE, STEP } from "./region";
import { measure } from "./search";
import { shadowsAt, type Shadows } from "./shadows";
import { stops } from "./shots";
import { BARRED_TO, PATH_METRES } from "./sugoroku";

/** Every place where someone could stand and be struck by one of these. */
export function exposedTo(atlas: Atlas, rules: BoardRules, volleys: Volley[]): PlaceId[] {
  const struck = new Uint8Array(atlas.count);
  for (const { from, range, blast } of volleys) {
    const stands = from.map((id) => atlas.indexOf(id)).filter((place) => place !== NONE);
    const centres = blast ? new Uint8Array(atlas.count) : struck;
    if (range.max > 0 || atlas.layout.maps.some(({ kind }) => kind === "ranks")) {
      aim(atlas, rules, stands, range, centres);
    } else if (!range.apart && range.min <= 0) for (const place of stands) centres[place] = 1;
    if (blast) spread(atlas, rules, blast, centres, struck);
  }
  const places: PlaceId[] = [];
  for (let index = 0; index < struck.length; index++) {
    const place = struck[index] && atlas.at(index);
    if (place && !place.filled) places.push(place.id);
  }
  return places;
}

/** Keeps the shortest first. */
function enqueue<T extends { metres: number }>(legs: T[], leg: T): void {
  legs.splice(legs.findLastIndex(({ metres }) => metres <= leg.metres) + 1, 0, leg);
}

/** Marks the places to which `Shots` would give a shot with no modifier, from one stand or another. */
function aim(atlas: Atlas, rules: BoardRules, stands: number[], range: RangeQuery, marked: Uint8Array): void {
  const { graph, regions } = atlas;
  const { min, max, apart, sightOnly, renegade, overhead } = range;
  const most = regions.map((region) => region.furthest(max));
  const least = regions.map((region) => (min > 0 ? region.nearest(min, rules) : 0));
  const limit = Math.max(...most, PATH_METRES);
  const gates = new Set(atlas.layout.paths.flatMap(({ from, to }) => [atlas.indexOf(from), atlas.indexOf(to)]));
  // No place lies further off on the canvas than the coarsest map would put it.
  const pixels = Math.max(...regions.map((each) => (each instanceof GridRegion ? each.map.size / each.side : 0)));
  const unmarked = new Map<Shadows, number[][]>();
  const tooClose = new Set<number>();
  const found: number[] = [];
  let nearest: Int32Array | undefined;

  /** A course has got so far. Only the shortest counts against a minimum range, so nothing is marked yet. */
  const arrive = (stand: number, place: number, metres: number, byPath: boolean) => {
    const region = graph.region[place] ?? 0;
    const engaged = metres === 0 && atlas.at(place).engagement === atlas.at(stand).engagement;
    if (engaged ? apart || min > 0 : metres < (least[region] ?? 0)) tooClose.add(place);
    else if (engaged || (max > 0 && (metres <= (most[region] ?? 0) || (byPath && metres <= PATH_METRES)))) {
      found.push(place);
    }
  };

  for (const stand of stands) {
    const legs = [{ place: stand, metres: 0, turns: true }];
    const travelled = new Set<number>();
    for (let leg = legs.shift(); leg; leg = legs.shift()) {
      // One straight line never follows another.
      const { place: from, metres, turns } = leg;
      if (travelled.has(from)) continue;
      travelled.add(from);
      if (turns) arrive(stand, from, metres, metres > 0);
      const [field, region] = [atlas.fieldOf(from), atlas.regionOf(from)];
      const inCell = field.map.kind === "sugoroku";
      for (const step of (inCell || gates.has(from)) && metres + PATH_METRES <= limit ? graph.stepsFrom(from) : []) {
        if (!graph.has(step, STEP.path) || graph.has(step, BARRED_TO[range.passage])) continue;
        if (!travelled.has(graph.end(step)))
          enqueue(legs, { place: graph.end(step), metres: metres + PATH_METRES, turns: true });
      }
      if (inCell || !turns) continue;

      const key = `${sightOnly}${renegade}${overhead}`;
      const shadows = shadowsAt(atlas, from, key, (each) => stops(each, range) && !(overhead && each.low));
      const rows = unmarked.get(shadows) ?? shadows.rows.map((row) => row.slice());
      unmarked.set(shadows, rows);
      const slack = atlas.nests.length ? 2 : 0;
      const span = field instanceof GridRegion ? ((limit - metres) * pixels) / field.map.size + slack : Infinity;
      let across: Int32Array | undefined;
      shadows.cast(from, rows, span, (place) => {
        const gate = gates.size > 0 && gates.has(place);
        if (marked[place] && !gate) return true;
        let away = 0;
        if (graph.region[place] === graph.region[from]) away = region.metres(from, place) ?? 0;
        else if (min <= 0 && max === Infinity && !gate) away = BLOCK_METRES;
        // From one map to another it takes a search, so one from all the stands first rules out what it can.
        else if (!metres && (nearest ??= measure(atlas, stands, limit).costs)[place] === NONE) return false;
        else away = (across ??= measure(atlas, [from], limit).costs)[place] ?? NONE;
        if (away === NONE) return false;
        arrive(stand, place, metres + away, false);
        if (gate) enqueue(legs, { place, metres: metres + away, turns: false });
        return false;
      });
    }
    for (const place of found) if (!tooClose.size || !tooClose.has(place)) marked[place] = 1;
    found.length = 0;
    if (tooClose.size) tooClose.clear();
  }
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
      if (centres[place] && (struck[place] = 1) && !atlas.at(place).filled) starts.push(place);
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
