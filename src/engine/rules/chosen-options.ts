import { extended } from "../basics/extended";
import { text, type Text } from "../basics/text";
import type { Ability } from "../core/ability";
import { unitIn, type Battle } from "../core/battle";
import type { UnitId } from "../core/unit";
import { applyOptions, type TakenOption } from "./apply-options";
import { describeCondition, ruledOut } from "./conditions";
import type { Problem } from "./effect";
import { offeredOptions, type OfferedOption } from "./offered-options";
import { rankOption } from "./options/rank";
import { targetsOption } from "./options/targets";
import { aimingWith, picksOf } from "./picks";
import type { UseOrder } from "./plans";
import { abilityOf, found, validate } from "./validate";

/** What an order makes of the options that its ability has. */
export interface ChosenOptions {
  offered: OfferedOption[];
  taken: TakenOption[];
  /** As they have changed it. */
  ability: Ability;
  /** The order, with no target named twice. */
  order: UseOrder;
}

function timesAsked({ id, rule, isDeclared }: OfferedOption, { options = {} }: UseOrder): number {
  if (rule.automatic) return 1;
  // Declaring a feat is choosing what it does, unless that is one of several things.
  const isImplied = isDeclared && !rule.partners && !rule.onlyChangesCost && rule !== rankOption;
  return options[id] ?? Number(isImplied);
}

/** Null where there is nothing to choose, and nothing was asked for. */
export function chosenOptions(battle: Battle, given: UseOrder): ChosenOptions | null {
  const user = unitIn(battle, given.unit);
  const ability = abilityOf(battle, user, given.ability);
  if (!user || !ability) return null;
  const offered = offeredOptions(battle, user, ability, given);
  if (!offered.length && !given.moreTargets && !given.options) return null;
  const moreTargets = [...new Set(given.moreTargets)].filter((id) => id !== given.target);
  if (!offered.length && !moreTargets.length && !Object.values(given.options ?? {}).some(Boolean)) return null;

  const order = extended(given, { moreTargets });
  const taken = offered
    .map((offer) => extended(offer, { times: Math.min(timesAsked(offer, order), offer.most) }))
    .filter(({ times }) => times > 0);
  // Naming more targets is enough to take the first option that allows them.
  if (moreTargets.length && !taken.some(({ rule }) => rule === targetsOption)) {
    const offer = offered.find(({ rule }) => rule === targetsOption);
    if (offer) taken.push({ ...offer, times: 1 });
  }
  return { offered, taken, order, ability: applyOptions(ability, taken, order) };
}

/** The battle that an order is planned on. */
export function battleWithOptions<B extends Battle>(battle: B, order: UseOrder): B {
  const chosen = chosenOptions(battle, order);
  return chosen ? aimingWith(battle, order.unit, chosen.ability) : battle;
}

function askedRefusals({ offered, order }: ChosenOptions): Problem[] {
  return Object.entries(order.options ?? {}).map(([id, times]) => {
    const offer = offered.find((each) => each.id === id);
    if (!offer) return times > 0 && text("JINKEI.options.refusal.notOffered");
    const { most, context } = offer;
    return times > most && text("JINKEI.options.refusal.tooMany", { option: context.source, most });
  });
}

/** What is wrong with the choice, whoever the targets are. */
export function optionRefusals(battle: Battle, chosen: ChosenOptions): Text[] {
  const { taken, order, ability } = chosen;
  const takesMore = () =>
    taken.some(({ rule }) => rule === targetsOption) && picksOf(battle, order.unit, ability) === "unit";
  const clashes = taken.map(({ rule, context }, index) => {
    const rival = rule.exclusive && taken.slice(0, index).find((each) => each.rule === rule);
    return rival && text("JINKEI.options.refusal.either", { first: rival.context.source, second: context.source });
  });
  return found([
    ...askedRefusals(chosen),
    !!order.moreTargets?.length && !takesMore() && text("JINKEI.options.refusal.oneTarget"),
    ...clashes,
    ...taken.flatMap(({ rule, context }) => [
      ...(context.holder === context.ability ? [] : validate(battle, context.holder, context.user)),
      ...(rule.refusals?.(context, order) ?? []),
    ]),
  ]);
}

/** The conditions of the options taken, asked of one target. */
export function optionTargetRefusals({ taken }: ChosenOptions, target?: UnitId): Text[] {
  return taken.flatMap(({ context: { battle, user, ability, holder, option, partner, source } }) => {
    const scope = { battle, self: user, ability, other: unitIn(battle, target) };
    if (!scope.other) return [];
    if (!option.when?.length && !partner?.when?.length) return [];
    const failed =
      ruledOut({ ...scope, source: holder }, option.when) ?? ruledOut({ ...scope, source: partner }, partner?.when);
    if (!failed) return [];
    return text("JINKEI.conditions.refusal", { ability: source, condition: describeCondition(failed, battle) });
  });
}
