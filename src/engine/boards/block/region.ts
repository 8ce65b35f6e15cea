import { text } from "../../basics/text";
import type { Point } from "../common/board";
import { holds, squareCentre } from "../common/grid";
import type { Layout } from "../common/layout";
import type { MetricPlace } from "../metric/board";
import { GridRegion } from "../metric/grid-region";
import type { Barrier } from "../metric/obstacles";
import { headingOf, NONE, STEP, type AddLink, type Link, type Region } from "../metric/region";
import { SQUARE_METRES, type SquareRegion } from "../square/region";
import { blocksOf, edgeToward, FOUR_WAYS, squaresBeside, type EdgeSpot } from "./edges";
import type { BlockMap, Edge } from "./map";
import { squareOutside, type Nest } from "./nesting";
import { EdgeBarrier, type SquareRules } from "./obstacles";

export const BLOCK_METRES = 5;
const CAPACITY = 3;

const OPEN: SquareRules = { name: "", cost: 0, evasion: 0, blocksMove: false, blocksSight: false };
const SQUARE_RULES = new Map<string, SquareRules>([
  ["narrow", { ...OPEN, cost: 5, evasion: -2 }],
  ["filled", { ...OPEN, name: text("JINKEI.board.barrier.filled"), blocksMove: true, blocksSight: true }],
]);

/** ブロック式配置 */
export class BlockRegion extends GridRegion<BlockMap> implements Region {
  /** Those that the GM drew. */
  readonly barriers: EdgeBarrier[] = [];
  /** The block maps that meet it along a side. The `PlaceIndex` lists them, once it has made them all. */
  readonly touching: BlockRegion[] = [];
  private readonly squares: SquareRules[];
  private readonly slots: (Barrier | undefined)[];
  private blocks?: (number[] | undefined)[];

  constructor(
    private readonly layout: Layout,
    map: BlockMap,
    first: number,
    /** The square map around it, if any. */
    readonly outside: { nest: Nest; region: SquareRegion } | undefined,
  ) {
    super(map, first, BLOCK_METRES, 2 * BLOCK_METRES);
    this.squares = new Array<SquareRules>(this.count).fill(OPEN);
    for (const { x, y, kind } of map.squares) {
      const rules = SQUARE_RULES.get(kind) ?? layout.squareKinds.find(({ id }) => id === kind);
      if (rules && holds(map, x, y)) this.squares[y * map.columns + x] = rules;
    }
    this.slots = new Array<Barrier | undefined>(2 * (map.columns + 1) * (map.rows + 1)).fill(undefined);
    for (const edge of map.edges) {
      const barrier = new EdgeBarrier(layout, map, edge, edge, map.openRoof && outside !== undefined);
      this.slots[this.slot(edge.x, edge.y, edge.side)] = barrier;
      this.barriers.push(barrier);
    }
  }

  square(x: number, y: number): SquareRules {
    return (holds(this.map, x, y) && this.squares[y * this.map.columns + x]) || OPEN;
  }

  /** What one meets on leaving a square in one of four directions. Either square may be off the map. */
  barrier(x: number, y: number, dx: number, dy: number): Barrier | undefined {
    const { map } = this;
    const here = holds(map, x, y);
    const there = holds(map, x + dx, y + dy);
    if (!here && !there) return undefined;
    const drawn = this.slots[this.slot(Math.min(x, x + dx), Math.min(y, y + dy), dx ? "east" : "south")];
    if (drawn || (here && there) || map.openRoof) return drawn;
    return new EdgeBarrier(this.layout, map, edgeToward(x, y, dx, dy), null, false);
  }

  /** The place next to one of its squares, which beyond the border is on a map that touches or surrounds it. */
  beside(x: number, y: number, dx: number, dy: number): number {
    const inside = this.index(x + dx, y + dy);
    if (inside !== NONE) return inside;
    const centre = squareCentre(this.map, x, y);
    const reach = this.map.size / 2 + 0.5;
    for (const region of this.touching) {
      const place = region.indexAt({ x: centre.x + dx * reach, y: centre.y + dy * reach });
      if (place !== NONE) return place;
    }
    if (!this.outside) return NONE;
    const square = squareOutside(this.outside.nest, centre, dx, dy);
    return this.outside.region.index(square.x, square.y);
  }

  /** What a path passes on leaving one of its squares for a point: of its outer gates, the one that best faces there. */
  doorstep(index: number, toward: Point): Doorstep {
    const x = this.column(index);
    const y = this.row(index);
    const centre = squareCentre(this.map, x, y);
    const facing = ([dx, dy]: readonly [number, number]) => dx * (toward.x - centre.x) + dy * (toward.y - centre.y);
    const gates = FOUR_WAYS.filter(([dx, dy]) => !holds(this.map, x + dx, y + dy))
      .sort((a, b) => facing(b) - facing(a))
      .flatMap(([dx, dy]) => this.barrier(x, y, dx, dy) ?? [])
      .filter(({ edge }) => edge && edge.type !== "wall");
    // A breach beside an open gate does not make the way harder.
    const unbroken = gates.find(({ edge }) => edge?.type !== "broken");
    return { square: this.square(x, y), barrier: unbroken && !unbroken.rules.blocksMove ? unbroken : gates[0] };
  }

  /** Only one where the edge is on a border with nothing beyond. */
  placesBeside(edge: EdgeSpot): number[] {
    const [a, b] = squaresBeside(edge);
    const across = (from: Point, to: Point) =>
      holds(this.map, from.x, from.y)
        ? this.beside(from.x, from.y, to.x - from.x, to.y - from.y)
        : this.index(to.x, to.y);
    return [across(b, a), across(a, b)].filter((place) => place !== NONE);
  }

  /** The squares of the block that holds this one. */
  blockOf(index: number): readonly number[] {
    if (!this.blocks) {
      this.blocks = new Array<number[] | undefined>(this.count);
      for (const squares of blocksOf(this.map, this.layout.squareKinds)) {
        const block = squares.map(({ x, y }) => this.index(x, y));
        for (const place of block) this.blocks[place - this.first] = block;
      }
    }
    return this.blocks[index - this.first] ?? [];
  }

  place(index: number): MetricPlace {
    const x = this.column(index);
    const y = this.row(index);
    const { blocksMove, evasion } = this.square(x, y);
    return Object.assign(this.openSquare(x, y), { filled: blocksMove, evasion, capacity: CAPACITY });
  }

  link(add: AddLink): void {
    for (const [dx, dy] of FOUR_WAYS) {
      const heading = headingOf(dx, dy);
      for (let from = this.first; from < this.first + this.count; from++) this.linkFrom(from, dx, dy, heading, add);
    }
  }

  /** Only the steps that cross its border. */
  linkOutwards(add: AddLink): void {
    const { columns, rows } = this.map;
    for (const [dx, dy] of FOUR_WAYS) {
      for (let along = 0; along < (dx ? rows : columns); along++) {
        const from = dx ? this.index(dx > 0 ? columns - 1 : 0, along) : this.index(along, dy > 0 ? rows - 1 : 0);
        this.linkFrom(from, dx, dy, headingOf(dx, dy), add);
      }
    }
  }

  private linkFrom(from: number, dx: number, dy: number, heading: number, add: AddLink): void {
    const x = this.column(from);
    const y = this.row(from);
    const inner = holds(this.map, x + dx, y + dy);
    const to = this.beside(x, y, dx, dy);
    if (to === NONE || (inner && to < from)) return;
    const near = { square: this.square(x, y), barrier: this.barrier(x, y, dx, dy) };
    const other = inner ? undefined : this.touching.find(({ first, count }) => to >= first && to < first + count);
    const far = { square: this.square(x + dx, y + dy), barrier: near.barrier };
    if (other) {
      const column = other.column(to);
      const row = other.row(to);
      if (to < from && other.beside(column, row, -dx, -dy) === from) return;
      far.square = other.square(column, row);
      far.barrier = other.barrier(column, row, -dx, -dy);
    }
    // 配置ルールが異なるマップ間の移動: 長い方で見る
    const outward = !inner && !other;
    const link = linkBetween(from, to, outward ? SQUARE_METRES : BLOCK_METRES, heading, near, far);
    if (outward) link.back |= STEP.inward;
    add(link);
  }

  metres(from: number, to: number): number {
    return (Math.abs(this.column(from) - this.column(to)) + Math.abs(this.row(from) - this.row(to))) * BLOCK_METRES;
  }

  nearest(minimum: number): number {
    return this.roundedUp(minimum);
  }

  private slot(x: number, y: number, side: Edge["side"]): number {
    return 2 * ((y + 1) * (this.map.columns + 1) + x + 1) + (side === "east" ? 0 : 1);
  }
}

/** One end of a step: the square, and the wall or gate on its side. */
export interface Doorstep {
  square: SquareRules;
  barrier: Barrier | undefined;
}

/** An end that is not on a block map. */
export const OPEN_DOORSTEP: Doorstep = { square: OPEN, barrier: undefined };

/** A step or a path, with what its squares and gates add to it. */
export function linkBetween(
  from: number,
  to: number,
  metres: number,
  heading: number,
  near: Doorstep,
  far: Doorstep,
): Link {
  const second = far.barrier === near.barrier ? undefined : far.barrier;
  const tolls = (near.barrier?.rules.cost ?? 0) + (second?.rules.cost ?? 0);
  const crossing = barrierBits(near.barrier) | barrierBits(second);
  return {
    from,
    to,
    metres,
    cost: metres + near.square.cost + far.square.cost + tolls,
    heading,
    there: crossing | squareBits(far.square),
    back: crossing | squareBits(near.square),
    barrier: near.barrier,
    backBarrier: far.barrier,
  };
}

const squareBits = ({ blocksMove, blocksSight }: SquareRules): number =>
  blocksMove ? STEP.filled | (blocksSight ? STEP.absolute : 0) : 0;

function barrierBits(barrier: Barrier | undefined): number {
  if (!barrier) return 0;
  const { rules, low, antiRenegade } = barrier;
  const proof = (rules.armour === Infinity ? STEP.absolute : 0) | (antiRenegade ? STEP.antiRenegade : 0);
  if (rules.blocksMove) return proof | (low ? STEP.lowWall : STEP.wall);
  return proof | (rules.crawlOnly ? STEP.obstacle : 0);
}
