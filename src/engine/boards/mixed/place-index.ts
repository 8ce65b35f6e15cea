import { nestsOf, sharedArea, type Nest } from "../block/nesting";
import { BlockRegion } from "../block/region";
import type { Point } from "../common/board";
import { keyStart, mapsOf, type Layout, type PlaceId } from "../common/layout";
import { MAX_SQUARES } from "../common/schema";
import type { MetricPlace } from "../metric/board";
import { Graph } from "../metric/graph";
import { NONE, type Region } from "../metric/region";
import { RanksRegion } from "../ranks/region";
import type { SquareMap } from "../square/map";
import { SquareRegion } from "../square/region";
import { SugorokuRegion } from "../sugoroku/region";
import { linkPaths } from "./paths";

/**
 * Numbers every place of a layout, whichever map it is on. Places and the graph are made when first asked for,
 * because the drawing tools make a new layout with every stroke.
 */
export class PlaceIndex {
  readonly regions: Region[] = [];
  readonly blockRegions: BlockRegion[];
  readonly nests: Nest[];
  readonly count: number;
  private readonly fields = new Map<Region, Region>();
  private readonly places = new Array<MetricPlace | undefined>();
  private readonly ids = new Array<PlaceId | undefined>();
  private built?: Graph;
  private standable?: PlaceId[];
  private ends?: Set<number>;
  private solids?: Uint8Array;

  constructor(readonly layout: Layout) {
    this.nests = nestsOf(layout);
    this.addRegions();
    this.count = this.numbered;
    this.blockRegions = this.regions.filter((region) => region instanceof BlockRegion);
    this.joinMaps();
    // Sized ahead, or places made out of order would turn it into a slow dictionary.
    this.places.length = this.ids.length = Math.min(this.count, MAX_SQUARES);
  }

  /** The places that a drawn path reaches. */
  get pathEnds(): ReadonlySet<number> {
    if (this.ends) return this.ends;
    this.ends = this.indexesOf(this.layout.paths.flatMap(({ from, to }) => [from, to]));
    this.ends.delete(NONE);
    return this.ends;
  }

  get graph(): Graph {
    this.built ??= new Graph(this.regions, (add) => {
      for (const region of this.regions) region.link(add);
      linkPaths(this, add);
    });
    return this.built;
  }

  /** By index, the id of each place where someone could stand, or else "". It spares a sweep the places themselves. */
  get open(): PlaceId[] {
    return (this.standable ??= Array.from({ length: this.count }, (_, index) => {
      const place = this.place(index);
      return place && !place.filled ? place.id : "";
    }));
  }

  /** By index, 1 for each square that no line can end in, as it blocks both movement and sight. */
  get solid(): Uint8Array {
    if (this.solids) return this.solids;
    this.solids = new Uint8Array(this.count);
    for (const region of this.blockRegions) {
      for (const { x, y } of region.map.squares) {
        const { blocksMove, blocksSight } = region.square(x, y);
        if (blocksMove && blocksSight) this.solids[region.index(x, y)] = 1;
      }
    }
    return this.solids;
  }

  regionOf(index: number): Region {
    for (const region of this.regions) {
      if (index >= region.first && index < region.first + region.count) return region;
    }
    throw new RangeError(`The board has no place ${index}`);
  }

  /** The map over which a straight line from this place can run: the first of those nested with or touching its own. */
  fieldOf(index: number): Region {
    const region = this.regionOf(index);
    return this.fields.get(region) ?? region;
  }

  place(index: number): MetricPlace | undefined {
    return index === NONE ? undefined : (this.places[index] ??= this.regionOf(index).place(index));
  }

  /** For an index that is known to be a place's, such as either end of a step. */
  at(index: number): MetricPlace {
    const place = this.place(index);
    if (!place) throw new RangeError(`The board has no place ${index}`);
    return place;
  }

  /** Quicker than `at` over thousands of places, since ids lie together in memory and places do not. */
  idOf(index: number): PlaceId {
    return (this.ids[index] ??= this.at(index).id);
  }

  idsOf(indexes: ArrayLike<number>): PlaceId[] {
    // Sized ahead: a long array is slow to grow.
    const ids = new Array<PlaceId>(indexes.length);
    for (let at = 0; at < ids.length; at++) ids[at] = this.idOf(indexes[at] ?? 0);
    return ids;
  }

  indexOf(id: PlaceId): number {
    for (const region of this.regions) {
      const start = keyStart(region.map, id);
      if (start) return region.indexOf(id, start);
    }
    return NONE;
  }

  indexesOf(ids: Iterable<PlaceId>): Set<number> {
    const indexes = new Set<number>();
    for (const id of ids) indexes.add(this.indexOf(id));
    return indexes;
  }

  indexAt(point: Point): number {
    return this.regions.map((region) => region.indexAt(point)).findLast((index) => index !== NONE) ?? NONE;
  }

  all(): number[] {
    return Array.from({ length: this.count }, (_, index) => index).filter((index) => this.place(index));
  }

  private joinMaps(): void {
    const { fields, regions } = this;
    const merge = (a: Region, b: Region) => {
      const pair = [fields.get(a) ?? a, fields.get(b) ?? b];
      const members = regions.filter((region) => pair.includes(fields.get(region) ?? region));
      for (const member of members) fields.set(member, members[0] ?? member);
    };
    for (const block of this.blockRegions) {
      block.touching.push(...this.blockRegions.filter((other) => sharedArea(block.map, other.map) === 0));
      for (const other of block.touching) merge(block, other);
      if (block.outside) merge(block, block.outside.region);
    }
  }

  /** Lowest first. A square map comes before the block maps that lie in it. */
  private addRegions(): void {
    const { layout, nests, regions } = this;
    for (const map of mapsOf(layout, "ranks")) regions.push(new RanksRegion(map, this.numbered));
    const hosts = new Map<SquareMap, SquareRegion>();
    for (const map of mapsOf(layout, "square")) {
      const holes = nests.filter(({ host }) => host === map);
      const region = new SquareRegion(map, this.numbered, holes);
      hosts.set(map, region);
      regions.push(region);
    }
    for (const map of mapsOf(layout, "block")) {
      const nest = nests.find(({ block }) => block === map);
      const region = nest && hosts.get(nest.host);
      regions.push(new BlockRegion(layout, map, this.numbered, region && { nest, region }));
    }
    for (const map of mapsOf(layout, "sugoroku")) regions.push(new SugorokuRegion(map, this.numbered));
  }

  private get numbered(): number {
    return this.regions.reduce((sum, { count }) => sum + count, 0);
  }
}
