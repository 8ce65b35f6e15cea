import type { Text } from "../basics/text";
import type { PlaceId } from "../boards/common/layout";
import type { Ability, Effect } from "../core/ability";
import type { Battle, Order, Prompt, UnitOf } from "../core/battle";
import type { Unit } from "../core/unit";

/*
 * What a game may tell the tactician. Without a hint it tries orders and plans, which is right but slow. No hint decides
 * what is legal: a use is planned by the rules before it is proposed.
 */

/** One way of moving this turn. */
export interface Approach {
  kind: string;
  places: readonly PlaceId[];
  /** By default, one move order. */
  orders?(to: PlaceId): Order[];
  /** The action points that it takes, in a game that has them. */
  points?: number;
  /** How much more harm its maker is then open to, as a share. */
  opening?: number;
}

/** How an ability can be used in what is left of a turn. */
export interface Readiness {
  /** What must be done first, such as drawing the weapon. */
  orders: Order[];
  /** How many times it could be used. */
  times: number;
}

export const ONCE: Readiness = { orders: [], times: 1 };

/** What the situation adds to the check of a use from this place, or null if the target is out of reach. */
export type Edge<U extends Unit = Unit> = (from: PlaceId, target: U) => number | null;

/** A shut door that could be opened. */
export interface Doorway {
  between: PlaceId[];
  order: Order;
}

/** The tactician's measures, all in one currency, for a game that weighs an action of its own. */
export interface Appraiser<U extends Unit = Unit> {
  readonly foes: readonly U[];
  /** One use of the best thing that the unit could do instead. */
  readonly best: number;
  /** What the unit stands to lose before its next turn. */
  readonly risk: number;
  /** One use of an ability on an enemy, less its price. */
  strike(ability: string, target: U, edge: number): number;
  /** One turn of any unit. */
  turnOf(unit: U): number;
}

/** An action of a game's own. */
export interface Manoeuvre {
  order: Order;
  /** What it is worth, less what its action would otherwise have done. */
  gain: number;
  reason: Text;
}

export interface TacticHints<B extends Battle> {
  /** Those of a side who could do something now. */
  upNow(battle: B, side: string): UnitOf<B>[];
  /** Whether its turn in this round is still to come, or under way. */
  isYetToAct(battle: B, unit: UnitOf<B>): boolean;
  /** The cheapest first. A move that is under way is gone on with only if `resumes`. */
  approaches(battle: B, unit: UnitOf<B>, resumes: boolean): Approach[];
  /** Null if the turn has no room for it, as the unit stands or after such a move. Costs are not asked about. */
  ready(battle: B, unit: UnitOf<B>, ability: Ability, approach: Approach | null): Readiness | null;
  edge(battle: B, unit: UnitOf<B>, ability: Ability): Edge<UnitOf<B>>;
  /** Whether a blow from this place would land on a shield instead. */
  meetsShield(battle: B, ability: Ability, from: PlaceId, target: UnitOf<B>): boolean;
  /** The most that an edge usually is. */
  bestEdge: number;
  /** Whether using it is instead of attacking. */
  isMain(ability: Ability): boolean;
  /** These three are in the board's own distances. A stride is the longest move that an attack can follow. */
  stride(battle: B, unit: UnitOf<B>): number;
  range(battle: B, ability: Ability): number;
  /** How far round its target an area reaches. Null for what takes one unit. */
  radius(battle: B, ability: Ability): number | null;
  /** Whether friends share a place only by choice, and an area then takes them all. */
  huddles: boolean;
  /** Whether the terrain lets a shot pass. It is remembered for each board. */
  hasLine(battle: B, from: PlaceId, to: PlaceId): boolean;
  /** The places in which something stands between a unit and shots. */
  shelters(battle: B): PlaceId[];
  doorways(battle: B, unit: UnitOf<B>): Doorway[];
  /** Attacks that are built in, each written as the ability that it amounts to. */
  builtIn(battle: B, unit: UnitOf<B>): Ability[];
  /** How many more attacks an effect of the game's own is worth to its target. */
  furtherAttacks(effect: Effect): number;
  manoeuvres(battle: B, unit: UnitOf<B>, appraiser: Appraiser<UnitOf<B>>): Manoeuvre[];
  /** The choice for a question of the game's own. Undefined leaves it to the tactician. */
  answer(battle: B, prompt: Prompt, appraiser: Appraiser<UnitOf<B>>): string | undefined;
  /** The fields of its own units that a fight changes, as they are before one. Odds are remembered without them. */
  atRest: Partial<UnitOf<B>>;
  /** Where a unit stands while those odds are worked out, if the rules need it to stand somewhere. */
  duelPlace(battle: B, side: string): PlaceId | null;
}
