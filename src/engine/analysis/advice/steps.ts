import { same } from "../../basics/change";
import { text, type TextValue } from "../../basics/text";
import type { PlaceId } from "../../boards/common/layout";
import { passToTheEnd } from "../../core/answers";
import { apply } from "../../core/apply";
import { promptsOf, REFEREE, type Battle, type Order } from "../../core/battle";
import type { UnitId } from "../../core/unit";
import type { Dice } from "../../dice/cup";
import { decide } from "../../referee/decide";
import { aiming, planMove, planUse } from "../../referee/options";
import { buttonsOf } from "../../rules/commands";
import { gameOf } from "../../rules/game";
import type { MoveOrder, UseOrder, UsePlan } from "../../rules/plans";
import { rulesetOf } from "../../rulesets/registry";
import { oddsOf } from "../odds";
import type { Proposal } from "../tactician/proposal";

/** One order of a proposal, as it would be from where the earlier ones lead. */
export interface Step {
  label: TextValue;
  warnings: TextValue[];
  route?: PlaceId[];
  aim?: Pick<UsePlan, "centre" | "covered" | "overlays"> & {
    from: PlaceId | null;
    targets: UnitId[];
    odds: ReturnType<typeof oddsOf>;
  };
}

const isMove = (order: Order): order is Order & MoveOrder => order.type === "move";
const isUse = (order: Order): order is Order & UseOrder => order.type === "use";

/** The battle after an order, if nobody steps in. Null if it would be refused. */
export function after(battle: Battle, order: Order, dice: Dice = () => 1): Battle | null {
  const decision = decide(battle, { id: `step ${battle.log.at(-1)?.id}`, by: REFEREE, order }, dice);
  if (!decision.ok) return null;
  const then = apply(battle, decision.events);
  return promptsOf(then).length ? apply(then, passToTheEnd(rulesetOf(then), then, REFEREE, dice)) : then;
}

function moveStep(battle: Battle, order: MoveOrder): Step {
  const { label, route, warnings } = planMove(battle, order);
  const place = rulesetOf(battle).board(battle).place(order.to)?.name ?? "";
  const from = battle.units[order.unit]?.place;
  return {
    label: text("JINKEI.proposal.step.move", { move: label, place }),
    warnings,
    route: route?.places ?? (from ? [from, order.to] : []),
  };
}

function useStep(battle: Battle, order: UseOrder): Step {
  const { centre, covered, overlays, candidates } = planUse(battle, order);
  const unit = battle.units[order.unit];
  const ability = aiming(battle, order.unit, order.ability)?.name ?? "";
  const caught = candidates.filter(({ included }) => included).map((each) => each.unit);
  const targets = caught.length || !order.target ? caught : [order.target];
  const [target, ...more] = targets;
  const label = more.length
    ? text("JINKEI.proposal.step.useOnMany", { ability, count: targets.length })
    : target === undefined || target === order.unit
      ? ability
      : text("JINKEI.proposal.step.use", { ability, target: { unit: target } });
  const odds = oddsOf(battle, order, REFEREE);
  return { label, warnings: [], aim: { from: unit?.place ?? null, centre, covered, overlays, targets, odds } };
}

function stepOf(battle: Battle, id: UnitId, order: Order): Step {
  if (isMove(order)) return moveStep(battle, order);
  if (isUse(order)) return useStep(battle, order);
  if (order.type === "answer") {
    const prompt = promptsOf(battle).find((each) => each.id === order.prompt);
    return { label: prompt?.choices.find((each) => each.id === order.choice)?.label ?? "", warnings: [] };
  }
  const unit = battle.units[id];
  const button = unit && buttonsOf(battle, unit).find((each) => same(each.order, order));
  if (button) return { label: button.label, warnings: button.warning ? [button.warning] : [] };
  if (order.type === "next") return { label: gameOf(battle).overview(battle).next, warnings: [] };
  return { label: after(battle, order)?.log.at(-1)?.title ?? "", warnings: [] };
}

/** What a proposal would do, for showing it. */
export function stepsOf(battle: Battle, { unit, orders }: Proposal): Step[] {
  let now = battle;
  return orders.map((order, index) => {
    const step = stepOf(now, unit, order);
    if (index < orders.length - 1) now = after(now, order) ?? now;
    return step;
  });
}
