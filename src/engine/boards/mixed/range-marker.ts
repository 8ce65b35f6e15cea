import type { BoardRules, RangeQuery } from "../metric/board";
import { GridRegion } from "../metric/grid-region";
import type { Obstacle } from "../metric/obstacles";
import { NONE, STEP, type Region } from "../metric/region";
import { BARRED_TO, PATH_METRES } from "../sugoroku/region";
import { markSeen } from "./many-lines";
import type { PlaceIndex } from "./place-index";
import { measure } from "./search";
import { shadowcasterAt, type Shadowcaster } from "./shadowcaster";
import { gatesMet, stops } from "./shots";
import { leftAfter, Trails, type Trail } from "./trails";

/** Marks the places to which `Shots` would give a shot with no modifier, from one stand or another. */
export class RangeMarker {
  private readonly most: number[];
  private readonly least: number[];
  /** The squares that a path reaches. */
  private readonly gates: ReadonlySet<number>;
  private distances?: { from: number; costs: Int32Array };
  /** The shortest course after which a gate has been looked out from. */
  private readonly looked = new Map<number, number>();

  constructor(
    private readonly placeIndex: PlaceIndex,
    rules: BoardRules,
    private readonly range: RangeQuery,
    private readonly marked: Uint8Array,
  ) {
    this.most = placeIndex.regions.map((region) => region.furthest(range.max));
    this.least = placeIndex.regions.map((region) => (range.min > 0 ? region.nearest(range.min, rules) : 0));
    this.gates = placeIndex.pathEnds;
  }

  from(stands: number[]): void {
    const { placeIndex, marked } = this;
    const winding = new Set(
      placeIndex.graph.hasPaths ? stands.filter((stand) => placeIndex.regionOf(stand).byPathsOnly) : [],
    );
    for (const stand of stands) if (this.verdict(stand, stand, 0) > 0) marked[stand] = 1;
    for (const field of placeIndex.regions.filter(({ byPathsOnly }) => !byPathsOnly)) {
      const eyes = stands.filter((stand) => placeIndex.fieldOf(stand) === field);
      if (!eyes.length) continue;
      const shadowcaster = this.shadowcasterAt(eyes[0] ?? 0);
      let rows: number[][] | undefined;
      for (const gate of [...this.gates].filter((each) => placeIndex.fieldOf(each) === field)) {
        if (eyes.includes(gate)) winding.add(gate);
        rows ??= shadowcaster.arrange(eyes);
        shadowcaster.cast(gate, rows, this.span(field, PATH_METRES), (stand) => winding.add(stand));
      }
      this.straight(field, eyes, shadowcaster);
    }
    for (const stand of winding) this.winding(stand);
  }

  /** Positive in range, and negative too close. */
  private verdict(stand: number, place: number, metres: number, byPath = false): number {
    const { placeIndex, range } = this;
    const region = placeIndex.graph.region[place] ?? 0;
    if (!metres && placeIndex.at(place).engagement === placeIndex.at(stand).engagement)
      return range.apart || range.min > 0 ? -1 : 1;
    if (metres < (this.least[region] ?? 0)) return -1;
    // Any range above 0 crosses one path.
    return Number(range.max > 0 && (metres <= (this.most[region] ?? 0) || (byPath && metres <= PATH_METRES)));
  }

  private shadowcasterAt(place: number): Shadowcaster {
    const { range } = this;
    const key = `${range.sightOnly}${range.renegade}${range.overhead}`;
    const blocks = (obstacle: Obstacle) => stops(obstacle, range) && !(range.overhead && obstacle.low);
    return shadowcasterAt(this.placeIndex, place, { key, blocks });
  }

  /** In the field's squares. No place lies further off than the coarsest map would put it. */
  private span(field: Region, spent: number): number {
    const { regions, blockRegions, nests } = this.placeIndex;
    const uneven = nests.some(({ aligned }) => !aligned) || blockRegions.some(({ touching }) => touching.length);
    if (!(field instanceof GridRegion) || uneven) return Infinity;
    const scales = regions.map((each) => (each instanceof GridRegion ? each.map.size / field.map.size / each.side : 0));
    return (Math.max(...this.most) - spent) * Math.max(...scales) + 1e-6;
  }

  /** From one map to another it takes a search, which is kept for the latest `from`. */
  private metres(from: number, to: number): number {
    const { placeIndex } = this;
    const { region } = placeIndex.graph;
    if (region[from] === region[to]) return placeIndex.regions[region[from] ?? 0]?.metres(from, to) ?? 0;
    const costs = this.distances?.costs ?? new Int32Array(placeIndex.count);
    if (this.distances?.from !== from) {
      measure(placeIndex, [from], Math.max(...this.most), 0, costs);
      this.distances = { from, costs };
    }
    return costs[to] === NONE ? Infinity : (costs[to] ?? 0);
  }

  /** With no walls and no minimum, only the nearest stand matters. Gives the places 0 m from one, which it leaves open. */
  private markOpenGround(stands: number[]): number[] {
    const { places, costs } = measure(this.placeIndex, stands, this.range.max);
    const engaged: number[] = [];
    for (const place of places) {
      const metres = costs[place] ?? 0;
      if (this.marked[place]) continue;
      if (!metres) engaged.push(place);
      else if (this.verdict(place, place, metres) > 0) this.marked[place] = 1;
    }
    return engaged;
  }

  private straight(field: Region, stands: number[], shadowcaster: Shadowcaster): void {
    const { placeIndex, marked, range } = this;
    const { region } = placeIndex.graph;
    const { solid } = placeIndex;
    const span = this.span(field, 0);
    const rows =
      range.min <= 0 && !placeIndex.blockRegions.length
        ? shadowcaster.arrange(this.markOpenGround(stands))
        : shadowcaster.around(stands, span, (place) => !marked[place] && !solid[place]);
    const anyDistance = range.min <= 0 && range.max === Infinity;
    let nearest: Int32Array | undefined;
    markSeen(shadowcaster, stands, rows, span, marked, (stand, place, eye) => {
      if (region[stand] !== region[place]) {
        if (anyDistance) return this.verdict(stand, place, 1) > 0;
        nearest ??= measure(placeIndex, stands, Math.max(...this.most)).costs.slice();
        if (nearest[place] === NONE) return false;
      }
      return this.verdict(stand, place, this.metres(eye, eye === stand ? place : stand)) > 0;
    });
  }

  /** Dijkstra's search over the cells and gates, with a look round from each gate that a path leads to. */
  private winding(stand: number): void {
    const { placeIndex, gates, marked, range } = this;
    const { graph } = placeIndex;
    const limit = Math.max(...this.most, PATH_METRES);
    const verdicts = new Map<number, number>();
    const judge = (place: number, metres: number, byPath = false) => {
      const verdict = this.verdict(stand, place, metres, byPath);
      if (verdict && verdicts.get(place) !== -1) verdicts.set(place, verdict);
    };
    type Leg = Trail & { metres: number };
    const legs: Leg[] = [{ place: stand, metres: 0, left: [], turns: true }];
    const trails = new Trails();
    const offer = (leg: Leg) => {
      if (leg.metres > limit || !trails.needs(leg)) return;
      legs.splice(legs.findLastIndex(({ metres }) => metres <= leg.metres) + 1, 0, leg);
    };
    for (let leg = legs.shift(); leg; leg = legs.shift()) {
      const { place: from, metres, left, turns } = leg;
      if (!trails.take(leg)) continue;
      judge(from, metres, turns);
      for (const step of graph.stepsFrom(from)) {
        if (!graph.has(step, STEP.path) || graph.has(step, BARRED_TO[range.passage])) continue;
        const after = leftAfter(placeIndex, leg, graph.end(step));
        if (!after || gatesMet(placeIndex, step, range).some((gate) => stops(gate, range))) continue;
        offer({ place: graph.end(step), metres: metres + PATH_METRES, left: after, turns: true });
      }
      const field = placeIndex.fieldOf(from);
      if (!turns || field.byPathsOnly) continue;
      const shadowcaster = this.shadowcasterAt(from);
      const span = this.span(field, metres);
      const here = [...gates].filter((gate) => placeIndex.fieldOf(gate) === field);
      shadowcaster.cast(from, shadowcaster.arrange(here), span, (gate) =>
        offer({ place: gate, metres: metres + this.metres(from, gate), left, turns: false }),
      );
      if (!metres || (range.min <= 0 && (this.looked.get(from) ?? Infinity) <= metres)) continue;
      this.looked.set(from, metres);
      shadowcaster.cast(
        from,
        shadowcaster.rows,
        span,
        (place) => void (marked[place] || judge(place, metres + this.metres(from, place))),
      );
    }
    for (const [place, verdict] of verdicts) if (verdict > 0) marked[place] = 1;
  }
}
