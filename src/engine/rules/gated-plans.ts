import { unitIn, type Battle } from "../core/battle";
import type { UnitId } from "../core/unit";
import { targetGateRefusal } from "./gates";
import type { TargetPreview, UseOrder } from "./plans";
import type { BoardRules } from "./ruleset";

type Planners<B extends Battle> = Pick<BoardRules<B>, "planUse" | "previewer">;

const abilityIn = (battle: Battle, order: UseOrder) =>
  unitIn(battle, order.unit)?.abilities.find(({ id }) => id === order.ability);

/** A plan is refused when its ability's conditions rule out everyone whom it would affect. */
function gated<Plan extends TargetPreview>(battle: Battle, order: UseOrder, plan: Plan, targets: UnitId[]): Plan {
  const ability = abilityIn(battle, order);
  if (!ability?.when?.length) return plan;
  const reasons = targets.map((target) => targetGateRefusal(battle, order.unit, ability, target));
  const [reason] = reasons;
  return reason && reasons.every(Boolean) ? { ...plan, refusals: [...plan.refusals, reason] } : plan;
}

/** A game's plans, with the refusals that come from conditions on the target. */
export function gatedPlans<B extends Battle>({ planUse, previewer }: Planners<B>): Planners<B> {
  return {
    planUse(battle, order) {
      const plan = planUse(battle, order);
      if (!abilityIn(battle, order)?.when?.length) return plan;
      const included = plan.candidates.flatMap(({ unit, included }) => (included ? unit : []));
      return gated(battle, order, plan, included);
    },
    // An ability with conditions needs its whole plan.
    previewer: (battle, order) =>
      abilityIn(battle, order)?.when?.length ? null : (previewer?.(battle, order) ?? null),
  };
}
