import type { Sum } from "../basics/sum";
import type { Text } from "../basics/text";
import type { PlaceId } from "../boards/common/layout";
import type { EdgeRef, Shot } from "../boards/metric/board";
import type { Ability } from "../core/ability";
import type { Battle, Order } from "../core/battle";
import type { UnitId } from "../core/unit";
import type { Overlay, Tone } from "./overlays";

export type MoveOrder = { type: "move"; unit: UnitId; to: PlaceId; via?: PlaceId[]; form?: string };

export type UseOrder = {
  type: "use";
  unit: UnitId;
  ability: string;
  target?: UnitId;
  /** Further targets, for an ability with an option that allows them. */
  moreTargets?: UnitId[];
  /** How many times each option is taken, by its id. */
  options?: Record<string, number>;
  /** For an area, instead of a target. */
  centre?: PlaceId;
  /** The places clicked to bend a route, in order. */
  via?: PlaceId[];
  /** If an enemy is in the last of them, the route is led on through that enemy instead of ending there. */
  onward?: boolean;
  /** Whom to leave out, instead of the default. */
  exclude?: UnitId[];
  /** The ids of the toggles that are on. */
  with?: string[];
  modifier?: number;
  /** Added to its damage, before armour. */
  damageModifier?: number;
};

export interface Button {
  id: string;
  label: Text;
  /** A Font Awesome class. */
  icon: string;
  order: Order;
  refusal: Text | null;
  /** It aims this ability or built-in action, instead of sending `order`. */
  aims?: string;
  /** Asked before the order is sent. */
  warning?: Text;
  /** Buttons with the same heading stand together under it. */
  heading?: Text;
  /** What it costs, where its label does not say. */
  cost?: Text;
  /** It gets rid of a bad status, which is worth keeping a spent turn open for. */
  cures?: boolean;
}

export interface TrackerRow {
  unit: UnitId;
  /** Its number in the turn order. Leave it out where there is none. */
  rank?: number | null;
  /** The only players who are shown its rank, if that was rolled in secret. */
  readers?: string[] | undefined;
  done: boolean;
  able: boolean;
  marks: Text[];
  /** Marks that only its observers get. */
  secrets?: Text[];
  /** In a free order: it may act now. */
  up?: boolean;
}

/** What the tracker shows. */
export interface Overview {
  stage: "unstarted" | "running" | "over";
  round: number;
  phases: { label: Text; current: boolean }[];
  /** Null in a free order, and between turns. */
  active: UnitId | null;
  /** In turn order. */
  rows: TrackerRow[];
  /** What "next" would do. */
  next: Text;
  /** The sides that have nobody left to fight, as far as the viewer can see. */
  beaten?: string[];
  /** For the GM, such as a unit that is off the board. */
  notices: Text[];
  /** For everyone, though an item that names someone whom they cannot see reads as its `unseen`, or not at all. */
  panels?: { title: Text; items: { words: Text; unseen?: Text; tone?: Tone; readers?: string[] | undefined }[] }[];
  /** For the GM. */
  buttons?: Button[];
}

/** What a unit may do now, and why not the rest. */
export interface Options {
  /** Whether it may act now. */
  active: boolean;
  /** `slot` marks a main action, and a move that takes no other action. A turn does not end by itself while one is left. */
  budget: { label: Text; left: boolean; slot?: "main" | "move" | undefined }[];
  /** The ways of moving that it can declare before a drag, named by `JINKEI.form.<id>`. "normal" needs no declaring. */
  forms: string[];
  /** The cheapest kind first. A refused kind still lists where it would lead. */
  moves: { kind: string; label: Text; places: PlaceId[]; refusal: Text | null; tone?: Tone }[];
  /**
   * `mend` means that the cause is on the ability's own sheet, which is then opened.
   * `answer` is what pressing it sends, while an open prompt offers it.
   */
  abilities: { id: string; refusal: Text | null; mend?: boolean; answer?: Order }[];
  /** What using any of them costs, besides its own costs. */
  abilityCost?: Text | undefined;
  buttons: Button[];
}

export interface MovePlan {
  /** Empty when the move is legal. */
  refusals: Text[];
  /** From the start to the end, both included. */
  route: { places: PlaceId[] } | null;
  kind: string;
  /** "Full move, 35 m" */
  label: Text;
  /** What else it would bring about. */
  warnings: Text[];
  tone?: Tone;
  overlays?: Overlay[];
}

export interface Aiming {
  name: string | Text;
  img: string;
  /** What a click chooses. A route is bent by clicks, and its target is then picked from the list. */
  picks: "self" | "unit" | "place" | "route";
  /** Enemies are listed first, and the user not at all. */
  hostile: boolean;
}

/** One of several chosen targets, planned as if it were the only one. */
export interface Aim {
  target: UnitId;
  plan: UsePlan;
}

export interface UsePlan {
  /** The ability as its options change it, if it has any. */
  ability?: Ability;
  /** Set when several targets were chosen. The check is the one against the `hardest`. */
  aims?: Aim[];
  hardest?: UnitId;
  /** What is wrong whatever the target comes first. With nothing chosen yet, the last one says so. */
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
  /** The terms of the check. The user's own modifier, if any, is the last. */
  check: Sum | null;
  /** It takes a damage modifier though it has no damage of its own, as when it fires other weapons. */
  adjustsDamage?: boolean;
  /** What the user may declare about this target. Each is a box that sets a flag of the game's own order. */
  declarations?: { field: string; label: Text }[];
  /** How the check reads, where it is not 2d6 plus its total. */
  roll?: Text;
  /** A few words beside the target's name. */
  summary?: Text;
  /** What the user should know before confirming. */
  notes?: Text[];
  toggles?: { id: string; label: string | Text; on: boolean }[];
  overlays?: Overlay[];
}

/** What the list of targets shows of a plan. Its refusals are only those about the target. */
export type TargetPreview = Pick<UsePlan, "refusals" | "shot" | "summary">;

/** What a use is aimed at. */
export type AimedAt = Pick<UseOrder, "target" | "centre">;

/** Previews one order on target after target, having worked out once what they share. */
export type Previewer = (aimed: AimedAt) => TargetPreview;

/** Whether a plan needs what is only shown. Of several targets, the checks tell which is the hardest. */
export const isShown = ({ unwatched }: Battle, { moreTargets }: UseOrder): boolean =>
  !unwatched || !!moreTargets?.length;

export const BLANK_PLAN: UsePlan = {
  refusals: [],
  centre: null,
  shot: null,
  covered: [],
  threatened: [],
  candidates: [],
  affects: Infinity,
  check: null,
};

/** For a unit that is not there, or that never acts. */
export const NO_OPTIONS: Options = { active: false, budget: [], forms: [], moves: [], abilities: [], buttons: [] };
