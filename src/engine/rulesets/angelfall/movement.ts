import * as v from "valibot";
import { text, who, type Text } from "../../basics/text";
import type { PlaceId } from "../../boards/common/layout";
import { unitIn } from "../../core/battle";
import { id } from "../../core/orders";
import { SIDES } from "../../core/sides";
import { command } from "../../rules/command";
import { gameOf } from "../../rules/game";
import type { MoveOrder, MovePlan } from "../../rules/plans";
import { barRefusal } from "../../rules/stats";
import { knownTo } from "../../rules/use-ability";
import { found } from "../../rules/validate";
import { actionRefusal, beginAction, endAction, hasPhase, labelWithSlot } from "./actions";
import { areaName, areaOf, boardIn, inFront, mustAdvance, standingIn } from "./board";
import { declareAction } from "./special/declaration";
import { isRunning, SLOTS, type AngelAct, type AngelBattle, type Slot } from "./state";
import { isAble, type Character } from "./unit";

type CombatMove = MoveOrder & { slot?: Slot };

/** A character has two places to be: the front and the back of their own side. */
export const otherAreaOf = (battle: AngelBattle, unit: Character): PlaceId =>
  areaOf(battle, unit.side, inFront(battle, unit) ? "Back" : "Front")?.id ?? "";

function sideRefusal(battle: AngelBattle, unit: Character, to: PlaceId): Text | null {
  const area = boardIn(battle).place(to);
  if (!area) return text("JINKEI.refusal.noPlace");
  return area.row.side === unit.side ? null : text("JINKEI.angelfall.refusal.ownSide");
}

/** A front must always have someone in it. */
function lastInFrontRefusal(battle: AngelBattle, unit: Character): Text | null {
  const others = standingIn(battle, unit.side, "Front").filter((each) => each.id !== unit.id);
  const isLast = inFront(battle, unit) && !others.some(isAble);
  return isLast ? text("JINKEI.angelfall.refusal.lastInFront", { unit: who(unit) }) : null;
}

/** 足止め stops only a character's own 戦闘移動, so the pinned can be moved by force. */
export function standRefusal(battle: AngelBattle, unit: Character, to: PlaceId): Text | null {
  return to === unit.place ? null : (sideRefusal(battle, unit, to) ?? lastInFrontRefusal(battle, unit));
}

/** What keeps a character in their area, even with an action to spend. */
const holdRefusals = (battle: AngelBattle, unit: Character): Text[] =>
  found([barRefusal(battle, unit, "move"), lastInFrontRefusal(battle, unit)]);

/** A drag takes the minor action while there is one, and then the major. */
export function planMove(battle: AngelBattle, order: CombatMove): MovePlan & { kind: Slot } {
  const unit = unitIn(battle, order.unit);
  const to = boardIn(battle).place(order.to);
  const needsMajor = unit && hasPhase(battle, unit) && actionRefusal(battle, unit, "minor");
  const kind = order.slot ?? (needsMajor ? "major" : "minor");
  const plan = { kind, label: labelWithSlot(text("JINKEI.angelfall.deed.move"), kind), warnings: [], route: null };
  if (!unit || !to) return { ...plan, refusals: [text(unit ? "JINKEI.refusal.noPlace" : "JINKEI.refusal.noUnit")] };
  if (to.id === unit.place) return { ...plan, refusals: [text("JINKEI.refusal.alreadyThere", { place: to.name })] };
  return {
    kind,
    label: plan.label,
    warnings: [],
    refusals: found([
      sideRefusal(battle, unit, to.id),
      actionRefusal(battle, unit, kind),
      ...holdRefusals(battle, unit),
    ]),
    route: { places: [unit.place ?? to.id, to.id] },
    tone: kind === "major" ? "warn" : "info",
  };
}

/** 戦闘移動 */
export const moveCommand = command({
  type: "move",
  fields: { unit: id, to: id, slot: v.optional(v.picklist(SLOTS)) },
  perform(act: AngelAct, order) {
    const unit = act.commanded(order.unit);
    const { refusals, kind, label } = planMove(knownTo(act.battle, act.command.by), order);
    const to = boardIn(act.battle).place(order.to) ?? act.refuse(text("JINKEI.refusal.noPlace"));
    act.require(...refusals);
    act.name(label, unit.id);
    beginAction(act, unit.id, kind);
    const hindrance = () => {
      const mover = act.unit(unit.id);
      // A quick action may have emptied the front, and so brought them there already.
      return mover.place === to.id ? null : (holdRefusals(act.battle, mover)[0] ?? null);
    };
    if (declareAction(act, { key: "move", user: unit.id, targets: [], hindrance })) {
      gameOf(act.battle).movement.placeUnit(act, unit.id, to.id);
      act.note(unit.id, text("JINKEI.line.moves", { from: areaName(act.battle, unit.place), to: to.name }));
    }
    endAction(act);
  },
  offers(battle, unit) {
    if (!hasPhase(battle, unit)) return [];
    return SLOTS.map((slot) => {
      const fields = { to: otherAreaOf(battle, unit), slot };
      const { label, refusals } = planMove(battle, { type: "move", unit: unit.id, ...fields });
      return { id: `move:${slot}`, icon: "fa-right-left", label, fields, refusal: refusals[0] ?? null };
    });
  },
});

const ADVANCE_NAME = text("JINKEI.angelfall.deed.advance");

/** For a front that was emptied by hand. It need do nothing, since every action ends with the advance. */
export const advanceCommand = command({
  type: "advance",
  fields: {},
  gmOnly: true,
  inFight: true,
  perform: (act: AngelAct) => act.name(ADVANCE_NAME),
  trackerOffers(battle) {
    const isDue = isRunning(battle) && SIDES.some((side) => mustAdvance(battle, side));
    return isDue ? [{ icon: "fa-angles-right", label: ADVANCE_NAME, refusal: null }] : [];
  },
});
