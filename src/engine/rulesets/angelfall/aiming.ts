import { extended } from "../../basics/extended";
import { text, who, type Text } from "../../basics/text";
import type { PlaceId } from "../../boards/common/layout";
import { isAttack, type Ability } from "../../core/ability";
import { unitIn } from "../../core/battle";
import type { UnitId } from "../../core/unit";
import type { Problem } from "../../rules/effect";
import { BLANK_PLAN, isShown, type Aiming, type UseOrder, type UsePlan } from "../../rules/plans";
import { abilityOf, found } from "../../rules/validate";
import { laysZone } from "../../rules/zones";
import { isArea, isPhysical, traitsOf } from "./abilities";
import { abilityRefusals } from "./actions";
import { boardIn } from "./board";
import { previewCheck } from "./check";
import { ownCureNote } from "./special/cure";
import { PIN, PIN_AIMING, pinRefusal, pinTargetRefusal } from "./special/pin";
import type { AngelBattle } from "./state";
import { areasCovered, caughtAt, everyoneIn, exemption, reachRefusal, targetRefusal } from "./targeting";
import { hasState, STEALTH, type Character } from "./unit";

export function aiming(battle: AngelBattle, unit: UnitId, id: string): Aiming | null {
  if (id === PIN) return PIN_AIMING;
  const ability = abilityOf(battle, unitIn(battle, unit), id);
  if (!ability) return null;
  const { scope, whom } = traitsOf(ability);
  const picks = scope === "self" ? scope : isArea(ability) ? "place" : "unit";
  return { name: ability.name, img: ability.img, picks, hostile: isAttack(ability) || whom === "enemies" };
}

export function planUse(battle: AngelBattle, order: UseOrder): UsePlan {
  const unit = unitIn(battle, order.unit);
  const chosen = unitIn(battle, order.target);
  if (unit && order.ability === PIN) {
    return planOn(battle, chosen, [pinRefusal(battle, unit)], (target) => pinTargetRefusal(unit, target));
  }
  const ability = abilityOf(battle, unit, order.ability);
  if (!unit || !ability) return { ...BLANK_PLAN, refusals: [text("JINKEI.refusal.noAbility")] };

  const target = traitsOf(ability).scope === "self" ? unit : chosen;
  const refusals = abilityRefusals(battle, unit, ability);
  const centre = target ? target.place : (order.centre ?? null);
  const area = isArea(ability) && boardIn(battle).place(centre);
  const plan = area
    ? planOnArea(battle, unit, ability, area.id, refusals)
    : planOn(battle, target, refusals, (other) => targetRefusal(battle, unit, ability, other));
  if (plan.centre === null || !isShown(battle, order)) return plan;

  const affected = plan.candidates.flatMap((each) => unitIn(battle, each.unit) ?? []);
  const notes = found([
    ability.attack === "special" && text("JINKEI.angelfall.aim.special"),
    isPhysical(ability) && hasState(unit, STEALTH) && text("JINKEI.angelfall.aim.breaksStealth"),
    ownCureNote(battle, unit, ability, affected),
    ...(plan.notes ?? []),
  ]);
  return { ...plan, ...previewCheck(battle, unit, ability, order), notes };
}

const candidateOf = ({ id }: Character) => ({ unit: id, included: true, optional: false });

function planOn(
  battle: AngelBattle,
  target: Character | undefined,
  refusals: Problem[],
  refusalFor: (target: Character) => Text | null,
): UsePlan {
  if (!target || target.place === null) {
    const reason = target ? text("JINKEI.refusal.offBoard", { unit: who(target) }) : text("JINKEI.refusal.noTarget");
    return { ...BLANK_PLAN, refusals: found([...refusals, reason]) };
  }
  return extended(BLANK_PLAN, {
    refusals: found([...refusals, refusalFor(target)]),
    centre: target.place,
    candidates: [candidateOf(target)],
    summary: boardIn(battle).place(target.place)?.row.name,
    notes: [],
  });
}

function planOnArea(
  battle: AngelBattle,
  unit: Character,
  ability: Ability,
  centre: PlaceId,
  refusals: Text[],
): UsePlan {
  const areas = areasCovered(battle, unit, ability, centre);
  const caught = caughtAt(battle, unit, ability, centre);
  const exemptions = found(everyoneIn(battle, areas).map((other) => exemption(unit, ability, other)));
  const nobody =
    !caught.length && !laysZone(ability) && (exemptions[0] ?? text("JINKEI.angelfall.refusal.nobodyThere"));
  return {
    ...BLANK_PLAN,
    refusals: found([...refusals, reachRefusal(battle, unit, ability, centre) ?? nobody]),
    centre,
    covered: areas.map((place) => ({ place, reduction: 0 })),
    candidates: caught.map(candidateOf),
    summary: text("JINKEI.angelfall.aim.count", { count: caught.length }),
    notes: caught.length ? exemptions : [],
  };
}
