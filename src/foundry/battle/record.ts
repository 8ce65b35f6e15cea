import * as v from "valibot";
import type { Action } from "../../engine/battle/battle";
import type { Change } from "../../engine/battle/change";
import { RULESETS } from "../../engine/rulesets/registry";
import { accepted, refused, text, type Checked } from "../../engine/text";

const { fields } = foundry.data;

/** Both fields are JSON text, because Foundry would merge an object and split its keys at dots. */
const schema = () => ({
  record: new fields.StringField({ required: true, blank: true, initial: "" }),
  pending: new fields.StringField({ required: true, blank: true, initial: "" }),
});

export class CombatModel extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Combat> {
  static override defineSchema = schema;
}

export const RECORD_VERSION = 1;

/** What a Combat stores of its battle. */
export interface BattleRecord {
  version: typeof RECORD_VERSION;
  ruleset: string;
  state: unknown;
  log: Action[];
  /** The latest commands carried out, so that a repeated one is not. */
  done: string[];
}

/** What has been committed, and not yet written to the other documents. */
export interface Pending {
  version: typeof RECORD_VERSION;
  changes: Change[];
  /** The actions whose cards are to be posted or brought up to date, and those to be struck out. */
  cards: string[];
  undone: string[];
}

const list = v.array(v.looseObject({}));
const changes = v.array(v.object({ path: v.array(v.string()), before: v.unknown(), after: v.unknown() }));

export const accountShape = v.looseObject({
  id: v.string(),
  lines: v.array(v.looseObject({ text: v.looseObject({ key: v.string() }) })),
  prompts: v.array(v.looseObject({ deciders: v.array(v.string()), choices: list })),
  overruled: list,
  cast: v.record(v.string(), v.object({ name: v.string(), hidden: v.boolean(), within: v.optional(v.string()) })),
});

const actionShape = v.looseObject({
  ...accountShape.entries,
  command: v.looseObject({ by: v.looseObject({}), order: v.looseObject({}) }),
  answers: list,
  dice: list,
  changes,
});

const version = v.literal(RECORD_VERSION);
const strings = v.array(v.string());
const recordShape = v.object({
  version,
  ruleset: v.picklist(Object.keys(RULESETS)),
  state: v.unknown(),
  log: v.array(actionShape),
  done: strings,
});
const pendingShape = v.object({ version, changes, cards: strings, undone: strings });

function check<T>(shape: v.GenericSchema<unknown, T>, stored: unknown): Checked<T> {
  const result = v.safeParse(shape, stored);
  if (result.success) return accepted(result.output);
  const [issue] = result.issues;
  return refused(text("JINKEI.fight.malformed", { field: v.getDotPath(issue) ?? "", cause: issue.message }));
}

const json = <T>(shape: v.GenericSchema<unknown, T>) => v.pipe(v.string(), v.parseJson(), shape);

const stored = (combat: Combat, field: "record" | "pending"): string =>
  combat.system instanceof CombatModel ? combat.system[field] : "";

const records = new WeakMap<Combat, { json: string; record: Checked<BattleRecord> }>();

/** Null until the fight has begun. */
export function recordOf(combat: Combat): Checked<BattleRecord> | null {
  const current = stored(combat, "record");
  if (!current) return null;
  const known = records.get(combat);
  if (known?.json === current) return known.record;
  const outer = check(json(recordShape), current);
  const state = outer.ok ? check(RULESETS[outer.value.ruleset]?.stateSchema ?? v.never(), outer.value.state) : outer;
  // The shape checks what reading an action depends on. The rest of it is as the referee wrote it.
  const record = state.ok ? (outer as Checked<BattleRecord>) : state;
  records.set(combat, { json: current, record });
  return record;
}

export function pendingOf(combat: Combat): Checked<Pending> | null {
  const current = stored(combat, "pending");
  return current ? check(json(pendingShape), current) : null;
}

export function logOf(combat: Combat | undefined): Action[] {
  const record = combat && recordOf(combat);
  return record?.ok ? record.value.log : [];
}
