import { parseLayout } from "../../../src/engine/boards/parse";
import { apply } from "../../../src/engine/core/apply";
import type { Battle, BattleEvent } from "../../../src/engine/core/battle";
import { storeFight } from "../../../src/engine/referee/store-fight";
import { readStoredFight } from "../../../src/engine/referee/stored-fight";
import { VERSION } from "../../../src/engine/stored/version";
import { say } from "../../engine/core/words";
import { demand, demandSame } from "../fault";
import { GM, type Table } from "../table";

/** Takes back `action` and all after it. Only actions that have dropped off the end of the log stay lost. */
export function checkUndo(table: Table, after: Battle, before: Battle, action = after.log.at(-1).id): void {
  const undone = apply(after, table.accepted({ order: { type: "undo", action, later: true }, by: GM }, "Undo", after));
  const kept = after.log.findIndex(({ id }) => id === action);
  demandSame(undone, { ...before, log: before.log.slice(before.log.length - kept) }, "Undo did not restore the battle");
}

/** The stored form of each log, so that the next is made from it as the referee would make it. */
const storedLogs = new WeakMap();

function stored({ ruleset, state, log }: Battle, earlierLog?: Battle["log"]) {
  const { actions = new Map(), ...earlier } = (earlierLog && storedLogs.get(earlierLog)) ?? {};
  const pieces = storeFight({ version: VERSION, ruleset, state, log, done: [] }, earlier.stored && earlier);
  const record = readStoredFight(pieces, actions);
  demand(record.ok, () => `The stored battle cannot be read: ${say(record.reason)}`);
  storedLogs.set(record.value.log, { stored: pieces, record: record.value, actions });
  return record.value;
}

/** The next battle, with all that a command made of it written as JSON and read back by the referee's own reader. */
export function throughJson(battle: Battle, events: BattleEvent[]): Battle {
  const direct = apply(battle, events);
  const changes = events.filter(({ type }) => type === "changed");
  const { state, log } = stored(direct, battle.log);
  const read = { ...apply(battle, JSON.parse(JSON.stringify(changes))), state, log };
  demandSame(read, direct, "A trip through JSON changed the battle");
  return read;
}

/** The whole battle as a page that has just loaded would have it, sharing nothing with the one in memory. */
export function reloaded(battle: Battle): Battle {
  const { layout, ...rest } = JSON.parse(JSON.stringify({ ...battle, log: [] }));
  const parsed = parseLayout(layout);
  demand(parsed.ok, () => `The stored board cannot be read: ${say(parsed.reason)}`);
  const { state, log } = stored(battle);
  const read = { ...rest, layout: parsed.value, state, log };
  demandSame(read, battle, "A trip through JSON changed the battle");
  return read;
}
