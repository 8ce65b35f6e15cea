import { remembered } from "../../basics/remembered";
import { text, who, type Text } from "../../basics/text";
import type { Ability } from "../../core/ability";
import { id } from "../../core/orders";
import { otherSide, sideName } from "../../core/sides";
import { isDead, tokenOf, type UnitId } from "../../core/unit";
import { command } from "../../rules/command";
import { raiseTurn } from "../../rules/events";
import { earnFurtherActions, furtherActionRefusal, spendFurtherAction } from "../../rules/further-actions";
import { clearStatuses, endLingering } from "../../rules/lingering";
import { statIn } from "../../rules/read-stat";
import { badStatusesOf, barRefusal, statusName } from "../../rules/stats";
import { rollOffStatuses, tickStatuses } from "../../rules/status-turns";
import { isGuard, isWeaponAttack } from "./abilities";
import { hasFeat } from "./feats";
import { PRONE } from "./rules";
import { MOVE_KINDS, type MoveKind, type SwAct, type SwBattle, type Turn } from "./state";
import { firstPart, isAble, isFelled, partsOf, type Fighter } from "./unit";

const FRESH: Omit<Turn, "unit"> = {
  moved: 0,
  kind: "limited",
  stopped: false,
  atMost: "full",
  main: "",
  attacks: 0,
  declared: 0,
  done: false,
};

const freshTurn = remembered((unit): Turn => ({ ...FRESH, unit }));

export function turnOf({ state }: SwBattle, unit: UnitId): Turn {
  for (const turn of state.turns) if (turn.unit === unit) return turn;
  return freshTurn(unit);
}

export function updateTurn(act: SwAct, unit: UnitId, fields: Partial<Turn>): void {
  const others = act.state.turns.filter((turn) => turn.unit !== unit);
  act.setState({ turns: [...others, { ...turnOf(act.battle, unit), ...fields }] });
}

/** The first part of each token, those of the side that won the initiative first. */
export function tokensInTurnOrder({ state, units }: SwBattle): Fighter[] {
  const tokens = Object.values(units).filter((unit) => unit.id === tokenOf(unit.id));
  return [state.first, otherSide(state.first)].flatMap((side) => tokens.filter((unit) => unit.side === side));
}

export const isLonger = (a: MoveKind, b: MoveKind): boolean => MOVE_KINDS.indexOf(a) > MOVE_KINDS.indexOf(b);
export const kindName = (kind: MoveKind): Text => text(`JINKEI.sw25.move.${kind}`);

export function ableRefusal(battle: SwBattle, unit: Fighter): Text | null {
  const values = { unit: who(unit) };
  if (unit.place === null) return text("JINKEI.refusal.offBoard", values);
  if (isDead(firstPart(battle, unit))) return text("JINKEI.refusal.dead", values);
  if (isAble(battle, unit)) return null;
  return text(isFelled(battle, unit) ? "JINKEI.sw25.refusal.down" : "JINKEI.sw25.refusal.destroyed", values);
}

/** Why a unit may do nothing just now, whatever state it is in. */
export function sideRefusal(battle: SwBattle, unit: Fighter): Text | null {
  const { stage, side } = battle.state;
  if (stage !== "running") return text("JINKEI.refusal.notRunning");
  if (battle.state.preparing) return preparingRefusal(battle);
  if (unit.side !== side) return text("JINKEI.sw25.refusal.otherSide", { side: sideName(side) });
  return turnOf(battle, tokenOf(unit.id)).done ? text("JINKEI.sw25.refusal.done", { unit: who(unit) }) : null;
}

export const turnRefusal = (battle: SwBattle, unit: Fighter): Text | null =>
  ableRefusal(battle, unit) ?? sideRefusal(battle, unit);

export function heldRefusal(battle: SwBattle, unit: Fighter): Text | null {
  const rule = badStatusesOf(firstPart(battle, unit), battle.rules).find(({ bars }) => bars.includes("move"));
  return rule ? text("JINKEI.sw25.refusal.held", { unit: who(unit), status: statusName(battle.rules, rule.id) }) : null;
}

/** Whether its main action is still to come, or is weapon attacks of which it has more. */
function fitsMainAction(battle: SwBattle, unit: Fighter, ability?: Ability): boolean {
  const { main, attacks } = turnOf(battle, unit.id);
  return (
    !main || (main === "attack" && isWeaponAttack(ability) && attacks <= statIn({ battle }, unit, "attacks").total)
  );
}

export const mainRefusal = (battle: SwBattle, unit: Fighter, ability?: Ability): Text | null =>
  mainSpentRefusal(battle, unit, ability) ?? barRefusal(battle, unit, "major");

/** Why a unit has no main action left, whatever its statuses. */
export function mainSpentRefusal(battle: SwBattle, unit: Fighter, ability?: Ability): Text | null {
  if (turnOf(battle, tokenOf(unit.id)).kind === "full") return text("JINKEI.sw25.refusal.afterFull");
  if (fitsMainAction(battle, unit, ability)) return null;
  const taken = text("JINKEI.sw25.refusal.mainTaken", { unit: who(unit) });
  return ability ? furtherActionRefusal(battle, unit, ability, taken) : taken;
}

/** The longest move that an ability can follow: spells and shooting need a limited one, unless a feat says otherwise. */
export function longestMoveFor(unit: Fighter, ability: Ability): MoveKind {
  const { attack } = ability;
  if (isGuard(ability)) return "normal";
  if (attack !== "spell" && attack !== "ranged") return "full";
  return hasFeat(unit, attack === "spell" ? "moveAndCast" : "moveAndShoot") ? "normal" : "limited";
}

export function movedTooFarRefusal(battle: SwBattle, unit: Fighter, ability: Ability): Text | null {
  const { kind } = turnOf(battle, tokenOf(unit.id));
  const most = longestMoveFor(unit, ability);
  const values = { ability: ability.name, most: kindName(most), kind: kindName(kind) };
  return isLonger(kind, most) ? text("JINKEI.sw25.refusal.unsteady", values) : null;
}

export const declarationsLeft = (battle: SwBattle, unit: Fighter): number =>
  Math.max(0, 1 + statIn({ battle }, unit, "declarations").total - turnOf(battle, unit.id).declared);

/** Counts an ability against its user's turn. */
export function spendAction(act: SwAct, unit: Fighter, ability: Ability): void {
  const { main, attacks, atMost, declared } = turnOf(act.battle, unit.id);
  const most = longestMoveFor(unit, ability);
  if (isLonger(atMost, most)) updateTurn(act, unit.id, { atMost: most });
  if (isGuard(ability)) {
    updateTurn(act, unit.id, { declared: declared + 1 });
  } else if (ability.timing === "main") {
    if (!fitsMainAction(act.battle, unit, ability) && spendFurtherAction(act, unit.id, ability)) return;
    if (!main) earnFurtherActions(act, unit.id, ability);
    updateTurn(act, unit.id, isWeaponAttack(ability) ? { main: "attack", attacks: attacks + 1 } : { main: "other" });
  }
}

/** A token's own buttons are offered while the fight runs and it is still in it. */
export const isInFight = (battle: SwBattle, unit: Fighter): boolean =>
  battle.state.stage === "running" && !isFelled(battle, firstPart(battle, unit));

/** Whether its token may act now. */
export const isActive = (battle: SwBattle, unit: Fighter): boolean =>
  !sideRefusal(battle, unit) && !isFelled(battle, unit);

/** A token's statuses do their damage as its own turn ends. */
export function endStatusTurn(act: SwAct, token: UnitId): void {
  if (turnOf(act.battle, token).done) return;
  tickStatuses(act, [token]);
  rollOffStatuses(act, token);
}

/** Ends one unit's turn, or all of a monster's. */
export const doneCommand = command({
  type: "done",
  fields: { unit: id },
  perform(act: SwAct, order) {
    const unit = act.commanded(order.unit);
    act.require(sideRefusal(act.battle, unit));
    const parts = partsOf(act.battle, unit).filter((part) => isAble(act.battle, part));
    const ending = turnOf(act.battle, tokenOf(unit.id)).done ? [] : parts.map((part) => part.id);
    raiseTurn(act, "turnEnd", ending);
    endStatusTurn(act, tokenOf(unit.id));
    updateTurn(act, tokenOf(unit.id), { done: true });
    for (const part of partsOf(act.battle, unit)) endLingering(act, part.id, ({ until }) => until === "main");
    act.name(text("JINKEI.button.endTurn"), unit.id);
    // A card of its own would push away that of the attack which ended the turn.
    if (!act.command.follows) act.note(unit.id, text("JINKEI.sw25.line.done", { unit: who(unit) }));
  },
  offers(battle, unit) {
    if (!isActive(battle, unit)) return [];
    return [{ icon: "fa-check", label: text("JINKEI.button.endTurn"), fields: { unit: tokenOf(unit.id) } }];
  },
});

export const standCommand = command({
  type: "stand",
  fields: { unit: id },
  perform(act: SwAct, order) {
    const unit = act.commanded(order.unit);
    if (!firstPart(act.battle, unit).statuses.includes(PRONE)) act.refuse(text("JINKEI.refusal.noRecovery"));
    act.require(sideRefusal(act.battle, unit));
    act.name(text("JINKEI.sw25.button.stand"), unit.id);
    clearStatuses(act, tokenOf(unit.id), [PRONE]);
  },
  offers(battle, unit) {
    const first = firstPart(battle, unit);
    if (!isActive(battle, unit) || !first.statuses.includes(PRONE)) return [];
    const label = text("JINKEI.sw25.button.stand", { unit: who(first) });
    return [{ icon: "fa-person", label, fields: { unit: first.id }, cures: true }];
  },
});

function preparingRefusal({ state }: SwBattle): Text | null {
  return state.preparing ? text("JINKEI.triggers.preparation.refusal") : null;
}
