import * as v from "valibot";
import { accepted, causeOf, refused, type Checked } from "../basics/text";
import { LOG_LIMIT, type Action } from "../core/battle";
import { parseDeflated } from "../stored/deflated";
import { changedPieces, valueIn, type Pieces } from "../stored/pieces";
import { newer, VERSION, versionOfJson } from "../stored/version";
import { checkRecord, malformed, type BattleRecord } from "./record";
import { isRoundPiece } from "./round-pieces";

/*
 * A fight's record as a short head and many pieces, so that a command sends only what it changed. Values that may be as
 * long as the list of units (the state's fields, where everyone stood, whom a user commands) are kept once, as they now
 * are. Each action keeps only the pieces that it replaced, and is read by walking back from the present.
 */

export interface StoredFight {
  /** JSON text. */
  record: string;
  pieces: Pieces;
}

export const REMEMBERED_COMMANDS = 100;

/** Most users observe just what they own, and the list is then not sent twice. */
export const AS_OWNED = "owns";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const Head = v.object({
  version: v.number(),
  ruleset: v.string(),
  /** The names of the state's fields. */
  fields: v.array(v.string()),
  /** Where each action of the log is kept, the latest last. */
  slots: v.pipe(v.array(count), v.maxLength(LOG_LIMIT)),
  /** How many commands have been carried out. */
  commands: count,
});
type Head = v.InferOutput<typeof Head>;

export const StoredAction = v.object({
  action: v.looseObject({
    command: v.looseObject({ by: v.looseObject({ user: v.string() }) }),
    changes: v.array(v.looseObject({ path: v.array(v.string()), inPieces: v.optional(v.boolean()) })),
  }),
  hasPlaces: v.boolean(),
  replaced: v.record(v.string(), v.string()),
});
export type StoredAction = v.InferOutput<typeof StoredAction>;

export const actionKey = (slot: number) => `log:${slot}`;
export const doneKey = (command: number) => `done:${command % REMEMBERED_COMMANDS}`;
export const stateKey = (field = "") => `state:${field}`;

export const piecesWhere = (pieces: Pieces, wanted: (key: string) => boolean): Pieces =>
  Object.fromEntries(Object.entries(pieces).filter(([key]) => wanted(key)));

export const storedActionIn = (pieces: Pieces, slot: number): StoredAction =>
  v.parse(StoredAction, parseDeflated(pieces[actionKey(slot)] ?? ""));

/** Version 1 kept the whole record where the head is. */
export function headOf(record: string): Head | null {
  const data: unknown = JSON.parse(record);
  return v.is(v.object({ slots: v.unknown() }), data) ? v.parse(Head, data) : null;
}

function restoreAction({ action, hasPlaces }: StoredAction, before: Pieces, after: Pieces): unknown {
  const { user } = action.command.by;
  const owns = valueIn(after, `owns:${user}`);
  const observes = valueIn(after, `observes:${user}`);
  const by = { ...action.command.by, owns, observes: observes === AS_OWNED ? owns : observes };
  const changes = action.changes.map(({ inPieces, ...change }) => {
    const key = stateKey(change.path[1]);
    return inPieces ? { ...change, before: valueIn(before, key), after: valueIn(after, key) } : change;
  });
  const places = hasPlaces && { places: valueIn(after, "places") };
  return { ...action, command: { ...action.command, by }, changes, ...places };
}

/** The log as it was last read and checked, by each action's stored text. `after` is the pieces as it left them. */
export type ActionCache = Map<string, { action: Action; after: Pieces }>;

const sameValues = (a: Pieces, b: Pieces): boolean =>
  Object.keys(changedPieces(a, b)).every((key) => key.startsWith("log:") || key.startsWith("done:"));

function readPieces(head: Head, pieces: Pieces, cache: ActionCache, check: typeof checkRecord): Checked<BattleRecord> {
  const { version, ruleset, fields, slots, commands } = head;
  const texts = slots.map((slot) => pieces[actionKey(slot)] ?? "");
  const cachedTexts = [...cache.keys()];
  const dropped = cachedTexts.indexOf(texts[0] ?? "");
  const firstNew = texts.findIndex((text, index) => text !== cachedTexts[dropped + index]);
  const known = texts.slice(0, firstNew < 0 ? texts.length : firstNew).flatMap((text) => cache.get(text) ?? []);

  const unread: { action: unknown; after: Pieces }[] = [];
  // Each action is cached with a copy of the pieces, which need not have every round's board.
  let after = piecesWhere(pieces, (key) => !isRoundPiece(key));
  for (const [index, slot] of [...slots.entries()].reverse()) {
    // The same text reads differently from other pieces, as it does while two referees' pieces are mixed.
    const cached = known[index];
    if (cached && sameValues(cached.after, after)) break;
    known.splice(index);
    const stored = storedActionIn(pieces, slot);
    const before = { ...after, ...stored.replaced };
    unread.unshift({ action: restoreAction(stored, before, after), after });
    after = before;
  }
  const values = fields.map((field) => [field, valueIn(pieces, stateKey(field))]);
  const state = Object.fromEntries(values.filter(([, value]) => value !== undefined));
  const remembered = Math.min(commands, REMEMBERED_COMMANDS);
  const done = Array.from({ length: remembered }, (_, index) => pieces[doneKey(commands - remembered + index)]);
  const checked = check({ version, ruleset, state, log: unread.map(({ action }) => action), done });
  if (!checked.ok) return checked;

  const read = checked.value.log.map((action, index) => ({ action, after: unread[index]?.after ?? {} }));
  const log = [...known, ...read];
  cache.clear();
  log.forEach((entry, index) => cache.set(texts[index] ?? "", entry));
  return accepted({ ...checked.value, log: log.map(({ action }) => action) });
}

export function readStoredFight(
  { record, pieces }: StoredFight,
  cache: ActionCache = new Map(),
  check = checkRecord,
): Checked<BattleRecord> {
  const version = versionOfJson(record) ?? VERSION;
  if (version > VERSION) return refused(newer(version));
  try {
    const head = headOf(record);
    if (!head) return check(JSON.parse(record));
    // A migration's step is given the whole record.
    return readPieces(head, pieces, version === VERSION ? cache : new Map(), check);
  } catch (error) {
    return refused(malformed("", causeOf(error)));
  }
}

/** Empty if the record cannot be read. */
export function rulesetNamedBy(record: string): string {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), v.object({ ruleset: v.string() })), record);
  return read.success ? read.output.ruleset : "";
}
