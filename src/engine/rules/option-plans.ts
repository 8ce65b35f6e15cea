import { extended } from "../basics/extended";
import { same } from "../basics/change";
import { added } from "../basics/sum";
import type { Battle } from "../core/battle";
import { chosenOptions, optionRefusals, optionTargetRefusals } from "./chosen-options";
import { aimingWith } from "./picks";
import type { Aim, UsePlan } from "./plans";
import type { BoardRules } from "./ruleset";

type Planners<B extends Battle> = Pick<BoardRules<B>, "planUse" | "previewer">;

const distinct = <T>(list: T[]): T[] =>
  list.filter((each, index) => list.findIndex((other) => same(each, other)) === index);

const affectedBy = ({ candidates, affects }: UsePlan): number =>
  Math.min(affects, candidates.filter(({ included }) => included).length);

/** One check meets them all, so it is made as it would be against the hardest. */
function together(first: Aim, others: Aim[]): UsePlan {
  const aims = [first, ...others];
  const plans = aims.map(({ plan }) => plan);
  const unaimed = plans.find(({ centre }) => centre === null);
  if (unaimed) return unaimed;
  const totalOf = ({ plan }: Aim) => plan.check?.total ?? 0;
  const hardest = others.reduce((worst, aim) => (totalOf(aim) < totalOf(worst) ? aim : worst), first);
  const candidates = plans.flatMap((plan) => plan.candidates);
  return {
    ...hardest.plan,
    aims,
    hardest: hardest.target,
    refusals: distinct(plans.flatMap(({ refusals }) => refusals)),
    candidates: candidates.filter(({ unit }, index) => candidates.findIndex((each) => each.unit === unit) === index),
    affects: added(plans.map(affectedBy)),
    notes: distinct(plans.flatMap(({ notes = [] }) => notes)),
    overlays: plans.flatMap(({ overlays = [] }) => overlays),
  };
}

/** A game's plans, made with the ability as its options change it, and once for each chosen target. */
export function optionPlans<B extends Battle>({ planUse, previewer }: Planners<B>): Planners<B> {
  return {
    planUse(battle, order) {
      const chosen = chosenOptions(battle, order);
      if (!chosen) return planUse(battle, order);
      const changed = aimingWith(battle, order.unit, chosen.ability);
      const planOn = (target?: string): UsePlan => {
        const plan = planUse(changed, { ...order, target });
        if (plan.centre === null) return plan;
        return { ...plan, refusals: [...plan.refusals, ...optionTargetRefusals(chosen, target)] };
      };
      const aimAt = (target: string): Aim => ({ target, plan: planOn(target) });
      const { target, moreTargets = [] } = chosen.order;
      const plan = target && moreTargets.length ? together(aimAt(target), moreTargets.map(aimAt)) : planOn(target);
      const own = optionRefusals(battle, chosen).filter((reason) => !plan.refusals.some((each) => same(each, reason)));
      return extended(plan, { ability: chosen.ability, refusals: [...distinct(own), ...plan.refusals] });
    },
    previewer(battle, order) {
      const chosen = chosenOptions(battle, order);
      const preview = previewer?.(chosen ? aimingWith(battle, order.unit, chosen.ability) : battle, order) ?? null;
      if (!preview || !chosen) return preview;
      return (aimed) => {
        const plan = preview(aimed);
        return { ...plan, refusals: [...plan.refusals, ...optionTargetRefusals(chosen, aimed.target)] };
      };
    },
  };
}
