import fc from "fast-check";
import { expect, it } from "vitest";
import { apply } from "../../src/engine/core/apply";
import { LOG_LIMIT } from "../../src/engine/core/battle";
import { decide } from "../../src/engine/referee/decide";
import { storeFight } from "../../src/engine/referee/store-fight";
import { readStoredFight, REMEMBERED_COMMANDS } from "../../src/engine/referee/stored-fight";
import { rulesetOf } from "../../src/engine/rulesets/registry";
import { changedPieces } from "../../src/engine/stored/pieces";
import { VERSION } from "../../src/engine/stored/version";
import { GM } from "../engine/core/driver";
import { BATTLES, looked } from "./battles";
import { holds } from "./mutation";

const BOARDS = ["square", "areas", "hexes", "facing", "formation"];
const plain = (value) => JSON.parse(JSON.stringify(value));

/** A fight that is kept as the referee keeps it: each command is decided on what was read, and merges its pieces in. */
class Kept {
  stored = { record: "", pieces: {} };
  cache = new Map();
  commands = 0;
  thrown = 0;

  constructor(battle) {
    this.battle = { ...battle, state: { ...rulesetOf(battle).firstState, ...battle.state } };
  }

  /** What the order would send, and the record that it stands for. Null if it is refused. */
  propose(order) {
    const id = `command${this.commands++}`;
    const by = { ...GM, user: `gm${this.commands % 2}`, owns: Object.keys(this.battle.units) };
    const decision = decide(this.battle, { id, by, order, force: true }, (sides) => 1 + (this.thrown++ % sides));
    if (!decision.ok) return null;
    const battle = apply(this.battle, decision.events);
    const done = [...(this.record?.done ?? []), id].slice(-REMEMBERED_COMMANDS);
    const record = { version: VERSION, ruleset: battle.ruleset, state: battle.state, log: battle.log, done };
    const whole = storeFight(record, this.record && { stored: this.stored, record: this.record });
    return { battle, record, whole, sent: changedPieces(this.stored.pieces, whole.pieces) };
  }

  send(order) {
    const next = this.propose(order);
    if (!next) return null;
    this.stored = { record: next.whole.record, pieces: { ...this.stored.pieces, ...next.sent } };
    this.record = readStoredFight(this.stored, this.cache).value;
    this.battle = { ...next.battle, state: this.record.state, log: this.record.log };
    return next;
  }
}

function orderOf(battle, [kind, pick]) {
  const action = battle.log.at(-1 - (pick % 3));
  if (kind === "undo") return { type: "undo", action: action?.id, later: true };
  const dice = Object.fromEntries(action?.dice.slice(0, 1).map(({ key, faces }) => [key, faces.map(() => 2)]) ?? []);
  if (kind === "amend") return { type: "amend", action: action?.id, dice, later: true };
  const orders = looked(battle);
  return orders[pick % orders.length];
}

it.each(BOARDS)("reads back any run of commands, undos and amendments on %s, past the log's limit", (board) => {
  const kinds = fc.constantFrom("undo", "amend", "amend", "play", "play", "play", "play", "play", "play");
  const steps = fc.array(fc.noBias(fc.tuple(kinds, fc.nat(999))), { minLength: 25, maxLength: 25 });
  const accepted = new Set();
  holds(2, fc.tuple(steps, steps), ([early, late]) => {
    const fight = new Kept(BATTLES[board]);
    const play = (order) => {
      const next = fight.send(order);
      if (!next) return;
      accepted.add(order.type);
      const record = plain(next.record);
      expect(plain(readStoredFight(plain(fight.stored)).value)).toEqual(record);
      expect(plain(fight.record)).toEqual(record);
    };
    play({ type: "start" });
    for (const step of early) play(orderOf(fight.battle, step));
    for (let count = 0; count < LOG_LIMIT; count++) {
      if (!fight.send({ type: "next" })) fight.send({ type: "start" });
    }
    expect(fight.record.log).toHaveLength(LOG_LIMIT);
    for (const step of late) play(orderOf(fight.battle, step));
    play({ type: "undo", action: fight.record.log[0].id, later: true });
    expect(fight.record.log).toEqual([]);
  });
  expect([...accepted]).toEqual(expect.arrayContaining(["undo", "amend"]));
});

it.each(BOARDS)("keeps nothing on %s that it read while two referees' pieces were mixed", (board) => {
  const fight = new Kept(BATTLES[board]);
  fight.send({ type: "start" });
  const stale = looked(fight.battle).flatMap((order) => fight.propose(order) ?? []);
  for (let count = 0; count < 6; count++) {
    const rivals = [...stale, ...looked(fight.battle).flatMap((order) => fight.propose(order) ?? [])];
    const earlier = fight.stored.pieces;
    const { sent, record } = fight.send({ type: "next" });
    for (const rival of rivals) {
      const before = { record: fight.stored.record, pieces: { ...earlier, ...rival.sent, ...sent } };
      const after = { record: rival.whole.record, pieces: { ...fight.stored.pieces, ...rival.sent } };
      for (const mixed of [before, after]) {
        const cache = new Map();
        readStoredFight(mixed, cache);
        expect(plain(readStoredFight(fight.stored, cache).value)).toEqual(plain(record));
      }
    }
  }
});

/** The board's fight with this many copies of its last unit. */
function crowded(board, count) {
  const battle = BATTLES[board];
  const unit = battle.units.x ?? battle.units.a;
  const copies = Array.from({ length: count }, (_, index) => `copy${index}`.padEnd(16, "x"));
  return { ...battle, units: { ...battle.units, ...Object.fromEntries(copies.map((id) => [id, { ...unit, id }])) } };
}

it.each(BOARDS)("changes few pieces for an End turn on %s, however many units there are", (board) => {
  for (const count of [8, 100]) {
    const fight = new Kept(crowded(board, count));
    fight.send({ type: "start" });
    const sends = Array.from({ length: 7 }, () => fight.send({ type: "next" }).sent);
    // The end of a phase may change every unit, so the usual turn is the one in the middle.
    const [usual] = sends.toSorted((a, b) => JSON.stringify(a).length - JSON.stringify(b).length).slice(3);
    expect(Object.keys(usual).length, `${count} units`).toBeLessThanOrEqual(12);
    expect(JSON.stringify(usual).length, `${count} units`).toBeLessThan(2000);
  }
});
