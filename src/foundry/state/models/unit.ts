import * as v from "valibot";
import {
  arrayField,
  choiceField,
  countField,
  groupField,
  intField,
  objectField,
  recordField,
  stringField,
  type ValuesOf,
} from "../../../engine/basics/fields";
import { text, type Text } from "../../../engine/basics/text";
import { DURATIONS } from "../../../engine/core/ability";
import { TEMPERAMENT_FIELD, type Temperament } from "../../../engine/core/temperament";
import { STANDINGS, type Lingering, type Pool, type Standing, type Unit } from "../../../engine/core/unit";
import { abilitiesOf } from "./ability";
import { NOTES_FIELDS } from "./notes-fields";

export const COUNTER_FIELDS = {
  name: stringField("JINKEI.sheet.name", { required: true }),
  value: intField(""),
  /** 0 is no limit. */
  max: countField("JINKEI.sheet.counter.max"),
  reset: choiceField("JINKEI.sheet.counter.reset", ["never", "scene", "scenario", "refill"], (id) =>
    text(`JINKEI.sheet.counter.resets.${id}`),
  ),
  /** The value that a reset gives it. */
  start: intField("JINKEI.sheet.counter.start"),
};

export type Counter = ValuesOf<typeof COUNTER_FIELDS>;

const LingeringShape = v.looseObject({
  source: v.union([v.string(), v.looseObject({ key: v.string() })]),
  stat: v.string(),
  amount: v.number(),
  status: v.string(),
  until: v.picklist(DURATIONS),
});

/** What every actor on a board has, whatever its rule set. */
export const UNIT_FIELDS = {
  counters: recordField(groupField(COUNTER_FIELDS)),
  // Plain objects are stored untouched, so that undo finds exactly what the referee wrote.
  lingering: arrayField(objectField<Lingering>((value) => v.is(LingeringShape, value))),
  temperament: TEMPERAMENT_FIELD,
  palette: stringField(""),
  ...NOTES_FIELDS,
};

/** HP or MP. A negative value is allowed, because a token's bar can be edited to one. */
export const poolField = (full: number) =>
  groupField({ value: intField("", { initial: full }), max: countField("", { initial: full }) });

/** A number for each damage attribute, by the attribute's id. One that is missing is 0. */
export const BY_ATTRIBUTE = recordField(intField(""));

/** How an actor answers one kind of prompt without being asked. */
export const standingField = (label: string, initial: Standing, span?: number) =>
  choiceField(label, STANDINGS, (id) => text(`JINKEI.sheet.standing.answer.${id}`), { initial, span });

export interface Gauge {
  value: number;
  max: number;
}

export interface UnitData {
  counters: Record<string, Counter>;
  lingering: Lingering[];
  temperament: Temperament;
  palette: string;
  hp: Gauge;
  mp?: Gauge;
}

const isUnitData = (system: object): system is UnitData => "counters" in system && "lingering" in system;

/** Null for an actor whose type a module added. */
export function unitDataOf(actor: Actor): UnitData | null {
  const system: object = actor.system;
  return isUnitData(system) ? system : null;
}

/** HP, and MP if it has any. `label` is what its rule set calls HP. */
export const ownPools = ({ hp, mp }: Pick<UnitData, "hp" | "mp">, label?: Text): Pool[] => [
  { id: "hp", name: "", ...(label && { label }), value: hp.value, max: hp.max },
  ...(mp ? [{ id: "mp", name: "", value: mp.value, max: mp.max }] : []),
];

/** An actor as a unit that stands on no board and has nothing. */
export const bareUnit = (actor: Actor): Unit => ({
  id: actor.id ?? "",
  name: actor.name,
  side: "party",
  place: null,
  hidden: false,
  pools: [],
  stats: {},
  gear: [],
  statuses: [],
  lingering: [],
  abilities: [],
  standing: {},
});

/** The same, with all that every rule set reads alike. */
export const commonUnit = (actor: Actor, data: UnitData, hpLabel?: Text): Unit => ({
  ...bareUnit(actor),
  pools: [
    ...ownPools(data, hpLabel),
    ...Object.entries(data.counters).map(([id, { name, value, max }]) => ({ id, name, value, max })),
  ],
  statuses: [...actor.statuses],
  lingering: structuredClone(data.lingering),
  abilities: abilitiesOf(actor),
  temperament: data.temperament,
});
