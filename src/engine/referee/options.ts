import { extended } from "../basics/extended";
import { text, type Text } from "../basics/text";
import { isAttack } from "../core/ability";
import { newAction } from "../core/act";
import { promptsOf, REFEREE, unitIn, type Battle, type Order } from "../core/battle";
import { run } from "../core/run";
import type { UnitId } from "../core/unit";
import { gameOf } from "../rules/game";
import { picksOf } from "../rules/picks";
import type { Aiming, MoveOrder, MovePlan, Options, Previewer, TargetPreview, UseOrder, UsePlan } from "../rules/plans";
import { abilityOf } from "../rules/validate";
import { rulesetOf } from "../rulesets/registry";

const awaited = (battle: Battle): Text[] => (promptsOf(battle).length ? [text("JINKEI.refusal.awaited")] : []);

function answerWith(battle: Battle, unit: UnitId, choice: string): Order | undefined {
  const prompt = promptsOf(battle).find(
    ({ deciders, choices, formula }) => !formula && deciders.includes(unit) && choices.some(({ id }) => id === choice),
  );
  const action = battle.log.at(-1);
  const moment = prompt ?? action?.pressable?.find((each) => each.unit === unit && each.ability === choice);
  return moment && { type: "answer", action: action?.id, prompt: moment.id, choice };
}

/** What a unit may do now, and why not the rest. These come from the same functions that `decide` obeys. */
export function options(battle: Battle, unit: UnitId, form: string = "normal"): Options {
  const offered = rulesetOf(battle).options(battle, unit, form);
  const [refusal] = awaited(battle);
  if (!refusal && !battle.log.at(-1)?.pressable) return offered;
  const abilities = offered.abilities.map((each) => {
    const answer = answerWith(battle, unit, each.id);
    return answer ? { ...each, refusal: null, answer } : { ...each, refusal: refusal ?? each.refusal };
  });
  if (!refusal) return { ...offered, abilities };
  const refuse = <T>(list: T[]): T[] => list.map((each) => ({ ...each, refusal }));
  return { ...offered, moves: refuse(offered.moves), abilities, buttons: refuse(offered.buttons) };
}

export function planMove(battle: Battle, order: MoveOrder): MovePlan {
  const plan = rulesetOf(battle).planMove(battle, order);
  return { ...plan, refusals: [...awaited(battle), ...plan.refusals] };
}

export function planUse(battle: Battle, order: UseOrder): UsePlan {
  const plan = rulesetOf(battle).planUse(battle, order);
  return { ...plan, refusals: [...awaited(battle), ...plan.refusals] };
}

/** A plan less the refusals that hold whatever the target. */
export function aboutTarget(battle: Battle, order: UseOrder, plan = planUse(battle, order)): TargetPreview {
  const moreTargets = order.moreTargets?.filter((id) => id !== order.target);
  const bare = planUse(battle, { ...order, moreTargets, target: undefined, centre: undefined, via: undefined });
  return { ...plan, refusals: plan.refusals.slice(bare.refusals.slice(0, -1).length) };
}

/** For a list of targets. `order` says all but the target or centre. */
export const previewer = (battle: Battle, order: UseOrder): Previewer =>
  rulesetOf(battle).previewer?.(battle, order) ?? ((aimed) => aboutTarget(battle, extended(order, aimed)));

export const targetPreview = (battle: Battle, order: UseOrder): TargetPreview => previewer(battle, order)(order);

/** Null for an ability that the unit does not have. */
export function aiming(battle: Battle, unit: UnitId, id: string): Aiming | null {
  const own = rulesetOf(battle).aiming?.(battle, unit, id);
  if (own) return own;
  const ability = abilityOf(battle, unitIn(battle, unit), id);
  if (!ability) return null;
  return {
    name: gameOf(battle).abilities.nameOf(ability),
    img: ability.img,
    picks: picksOf(battle, unit, ability),
    hostile: isAttack(ability),
  };
}

/** What ending the fight now would do to each unit, such as who would get up. */
export function endingNotes(battle: Battle): Text[] {
  const ending = newAction({ id: "", by: REFEREE, order: { type: "end" } });
  const { lines } = run(rulesetOf(battle).perform, battle, ending, () => 1);
  return lines.filter(({ unit }) => unit !== null).map((line) => line.text);
}
