import * as v from "valibot";
import { rememberedLately } from "../../basics/remembered";
import type { PlaceId } from "../../boards/common/layout";
import { MOVE_FORMS, type MetricBoard, type MetricPlace } from "../../boards/metric/board";
import { boardOf } from "../../boards/mixed/build";
import type { Act } from "../../core/act";
import type { Battle } from "../../core/battle";
import { id } from "../../core/orders";
import type { UnitId } from "../../core/unit";
import type { Stage } from "../../rules/game";
import type { Rules } from "./rules";
import { isAble, isGone, type Fighter, type ObjectProfile } from "./unit";

export const PROCESSES = ["setup", "initiative", "main", "cleanup"] as const;
export const MOVE_KINDS = ["combat", "full", "withdrawal"] as const;

const turnSchema = v.object({
  unit: id,
  /** Granted by an ability, so it does not count as having acted. */
  extra: v.boolean(),
  /** The move so far, while more of it may follow. */
  moving: v.nullable(v.object({ kind: v.picklist(MOVE_KINDS), form: v.picklist(MOVE_FORMS), spent: v.number() })),
  /** Whether each action is spent. */
  move: v.boolean(),
  minor: v.boolean(),
  major: v.boolean(),
  extraAttacks: v.pipe(v.number(), v.maxValue(999_999)),
});

export const stateSchema = v.object({
  round: v.number(),
  process: v.picklist(["unstarted", ...PROCESSES, "over"]),
  acted: v.array(v.string()),
  waiting: v.array(v.string()),
  /** Who is owed an extra main process, in order. */
  extra: v.array(v.string()),
  /** Null until a main process begins. */
  turn: v.nullable(turnSchema),
  blockades: v.array(v.object({ unit: v.string(), place: v.string(), gate: v.nullable(v.string()) })),
  /** Where each unit last came from, the latest last. */
  arrivals: v.array(v.object({ unit: v.string(), from: v.nullable(v.string()), to: v.nullable(v.string()) })),
  /** Free moves that abilities gave, good until the process ends. */
  grants: v.array(
    v.object({ unit: v.string(), metres: v.number(), form: v.picklist(MOVE_FORMS), flying: v.boolean() }),
  ),
  /** Those whose turn's start has been raised, and whose turn has yet to end. Kept only if anything listens for it. */
  started: v.optional(v.array(v.string())),
});

export type State = v.InferOutput<typeof stateSchema>;
export type Turn = v.InferOutput<typeof turnSchema>;

/** A main process in which nothing has been done yet. */
export const newTurn = (unit: UnitId, extra = false): Turn => ({
  unit,
  extra,
  moving: null,
  move: false,
  minor: false,
  major: false,
  extraAttacks: 0,
});

export const FIRST_STATE: State = {
  round: 0,
  process: "unstarted",
  acted: [],
  waiting: [],
  extra: [],
  turn: null,
  blockades: [],
  arrivals: [],
  grants: [],
  started: [],
};

export interface DxBattle extends Battle<Fighter, State, Rules> {
  /** What the objects on the board can become. */
  remains: Record<string, ObjectProfile>;
}

export type DxAct = Act<DxBattle>;

export const stageOf = ({ state: { process } }: DxBattle): Stage =>
  process === "unstarted" || process === "over" ? process : "running";

export const boardIn = (battle: DxBattle): MetricBoard => boardOf(battle.layout, battle.rules);

export const placeOf = (battle: DxBattle, unit: Fighter): MetricPlace | undefined => boardIn(battle).place(unit.place);

const presentAmong = rememberedLately((units: DxBattle["units"]) =>
  Object.values(units).filter((unit) => !isGone(unit)),
);

/** Everyone who is not dead or destroyed. */
export const present = (battle: DxBattle): readonly Fighter[] => presentAmong(battle.units);

const ableAmong = rememberedLately((units: DxBattle["units"]) => Object.values(units).filter(isAble));

export const ableUnits = (battle: DxBattle): readonly Fighter[] => ableAmong(battle.units);

export function engagementAt(battle: DxBattle, id: PlaceId | null): Fighter[] {
  const board = boardIn(battle);
  const engagement = board.place(id)?.engagement;
  if (engagement === undefined) return [];
  return present(battle).filter((unit) => board.place(unit.place)?.engagement === engagement);
}
