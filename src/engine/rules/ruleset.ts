import type * as v from "valibot";
import type { Board, Point } from "../boards/common/board";
import type { BoardKind, PlaceId } from "../boards/common/layout";
import type { RowsPlan } from "../boards/common/rows-plan";
import type { Act } from "../core/act";
import type { Battle, Order, UnitOf, Viewer } from "../core/battle";
import type { UnitId } from "../core/unit";
import type { Dialect } from "../dice/dialect";
import type { Overlay } from "./overlays";
import type { Aiming, MoveOrder, MovePlan, Options, Overview, Previewer, UseOrder, UsePlan } from "./plans";
import type { RowResults } from "./row-results";

/** A game's board, state and display, which it declares just as the referee and the canvas use them. */
export interface BoardRules<B extends Battle> {
  id: string;
  boards: readonly BoardKind[];
  /** How its board of kind "rows" is laid out. */
  rows?: RowsPlan;
  /** What its dice commands have beyond sums and checks. */
  dice?: Dialect;
  sides: readonly string[];
  firstState: B["state"];
  stateSchema: v.GenericSchema<unknown, B["state"]>;
  board(battle: B): Board;
  /** Takes out of a view whatever the rule set's own state would give away. */
  redact(view: B, whole: B, viewer: Viewer): B;
  /** For a player, `seen` says which units may count towards a tally or a verdict. */
  overview(battle: B, seen?: (unit: UnitId) => boolean): Overview;
  planMove(battle: B, order: MoveOrder): MovePlan;
  planUse(battle: B, order: UseOrder): UsePlan;

  /** How an ability, or an action that is built in, is aimed. Without this, an ability's range and area decide. */
  aiming?(battle: B, unit: UnitId, ability: string): Aiming | null;
  /** A short cut for large boards, where a whole plan for each unit is slow. Null leaves it to `planUse`. */
  previewer?(battle: B, order: UseOrder): Previewer | null;
  /** What is always drawn, in a fight or not. */
  overlays?(battle: B): Overlay[];
  /** What selecting a unit shows. During a drag, `from` is the place under the cursor. */
  selectionOverlay?(battle: B, unit: UnitId, from: PlaceId): Overlay[];
  /** Whom a unit can see from a place, in a game where units give cover. It is shown instead of the unit's reach. */
  coverOverlay?(battle: B, unit: UnitId, from: PlaceId): Overlay[];
  /** Whether it is drawn as fallen. It is asked of a view. By default, whether it is down or dead. */
  isFallen?(battle: B, unit: UnitOf<B>): boolean;
  /** Statuses that only keep track of turns. Gaining one is not shown on the board. */
  quietStatuses?: readonly string[];
  /** What the game's own rows of a card put on the board. */
  rowResults?: RowResults;
  /** What pointing at a place adds, while a unit is selected. */
  hoverOverlay?(battle: B, unit: UnitId, at: PlaceId): Overlay[];
  /** Where tokens of this width stand, for those that are not simply fanned out in their place. */
  stand?(battle: B, tokenSize: number): Record<UnitId, Point>;
  /** The order that makes a running fight fit a board that the GM has just changed, if it needs one. */
  refit?(battle: B): Order | null;
  /** For each enemy of this side, the places that it could attack next turn, by moving and then attacking. */
  threats?(battle: B, side: string): Record<UnitId, PlaceId[]>;
  /** Units whose numbers every player has learned. */
  disclosed?(battle: B): UnitId[];
}

/** All that the referee and the canvas know of a game. `defineRuleset` makes one. */
export interface Ruleset<B extends Battle = Battle> extends BoardRules<B> {
  perform(act: Act<B>, order: Order): void;
  /** A roll from a sheet, with no target and no cost. */
  sheetRoll(act: Act<B>, roll: SheetRoll): void;
  options(battle: B, unit: UnitId, form: string): Options;
}

export type SheetRoll = { unit: UnitId; stat: string } | { unit: UnitId; ability: string };
