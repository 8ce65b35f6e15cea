import { unitsOf, type Prompt } from "../../core/battle";
import { hasFurtherAction } from "../../rules/further-actions";
import { barRefusal, statOf } from "../../rules/stats";
import { ONCE, type Approach, type TacticHints } from "../../rules/tactics";
import { interruptsOf, isArea, slotOf, traitsOf } from "./abilities";
import { actionRefusal, hasPhase } from "./actions";
import { otherAreaOf, planMove } from "./movement";
import { SLOTS, type AngelBattle } from "./state";
import { reachOf, targetRefusal } from "./targeting";
import { ACTED, isAble, type Character } from "./unit";

/** About what a blow does, which 装甲点 is weighed against. */
const USUAL_BLOW = 10;

function approaches(battle: AngelBattle, unit: Character): Approach[] {
  if (!hasPhase(battle, unit)) return [];
  const slot = SLOTS.find((each) => !actionRefusal(battle, unit, each));
  if (!slot) return [];
  const order = { type: "move", unit: unit.id, to: otherAreaOf(battle, unit), slot } as const;
  return planMove(battle, order).refusals.length
    ? []
    : [{ kind: slot, places: [order.to], orders: () => [{ ...order }] }];
}

/** A dodge or a resistance saves the whole blow, and a defence only what armour stops. */
function reactionTo({ rules }: AngelBattle, unit: Character, { choices }: Prompt): string | undefined {
  const saved = (id: string) => (id === "defend" ? Math.min(1, statOf(unit, "armour", rules).total / USUAL_BLOW) : 1);
  const rated = choices.flatMap(({ id, chance }) => (chance === undefined ? [] : { id, worth: chance * saved(id) }));
  return (
    rated.sort((a, b) => b.worth - a.worth)[0]?.id ?? (choices.find(({ id }) => id === unit.habit) ?? choices[0])?.id
  );
}

export const tactics: Partial<TacticHints<AngelBattle>> = {
  upNow(battle, side) {
    const { step } = battle.state;
    const mayAct = (unit: Character) => hasPhase(battle, unit) || unit.abilities.some(({ timing }) => timing === step);
    return unitsOf(battle).filter((unit) => unit.side === side && mayAct(unit) && isAble(unit));
  },
  isYetToAct: (_battle, { statuses }) => !statuses.includes(ACTED),
  approaches,
  ready(battle, unit, ability, approach) {
    const slot = slotOf(ability);
    if (!slot)
      return ability.timing === battle.state.step || (ability.timing === "quick" && !interruptsOf(ability).length)
        ? ONCE
        : null;
    const isFurther =
      slot === "major" && hasPhase(battle, unit) && hasFurtherAction(unit) && !barRefusal(battle, unit, slot);
    return approach?.kind !== slot && (isFurther || !actionRefusal(battle, unit, slot)) ? ONCE : null;
  },
  edge: (battle, unit, ability) => (from, target) =>
    targetRefusal(battle, from === unit.place ? unit : { ...unit, place: from }, ability, target) ? null : 0,
  isMain: ({ timing }) => timing === "major",
  // Only those at the back can come any nearer.
  stride: () => 0,
  range: ({ rules }, ability) => reachOf(ability, rules),
  radius: (_battle, ability) => (isArea(ability) ? Number(traitsOf(ability).scope === "side") : null),
  answer(battle, prompt) {
    const unit = battle.units[prompt.deciders[0] ?? ""];
    return unit && prompt.question.key.match(/\.(react|reactEarly)$/) ? reactionTo(battle, unit, prompt) : undefined;
  },
};
