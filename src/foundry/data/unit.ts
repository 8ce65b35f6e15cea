import * as v from "valibot";
import { DURATIONS } from "../../engine/battle/ability";
import type { Lingering, Pool } from "../../engine/battle/unit";
import { count, oneOf, whole, words } from "./fields";

const { fields } = foundry.data;

export const COUNTER_RESETS = ["never", "scene", "scenario", "refill"] as const;

export interface Counter {
  name: string;
  value: number;
  /** 0 is no limit. */
  max: number;
  reset: (typeof COUNTER_RESETS)[number];
  /** The value that a reset gives it. */
  start: number;
}

type Plain<T> = { [Key in keyof T]: T[Key] };

const LingeringShape = v.looseObject({
  source: v.union([v.string(), v.looseObject({ key: v.string() })]),
  stat: v.string(),
  amount: v.number(),
  status: v.string(),
  until: v.picklist(DURATIONS),
});

/** What every actor on a board has, whatever its rule set. */
export const unitSchema = () => ({
  counters: new fields.TypedObjectField(
    new fields.SchemaField({
      name: words(),
      value: whole(),
      max: count(),
      reset: oneOf(COUNTER_RESETS, "never"),
      start: whole(),
    }),
  ),
  // Plain objects are stored untouched, so that undo finds exactly what the referee wrote.
  lingering: new fields.ArrayField(
    new fields.ObjectField<{ validate: (value: unknown) => boolean }, Lingering, Lingering, Plain<Lingering>>({
      validate: (value) => v.is(LingeringShape, value),
    }),
  ),
  palette: words(),
  notes: words(),
});

export const counterPools = (counters: Record<string, Counter>): Pool[] =>
  Object.entries(counters).map(([id, { name, value, max }]) => ({ id, name, value, max }));

interface UnitData {
  counters: Record<string, Counter>;
  lingering: Lingering[];
  palette: string;
  hp?: { value: number; max: number };
  mp?: { value: number; max: number };
}

const isUnitData = (system: object): system is UnitData => "counters" in system && "lingering" in system;

/** Null for an actor whose type a module added. */
export function unitDataOf(actor: Actor): UnitData | null {
  const system: object = actor.system;
  return isUnitData(system) ? system : null;
}
