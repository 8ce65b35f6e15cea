import { text, who, type Text } from "../../basics/text";
import { id } from "../../core/orders";
import { sideName, sideOf, SIDES, type Side } from "../../core/sides";
import { command } from "../../rules/command";
import { renewUses } from "../../rules/costs";
import type { GameDeclaration } from "../../rules/define-ruleset";
import { raiseRound, raiseTurn } from "../../rules/events";
import type { Stage } from "../../rules/game";
import { beatenSides, clearFromEveryone } from "../../rules/lifecycle";
import { expire } from "../../rules/lingering";
import { privacyOf } from "../../rules/privacy";
import { badStatusIds } from "../../rules/stats";
import { rollOffStatuses, tickStatuses } from "../../rules/status-turns";
import { knownTo } from "../../rules/use-ability";
import { ableRefusal, hasActionLeft } from "./actions";
import { isOnField, rankOf, unitsOfSide, unitsOnField } from "./board";
import { bestAt, rollOff } from "./check";
import { fall } from "./damage";
import { formationFaults, overflowsOf, sizeRefusal } from "./formation";
import { DEFENDING, FLED } from "./rules";
import { brawl } from "./special/brawl";
import { closeRanks, fitToBoard } from "./special/close-ranks";
import { countDownTurn } from "./special/sleep";
import {
  activeSide,
  FIRST_STATE,
  firstSide,
  isDeploying,
  isRunning,
  NEW_TURN,
  type DqAct,
  type DqBattle,
} from "./state";
import { hasFled, isAble, isStanding, type Fighter } from "./unit";

/*
 * A turn's five phases: start, initiative, 先攻, 後攻 and end.
 */

function beginTurn(act: DqAct): void {
  const turn = act.state.turn + 1;
  // A turn here is both a round and everyone's own turn.
  expire(act, "round", "main", "nextMain");
  renewUses(act, ["round", "process"]);
  act.setState({ ...NEW_TURN, turn, phase: "start" });
  act.name(text("JINKEI.dq.title.turn", { turn }));
  act.note(null, text(turn === 1 ? "JINKEI.dq.line.deploy" : "JINKEI.dq.phase.start"));
  raiseRound(act, "roundStart");
}

const hasRolled = ({ state }: DqBattle, side: Side): boolean => state.initiative.some((each) => each.side === side);

const isInitiativeDue = (battle: DqBattle, side: Side): boolean =>
  battle.state.phase === "initiative" && !hasRolled(battle, side);

export function initiativeRefusal(battle: DqBattle, unit: Fighter): Text | null {
  if (!isInitiativeDue(battle, sideOf(unit))) return text("JINKEI.dq.refusal.noInitiative");
  const inStandby = isOnField(battle, unit) ? null : text("JINKEI.dq.refusal.inStandby", { unit: who(unit) });
  return ableRefusal(battle, unit) ?? inStandby;
}

/** イニシアチブ判定. Once both sides have rolled, the higher goes first, and a tie is a 混戦. */
function rollInitiative(act: DqAct, side: Side, unit: Fighter | undefined): void {
  const roll = rollOff(act, `initiative:${side}`, unit, "initiative");
  const values = { side: sideName(side), unit: unit ? who(unit) : "—" };
  act.write({ text: text("JINKEI.dq.line.initiative", values), ...roll });
  act.setState({ initiative: [...act.state.initiative, { side, total: roll.sum.total, ...privacyOf(act.command) }] });
  if (act.state.initiative.length < SIDES.length) return;
  if (firstSide(act.state)) return beginSidePhase(act, "first");
  raisePhase(act, "turnStart", SIDES);
  brawl(act);
  raisePhase(act, "turnEnd", SIDES);
  closeRanks(act);
  endTurn(act);
}

/** Whoever rolls is their side's representative. */
export const initiativeCommand = command({
  type: "initiative",
  fields: { unit: id },
  inFight: true,
  perform(act: DqAct, order) {
    const unit = act.commanded(order.unit);
    if (!isInitiativeDue(act.battle, sideOf(unit))) act.refuse(text("JINKEI.dq.refusal.noInitiative"));
    act.require(initiativeRefusal(act.battle, unit));
    act.name(text("JINKEI.dq.phase.initiative"));
    rollInitiative(act, sideOf(unit), unit);
  },
  offers(battle, unit) {
    if (initiativeRefusal(battle, unit)) return [];
    return [{ icon: "fa-dice", label: text("JINKEI.dq.button.initiative"), refusal: null }];
  },
});

function requireLegalFormation(act: DqAct, battle: DqBattle, side: Side): void {
  act.require(...formationFaults(battle, side).map(({ reason }) => reason));
}

/** As the phase opens, a side with no PC to roll does so unasked. Once it is open, the GM rolls for whoever has not. */
function advanceInitiative(act: DqAct): void {
  const isOpening = act.state.phase === "start";
  if (isDeploying(act.state)) for (const side of SIDES) requireLegalFormation(act, act.battle, side);
  act.name(text("JINKEI.dq.phase.initiative"));
  act.setState({ phase: "initiative", crossed: [] });
  closeRanks(act);
  for (const side of SIDES.filter((each) => !hasRolled(act.battle, each))) {
    const units = unitsOnField(act.battle, side);
    const playerRolls = isOpening && units.some((unit) => unit.pc && isAble(unit));
    if (playerRolls) act.note(null, text("JINKEI.dq.line.toRoll", { side: sideName(side) }));
    else rollInitiative(act, side, bestAt(act.battle, units, "initiative"));
  }
}

function beginSidePhase(act: DqAct, phase: "first" | "second"): void {
  act.setState({ phase, forming: true });
  const side = activeSide(act.state);
  if (!side) return;
  act.note(null, text(`JINKEI.dq.line.${phase}`, { side: sideName(side) }));
  raisePhase(act, "turnStart", [side]);
}

/** A unit's own turn is its side's phase. */
function raisePhase(act: DqAct, type: "turnStart" | "turnEnd", sides: readonly Side[]): void {
  const units = sides.flatMap((side) => unitsOnField(act.battle, side)).filter(isStanding);
  raiseTurn(
    act,
    type,
    units.map((unit) => unit.id),
  );
}

function confirmFormation(act: DqAct, known: DqBattle, side: Side): void {
  requireLegalFormation(act, known, side);
  act.name(text("JINKEI.dq.step.formation"));
  act.setState({ forming: false, crossed: [] });
  act.note(null, text("JINKEI.dq.line.confirmed", { side: sideName(side) }));
}

const yetToAct = (battle: DqBattle, side: Side): Fighter[] =>
  unitsOnField(battle, side).filter((unit) => isAble(unit) && hasActionLeft(battle.state, unit));

/** A player may not end the phase while another player's character has yet to act. */
function endSidePhase(act: DqAct, known: DqBattle, side: Side): void {
  const { owned } = known;
  const awaited = owned && yetToAct(known, side).find(({ pc, id }) => pc && !owned.includes(id));
  if (awaited) act.refuse(text("JINKEI.dq.refusal.yetToAct", { unit: who(awaited) }));
  const isFirst = act.state.phase === "first";
  act.name(text(isFirst ? "JINKEI.dq.phase.second" : "JINKEI.dq.phase.end"));
  raisePhase(act, "turnEnd", [side]);
  if (isFirst) beginSidePhase(act, "second");
  else endTurn(act);
}

/** Poison ignores 守備力, and follows its bearer into standby. */
function endTurn(act: DqAct): void {
  act.setState({ phase: "end" });
  act.note(null, text("JINKEI.dq.line.turnEnds", { turn: act.state.turn }));
  raiseRound(act, "roundEnd");
  const standing = act.units.filter(isStanding);
  tickStatuses(act);
  for (const unit of standing) rollOffStatuses(act, unit.id);
  for (const unit of standing) countDownTurn(act, unit);
  if (act.battle.rules.defendEnds === "turn") clearFromEveryone(act, [DEFENDING]);
}

/** Moves on by one step. A player may do so in their own side's phase. */
export const nextCommand = command({
  type: "next",
  fields: {},
  inFight: true,
  perform(act: DqAct) {
    const { state, battle } = act;
    const { by } = act.command;
    const side = activeSide(state);
    const isOwnPhase = !!side && unitsOfSide(battle, side).some(({ id }) => by.owns.includes(id));
    if (!by.gm && !isOwnPhase) act.refuse(text("JINKEI.dq.refusal.notYourPhase"));
    const known = knownTo(battle, by);
    // With a row over the limit the phase stays, and `settle` moves the overflow.
    if (overflowsOf(known).length) act.name(text("JINKEI.dq.button.fit"));
    else if (state.phase === "end") beginTurn(act);
    else if (!side) advanceInitiative(act);
    else if (state.forming) confirmFormation(act, known, side);
    else endSidePhase(act, known, side);
  },
  offers(battle, unit) {
    if (activeSide(battle.state) !== sideOf(unit)) return [];
    if (battle.state.forming) return [{ icon: "fa-check", label: text("JINKEI.dq.button.confirm") }];
    const [idle] = yetToAct(battle, sideOf(unit));
    const warning = idle && text("JINKEI.dq.refusal.yetToAct", { unit: who(idle) });
    return [{ icon: "fa-check", label: text("JINKEI.dq.button.endPhase"), ...(warning && { warning }) }];
  },
});

/** What the GM should put right before starting. Overruled, each such unit is moved to where it can stand. */
export const startRefusals = (battle: DqBattle): Text[] =>
  Object.values(battle.units).flatMap((unit) => {
    if (unit.place !== null && !rankOf(battle, unit)) return text("JINKEI.refusal.enemyRow", { unit: who(unit) });
    return (isOnField(battle, unit) && sizeRefusal(battle, unit)) || [];
  });

export function defeatText(battle: DqBattle, side: string): Text {
  const someFled = Object.values(battle.units).some((unit) => unit.side === side && hasFled(unit));
  return text(someFled ? "JINKEI.dq.line.routed" : "JINKEI.dq.line.beaten", { side: sideName(side) });
}

export const stageOf = ({ state: { phase } }: DqBattle): Stage =>
  phase === "unstarted" || phase === "over" ? phase : "running";

export const lifecycle: GameDeclaration<DqBattle>["lifecycle"] = {
  stage: stageOf,
  round: ({ state }) => state.turn,
  isAble: (_battle, unit) => isAble(unit),
  // Sleep wears off, so a side of sleepers has not lost.
  stillFights: (_battle, unit) => isStanding(unit),
  startRefusals,
  begin(act) {
    clearFromEveryone(act, [DEFENDING, FLED]);
    beginTurn(act);
    fitToBoard(act);
  },
  settle(act, before) {
    if (!isRunning(act.state)) return;
    expire(act, "action");
    closeRanks(act);
    if (!act.hasCard || act.battle.units === before.units) return;
    const newlyBeaten = beatenSides(act.battle).filter((side) => !beatenSides(before).includes(side));
    for (const side of newlyBeaten) act.note(null, defeatText(act.battle, side));
  },
  fall,
  endSummary: (turn) => text("JINKEI.dq.line.over", { turn }),
  /** Bad statuses end with the fight, and dropped weapons go back to their owners. The fallen stay so until revived. */
  end(act) {
    clearFromEveryone(act, [...badStatusIds(act.battle.rules), DEFENDING, FLED]);
    act.setState({ ...FIRST_STATE, turn: act.state.turn, phase: "over" });
  },
};
