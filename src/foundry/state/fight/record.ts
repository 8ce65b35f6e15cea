import type { Checked } from "../../../engine/basics/text";
import type { Action } from "../../../engine/core/battle";
import {
  checkHistory,
  checkRecord,
  readPending,
  type BattleRecord,
  type Pending,
} from "../../../engine/referee/record";
import {
  readStoredFight,
  rulesetNamedBy,
  type ActionCache,
  type StoredFight,
} from "../../../engine/referee/stored-fight";
import { changedPieces, type Pieces } from "../../../engine/stored/pieces";
import { isUnloaded } from "../../host/rulesets";

const { fields } = foundry.data;

/**
 * The record and the pending writes are JSON text, because Foundry would merge an object and split its keys at dots.
 */
const schema = () => ({
  record: new fields.StringField({ required: true, blank: true, initial: "" }),
  /** See `stored-fight.ts`. Each value is text too. */
  pieces: new fields.ObjectField(),
  pending: new fields.StringField({ required: true, blank: true, initial: "" }),
  /** The ids of the tokens in turn order, by which core's `turns` is sorted. */
  order: new fields.ArrayField(new fields.StringField({ required: true, blank: false })),
});

export class CombatModel extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Combat> {
  static override defineSchema = schema;
}

export const storedIn = (combat: Combat, field: "record" | "pending"): string =>
  combat.system instanceof CombatModel ? combat.system[field] : "";

// The reader of the pieces refuses any that is not text.
export const piecesIn = (combat: Combat): Pieces =>
  combat.system instanceof CombatModel ? (combat.system.pieces as Pieces) : {};

export const turnOrderIn = (combat: Combat | null): string[] =>
  combat?.system instanceof CombatModel ? combat.system.order : [];

const ranksByOrder = new WeakMap<string[], Map<string, number>>();

/** Those who have joined since the order was stored come last. */
export function byTurnOrder(order: string[]): (a: Combatant, b: Combatant) => number {
  // Core's sort asks again for each comparison.
  const ranks = ranksByOrder.get(order) ?? new Map(order.map((id, index) => [id, index] as const).toReversed());
  ranksByOrder.set(order, ranks);
  const rank = ({ tokenId }: Combatant) => ranks.get(tokenId ?? "") ?? order.length;
  return (a, b) => rank(a) - rank(b) || ((a.id ?? "") > (b.id ?? "") ? 1 : -1);
}

type Records = WeakMap<Combat, { stored: StoredFight; record: Checked<BattleRecord>; actions: ActionCache }>;

const records: Records = new WeakMap();
const histories: Records = new WeakMap();

/** Foundry may merge an update into the same object, so only the content can tell whether it has changed. */
export function holds(combat: Combat, { record, pieces }: StoredFight): boolean {
  return storedIn(combat, "record") === record && !Object.keys(changedPieces(piecesIn(combat), pieces)).length;
}

export const storedFightIn = (combat: Combat): StoredFight => ({
  record: storedIn(combat, "record"),
  pieces: { ...piecesIn(combat) },
});

function readRecord(combat: Combat, cache: Records, check: typeof checkRecord): Checked<BattleRecord> | null {
  if (!storedIn(combat, "record")) return null;
  const cached = cache.get(combat);
  if (cached && holds(combat, cached.stored)) return cached.record;
  const stored = storedFightIn(combat);
  const actions = cached?.actions ?? new Map();
  const record = readStoredFight(stored, actions, check);
  cache.set(combat, { stored, record, actions });
  return record;
}

/** Null until the fight has begun. */
export const recordOf = (combat: Combat): Checked<BattleRecord> | null => readRecord(combat, records, checkRecord);

/** This much can be read without loading the rule set, as the chat log must for the cards of every fight. */
function historyOf(combat: Combat): Pick<BattleRecord, "log" | "done"> {
  const isDormant = !records.has(combat) && isUnloaded(rulesetNamedBy(storedIn(combat, "record")));
  const record = isDormant ? readRecord(combat, histories, checkHistory) : recordOf(combat);
  return record?.ok ? record.value : { log: [], done: [] };
}

const pendings = new WeakMap<Combat, { json: string; pending: Checked<Pending> }>();

export function pendingOf(combat: Combat): Checked<Pending> | null {
  const json = storedIn(combat, "pending");
  if (!json) return null;
  if (pendings.get(combat)?.json !== json) pendings.set(combat, { json, pending: readPending(json) });
  return pendings.get(combat)?.pending ?? null;
}

export const logOf = (combat: Combat | undefined): Action[] => (combat ? historyOf(combat).log : []);

export const doneCommandsIn = (combat: Combat): string[] => historyOf(combat).done;

export const latestCommandIn = (combat: Combat): string => doneCommandsIn(combat).at(-1) ?? "";
