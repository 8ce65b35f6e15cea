import { text, who, type Text } from "../basics/text";
import type { Ability } from "../core/ability";
import type { Act } from "../core/act";
import type { Battle } from "../core/battle";
import { isDead, isDown, poolOf, type Unit, type UnitId } from "../core/unit";
import type { HandOrder } from "./by-hand";
import { chosenOptions, optionRefusals, optionTargetRefusals } from "./chosen-options";
import { dispatch } from "./commands";
import { renewUses } from "./costs";
import { listen, raiseDeferred } from "./events";
import { gameOf } from "./game";
import { passingGate, targetGateRefusal } from "./gates";
import { expire } from "./lingering";
import { targetsOption } from "./options/targets";
import type { UseOrder } from "./plans";
import { nameTargets } from "./targeting";
import { targetsOutside } from "./targets-outside";
import { triggerRefusal } from "./trigger-problems";
import { knownTo } from "./use-ability";
import { readinessRefusals, requireValid } from "./validate";

export interface OutsideUse {
  unit: UnitId;
  ability: string;
  /** Those whom its sender has targeted. */
  targets: UnitId[];
  /** As in a fight's order. With none, it takes what it needs to be afforded. */
  options?: UseOrder["options"];
}

/** The order that a fight would be given for the same use. What covers an area has no chosen targets to pay for. */
export function orderOutside(battle: Battle, { unit, ability, targets, options }: OutsideUse): UseOrder {
  const [target, ...moreTargets] = targets;
  const bare: UseOrder = { type: "use", unit, ability, target, options };
  const chosen = chosenOptions(battle, bare);
  const takesMore = chosen?.ability.area === "single" && chosen.offered.some(({ rule }) => rule === targetsOption);
  return takesMore ? { ...bare, moreTargets } : bare;
}

function countRefusal({ area, count }: Ability, targets: UnitId[]): Text | null {
  const limit = area === "single" ? 1 : count || Infinity;
  return targets.length > limit ? text("JINKEI.rests.refusal.tooMany", { limit, count: targets.length }) : null;
}

/** Uses an ability where there is no board and no turn, so that neither range nor timing is judged. */
export function useOutsideFight<B extends Battle>(act: Act<B>, order: OutsideUse): void {
  const { abilities, attack, sheetRolls } = gameOf(act.battle);
  const unit = act.commanded(order.unit);
  const ability = requireValid(act, unit.id, order.ability);
  const targeted = targetsOutside(ability, unit.id, order.targets).map((id) => act.unit(id).id);
  const impossible = sheetRolls.refusal(unit) ?? triggerRefusal(ability);
  if (impossible) act.refuse(impossible);
  if (ability.timing === "always") act.refuse(text("JINKEI.rests.refusal.always"));
  if (!targeted.length) act.refuse(text("JINKEI.refusal.noTarget"));

  const known = knownTo(act.battle, act.command.by);
  const asked = orderOutside(act.battle, { ...order, targets: targeted });
  const chosen = asked.options || asked.moreTargets?.length ? chosenOptions(known, asked) : null;
  const changed = chosen?.ability ?? ability;
  const ruledOut = targeted.map((id) => targetGateRefusal(known, unit.id, ability, id));
  act.require(
    isDown(unit) || isDead(unit) ? text("JINKEI.rests.refusal.fallen", { unit: who(unit) }) : null,
    ...(chosen
      ? [...optionRefusals(known, chosen), ...targeted.flatMap((id) => optionTargetRefusals(chosen, id))]
      : []),
    ...readinessRefusals(act.battle, unit, changed),
    asked.moreTargets ? null : countRefusal(changed, targeted),
    ...(ruledOut.every(Boolean) ? ruledOut.slice(0, 1) : []),
  );

  act.name(abilities.nameOf(ability), unit.id, ability.img);
  listen(act);
  const before = act.battle;
  const use = { key: "use", user: unit.id, ability: changed };
  const ordered = { ...use, order: { type: "use", unit: unit.id, ability: ability.id } as const };
  const targets = nameTargets(act, passingGate(act, before, ordered, targeted));
  // As with a trigger, it takes no action and has its targets already.
  attack.playTriggered(act, { ...use, triggered: { targets, concerns: targets } });
  settleOutside(act, before);
  expire(act, "action");
  renewUses(act, ["process", "round"]);
}

/** A game may leave falling to the end of an action, which it settles only in a fight. */
function settleOutside(act: Act, before: Battle): void {
  const hasHp = (unit?: Unit) => !unit || (poolOf(unit, "hp")?.value ?? 1) > 0;
  const spent = act.units.filter((unit) => !unit.part && !hasHp(unit) && hasHp(before.units[unit.id]));
  for (const unit of spent) if (!isDown(unit) && !isDead(unit)) gameOf(before).lifecycle.fall(act, unit.id);
  raiseDeferred(act, before);
}

/** Carries out one of the commands by hand where there is no fight. */
export function handleOutsideFight(act: Act, order: HandOrder): void {
  settleOutside(act, dispatch(act, order));
}
