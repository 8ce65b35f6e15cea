import { extended } from "../../basics/extended";
import type { Order } from "../../core/battle";
import { gameOf } from "../../rules/game";
import { aimingWith } from "../../rules/picks";
import type { UseOrder, UsePlan } from "../../rules/plans";
import { standingAt } from "./hints";
import type { Figure, Situation } from "./situation";
import type { Stand } from "./stands";
import type { Tool } from "./tools";

/** The order that uses a tool on a target. `others` are further targets, if it can take any. */
export function orderOf({ unit, battle }: Situation, tool: Tool, target: Figure, others: Figure[]): UseOrder {
  const order: UseOrder = { type: "use", unit: unit.id, ...tool.fields };
  if (tool.picks === "self") return order;
  if (tool.takesMore)
    return extended(order, { target: target.unit.id, moreTargets: others.map((each) => each.unit.id) });
  if (tool.picks !== "place") return extended(order, { target: target.unit.id });
  const isAttack = target.unit.side !== unit.side;
  const spared = Object.values(battle.units).filter(({ side }) => (side === unit.side) === isAttack);
  const exclude = tool.ability.selective && { exclude: spared.map(({ id }) => id) };
  return extended(order, { centre: target.unit.place ?? "", ...exclude });
}

/** The rules refuse it from there, or wherever it is used from. */
export type Refusal = "here" | "anywhere";

/** The rules' plan of an order, made from a stand. It drops further targets until the rest can be paid for. */
export function planFrom(
  situation: Situation,
  { ability }: Tool,
  order: UseOrder,
  stand: Stand,
  readying: Order[],
): { order: UseOrder; plan: UsePlan } | Refusal {
  const { battle, unit } = situation;
  const game = gameOf(battle);
  const there = standingAt(battle, unit.id, stand.place);
  let plan = game.planUse(there, order);
  for (let more = order.moreTargets; plan.refusals.length && more?.length; more = order.moreTargets) {
    order = { ...order, moreTargets: more.slice(0, -1) };
    plan = game.planUse(there, order);
  }
  if (!plan.refusals.length) return { order, plan };
  const general = game.abilities.refusals(aimingWith(battle, unit.id, ability), unit, ability);
  // What readies it has yet to be done, so the rules still refuse it for that.
  if (readying.length) return plan.refusals.length <= general.length ? { order, plan } : "here";
  return general.length && !stand.approach ? "anywhere" : "here";
}
