import { countField } from "../../../basics/fields";
import { modifierTerms } from "../../../basics/sum";
import { text, who, type Text } from "../../../basics/text";
import type { PlaceId } from "../../../boards/common/layout";
import type { Ability } from "../../../core/ability";
import { unitIn } from "../../../core/battle";
import type { UnitId } from "../../../core/unit";
import { applyEffects } from "../../../rules/apply-effects";
import type { GameDeclaration } from "../../../rules/define-ruleset";
import type { EffectRule } from "../../../rules/effect";
import { clearStatusEffect } from "../../../rules/effects/clear-status";
import { setStatusEffect } from "../../../rules/effects/set-status";
import { rollBonus } from "../../../rules/formulas";
import { clearStatuses } from "../../../rules/lingering";
import type { AimedAt, UseOrder, UsePlan } from "../../../rules/plans";
import { badStatusIds } from "../../../rules/stats";
import { fixedBonus } from "../../../rules/targeting";
import { keyIn, type Use } from "../../../rules/use";
import { found } from "../../../rules/validate";
import { laysZone } from "../../../rules/zones";
import { boardIn, isAbstract, placeName, placesWithin, rangeRefusal, type Band } from "../board";
import { checkTerms, rollPlan, rollSkill, skillOf } from "../check";
import { topple } from "../damage";
import type { MechaAct, MechaBattle } from "../state";
import { isSeenBy, isWrecked, PRONE, type Machine } from "../unit";

export const EQUIPMENT_TRAITS = {
  /** For how many rounds it lays smoke or chaff, this one included. */
  smoke: countField("JINKEI.mecha.sheet.smokeRounds", { span: 4 }),
  radius: countField("JINKEI.mecha.sheet.radius", { span: 4 }),
};

/** Traits are stored unchecked. */
const traitOf = ({ traits }: Ability, name: keyof typeof EQUIPMENT_TRAITS): number =>
  Math.max(0, Number(traits[name] ?? EQUIPMENT_TRAITS[name].initial));

export const smokeOf = (ability: Ability): number => traitOf(ability, "smoke");

export const aimsAtPlace = (ability: Ability): boolean => smokeOf(ability) > 0 || laysZone(ability);

const bandOf = ({ range, min, max }: Ability): Band =>
  range === "metres" ? [min, max] : range === "sight" ? [0, Infinity] : [0, 0];

const cloudAt = (battle: MechaBattle, ability: Ability, centre: PlaceId): PlaceId[] =>
  isAbstract(battle) ? [centre] : placesWithin(battle, [0, traitOf(ability, "radius")], centre);

const targetOf = (battle: MechaBattle, unit: Machine, ability: Ability, { target }: AimedAt): Machine | undefined =>
  ability.range === "self" ? unit : target ? unitIn(battle, target) : undefined;

/** Gives where equipment would be used when it is so aimed, and why it cannot be. */
export function equipmentAimer(battle: MechaBattle, unit: Machine, ability: Ability) {
  const board = aimsAtPlace(ability) ? boardIn(battle) : null;
  const band = bandOf(ability);
  return (aimed: AimedAt): { target?: Machine; centre?: PlaceId; refusals: Text[] } => {
    const target = targetOf(battle, unit, ability, aimed);
    const centre = target?.place ?? board?.place(aimed.centre ?? null)?.id;
    if (!centre) return { refusals: [text("JINKEI.refusal.noTarget")] };
    const refusals = found([
      target && !isSeenBy(target, unit) && text("JINKEI.mecha.refusal.concealed", { unit: who(target) }),
      target && isWrecked(target) && !smokeOf(ability) && text("JINKEI.mecha.refusal.wrecked", { unit: who(target) }),
      ability.range !== "self" && rangeRefusal(battle, band, unit.place, centre),
    ]);
    return { target, centre, refusals };
  };
}

export function planEquipment(battle: MechaBattle, unit: Machine, ability: Ability, order: UseOrder): Partial<UsePlan> {
  const { target, centre, refusals } = equipmentAimer(battle, unit, ability)(order);
  if (!centre) return { refusals };
  const skill = skillOf(ability.check);
  const extra = [...fixedBonus(battle, unit, ability, order.target), ...modifierTerms(order)];
  return {
    centre,
    refusals,
    ...(skill && rollPlan([...checkTerms({ battle, ability, other: target?.id }, unit, [skill]), ...extra])),
    overlays: smokeOf(ability) ? [{ type: "zone", places: cloudAt(battle, ability, centre), tone: "shade" }] : [],
  };
}

export function equipmentTargets(act: MechaAct, { user, ability, order }: Use): UnitId[] {
  const target = order && targetOf(act.battle, act.unit(user), ability, order);
  return target ? [target.id] : [];
}

export function passesEquipmentCheck(act: MechaAct, use: Use): boolean {
  const { user, ability, order } = use;
  const skill = skillOf(ability.check);
  if (!skill) return true;
  const extra = [
    ...rollBonus(act, keyIn(use, "bonus"), act.unit(user), ability, order?.target),
    ...modifierTerms(order ?? {}),
  ];
  return rollSkill(act, keyIn(use, "check"), user, skill, extra, { ability, other: order?.target }).success;
}

export function applyEquipment(act: MechaAct, use: Use, targets: UnitId[]): void {
  const { user, ability, plan } = use;
  if (smokeOf(ability) && plan?.centre) {
    const places = cloudAt(act.battle, ability, plan.centre);
    const round = act.state.round + smokeOf(ability) - 1;
    act.setState({ clouds: [...act.state.clouds, { places, round }] });
    act.note(user, text("JINKEI.mecha.line.smoke", { place: placeName(act.battle, plan.centre), round }));
  }
  applyEffects(act, use, targets, (context) => ({ ...context, key: keyIn(use, `effect${context.index}`) }));
}

/** No duration ends being knocked down. */
export const toppleEffect: EffectRule<MechaBattle> = {
  ...setStatusEffect,
  canBeAlwaysOn: ({ status }) => status !== PRONE,
  apply(act, context) {
    const targets = context.targets.filter((id) => !isWrecked(act.unit(id)));
    if (context.effect.status !== PRONE) return setStatusEffect.apply(act, { ...context, targets });
    for (const id of targets) topple(act, id);
  },
};

export const standUpEffect: EffectRule<MechaBattle> = {
  ...clearStatusEffect,
  apply(act, { effect, targets }) {
    const statuses = effect.status ? [effect.status] : [PRONE, ...badStatusIds(act.battle.rules)];
    for (const id of targets) clearStatuses(act, id, statuses);
  },
};

/** Only smoke has an area. */
export const reshaping: GameDeclaration<MechaBattle>["reshaping"] = {
  radius(ability, extend) {
    const traits = { ...ability.traits, radius: extend(traitOf(ability, "radius")) };
    return smokeOf(ability) ? { ...ability, traits } : undefined;
  },
  area: () => undefined,
};
