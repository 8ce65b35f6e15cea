import { extended } from "../../basics/extended";
import { modifierTerms, sumOf } from "../../basics/sum";
import { text, who, type Text } from "../../basics/text";
import type { PlaceId } from "../../boards/common/layout";
import type { Ability } from "../../core/ability";
import { unitIn } from "../../core/battle";
import type { UnitId } from "../../core/unit";
import type { Overlay } from "../../rules/overlays";
import {
  BLANK_PLAN,
  isShown,
  type AimedAt,
  type Aiming,
  type Previewer,
  type UseOrder,
  type UsePlan,
} from "../../rules/plans";
import { abilityOf, found } from "../../rules/validate";
import { kindOf, nameOf, useRefusals, weaponFor } from "./abilities";
import { rangeOf } from "./actions";
import { approach, arcFrom, bandBetween, bandText, isAbstract, placesWithin, rangeRefusal } from "./board";
import { checkTerms, hitTerms, rollPlan } from "./check";
import { arcOverlays } from "./display";
import { planMove } from "./movement";
import { costOfRoute, reachOf } from "./routes";
import { runUp } from "./special/charge";
import { aimsAtPlace, equipmentAimer, planEquipment } from "./special/equipment";
import { planSalvo } from "./special/salvo";
import { postureOf, type MechaBattle } from "./state";
import { damageOf, isSeenBy, isWrecked, type Machine } from "./unit";

export interface MechaPlan extends UsePlan {
  /** A charge's run-up. */
  route: PlaceId[];
}

export function aiming(battle: MechaBattle, unit: UnitId, id: string): Aiming | null {
  const ability = abilityOf(battle, unitIn(battle, unit), id);
  if (!ability) return null;
  const look = { name: nameOf(ability), img: ability.img };
  const kind = kindOf(ability);
  if (kind === "move") return { ...look, picks: "place", hostile: false };
  if (kind === "salvo") return { ...look, picks: "self", hostile: false };
  if (kind !== "equipment") return { ...look, picks: "unit", hostile: true };
  return {
    ...look,
    picks: ability.range === "self" ? "self" : aimsAtPlace(ability) ? "place" : "unit",
    hostile: false,
  };
}

function targetRefusal(unit: Machine, target: Machine): Text | null {
  if (target.id === unit.id) return text("JINKEI.refusal.self");
  if (isWrecked(target)) return text("JINKEI.mecha.refusal.wrecked", { unit: who(target) });
  return isSeenBy(target, unit) ? null : text("JINKEI.mecha.refusal.concealed", { unit: who(target) });
}

function planFor(
  battle: MechaBattle,
  unit: Machine,
  ability: Ability,
  order: UseOrder,
  isPreview: boolean,
): Partial<MechaPlan> {
  const kind = kindOf(ability);
  if (kind === "equipment") return planEquipment(battle, unit, ability, order);
  if (kind === "move") return planAimedMove(battle, unit, order);
  if (kind === "salvo") return planSalvo(battle, unit);
  return planAttack(battle, unit, ability, order, isPreview);
}

/** Of a plan's refusals, those that do not hold whatever the target. */
const aboutTarget = ({ refusals = [] }: Partial<MechaPlan>, general: Text[]): Text[] =>
  general.length ? refusals.filter((reason) => !general.some(({ key }) => key === reason.key)) : refusals;

/** A preview, which is made of every target in turn, needs only its refusals and its summary. */
export function previewer(battle: MechaBattle, order: UseOrder): Previewer {
  const unit = unitIn(battle, order.unit);
  const ability = abilityOf(battle, unit, order.ability);
  if (!unit || !ability) return () => ({ refusals: [], shot: null });
  const general = useRefusals(battle, unit, ability);
  const planAt: (aimed: AimedAt) => Partial<MechaPlan> =
    kindOf(ability) === "equipment"
      ? equipmentAimer(battle, unit, ability)
      : (aimed) => planFor(battle, unit, ability, extended(order, aimed), true);
  return (aimed) => {
    const plan = planAt(aimed);
    return { refusals: aboutTarget(plan, general), shot: null, summary: plan.summary };
  };
}

export function planUse(battle: MechaBattle, order: UseOrder): MechaPlan {
  const unit = unitIn(battle, order.unit);
  const ability = abilityOf(battle, unit, order.ability);
  if (!unit || !ability) return { ...BLANK_PLAN, route: [], refusals: [text("JINKEI.refusal.noAbility")] };
  const general = useRefusals(battle, unit, ability);
  const plan = planFor(battle, unit, ability, order, false);
  // Far quicker than a spread.
  return Object.assign({ route: [] }, BLANK_PLAN, plan, { refusals: [...general, ...aboutTarget(plan, general)] });
}

function planAimedMove(battle: MechaBattle, unit: Machine, { centre = "", via }: UseOrder): Partial<MechaPlan> {
  const { refusals, route, label, warnings } = planMove(battle, { type: "move", unit: unit.id, to: centre, via });
  const reach = (): Overlay => ({ type: "fill", places: reachOf(battle, unit), tone: "info" });
  if (!route) return { refusals: [text("JINKEI.refusal.noTarget")], overlays: [reach()] };
  return {
    refusals,
    centre,
    summary: label,
    notes: warnings,
    get overlays(): Overlay[] {
      const through = route.places.map((place) => ({ place }));
      return [reach(), { type: "line", through, tone: refusals.length ? "bad" : "good", arrow: true }];
    },
  };
}

function planAttack(
  battle: MechaBattle,
  unit: Machine,
  ability: Ability,
  order: UseOrder,
  isPreview: boolean,
): Partial<MechaPlan> {
  const kind = kindOf(ability);
  const weapon = weaponFor(unit, ability);
  const target = unitIn(battle, order.target);
  const range = rangeOf(battle, unit, weapon);
  const opening = battle.state.stage === "opening";
  if (!target || target.place === null || unit.place === null) {
    const off = target && text("JINKEI.refusal.offBoard", { unit: who(unit.place ? target : unit) });
    const places = kind === "charge" ? reachOf(battle, unit) : opening ? [] : placesWithin(battle, range, unit.place);
    return { refusals: [off ?? text("JINKEI.refusal.noTarget")], overlays: [{ type: "fill", places, tone: "info" }] };
  }

  const way = kind === "charge" && weapon ? runUp(battle, unit, weapon, target, order.via) : null;
  const route = way?.places ?? [];
  const from = route.at(-1) ?? unit.place;
  const arc = arcFrom(battle, way ? approach(route, target.place) : from, target);
  const refusals = found([
    targetRefusal(unit, target),
    way?.refusal,
    opening ? null : rangeRefusal(battle, range, from, target.place),
  ]);
  if (!isShown(battle, order)) return { refusals, route, centre: target.place };
  const { modifier = 0 } = order;
  const terms = weapon
    ? hitTerms(battle, { unit, weapon, target, arc, modifier })
    : [...checkTerms({ battle, ability, other: target.id }, unit, ["melee"]), ...modifierTerms({ modifier })];

  const values = { distance: bandText(bandBetween(battle, unit.place, target.place)), target: sumOf(terms).total };
  const summary =
    isAbstract(battle) || !weapon
      ? text("JINKEI.mecha.aim.band", values)
      : text("JINKEI.mecha.aim.arc", { arc: text(`JINKEI.mecha.arc.${arc}`), ...values });
  if (isPreview) return { refusals, summary };

  const blocked = postureOf(battle, target.id).shielded && arc === "front";
  const through = [{ unit: unit.id }, ...route.slice(1, -1).map((place) => ({ place })), { unit: target.id }];
  return {
    refusals,
    route,
    centre: target.place,
    ...rollPlan(terms),
    summary,
    notes: [
      weapon ? text("JINKEI.mecha.aim.damage", { damage: damageOf(weapon) }) : text("JINKEI.mecha.aim.grapple"),
      ...(way ? [text("JINKEI.mecha.aim.charge", { cost: costOfRoute(battle, route) })] : []),
      ...(weapon && blocked ? [text("JINKEI.mecha.aim.shield")] : []),
    ],
    overlays: [
      ...(weapon ? arcOverlays(battle, target) : []),
      { type: "line", through, tone: refusals.length ? "bad" : "good", arrow: true, dashed: refusals.length > 0 },
    ],
  };
}
