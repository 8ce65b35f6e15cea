import { expect, test } from "vitest";
import { apply } from "../../src/engine/core/apply";
import { needsCard } from "../../src/engine/core/card";
import { readRounds } from "../../src/engine/referee/round-pieces";
import { unitsOn } from "../../src/engine/referee/round-units";
import { pastLayouts, unitsKnownOn, viewerBetween } from "../../src/engine/referee/round-views";
import { MAX_ROUND_BOARDS, noRounds, roundBoardOf, roundsAfter } from "../../src/engine/referee/rounds";
import { snapshotOf } from "../../src/engine/referee/snapshot";
import { withRounds } from "../../src/engine/referee/store-rounds";
import { view } from "../../src/engine/referee/view";
import { rulesetOf } from "../../src/engine/rulesets/registry";
import { changedPieces } from "../../src/engine/stored/pieces";
import { BOARDS } from "./boards";
import { checkOffers, wayOn } from "./checks/orders";
import { Offers } from "./offers";
import { RandomPlayer } from "./player";
import { Random } from "./random";
import { GM, Table } from "./table";

const roundOf = (battle) => {
  const { stage, round } = rulesetOf(battle).overview(battle);
  return `${stage} ${round}`;
};

/** A table whose rounds go through their stored form at each command, beside every standing action's whole battle. */
function keeping(board, seed) {
  const random = new Random(seed);
  const table = new Table(BOARDS.get(board)(random), random);
  const kept = { table, pieces: {}, rounds: noRounds([]), standing: [], first: table.battle };
  const send = (sending) => {
    const [before, events] = [table.battle, sending.events ?? table.accepted(sending, "The order")];
    table.commands++;
    table.set(apply(before, events));
    for (const [index, { type, action }] of events.entries()) {
      if (action) kept.standing = kept.standing.filter((each) => each.action.id !== action.id);
      if (type === "recorded") kept.standing.push({ action, battle: apply(before, events.slice(0, index + 1)) });
    }
    const audience = { players: table.players, vision: false };
    const next = roundsAfter(kept.rounds, { before, events, after: table.battle }, audience);
    const sent = changedPieces(kept.pieces, withRounds(kept.pieces, next, kept.rounds));
    kept.pieces = { ...kept.pieces, ...sent };
    kept.rounds = readRounds(kept.pieces).value;
    return sent;
  };
  return Object.assign(kept, { send });
}

const plain = (units) => units.map(({ owners: _a, observers: _b, disclosed: _c, ...unit }) => unit);

test.each([...BOARDS.keys()])("%s keeps each round's board through answers, undoing and amending", (board) => {
  const kept = keeping(board, 2);
  const { table, send } = kept;
  const player = new RandomPlayer(table);
  for (let step = 0; step < 45 || table.prompts.length; step++) {
    const offers = new Offers(table, false);
    checkOffers(table, offers, false);
    const sending = player.secondThought() || player.choose(offers, wayOn(table, offers), 0.5);
    if (sending) send(sending);
    if (roundOf(table.battle).startsWith("over")) break;
  }
  if (roundOf(table.battle).startsWith("running")) send({ order: { type: "end" }, by: GM });

  const { standing, rounds, first } = kept;
  const openers = standing.filter(({ battle }, at) => roundOf(battle) !== roundOf(standing[at - 1]?.battle ?? first));
  expect(rounds.actions).toBe(standing.length);
  expect(rounds.cards).toBe(standing.filter(({ action }) => needsCard(action)).length);
  expect(rounds.past.map(({ opening }) => [opening.action, opening.serial])).toEqual(
    openers.map((each) => [each.action.id, standing.indexOf(each)]),
  );
  expect(rounds.past.at(-1).opening.over).toBe(true);
  expect(pastLayouts(table.battle, rounds)).toEqual(openers.map(({ battle }) => battle.layout));
  for (const [index, { battle }] of openers.entries()) {
    expect(plain(unitsOn(rounds.past[index]))).toEqual(snapshotOf(battle));
  }
  for (const viewer of table.players) {
    const known = unitsKnownOn(rounds.past.at(-1), viewer, viewer.unseen);
    expect(plain(known)).toEqual(snapshotOf(view(table.battle, viewer)));
  }
});

test("a permission counts only for the rounds in which it was held", () => {
  const battle = BOARDS.get("dq")(new Random(1));
  const [id] = Object.keys(battle.units);
  const stranger = { user: "player", gm: false, owns: [], observes: [], unseen: [] };
  const observer = { ...stranger, observes: [id] };
  const [without, having] = [stranger, observer].map((each) =>
    roundBoardOf(battle, { players: [each], vision: false }),
  );
  expect(viewerBetween(observer, without, having).observes).toEqual([]);
  expect(viewerBetween(observer, having, without).observes).toEqual([]);
  expect(viewerBetween(stranger, having, having).observes).toEqual([id]);
});

test("a very long fight stops keeping boards, but still keeps its end", () => {
  const kept = keeping("angelfall", 1);
  kept.send({ order: { type: "start" }, by: GM, force: true });
  const [board] = kept.rounds.past;
  const past = Array(MAX_ROUND_BOARDS).fill(board);
  kept.pieces = withRounds({}, { ...kept.rounds, past }, noRounds([]));
  kept.rounds = readRounds(kept.pieces).value;
  while (roundOf(kept.table.battle) === "running 1") kept.send({ order: { type: "next" }, by: GM, force: true });
  expect(kept.rounds.past).toHaveLength(MAX_ROUND_BOARDS);
  kept.send({ order: { type: "end" }, by: GM, force: true });
  expect(kept.rounds.past[MAX_ROUND_BOARDS].opening.over).toBe(true);
});

test("a damaged piece is refused with its cause", () => {
  const kept = keeping("dq", 1);
  kept.send({ order: { type: "start" }, by: GM, force: true });
  for (const key of Object.keys(kept.pieces)) {
    for (const damage of ["{", '{"hp":"x"}']) {
      expect(readRounds({ ...kept.pieces, [key]: damage }).reason.key).toBe("JINKEI.fight.malformed");
    }
  }
});
