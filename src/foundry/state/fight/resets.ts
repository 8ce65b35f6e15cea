import { text, type Text } from "../../../engine/basics/text";
import { newAction } from "../../../engine/core/act";
import { REFEREE, type Action, type CardRow } from "../../../engine/core/battle";
import { UnattendedAct } from "../../../engine/core/unattended";
import { DEAD } from "../../../engine/core/unit";
import type { Dice } from "../../../engine/dice/cup";
import {
  endsEffects,
  endsPeriod,
  poolsRestoredBy,
  statusesEndedBy,
  type Break,
} from "../../../engine/rules/intermission";
import type { RestRule } from "../../../engine/rules/rest-rules";
import { restoresCounters, restoresUses, takeRest } from "../../../engine/rules/rests";
import { adapterOf, type Reset } from "../adapter/adapter";
import { isUsable } from "../models/ability";
import { unitDataOf } from "../models/unit";
import type { SheetChange } from "./sheet-changes";
import { sheetChangesOf } from "./sheet-writes";
import { readSoloBattleInParts } from "./solo-battle";
import { updatesOf } from "./write";

const noReset = (): Reset => ({ changes: {}, items: [], statuses: [], lines: [] });

function setValue({ changes, lines }: Reset, path: string, name: string | Text, from: number, to: number): void {
  if (from === to) return;
  changes[`system.${path}.value`] = to;
  lines.push(text("JINKEI.intermission.line.value", { name, from, to }));
}

function resetCounters(actor: Actor, reset: Reset, isDue: (period: string) => boolean): void {
  for (const [id, counter] of Object.entries(unitDataOf(actor)?.counters ?? {})) {
    if (isDue(counter.reset)) setValue(reset, `counters.${id}`, counter.name, counter.value, counter.start);
  }
}

function resetUses(actor: Actor, reset: Reset, isDue: (period: string) => boolean): void {
  const isSpent = ({ system }: { system: object }) => {
    const ability = isUsable(system) && system.toAbility();
    return !!ability && ability.used > 0 && isDue(ability.per);
  };
  reset.items.push(...actor.items.filter(isSpent));
  reset.lines.push(...reset.items.map(({ name }) => text("JINKEI.intermission.line.uses", { name })));
}

/** What a break would change on one actor. */
function resetOf(actor: Actor, kind: Break): Reset {
  const reset = noReset();
  const unit = unitDataOf(actor);
  const adapter = adapterOf(actor);
  if (!unit || !adapter || actor.statuses.has(DEAD)) return reset;
  const rules = adapter.reader.rules();
  const pools = adapter.reader.unit(actor)?.pools;
  adapter.reset?.(actor, kind, reset);
  if (reset.warning) return reset;

  for (const id of poolsRestoredBy(kind)) {
    const pool = unit[id];
    // With its maximum cleared, a pool has nothing to be filled to.
    if (pool?.max)
      setValue(
        reset,
        id,
        pools?.find((each) => each.id === id)?.label ?? text(`JINKEI.pool.${id}`),
        pool.value,
        pool.max,
      );
  }
  resetCounters(actor, reset, (period) => endsPeriod(kind, period));
  resetUses(actor, reset, (period) => endsPeriod(kind, period));
  if (!endsEffects(kind)) return reset;

  if (unit.lingering.length) {
    reset.changes["system.lingering"] = [];
    reset.lines.push(text("JINKEI.intermission.line.lingering", { count: unit.lingering.length }));
  }
  const ending = [...reset.statuses, ...statusesEndedBy(kind, unit.lingering, rules.statuses)];
  reset.statuses = [...actor.statuses].filter((status) => ending.includes(status));
  for (const id of reset.statuses) {
    const name = rules.statuses.find((status) => status.id === id)?.name || text(`JINKEI.status.${id}`);
    reset.lines.push(text("JINKEI.intermission.line.status", { name }));
  }
  return reset;
}

/** What a break or a rest does to one actor. */
export interface ActorReset {
  actor: Actor;
  changes: SheetChange[];
  /** What the rules say of it, each row naming its unit. */
  rows: CardRow[];
  cast: Action["cast"];
  /** The rest, which do not name it. */
  lines: Text[];
  warning?: Text;
}

function actorReset(actor: Actor, reset: Reset, action?: Action): ActorReset {
  const updates = updatesOf(actor, action?.changes ?? []);
  Object.assign(updates.actor, reset.changes);
  for (const { id } of reset.items) updates.items[id ?? ""] = { "system.used": 0 };
  for (const status of reset.statuses) updates.statuses[status] = false;
  const changes = reset.warning ? [] : sheetChangesOf(actor, updates);
  const { lines, warning } = reset;
  return { actor, changes, rows: action?.lines ?? [], cast: action?.cast ?? {}, lines, warning };
}

export function breakFor(actor: Actor, kind: Break): ActorReset {
  const reset = resetOf(actor, kind);
  return actorReset(actor, endsEffects(kind) ? reset : { ...reset, statuses: [] });
}

/** Without dice it is a preview, in which no status does its damage. */
export function restFor(actor: Actor, rest: RestRule, dice?: Dice): ActorReset {
  const reset = noReset();
  const battle = readSoloBattleInParts(actor);
  if (!battle || actor.statuses.has(DEAD)) return actorReset(actor, reset);
  // Whom a new scenario cannot bring back, no rest can.
  const { warning } = resetOf(actor, "scenario");
  if (warning) return actorReset(actor, { ...reset, warning });
  const act = new UnattendedAct(battle, newAction({ id: "", by: REFEREE, order: { type: "" } }), dice ?? (() => 1));
  takeRest(act, rest, !dice);
  resetCounters(actor, reset, (period) => restoresCounters(rest, period));
  resetUses(actor, reset, (period) => restoresUses(rest, period));
  return actorReset(actor, reset, act.finish());
}
