import { same } from "../../../engine/basics/change";
import { text, type Text } from "../../../engine/basics/text";
import { DEAD, DOWN } from "../../../engine/core/unit";
import { poolName, statusName } from "../../../engine/rules/stats";
import { adapterOf } from "../adapter/adapter";
import type { UnitUpdates } from "../adapter/reader";
import { ownWrite } from "./places";
import { SheetChange, actorAt, nameOfActor } from "./sheet-changes";
import { actorWrites, attempt, noUpdates } from "./write";

/** Undefined if its document has been deleted. */
function valueNow({ actor: uuid, of, id, field }: Omit<SheetChange, "before" | "after">): unknown {
  const actor = actorAt(uuid);
  if (of === "status") return actor?.statuses.has(id);
  const document = { actor, item: actor?.items.get(id), token: actor?.token }[of];
  return document ? structuredClone(foundry.utils.getProperty(document._source, field)) : undefined;
}

const isWritten = (change: SheetChange): boolean => same(valueNow(change), change.after);

/** What these updates would change, with each value as it stands. */
export function sheetChangesOf(actor: Actor, updates: UnitUpdates): SheetChange[] {
  const change = (of: SheetChange["of"], id: string, field: string, after: unknown): SheetChange => {
    const place = { actor: actor.uuid, of, id, field };
    return { ...place, before: valueNow(place), after };
  };
  const fieldsOf = (of: SheetChange["of"], id: string, fields: object) =>
    Object.entries(fields).map(([field, after]) => change(of, id, field, after));
  return [
    ...fieldsOf("actor", "", updates.actor),
    ...fieldsOf("token", "", actor.token ? updates.token : {}),
    ...Object.entries(updates.items).flatMap(([id, fields]) => fieldsOf("item", id, fields)),
    ...Object.entries(updates.statuses).map(([id, active]) => change("status", id, "", active)),
  ].filter(({ before, after }) => !same(before, after));
}

async function writeTogether(changes: SheetChange[]): Promise<void> {
  const byActor = new Map<string, UnitUpdates>();
  for (const { actor, of, id, field, after } of changes) {
    const updates = byActor.get(actor) ?? noUpdates();
    byActor.set(actor, updates);
    if (of === "status") updates.statuses[id] = after === true;
    else if (of === "item") updates.items[id] = { ...updates.items[id], [field]: after };
    else updates[of][field] = structuredClone(after);
  }
  const writes = [...byActor].flatMap(([uuid, updates]) => {
    const actor = actorAt(uuid);
    if (!actor) return [];
    const writeToken = async () => actor.token?.update(updates.token, ownWrite());
    return [...actorWrites(actor, updates), ...(Object.keys(updates.token).length ? [writeToken] : [])];
  });
  await Promise.all(writes.map(attempt));
}

/**
 * Gives the changes that did not take effect. World actors go together, and then unlinked tokens, which are left to
 * inherit whatever that has already put right.
 */
export async function writeSheetChanges(changes: SheetChange[]): Promise<SheetChange[]> {
  for (const isToken of [false, true]) {
    await writeTogether(changes.filter((each) => actorAt(each.actor)?.isToken === isToken && !isWritten(each)));
  }
  return changes.filter((change) => !isWritten(change));
}

/** Puts back each value that has not been edited since, and gives the rest. */
export async function undoSheetChanges(changes: SheetChange[]): Promise<SheetChange[]> {
  const reversed = changes.map((change) => ({ ...change, before: change.after, after: change.before }));
  const edited = reversed.filter((change) => !isWritten(change) && !same(valueNow(change), change.before));
  // Where typed HP stands, so does whether its actor is down.
  const typed = edited.filter(({ field }) => field.endsWith(".hp.value")).map(({ actor }) => actor);
  const followsHp = ({ actor, of, id }: SheetChange) =>
    of === "status" && (id === DOWN || id === DEAD) && typed.includes(actor);
  const due = reversed.filter((change) => !edited.includes(change) && !followsHp(change));
  return [...edited, ...(await writeSheetChanges(due))];
}

/** Whose value it is, and which. */
export function describeSheetChange({ actor: uuid, of, id, field }: SheetChange): Text {
  const actor = actorAt(uuid);
  const reader = adapterOf(actor)?.reader;
  const pool = actor && reader?.unit(actor)?.pools.find((each) => field.endsWith(`.${each.id}.value`));
  const what =
    (of === "status" && reader && statusName(reader.rules(), id)) ||
    (of === "item" && actor?.items.get(id)?.name) ||
    (pool && poolName(pool)) ||
    text(field.endsWith(".lingering") ? "JINKEI.rests.effects" : "JINKEI.unwritten.state");
  return text("JINKEI.unwritten.value", { unit: actor ? nameOfActor(actor) : text("JINKEI.unwritten.deleted"), what });
}
