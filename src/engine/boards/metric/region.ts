import type { Point } from "../common/board";
import type { BoardMap, Path } from "../common/layout";
import type { BoardRules, MetricPlace, MoveQuery } from "./board";
import type { Barrier } from "./obstacles";

/** No place, or no step. Inside the engine both are numbered, so that a search can keep them in typed arrays. */
export const NONE = -1;

/** What is true of a step, as bits. A search names those that bar it. */
export const STEP = {
  path: 1 << 0,
  aerialPath: 1 << 1,
  aerialCell: 1 << 2,
  backwards: 1 << 3,
  hidden: 1 << 4,
  closed: 1 << 5,
  filled: 1 << 6,
  wall: 1 << 7,
  obstacle: 1 << 8,
  /** A wall under an open roof, where a flier goes over it. */
  lowWall: 1 << 9,
  /** From a square map to a block map, which rounds by the larger square. */
  inward: 1 << 10,
  partyRow: 1 << 11,
  enemyRow: 1 << 12,
  /** What no blast passes, and what no effect does. */
  absolute: 1 << 13,
  antiRenegade: 1 << 14,
  /** It crosses a wall or gate of any kind. */
  barrier: 1 << 15,
} as const;

/** Two places one step apart. */
export interface Link {
  from: number;
  to: number;
  /** What it adds to a range. */
  metres: number;
  /** What it takes out of a move. */
  cost: number;
  /** Degrees clockwise from east. */
  heading: number;
  /** The `STEP` bits of going each way. */
  there: number;
  back: number;
  /** The wall or gate met on leaving `from`, and on leaving `to`. They differ only between two maps. */
  barrier?: Barrier;
  backBarrier?: Barrier;
  path?: Path;
}

export type AddLink = (link: Link) => void;

/** One map of a layout, which numbers its places from `first`. */
export interface Region {
  readonly map: BoardMap;
  readonly first: number;
  readonly count: number;
  /** Only paths join its places, so no straight line runs over it. */
  readonly byPathsOnly: boolean;
  /** Two of its places can be one engagement. */
  readonly sharesEngagements?: boolean;
  /** Undefined for a square that a block map has replaced. */
  place(index: number): MetricPlace | undefined;
  /** Takes the id of one of its places, and where the part that follows the colon begins. */
  indexOf(id: string, start: number): number;
  indexAt(point: Point): number;
  /** Its own steps. Paths are added for the whole layout at once. */
  link(add: AddLink): void;
  /** The distance between two of its places, walls aside. Null where only paths can tell. */
  metres(from: number, to: number): number | null;
  /** The greatest distance that is within so many metres, by this board's rounding. */
  furthest(metres: number): number;
  /** The most that a whole move may cost if it ends here. */
  allowance(query: MoveQuery): number;
  /** The places that a shot passes over, on a map that is no grid. */
  placesBetween?(from: number, to: number): number[];
  /** The least distance that clears a minimum range above 0. */
  nearest(minimum: number, rules: BoardRules): number;
}

export const headingOf = (dx: number, dy: number): number => (Math.atan2(dy, dx) * 180) / Math.PI;
