import { modifierTerms, sumOf, type Sum, type Term } from "../../basics/sum";
import { text, who, type Text } from "../../basics/text";
import type { PlaceId } from "../../boards/common/layout";
import type { Ability } from "../../core/ability";
import { dryRun } from "../../core/run";
import type { UnitId } from "../../core/unit";
import { farMeleeCaution } from "../../rules/cautions";
import { PROBLEM_WORDING } from "../../rules/defaults";
import type { GameDeclaration } from "../../rules/define-ruleset";
import { BLANK_PLAN, isShown, type Aiming, type Previewer, type UseOrder, type UsePlan } from "../../rules/plans";
import { badStatusIds, barRefusal, statName } from "../../rules/stats";
import { fixedBonus } from "../../rules/targeting";
import { abilityOf, found, readinessRefusals } from "../../rules/validate";
import {
  DAMAGE_KINDS,
  isGuard,
  isHostile,
  isOnSelf,
  isThrust,
  pairOf,
  rangeOf,
  rollsCheck,
  TIMINGS,
  TRAIT_FIELDS,
  traitsOf,
} from "./abilities";
import { checkTerms, usesFixedValues } from "./check";
import { STATES } from "./rules";
import { declarableWith, declarationRefusal, declaredFeats, declareFeats, guardOf } from "./special/feats";
import { hexesBetween, hexesName } from "./special/hexes";
import { checkWeakness, LORE, planLore } from "./special/lore";
import { powerProblems } from "./special/power-table";
import { isPreparation } from "./special/preparation";
import { BLIND, chargeRefusal } from "./special/thrust";
import { WEAPON_FIELDS, weaponAbility } from "./special/weapons";
import type { SwBattle } from "./state";
import { aimedAt, targetsOf, thrustTargets, type Targets } from "./targeting";
import { ableRefusal, mainRefusal, movedTooFarRefusal, turnRefusal } from "./turn";
import { MODIFIABLE, type Fighter } from "./unit";

function timingRefusal(battle: SwBattle, unit: Fighter, ability: Ability): Text | null {
  if (isGuard(ability)) return barRefusal(battle, unit, "minor") ?? declarationRefusal(battle, unit, 1);
  if (ability.timing === "main") return mainRefusal(battle, unit, ability);
  if (ability.timing === "minor") return barRefusal(battle, unit, "minor");
  const timing = ability.timing === "declared" ? "declared" : "always";
  return text(`JINKEI.sw25.refusal.${timing}`, { ability: ability.name });
}

export const abilities: GameDeclaration<SwBattle>["abilities"] = {
  timings: TIMINGS,
  traits: TRAIT_FIELDS,
  weapon: { fields: WEAPON_FIELDS, toAbility: weaponAbility },
  tags: (ability) => [traitsOf(ability).element],
  stats: MODIFIABLE,
  statuses: (rules) => [...STATES, ...badStatusIds(rules)],
  attributes: () => DAMAGE_KINDS,
  hasMinimumRange: false,
  // A long weapon reaches a second hex, and a charge or a thrust covers its whole route.
  cautions: (ability) => [!isThrust(ability) && rangeOf(ability) > 2 && farMeleeCaution(ability)],
  hasMainAction: true,
  declaredWith: declaredFeats,
  wording: { ...PROBLEM_WORDING, attribute: "JINKEI.sw25.problem.kind", always: "JINKEI.sw25.problem.always" },
  validate: (ability) => [
    ...powerProblems(ability),
    isThrust(ability) && (ability.range !== "metres" || ability.max < 2) && text("JINKEI.sw25.problem.route"),
    ability.timing === "declared" && ability.attack !== "none" && text("JINKEI.sw25.problem.declared"),
  ],
  refusals: (battle, unit, ability) =>
    readinessRefusals(battle, unit, ability, [
      isPreparation(battle, ability) ? ableRefusal(battle, unit) : turnRefusal(battle, unit),
      timingRefusal(battle, unit, ability),
      movedTooFarRefusal(battle, unit, ability),
      traitsOf(ability).shape === "charge" && chargeRefusal(battle, unit),
    ]),
};

export const reshaping: GameDeclaration<SwBattle>["reshaping"] = {
  radius(ability, extend) {
    const { shape, radius } = traitsOf(ability);
    return shape === "burst" ? { ...ability, traits: { ...ability.traits, radius: extend(radius) } } : undefined;
  },
  area(ability, area, radius) {
    const shape = area === "single" ? area : "burst";
    return isGuard(ability) ? undefined : { ...ability, traits: { ...ability.traits, shape, radius } };
  },
};

export function aiming(battle: SwBattle, unit: UnitId, id: string): Aiming | null {
  if (id === LORE) return { name: statName(LORE, battle.rules), img: "", picks: "unit", hostile: true };
  const ability = abilityOf(battle, battle.units[unit], id);
  if (!ability) return null;
  const aimed = isThrust(ability) ? "route" : traitsOf(ability).shape === "burst" ? "place" : "unit";
  return {
    name: ability.name,
    img: ability.img,
    picks: isOnSelf(ability) ? "self" : aimed,
    hostile: isHostile(ability),
  };
}

/** A check has an opponent only when it is against one unit. */
export const soleVictim = (victims: Fighter[]): Fighter | undefined => (victims.length === 1 ? victims[0] : undefined);

/** What the target's weakness and the user's own modifier add to the check. */
export function situationOf(
  battle: SwBattle,
  ability: Ability,
  order: UseOrder | undefined,
  victims: Fighter[],
): Term[] {
  const victim = soleVictim(victims);
  const weak = victim ? checkWeakness(battle, victim, pairOf(ability).check) : [];
  return [...weak, ...modifierTerms(order ?? {})];
}

/** The check as it will be rolled, less its dice. */
function plannedCheck(battle: SwBattle, user: Fighter, ability: Ability, order: UseOrder, victims: Fighter[]): Sum {
  return sumOf([
    ...checkTerms({ battle, ability, other: soleVictim(victims)?.id }, user, pairOf(ability).check),
    ...fixedBonus(battle, user, ability, soleVictim(victims)?.id),
    ...situationOf(battle, ability, order, victims),
  ]);
}

const distanceName = (battle: SwBattle, { place }: Fighter, centre: PlaceId | null): Text | undefined =>
  centre && centre !== place ? hexesName(hexesBetween(battle, place, centre)) : undefined;

export function previewer(battle: SwBattle, order: UseOrder): Previewer | null {
  const unit = battle.units[order.unit];
  const ability = abilityOf(battle, unit, order.ability);
  if (!unit || !ability || order.ability === LORE || isThrust(ability)) return null;
  return (aimed) => {
    const { centre, refusal } = aimedAt(battle, unit, ability, aimed);
    return { refusals: refusal ? [refusal] : [], shot: null, summary: distanceName(battle, unit, centre) };
  };
}

export interface SwPlan extends UsePlan {
  targets?: Targets;
}

export function planUse(battle: SwBattle, order: UseOrder): SwPlan {
  const unit = battle.units[order.unit];
  const ability = abilityOf(battle, unit, order.ability);
  if (unit && order.ability === LORE) return planLore(battle, unit, order);
  if (!unit || !ability) return { ...BLANK_PLAN, refusals: [text("JINKEI.refusal.noAbility")] };

  const targets = (isThrust(ability) ? thrustTargets : targetsOf)(battle, unit, ability, order);
  const { centre, sure, instead, caught, area } = targets;
  // The feats are declared on a copy, so that the check shown is the one that will be rolled.
  const feats = order.with?.length ? declaredFeats(unit, ability, order) : [];
  const trial = feats.length ? dryRun(battle) : null;
  const featRefusals = trial ? declareFeats(trial, unit.id, ability, feats) : [];
  const isBurst = traitsOf(ability).shape === "burst";
  const optional = ability.selective && isBurst;
  const plan = {
    centre,
    targets,
    refusals: found([...abilities.refusals(battle, unit, ability), ...featRefusals, targets.refusal]),
    shot: null,
    covered: isThrust(ability) ? [] : area.map((place) => ({ place, reduction: 0 })),
    threatened: [],
    candidates: [...sure, ...instead, ...caught].map(({ id }) => ({
      unit: id,
      optional,
      included: !optional || !order.exclude?.includes(id),
    })),
    affects: instead.length ? 1 : (isBurst && ability.count) || Infinity,
    check: null,
  };
  if (!isShown(battle, order)) return plan;

  const check = plannedCheck(trial?.battle ?? battle, trial?.unit(unit.id) ?? unit, ability, order, [
    ...sure,
    ...caught,
  ]);
  // Of several targets, the checks tell which is the hardest.
  if (battle.unwatched) return { ...plan, check: rollsCheck(ability) ? check : null };
  const guard = sure[0] && !area.length && guardOf(battle, unit, ability, sure[0]);
  const toggle = (id: string, label: string | Text) => ({ id, label, on: !!order.with?.includes(id) });
  return {
    ...plan,
    overlays: targets.overlays,
    check: rollsCheck(ability) ? check : null,
    ...(usesFixedValues(battle, unit) && { roll: text("JINKEI.sw25.note.fixed", { total: check.total }) }),
    summary: distanceName(battle, unit, centre),
    notes: [...targets.notes, ...(guard ? [text("JINKEI.sw25.note.guarded", { unit: who(guard) })] : [])],
    toggles: [
      ...declarableWith(unit, ability).map(({ id, name }) => toggle(id, name)),
      ...(isThrust(ability) ? [toggle(BLIND, text("JINKEI.sw25.note.blind"))] : []),
    ],
  };
}
