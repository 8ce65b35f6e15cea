import { modifierTerms, sumOf } from "../../basics/sum";
import { text, who, type Text } from "../../basics/text";
import { dealsDamage, type Ability } from "../../core/ability";
import { unitIn } from "../../core/battle";
import { sideOf } from "../../core/sides";
import { isDead, type UnitId } from "../../core/unit";
import { isShown, type Aiming, type UseOrder, type UsePlan } from "../../rules/plans";
import { fixedBonus, planOnUnit } from "../../rules/targeting";
import { abilityOf } from "../../rules/validate";
import { hasRiders, nameOf, rollsPower, traitsOf } from "./abilities";
import { boardOf, rankOf, unitsOfSide } from "./board";
import { checkTerms } from "./check";
import { outRefusal } from "./formation";
import type { DqBattle } from "./state";
import { hasFled, isFallen, type Fighter } from "./unit";

/** Nothing passes into or out of standby, but those in it can help each other. */
export function standbyRefusal(battle: DqBattle, user: Fighter, target: Fighter): Text | null {
  const from = rankOf(battle, user);
  const to = rankOf(battle, target);
  if (!to) return text("JINKEI.dq.refusal.astray", { unit: who(target) });
  if (from === "standby") return target.place === user.place ? null : text("JINKEI.dq.reach.fromStandby");
  return to === "standby" ? text("JINKEI.dq.reach.intoStandby") : null;
}

/** Why an ability cannot pass from one unit to another. Columns never matter. */
export function reachRefusal(battle: DqBattle, user: Fighter, ability: Ability, target: Fighter): Text | null {
  const { airReach, fliersAsFront } = battle.rules;
  const revives = ability.effects.some(({ type }) => type === "revive");
  if (hasFled(target) || isDead(target) || (isFallen(target) && !revives)) return outRefusal(target);
  const barrier = standbyRefusal(battle, user, target);
  if (barrier) return barrier;
  if (user.side === target.side) return ability.attack === "none" ? null : text("JINKEI.dq.reach.ally");

  const { kind } = traitsOf(ability);
  if (kind === "spell") return null;
  const from = rankOf(battle, user);
  const to = rankOf(battle, target);
  const melee = ability.attack === "melee";
  const far = kind === "skill" && !melee && ability.attack !== "ranged";
  const asBack = from === "back" || (from === "air" && to !== "air" && !fliersAsFront);
  if (melee && asBack) return text("JINKEI.dq.reach.fromBack");
  if (to === "back") return far ? null : text("JINKEI.dq.reach.back");
  if (to === "front" || from === "air" || airReach === "all") return null;
  return melee || (far && airReach === "ranged") ? text("JINKEI.dq.reach.air") : null;
}

/** Whom an order is aimed at. */
export const targetOf = (battle: DqBattle, ability: Ability, order: UseOrder): Fighter | undefined =>
  unitIn(battle, ability.range === "self" ? order.unit : order.target);

/** The target, with the rest of its row or side that an ability of that breadth also reaches. */
export function unitsCaught(battle: DqBattle, user: Fighter, ability: Ability, target: Fighter): UnitId[] {
  if (ability.area === "single") return [target.id];
  const isInArea = (unit: Fighter) => ability.area === "scene" || unit.place === target.place;
  return unitsOfSide(battle, sideOf(target))
    .filter((unit) => unit.id === target.id || (isInArea(unit) && !reachRefusal(battle, user, ability, unit)))
    .map(({ id }) => id);
}

/** A row or a whole side is aimed by clicking one of its units. */
export function aiming(battle: DqBattle, unit: UnitId, id: string): Aiming | null {
  const ability = abilityOf(battle, unitIn(battle, unit), id);
  if (!ability) return null;
  const picks = ability.range === "self" ? "self" : "unit";
  return { name: nameOf(ability), img: ability.img, picks, hostile: ability.attack !== "none" };
}

export function planUse(battle: DqBattle, order: UseOrder): UsePlan {
  const plan = planOnUnit(battle, order, (user, ability, target) => reachRefusal(battle, user, ability, target));
  const user = unitIn(battle, order.unit);
  const ability = abilityOf(battle, user, order.ability);
  const target = ability && targetOf(battle, ability, order);
  if (!user || !ability || !target) return plan;

  const caught = unitsCaught(battle, user, ability, target);
  const candidates = caught.map((unit) => ({ unit, included: true, optional: false }));
  if (!isShown(battle, order)) return { ...plan, candidates };
  const ringed = reachRefusal(battle, user, ability, target) ? [] : caught;
  const terms = [
    ...checkTerms({ battle, ability, other: order.target }, user, ability.check),
    ...fixedBonus(battle, user, ability, order.target),
    ...modifierTerms(order),
  ];
  const row = boardOf(battle).place(target.place)?.name;
  return {
    ...plan,
    candidates,
    check: ability.check ? sumOf(terms) : null,
    ...(typeof row === "object" && { summary: row }),
    notes: notesOn(ability, target.side !== user.side),
    overlays: ringed.map((unit) => ({ type: "ring", unit, tone: "warn" })),
  };
}

function notesOn(ability: Ability, hostile: boolean): Text[] {
  const { piercing, unguardable, difficulty } = traitsOf(ability);
  const powers = ability.effects.filter((effect) => rollsPower(effect) && effect.on === "target");
  return [
    ...powers.map(({ formula }) => text(ability.check ? "JINKEI.dq.note.graded" : "JINKEI.dq.note.power", { formula })),
    dealsDamage(ability) && piercing && text("JINKEI.dq.note.piercing"),
    dealsDamage(ability) && unguardable && text("JINKEI.dq.note.unguardable"),
    hostile && hasRiders(ability) && difficulty > 0 && text("JINKEI.dq.note.difficulty", { difficulty }),
  ].filter((note) => !!note);
}
