import type * as v from "valibot";
import type { Board, MoveForm, Route, Shot, EdgeRef } from "../boards/board";
import type { BoardKind, PlaceId } from "../boards/layout";
import type { Text } from "../text";
import type { Act } from "./act";
import type { Battle, Order, Viewer } from "./battle";
import type { Sum } from "./sum";
import type { UnitId } from "./unit";

/** All that shared code knows of a rule set. Each takes the orders "start", "next", "end", "move" and "use". */
export interface Ruleset<B extends Battle = Battle> {
  id: string;
  boards: readonly BoardKind[];
  sides: readonly string[];
  firstState: B["state"];
  stateSchema: v.GenericSchema<unknown, B["state"]>;
  board(battle: B): Board;
  perform(act: Act<B>, order: Order): void;
  /** A roll from a sheet, with no target and no cost. */
  rollLoose(act: Act<B>, roll: LooseRoll): void;
  /** Takes out of a view whatever the rule set's own state would give away. */
  veil(view: B, whole: B, viewer: Viewer): B;
  overview(battle: B): Overview;
  options(battle: B, unit: UnitId, form: MoveForm): Options;
  planMove(battle: B, order: MoveOrder): MovePlan;
  planUse(battle: B, order: UseOrder): UsePlan;
}

export type LooseRoll = { unit: UnitId; stat: string } | { unit: UnitId; ability: string };

export type MoveOrder = { type: "move"; unit: UnitId; to: PlaceId; via?: PlaceId[]; form?: MoveForm };

export type UseOrder = {
  type: "use";
  unit: UnitId;
  ability: string;
  target?: UnitId;
  /** For an area, instead of a target. */
  centre?: PlaceId;
  /** Whom to leave out, instead of the default. */
  exclude?: UnitId[];
  modifier?: number;
  /** とどめを刺す */
  finish?: boolean;
};

/** What the tracker shows. */
export interface Overview {
  stage: "unstarted" | "running" | "over";
  round: number;
  phases: { label: Text; current: boolean }[];
  active: UnitId | null;
  /** In turn order. */
  rows: { unit: UnitId; rank: number | null; done: boolean; able: boolean; marks: Text[] }[];
  /** What "next" would do. */
  next: Text;
  /** For the GM: a unit off the board, or a side with nobody left. */
  notices: Text[];
}

/** What a unit may do now, and why not the rest. */
export interface Options {
  /** Whether it is this unit's turn. */
  active: boolean;
  budget: { label: Text; left: boolean }[];
  forms: MoveForm[];
  /** The cheapest kind first. A refused kind still lists where it would lead. */
  moves: { kind: string; label: Text; places: PlaceId[]; refusal: Text | null }[];
  abilities: { id: string; refusal: Text | null }[];
  buttons: { id: string; label: Text; icon: string; order: Order; refusal: Text | null }[];
}

export interface MovePlan {
  /** Empty when the move is legal. */
  refusals: Text[];
  route: Route | null;
  kind: string;
  /** "Full move, 35 m" */
  label: Text;
  /** What else it would bring about. */
  warnings: Text[];
}

export interface UsePlan {
  refusals: Text[];
  centre: PlaceId | null;
  shot: Shot | null;
  /** The places of an area, with what the walls take off on the way. */
  covered: { place: PlaceId; reduction: number }[];
  /** The walls that it could break, at its highest roll. */
  threatened: EdgeRef[];
  /** Everyone who could be affected, and whether the user may leave them out. */
  candidates: { unit: UnitId; included: boolean; optional: boolean }[];
  /** How many of those included are affected. When they are more, a draw decides. */
  affects: number;
  /** What is added to the dice, for an ability with a check. */
  check: Sum | null;
  canFinish: boolean;
}
