import { same, withValue, type Change } from "../basics/change";
import type { Action } from "../core/battle";
import { changedPieces, putValue, type Pieces } from "../stored/pieces";
import { storeDeflated, storeJson, VERSION } from "../stored/version";
import type { BattleRecord } from "./record";
import { isRoundPiece } from "./round-pieces";
import {
  actionKey,
  AS_OWNED,
  doneKey,
  headOf,
  piecesWhere,
  stateKey,
  StoredAction,
  storedActionIn,
  type StoredFight,
} from "./stored-fight";

type State = Record<string, unknown>;

const isOfState = ({ path }: Change): boolean => path[0] === "state";

const stateBefore = (action: Action, after: State): State =>
  action.changes
    .filter(isOfState)
    .reduceRight((state, { path, before }) => withValue(state, path.slice(1), before), after);

/** Brings the pieces from the state before an action to the state after it, and gives the action's own text. */
function putAction(pieces: Pieces, action: Action, before: State, after: State): string {
  const earlier = { ...pieces };
  const { places, command, changes, ...rest } = action;
  const { owns, observes, ...by } = command.by;
  for (const field in after) if (after[field] !== before[field]) putValue(pieces, stateKey(field), after[field]);
  putValue(pieces, `owns:${by.user}`, owns);
  putValue(pieces, `observes:${by.user}`, same(observes, owns) ? AS_OWNED : observes);
  if (places) putValue(pieces, "places", places);

  const short = changes.map((change) => {
    const [, field = "", deeper] = change.path;
    const whole = isOfState(change) && deeper === undefined;
    const inPieces = whole && same(change.before, before[field]) && same(change.after, after[field]);
    return inPieces ? { path: change.path, inPieces } : { ...change };
  });
  return storeDeflated({
    action: { ...rest, command: { ...command, by }, changes: short },
    hasPlaces: !!places,
    replaced: changedPieces(pieces, earlier),
  } satisfies StoredAction);
}

/** What is stored now, with what it reads as. */
export interface EarlierFight {
  stored: StoredFight;
  record: BattleRecord;
}

/** The stored form of a record. It keeps every piece of the `earlier` fight that still holds. */
export function storeFight(record: BattleRecord, earlier?: EarlierFight): StoredFight {
  const found = earlier && headOf(earlier.stored.record);
  const head = found?.version === VERSION ? found : null;
  const old = head && earlier ? earlier.record : { log: [], done: [] };
  const oldLog: Action[] = old.log;
  const oldDone: string[] = old.done;
  const oldSlots = head?.slots ?? [];
  const pieces: Pieces = head ? { ...earlier?.stored.pieces } : piecesWhere(earlier?.stored.pieces ?? {}, isRoundPiece);

  const lastKept = oldLog.findLastIndex((action) => record.log.includes(action));
  for (const slot of oldSlots.slice(lastKept + 1).reverse())
    Object.assign(pieces, storedActionIn(pieces, slot).replaced);
  const slots = oldSlots.filter((_, index) => record.log.some((action) => action === oldLog[index]));
  const added = record.log.slice(slots.length);

  // The record's schema has checked that its state is an object.
  const states = added.reduceRight(
    (later, action) => [stateBefore(action, later[0] ?? {}), ...later],
    [record.state as State],
  );
  for (const [field, value] of Object.entries(states[0] ?? {})) putValue(pieces, stateKey(field), value);
  const texts = added.map((action, index) => putAction(pieces, action, states[index] ?? {}, states[index + 1] ?? {}));

  for (const slot of oldSlots) if (!slots.includes(slot)) pieces[actionKey(slot)] = "";
  for (const text of texts) {
    let slot = 0;
    while (slots.includes(slot)) slot++;
    slots.push(slot);
    pieces[actionKey(slot)] = text;
  }
  let commands = head?.commands ?? 0;
  for (const id of record.done) if (!oldDone.includes(id)) pieces[doneKey(commands++)] = id;

  const fields = Object.keys(states[0] ?? {});
  return { record: storeJson({ ruleset: record.ruleset, fields, slots, commands }), pieces };
}
