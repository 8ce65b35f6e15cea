import * as v from "valibot";
import { text, who, type Text } from "../../basics/text";
import { id } from "../../core/orders";
import { SIDES } from "../../core/sides";
import { CONCEALED } from "../../core/unit";
import { command } from "../../rules/command";
import type { GameDeclaration } from "../../rules/define-ruleset";
import { raiseRound, raiseTurn } from "../../rules/events";
import { beginOwnTurn, clearFromEveryone, passRound } from "../../rules/lifecycle";
import { countDown, expire } from "../../rules/lingering";
import { statIn } from "../../rules/read-stat";
import { badStatusIds } from "../../rules/stats";
import { rollOffStatuses, tickStatuses } from "../../rules/status-turns";
import { found } from "../../rules/validate";
import { actionName, actionRefusal, isActive, RANKS } from "./actions";
import { isAbstract, placeName, postOf, rowAt } from "./board";
import { rollSkill } from "./check";
import { wreck } from "./damage";
import { placeUnit } from "./routes";
import { settleGrapples } from "./special/grapple";
import { chooseLeaders, enlist, leaderOf, regroup, tryChannel } from "./special/initiative";
import { unconceal } from "./special/stealth";
import {
  FIRST_STATE,
  mustYetHide,
  mustYetMove,
  postureOf,
  setPosture,
  type MechaAct,
  type MechaBattle,
  type Slot,
} from "./state";
import { isAble, isConcealed, PRONE, type Machine } from "./unit";

export function strayRefusals(battle: MechaBattle): Text[] {
  return Object.values(battle.units)
    .filter(({ place, side }) => (rowAt(battle, place)?.row.side ?? side) !== side)
    .map((unit) => text("JINKEI.refusal.enemyRow", { unit: who(unit) }));
}

function begin(act: MechaAct): void {
  // The GM has already concealed these, so the check only gives the 達成度.
  for (const { id } of act.units.filter((unit) => isAble(unit) && isConcealed(unit))) {
    setPosture(act, id, { stealth: rollSkill(act, `stealth:${id}`, id, "stealth").grade });
  }
  if (!act.state.opening || !isAbstract(act.battle)) return engage(act);
  act.setState({ stage: "opening", round: 1 });
  act.name(text("JINKEI.mecha.phase.opening"));
  act.note(null, text("JINKEI.mecha.line.opening"));
}

/** 接敵: initiative is rolled, and the first turn begins. */
function engage(act: MechaAct): void {
  chooseLeaders(act);
  for (const leader of act.state.prepared.flatMap((side) => leaderOf(act, side) ?? [])) tryChannel(act, leader);
  act.setState({ stage: "running", round: 1, acted: [] });
  regroup(act);
  raiseRound(act, "roundStart");
  advance(act);
  act.name(text("JINKEI.mecha.stat.initiative"));
}

function endTurnWarning(battle: MechaBattle, unit: Machine): Text | null {
  if (mustYetMove(battle, unit)) return text("JINKEI.mecha.warning.crash", { unit: who(unit) });
  return mustYetHide(battle, unit) ? text("JINKEI.mecha.warning.appear", { unit: who(unit) }) : null;
}

/** A player may end only their own turn. `crash` says that they have been warned. */
export const nextCommand = command({
  type: "next",
  fields: { crash: v.optional(v.boolean()) },
  inFight: true,
  perform(act: MechaAct, { crash }) {
    const { stage, active, acted } = act.state;
    const unit = act.battle.units[active ?? ""];
    const { by } = act.command;
    if (!by.gm && !by.owns.includes(active ?? "")) act.refuse(text("JINKEI.mecha.refusal.notYourTurn"));
    if (stage === "opening") return engage(act);

    act.name(text("JINKEI.button.endTurn"));
    if (unit && mustYetMove(act.battle, unit)) {
      act.require(crash ? null : endTurnWarning(act.battle, unit));
      act.note(unit.id, text("JINKEI.mecha.line.crashes", { unit: who(unit) }), "bad");
      wreck(act, unit.id);
    } else if (unit && mustYetHide(act.battle, unit)) {
      unconceal(act, unit.id);
    }
    if (active) raiseTurn(act, "turnEnd", [active]);
    if (active) rollOffStatuses(act, active);
    if (active) act.setState({ acted: [...acted, active] });
    expire(act, "main");
    advance(act);
  },
  offers(battle, unit) {
    if (!isActive(battle, unit)) return [];
    const warning = endTurnWarning(battle, unit);
    const look = { icon: "fa-check", label: text("JINKEI.button.endTurn"), ...(warning && { warning }) };
    return [{ ...look, rank: RANKS.turn, fields: { crash: mustYetMove(battle, unit) }, refusal: null }];
  },
});

function nextUp({ state, battle }: MechaAct): Machine | undefined {
  for (const slot of state.order) {
    for (const id of slot.units) {
      const unit = battle.units[id];
      if (unit && isAble(unit) && !state.acted.includes(id)) return unit;
    }
  }
  return undefined;
}

function advance(act: MechaAct): void {
  enlist(act);
  if (!nextUp(act)) beginRound(act);
  const unit = nextUp(act);
  act.setState({ active: unit?.id ?? null });
  if (unit && postureOf(act.battle, unit.id).round < act.state.round) beginTurn(act, unit);
}

function beginRound(act: MechaAct): void {
  raiseRound(act, "roundEnd");
  const round = act.state.round + 1;
  act.setState({ round, acted: [], clouds: act.state.clouds.filter((cloud) => cloud.round >= round) });
  tickStatuses(act);
  passRound(act);
  for (const unit of act.units) countDown(act, unit.id);
  act.name(text("JINKEI.title.round", { round }));
  chooseLeaders(act);
  regroup(act);
  enlist(act);
  raiseRound(act, "roundStart");
}

/** 消費してしまった行動値は、自分の手番のはじめにすべて回復します */
function beginTurn(act: MechaAct, { id }: Machine): void {
  const full = (stat: string) => Math.max(0, statIn(act, act.unit(id), stat).total);
  beginOwnTurn(act, id);
  const fresh = { evasion: 0, shielded: false, hid: false, moved: false };
  setPosture(act, id, { ...fresh, round: act.state.round, points: full("actions"), movement: full("movement") });
  act.set(["units", id, "quiet"], false);
  raiseTurn(act, "turnStart", [id]);
}

const slotOf = ({ state }: MechaBattle, unit: Machine) => state.order.find(({ units }) => units.includes(unit.id));

function hasWaitingMate(battle: MechaBattle, unit: Machine): boolean {
  const mates = slotOf(battle, unit)?.units.filter((each) => each !== unit.id && !battle.state.acted.includes(each));
  return !!mates?.flatMap((mate) => battle.units[mate] ?? []).some(isAble);
}

function deferRefusals(battle: MechaBattle, unit: Machine): Text[] {
  const begun = postureOf(battle, unit.id).points < statIn({ battle }, unit, "actions").total;
  return found([actionRefusal(battle, unit, 0), begun && text("JINKEI.mecha.refusal.begun")]);
}

/** A commanded team chooses its own order: one who has not begun may go after the rest. */
export const deferCommand = command({
  type: "defer",
  fields: { unit: id },
  perform(act: MechaAct, order) {
    const unit = act.commanded(order.unit);
    if (!hasWaitingMate(act.battle, unit)) act.refuse(text("JINKEI.mecha.refusal.noMate"));
    act.require(...deferRefusals(act.battle, unit));
    act.name(actionName("defer"), unit.id);
    const own = slotOf(act.battle, unit);
    const goingLast = (slot: Slot) => ({ ...slot, units: [...slot.units.filter((each) => each !== unit.id), unit.id] });
    act.setState({ order: act.state.order.map((slot) => (slot === own ? goingLast(slot) : slot)) });
    advance(act);
  },
  offers: (battle, unit) =>
    !deferRefusals(battle, unit).length && hasWaitingMate(battle, unit)
      ? [{ icon: "fa-hourglass-half", label: actionName("defer"), rank: RANKS.turn, refusal: null }]
      : [],
});

/** In the abstract rule, a team with no able forward moves its backups up. */
function advanceBackups(act: MechaAct, side: string): void {
  const front = postOf(act.battle, side, "forward");
  const team = act.units.filter((unit) => unit.side === side && isAble(unit));
  if (front === null || team.some(({ place }) => place === front)) return;
  for (const unit of team) {
    placeUnit(act, unit.id, front);
    act.note(unit.id, text("JINKEI.line.stepsForward", { unit: who(unit), row: placeName(act.battle, front) }));
  }
}

export const lifecycle: GameDeclaration<MechaBattle>["lifecycle"] = {
  stage: ({ state }) => (state.stage === "opening" ? "running" : state.stage),
  round: ({ state }) => state.round,
  isAble: (_battle, unit) => isAble(unit),
  startRefusals: strayRefusals,
  begin,
  fall: wreck,
  settle(act) {
    if (act.state.stage !== "running") return;
    expire(act, "action");
    if (act.battle.rules.backupsAdvance) for (const side of SIDES) advanceBackups(act, side);
    settleGrapples(act);
    chooseLeaders(act);
  },
  // Damage and malfunctions stay. Whatever a machine was only doing ends.
  end(act) {
    clearFromEveryone(act, [CONCEALED, PRONE, ...badStatusIds(act.battle.rules)]);
    for (const unit of act.units) act.set(["units", unit.id, "quiet"], false);
    act.setState({ ...FIRST_STATE, round: act.state.round, stage: "over" });
  },
};
