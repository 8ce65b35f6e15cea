import { same, valueAt, withValue, type Change } from "../../../engine/basics/change";
import type { Layout } from "../../../engine/boards/common/layout";
import { apply } from "../../../engine/core/apply";
import { tokenOf, type UnitId } from "../../../engine/core/unit";
import { adapterOf, ADAPTERS } from "../adapter/adapter";
import type { UnitUpdates } from "../adapter/reader";
import { changeLayout } from "../scene/store";
import { arrangement, slideTokens } from "./arrange";
import { ownWrite } from "./places";
import { readFight, type Fight } from "./read";
import { routesOf } from "./routes";

const poolPath = (pool = ""): string =>
  pool === "hp" || pool === "mp" ? `system.${pool}.value` : `system.counters.${pool}.value`;

export interface Written {
  /** The changes that were still to be made. */
  due: Change[];
  /** Those that did not take effect. */
  left: Change[];
  /** Of those, the ones that were tried and refused, as opposed to edited or deleted in the meantime. */
  blocked: Change[];
}

/** False if it threw. A write can be refused that way too, or find its document deleted, and the rest must go on. */
export async function attempt(write: () => Promise<unknown>): Promise<boolean> {
  try {
    await write();
    return true;
  } catch (error) {
    console.error(error);
    return false;
  }
}

/** A command's writes, which are all on their way. */
export interface Writing {
  /** One for each request. A write that is vetoed on this page settles at once. */
  requests: Promise<unknown>[];
  /** Reads back what became of them, once they have settled. */
  verify(): Promise<Written>;
}

type Write = () => Promise<unknown>;

/**
 * Sends committed changes to their documents, all together. It can be run again after being interrupted: a value that
 * is already right is left, and so is one that matches neither side.
 */
export function writeChanges(fight: Fight, changes: Change[], actions: string[] = []): Writing {
  const { scene, battle } = fight;
  const due = changes.filter((change) => same(valueAt(battle, change.path), change.before));

  // A flag can be written and its Walls not, so the layout is written even when nothing in it is due.
  const edits = due.filter(({ path }) => path[0] === "layout");
  const edited = (layout: Layout | null) =>
    edits.reduce((each, { path, after }) => withValue(each, path.slice(1), after), layout);
  const drawing = changes.some(({ path }) => path[0] === "layout") ? [attempt(() => changeLayout(scene, edited))] : [];

  const events = due.map((change) => ({ type: "changed" as const, change }));
  const after = apply(battle, events);
  const moves = arrangement(scene, after, true);
  const routes = routesOf(battle, after, actions);
  const writes = [...unitWrites(fight, due), ...(moves.length ? [() => slideTokens(scene, moves, routes)] : [])];
  const requests = [...drawing, ...writes.map(attempt)];

  const verify = async (): Promise<Written> => {
    await Promise.all(requests);
    const undrawn = new Set((await drawing[0]) === false ? edits : []);
    const now = readFight(fight.combat);
    const is = ({ path }: Change, value: unknown) => now.ok && same(valueAt(now.value.battle, path), value);
    const tried = new Set(due);
    const left = changes.filter((change) => undrawn.has(change) || !is(change, change.after));
    const blocked = left.filter((change) => undrawn.has(change) || (tried.has(change) && is(change, change.before)));
    return { due, left, blocked };
  };
  return { requests, verify };
}

export const noUpdates = (): UnitUpdates => ({ token: {}, actor: {}, items: {}, statuses: {} });

function unitWrites({ scene, battle }: Fight, changes: Change[]): Write[] {
  const byToken = new Map<string, Change[]>();
  for (const change of changes.filter(({ path }) => path[0] === "units")) {
    const id = tokenOf(change.path[1] ?? "");
    byToken.set(id, [...(byToken.get(id) ?? []), change]);
  }
  const tokenUpdates: { _id: string }[] = [];
  // Tokens that are linked to one actor share its updates, or each would give it the same status.
  const byActor = new Map<Actor, UnitUpdates>();
  for (const [id, own] of byToken) {
    const token = scene.tokens.get(id);
    if (!token?.actor) continue;
    const updates = { ...(byActor.get(token.actor) ?? noUpdates()), token: {} };
    byActor.set(token.actor, updates);
    addOwnFields(updates, id, ADAPTERS.get(battle.ruleset)?.reader.write?.(token, own, updates) ?? own);
    if (Object.keys(updates.token).length) tokenUpdates.push({ ...updates.token, _id: id });
  }
  const writes = basesFirst(new Map([...byActor].map(([actor, updates]) => [actor, actorWrites(actor, updates)])));
  return tokenUpdates.length ? [() => scene.updateEmbeddedDocuments("Token", tokenUpdates), ...writes] : writes;
}

/** Of the values that linked tokens give their one actor the lowest stands, because a fall follows from that one. */
function setPool({ actor }: UnitUpdates, path: string, value: unknown): void {
  const other = actor[path];
  actor[path] = typeof other === "number" && typeof value === "number" ? Math.min(other, value) : value;
}

/** An unlinked token inherits what is written to its base actor, so where both are written, it waits for that. */
function basesFirst(writes: Map<Actor, Write[]>): Write[] {
  const sent = new Map<Actor, Promise<unknown>[]>();
  const inOrder = [...writes].sort(([a], [b]) => Number(a.isToken) - Number(b.isToken));
  return inOrder.flatMap(([actor, own]) =>
    own.map((write) => async () => {
      const base = actor.token?.baseActor;
      if (base && sent.has(base)) await Promise.allSettled(sent.get(base) ?? []);
      const request = write();
      sent.set(actor, [...(sent.get(actor) ?? []), request]);
      return request;
    }),
  );
}

/** Adds what every rule set keeps on a token and its actor, for the unit with this id. */
function addOwnFields(updates: UnitUpdates, id: UnitId, changes: Change[]): void {
  for (const { path, after } of changes) {
    const [, unit, field = "", name = ""] = path;
    if (unit !== id) continue;
    if (field === "hidden") updates.token.hidden = after === true;
    else if (field === "pools") setPool(updates, poolPath(name), after);
    else if (field === "lingering") updates.actor["system.lingering"] = structuredClone(after);
    else if (field === "abilities") updates.items[name] = { "system.used": after };
    else if (field === "statuses") updates.statuses[name] = after === true;
  }
}

export function actorWrites(actor: Actor, updates: UnitUpdates): Write[] {
  // A token's actor is asked for again, so that it holds what it has just inherited.
  const current = () => actor.token?.actor ?? actor;
  const writes: Write[] = [];
  if (Object.keys(updates.actor).length) writes.push(() => current().update(updates.actor, ownWrite()));
  const items = Object.entries(updates.items).map(([_id, fields]) => ({ ...fields, _id }));
  if (items.length) writes.push(() => current().updateEmbeddedDocuments("Item", items));
  for (const [status, active] of Object.entries(updates.statuses)) {
    writes.push(() => current().toggleStatusEffect(status, { active }));
  }
  return writes;
}

/** What a solo battle's changes come to for one of its actors. */
export function updatesOf(actor: Actor, changes: Change[]): UnitUpdates {
  const updates = noUpdates();
  const own = changes.filter(({ path }) => path[0] === "units" && tokenOf(path[1] ?? "") === actor.uuid);
  addOwnFields(updates, actor.uuid, adapterOf(actor)?.reader.write?.({ id: actor.uuid, actor }, own, updates) ?? own);
  return updates;
}

/** Writes the changes to a unit that is in no fight. */
export async function writeOwnFields(actor: Actor, id: UnitId, changes: Change[]): Promise<void> {
  const updates = noUpdates();
  addOwnFields(updates, id, changes);
  await Promise.all(actorWrites(actor, updates).map((write) => write()));
}
