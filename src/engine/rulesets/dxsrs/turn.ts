import { text, who, type Text } from "../../basics/text";
import { id } from "../../core/orders";
import { dryRun } from "../../core/run";
import type { UnitId } from "../../core/unit";
import { command } from "../../rules/command";
import { renewUses } from "../../rules/costs";
import { beginOwnTurn } from "../../rules/lifecycle";
import { clearStatuses } from "../../rules/lingering";
import { statIn } from "../../rules/read-stat";
import { barRefusal, statusName } from "../../rules/stats";
import { newTurn, placeOf, stageOf, type DxAct, type DxBattle, type Turn } from "./state";
import { isAble, isFallen, type Fighter } from "./unit";

export type Slot = "move" | "minor" | "major";

export const initiativeOf = (battle: DxBattle, unit: Fighter): number => statIn({ battle }, unit, "initiative").total;

interface Ranked {
  unit: Fighter;
  waits: number;
  rank: number;
}

function rankedAmong(battle: DxBattle, only: (unit: Fighter) => boolean): Ranked[] {
  return Object.values(battle.units)
    .filter((unit) => !unit.object && only(unit))
    .map((unit) => {
      const waits = battle.state.waiting.includes(unit.id);
      return { unit, waits: Number(waits), rank: initiativeOf(battle, unit) * (waits ? 1 : -1) };
    });
}

const byName = (a: Fighter, b: Fighter) => ((a.name === b.name ? a.id < b.id : a.name < b.name) ? -1 : 1);

/** Highest 行動値 first, PCs before NPCs on a tie; then those who waited, lowest first. */
const byTurn = (a: Ranked, b: Ranked): number =>
  a.waits - b.waits || a.rank - b.rank || +b.unit.pc - +a.unit.pc || byName(a.unit, b.unit);

export const turnOrder = (battle: DxBattle, only: (unit: Fighter) => boolean = () => true): Fighter[] =>
  rankedAmong(battle, only)
    .sort(byTurn)
    .map((each) => each.unit);

/** Every preview asks who is up several times, and finding out reads every unit's 行動値. */
let coming: (Pick<DxBattle, "units" | "state" | "layout" | "rules"> & { turn: Turn | null }) | undefined;

/** The main process under way, or in an initiative process the one that is about to begin. */
export function turnOf(battle: DxBattle): Turn | null {
  const { process, turn } = battle.state;
  if (turn || process !== "initiative") return turn;
  const { units, state, layout, rules } = battle;
  if (coming?.units !== units || coming.state !== state || coming.layout !== layout || coming.rules !== rules) {
    coming = { units, state, layout, rules, turn: comingTurn(battle) };
  }
  return coming.turn;
}

function comingTurn(battle: DxBattle): Turn | null {
  const { extra, acted } = battle.state;
  const canAct = (unit: Fighter | undefined) => !!unit && isAble(unit) && unit.place !== null;
  const owed = extra.find((id) => canAct(battle.units[id]));
  if (owed !== undefined) return newTurn(owed, true);
  const left = rankedAmong(battle, (each) => !acted.includes(each.id) && canAct(each));
  return left.length ? newTurn(left.reduce((a, b) => (byTurn(b, a) < 0 ? b : a)).unit.id) : null;
}

/** Whoever is up begins their main process simply by acting, so nobody has a button to wait for. */
export function beginMain(act: DxAct, id: UnitId): void {
  const turn = turnOf(act.battle);
  if (act.state.process !== "initiative" || turn?.unit !== id) return;
  const { extra, grants } = act.state;
  const owed = turn.extra ? extra.toSpliced(extra.indexOf(id), 1) : extra;
  act.setState({ process: "main", turn, extra: owed, grants: grants.filter((grant) => grant.unit === id) });
  renewUses(act, ["process"]);
  beginOwnTurn(act, id);
}

const begunBattles = new WeakMap<DxBattle, DxBattle>();

/** The battle as it will be once this unit acts, for previews. */
export function asIfBegun(battle: DxBattle, id: UnitId): DxBattle {
  if (battle.state.process !== "initiative" || turnOf(battle)?.unit !== id) return battle;
  let begun = begunBattles.get(battle);
  if (!begun) {
    const act = dryRun(battle);
    beginMain(act, id);
    begun = act.battle;
    begunBattles.set(battle, begun);
  }
  return begun;
}

/** The unit that an order names, with its main process begun if it is up. */
export function actingUnit(act: DxAct, id: UnitId): Fighter {
  beginMain(act, act.commanded(id).id);
  return act.unit(id);
}

export const isActive = (battle: DxBattle, unit: Fighter): boolean => turnOf(battle)?.unit === unit.id;

export function ableRefusal(battle: DxBattle, unit: Fighter): Text | null {
  if (stageOf(battle) !== "running") return text("JINKEI.refusal.notRunning");
  if (unit.object) return text("JINKEI.refusal.object", { unit: who(unit) });
  if (!isAble(unit)) return text(isFallen(unit) ? "JINKEI.refusal.down" : "JINKEI.refusal.dead", { unit: who(unit) });
  return unit.place === null ? text("JINKEI.refusal.offBoard", { unit: who(unit) }) : null;
}

export function turnRefusal(battle: DxBattle, unit: Fighter): Text | null {
  const notTurn = isActive(battle, unit) ? null : text("JINKEI.refusal.notTurn", { unit: who(unit) });
  return ableRefusal(battle, unit) ?? notTurn;
}

/** Why a unit has no such action left, whatever its statuses. */
export function slotRefusal(battle: DxBattle, unit: Fighter, slot: Slot | "free"): Text | null {
  const turn = turnOf(battle);
  const refusal = turnRefusal(battle, unit);
  if (refusal || !turn || slot === "free") return refusal;
  if (turn[slot]) return text(`JINKEI.spent.${slot}`);
  return turn.major && battle.rules.majorComesLast ? text("JINKEI.refusal.afterMajor") : null;
}

/** A unit's own buttons are shown only in its main process, and on the board. */
export const hasButtons = (battle: DxBattle, unit: Fighter): boolean =>
  isActive(battle, unit) && !!placeOf(battle, unit);

export function actionRefusal(battle: DxBattle, unit: Fighter, slot: Slot | "free"): Text | null {
  return slotRefusal(battle, unit, slot) ?? (slot === "free" ? null : barRefusal(battle, unit, slot));
}

/** An action that the GM forces out of turn spends nothing. */
export function updateTurn(act: DxAct, id: UnitId, fields: Partial<Turn>): void {
  const { turn } = act.state;
  if (turn?.unit === id) act.setState({ turn: { ...turn, ...fields } });
}

/** Taking another action ends a move that was under way. */
export function spend(act: DxAct, id: UnitId, slot: Slot | "free"): void {
  if (slot !== "free") updateTurn(act, id, { [slot]: true, moving: null });
}

/** The bad statuses that a unit can spend an action to be rid of. */
function recoveriesOf({ rules }: DxBattle, unit: Fighter): { status: string; slot: Slot }[] {
  return rules.statuses.flatMap(({ id: status, ends }) =>
    unit.statuses.includes(status) && (ends === "minor" || ends === "major") ? { status, slot: ends } : [],
  );
}

/** No status bars this. */
export const recoverCommand = command({
  type: "recover",
  fields: { unit: id, status: id },
  perform(act: DxAct, order) {
    const unit = actingUnit(act, order.unit);
    const { status, slot } =
      recoveriesOf(act.battle, unit).find((each) => each.status === order.status) ??
      act.refuse(text("JINKEI.refusal.noRecovery"));
    act.require(slotRefusal(act.battle, unit, slot));
    act.name(text("JINKEI.title.recover", { status: statusName(act.battle.rules, status) }), unit.id);
    spend(act, unit.id, slot);
    clearStatuses(act, unit.id, [status]);
  },
  offers(battle, unit) {
    if (!hasButtons(battle, unit)) return [];
    return recoveriesOf(battle, unit).map(({ status, slot }) => {
      const values = { status: statusName(battle.rules, status), slot: text(`JINKEI.slot.${slot}`) };
      const label = text("JINKEI.button.recover", values);
      return { id: `recover:${status}`, icon: "fa-hand-sparkles", label, fields: { status }, cures: true };
    });
  },
});
