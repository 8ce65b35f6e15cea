import fc from "fast-check";
import * as v from "valibot";
import { expect, it } from "vitest";
import { valueAt } from "../../src/engine/basics/change";
import { text } from "../../src/engine/basics/text";
import { apply } from "../../src/engine/core/apply";
import { redactCard } from "../../src/engine/core/card";
import { PowerTableShape } from "../../src/engine/dice/power-table";
import { readCard, readPending } from "../../src/engine/referee/record";
import { storeFight } from "../../src/engine/referee/store-fight";
import { readStoredFight } from "../../src/engine/referee/stored-fight";
import { DEFAULT_SETTINGS, gradesProblem } from "../../src/engine/rulesets/dq/rules";
import { readList } from "../../src/engine/stored/list";
import { storeDeflated, storeJson, VERSION } from "../../src/engine/stored/version";
import { GM, player } from "../engine/core/driver";
import { roll, TELLING_TABLE } from "../engine/dice/rolling";
import { BATTLES, looked, sent, underWay } from "./battles";
import { changesTo, edited, holds, mutated, oddValue, passed } from "./mutation";

const readRecord = (record, pieces = {}) => readStoredFight({ record, pieces });
const FIGHTS = ["block", "areas", "hexes", "facing", "formation"].map((board) => [board, underWay(BATTLES[board])]);
const stored = (data) => JSON.parse(storeJson(data));

it("refuses junk for a record, pending writes and a card", () => {
  const check = (json) => expect([readRecord, readPending, readCard].filter((read) => passed(read(json)))).toEqual([]);
  holds(200, fc.oneof(oddValue.map(JSON.stringify), fc.string()), check);
  const deep = "[".repeat(20_000) + "]".repeat(20_000);
  check(`{"version":1,"ruleset":"dq","state":${deep},"changes":${deep},"account":${deep}}`);
});

it.each(FIGHTS)("refuses a changed record of a fight on %s, or plays on from it", (_board, battle) => {
  const record = stored({ ruleset: battle.ruleset, state: battle.state, log: battle.log.slice(-1), done: ["a"] });
  let usable = 0;
  holds(60, fc.tuple(changesTo(record), fc.nat()), ([changes, pick]) => {
    const read = readRecord(JSON.stringify(mutated(record, changes)));
    if (!passed(read) || read.value.ruleset !== battle.ruleset) return;
    const now = { ...battle, state: read.value.state, log: read.value.log };
    const [orders, action] = [looked(now), now.log.at(-1)?.id];
    const others = [{ type: "undo" }, { type: "amend", action }, { type: "passAll", action }];
    for (const order of [...others, orders[pick % orders.length]]) looked(sent(now, order, { force: true }));
    usable++;
  });
  expect(usable).toBeGreaterThan(10);
});

it.each(FIGHTS)("refuses changed pending writes or a changed card of %s, or can use them", (_board, battle) => {
  const changes = battle.log.flatMap((action) => action.changes).slice(-4);
  const both = { pending: stored({ changes, cards: ["a"], undone: [] }), card: stored({ account: battle.log.at(-1) }) };
  holds(100, changesTo(both), (edits) => {
    const { pending, card } = mutated(both, edits);
    const [writes, account] = [readPending(JSON.stringify(pending)), readCard(JSON.stringify(card))];
    for (const change of passed(writes) ? writes.value.changes : []) {
      valueAt(apply(battle, [{ type: "changed", change }]), change.path);
    }
    if (passed(account)) for (const viewer of [GM, player("a")]) redactCard(account.value, viewer);
    expect(Object.keys(Object.prototype)).toEqual([]);
  });
});

it.each(FIGHTS)(
  "names damage to the pieces of a fight on %s, or reads a fight that can be stored again",
  (_board, battle) => {
    const { record, pieces } = storeFight({
      version: VERSION,
      ruleset: battle.ruleset,
      state: battle.state,
      log: battle.log,
      done: ["a"],
    });
    const damage = fc.constantFrom(...Object.keys(pieces)).chain((key) => {
      const values = fc.oneof(
        fc.constant(""),
        oddValue,
        oddValue.map(JSON.stringify),
        edited(pieces[key], fc.string({ maxLength: 2 })),
      );
      return values.map((value) => ({ [key]: value }));
    });
    const refusals = new Set();
    holds(100, damage, (damaged) => {
      const fight = { record, pieces: { ...pieces, ...damaged } };
      const read = readStoredFight(fight);
      if (!passed(read)) return refusals.add(read.reason.key);
      expect(Object.values(read.value.state)).not.toContain(undefined);
      storeFight({ ...read.value, log: read.value.log.slice(0, -1) }, { stored: fight, record: read.value });
    });
    expect([...refusals]).toEqual(["JINKEI.fight.malformed"]);
  },
);

it("names damage to a fight's head", () => {
  const [[, { ruleset, state, log }]] = FIGHTS;
  const { record, pieces } = storeFight({ version: VERSION, ruleset, state, log, done: ["a"] });
  const head = JSON.parse(record);
  for (const damage of [
    { slots: [7] },
    { slots: [-1] },
    { slots: Array(41).fill(0) },
    { commands: 2 },
    { fields: [] },
  ]) {
    const read = readRecord(JSON.stringify({ ...head, ...damage }), pieces);
    expect([passed(read), read.reason?.key], JSON.stringify(damage)).toEqual([false, "JINKEI.fight.malformed"]);
  }
});

it("names damage to deflated text", () => {
  const [[, battle]] = FIGHTS;
  const lines = Array(20).fill({ text: text("JINKEI.relay.paused"), unit: null });
  const json = storeDeflated({ account: { ...battle.log.at(-1), lines }, changes: [], cards: [], undone: [] });
  const whole = JSON.parse(json);
  const keysOf = (damage) =>
    [readCard, readPending].map((reader) => {
      const read = reader(JSON.stringify({ ...whole, ...damage }));
      return passed(read) ? "" : read.reason.key;
    });
  expect(keysOf({})).toEqual(["", ""]);
  const sizes = [-1, 0, 0.5, whole.size - 1, 2 ** 40, "9"].map((size) => ({ size }));
  const texts = ["", "?", "AAAA", whole.deflated.slice(0, 40), null].map((deflated) => ({ deflated }));
  for (const damage of [...sizes, ...texts]) {
    expect(keysOf(damage), JSON.stringify(damage)).toEqual(["JINKEI.card.unreadable", "JINKEI.fight.malformed"]);
  }
  holds(200, edited(whole.deflated, fc.constantFrom("", "A", "zz", "////")), (deflated) => {
    expect(["", "JINKEI.card.unreadable"]).toContain(keysOf({ deflated })[0]);
  });
});

it("refuses a changed list, or gives rows of its shape", () => {
  const row = v.object({ id: v.string(), from: v.number(), to: v.number(), grade: v.number() });
  const shape = { key: "grades", name: text("JINKEI.dq.settings.grades.name"), row, problem: gradesProblem };
  const list = stored({ list: DEFAULT_SETTINGS.grades });
  holds(300, changesTo(list), (changes) => {
    const read = readList(JSON.stringify(mutated(list, changes)), shape);
    if (passed(read)) expect(v.is(v.array(row), read.value)).toBe(true);
  });
});

it("refuses a changed power table, or rolls on it", () => {
  const table = { 0: TELLING_TABLE[0], 1: TELLING_TABLE[1] };
  holds(200, changesTo(table), (changes) => {
    const read = v.safeParse(PowerTableShape, mutated(table, changes));
    const rolled = read.success && roll("sw25", "K1", [3, 4], read.output);
    if (rolled && passed(rolled)) expect(Number.isInteger(rolled.value.sum.total)).toBe(true);
  });
});
