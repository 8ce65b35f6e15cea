import { extended } from "../../basics/extended";
import { added, modifierTerms, sumOf, termIf, type Term } from "../../basics/sum";
import { text, who, type Text } from "../../basics/text";
import type { PlaceId } from "../../boards/common/layout";
import type { Area, EdgeRef, RangeQuery } from "../../boards/metric/board";
import type { Ability } from "../../core/ability";
import { unitIn } from "../../core/battle";
import { atExtreme } from "../../rules/formulas";
import {
  BLANK_PLAN,
  isShown,
  type AimedAt,
  type Previewer,
  type TargetPreview,
  type UseOrder,
  type UsePlan,
} from "../../rules/plans";
import { fixedBonus } from "../../rules/targeting";
import { abilityOf } from "../../rules/validate";
import { abilityRefusals, battleFor, isAimedAttack, pairOf, rollsToHit } from "./abilities";
import { checkTerms } from "./check";
import type { Rules } from "./rules";
import { friendlyFire, spares } from "./special/friendly-fire";
import { boardIn, type DxBattle } from "./state";
import { isFallen, isFlying, isGone, traitsOf, type Fighter } from "./unit";

/** 白兵攻撃 reaches no further than its user's engagement, whatever its area. */
export const areaKindOf = ({ attack, area }: Ability): Ability["area"] =>
  attack === "melee" && area !== "single" ? "small" : area;

/** What a board needs to know to say whether an ability reaches a place. */
export function rangeQuery(ability: Ability, rules: Rules, flying: boolean): RangeQuery {
  const { attack } = ability;
  // 白兵攻撃: 自分がエンゲージしている対象にしか行えません
  const range = attack === "melee" ? "close" : ability.range;
  const traits = traitsOf(ability);
  const passage = attack === "thrown" && !rules.thrownAsShot ? "walk" : traits.passage;
  return {
    min: range === "metres" ? ability.min : 0,
    max: { self: 0, close: 0, metres: ability.max, sight: Infinity }[range],
    passage: passage === "walk" && flying ? "fly" : passage,
    stretch: rollsToHit(ability),
    // 射撃攻撃: 自分がエンゲージしていない対象にしか行えません
    apart: attack === "shot",
    sightOnly: range === "sight" && !isAimedAttack(ability),
    renegade: traits.renegade,
    overhead: flying,
  };
}

export function areaOf(
  battle: DxBattle,
  unit: Fighter,
  ability: Ability,
  centre: PlaceId,
  attribute?: string,
): Area | null {
  const kind = areaKindOf(ability);
  if (kind === "single") return null;
  const id = attribute ?? ability.effects.find((effect) => effect.type === "damage")?.attribute;
  return boardIn(battle).area({
    centre,
    kind,
    passage: rangeQuery(ability, battle.rules, isFlying(unit)).passage,
    ignoresArmour: battle.rules.attributes.some((each) => each.id === id && each.ignoresArmour),
    renegade: traitsOf(ability).renegade,
  });
}

/** Only block maps have walls, and a 場面 on a large square board has thousands of edges to look at. */
export function wallsBrokenBy(battle: DxBattle, area: Area | null, damage: number): EdgeRef[] {
  return area && battle.layout.maps.some(({ kind }) => kind === "block") ? area.breaks(damage) : [];
}

export interface DxPlan extends UsePlan {
  /** What range, 誤射 and the user's own modifier add to the check. */
  situation: Term[];
}

/** とどめを刺す */
export const declaresFinish = (order: UseOrder): boolean => "finish" in order && !!order.finish;

const NO_PLAN = { ...BLANK_PLAN, affects: 0, situation: [] };

/** Who aims what, once their main process has begun. */
interface Aimer {
  battle: DxBattle;
  unit: Fighter;
  ability: Ability;
  range: RangeQuery;
}

function aimerOf(now: DxBattle, order: UseOrder): Aimer | null {
  const ability = abilityOf(now, unitIn(now, order.unit), order.ability);
  const battle = ability ? battleFor(now, order.unit, ability) : now;
  const unit = battle.units[order.unit];
  if (!unit || !ability) return null;
  return { battle, unit, ability, range: rangeQuery(ability, battle.rules, isFlying(unit)) };
}

const targetOf = ({ battle, unit, ability }: Aimer, order: AimedAt): Fighter | undefined =>
  ability.range === "self" ? unit : unitIn(battle, order.target);

const unaimed = (...refusals: Text[]) => ({ refusals, centre: null, shot: null });

/** Whether the ability gets to its target or its centre. */
function shotFor(aimer: Aimer, order: AimedAt): TargetPreview & Pick<UsePlan, "centre"> {
  const { battle, unit, ability, range } = aimer;
  const target = targetOf(aimer, order);
  const board = boardIn(battle);
  const single = ability.area === "single";
  const centre = target ? target.place : single ? null : (board.place(order.centre ?? null)?.id ?? null);
  if (target && isGone(target)) return unaimed(text("JINKEI.refusal.gone", { unit: who(target) }));
  if (centre === null || unit.place === null) {
    if (!target) return unaimed(text("JINKEI.refusal.noTarget"));
    return unaimed(text("JINKEI.refusal.offBoard", { unit: who(unit.place ? target : unit) }));
  }

  const shot = board.shot(unit.place, centre, target && isFlying(target) ? { ...range, overhead: true } : range);
  const refusals = shot.refusal ? [ability.attack === "melee" ? text("JINKEI.refusal.notEngaged") : shot.refusal] : [];
  if (target === unit && isAimedAttack(ability) && single) refusals.push(text("JINKEI.refusal.self"));
  return { refusals, centre, shot };
}

export function previewer(now: DxBattle, order: UseOrder): Previewer {
  const aimer = aimerOf(now, order);
  return (aimed) => (aimer ? shotFor(aimer, aimed) : unaimed());
}

export function planUse(now: DxBattle, order: UseOrder): DxPlan {
  const aimer = aimerOf(now, order);
  if (!aimer) return { ...NO_PLAN, refusals: [text("JINKEI.refusal.noAbility")] };
  const { battle, unit, ability } = aimer;
  const target = targetOf(aimer, order);
  const { centre, shot, refusals: outOfReach } = shotFor(aimer, order);
  const refusals = [...abilityRefusals(battle, unit, ability), ...outOfReach];
  if (!shot || centre === null) return { ...NO_PLAN, refusals };

  const area = areaOf(battle, unit, ability, centre);
  const isSpared = spares(battle, unit, ability);
  const covered: UsePlan["covered"] = [];
  for (const { place, walls } of area?.covered ?? []) {
    if (!isSpared(place)) covered.push({ place, reduction: walls.length && added(walls.map(({ armour }) => armour)) });
  }
  const { exclude } = order;
  const { candidates, affects, penalty } = friendlyFire(battle, { unit, ability, centre, area, target, exclude });
  if (!area && !candidates.some((each) => each.included)) refusals.push(text("JINKEI.refusal.nobody"));

  const damage = ability.effects.find((effect) => effect.type === "damage" && effect.on === "target");
  const canFinish = !!damage && !area && !!target && isFallen(target);
  if (declaresFinish(order) && !canFinish)
    refusals.push(text(area ? "JINKEI.refusal.areaFinish" : "JINKEI.refusal.finish"));

  const situation = [
    ...termIf(text("JINKEI.term.beyondRange", { metres: shot.metres ?? 0 }), shot.modifier ?? 0),
    ...termIf(text("JINKEI.term.friendlyFire"), -penalty),
    ...modifierTerms(order),
  ];
  const plan = { refusals, centre, shot, covered, threatened: [], candidates, affects, check: null, situation };
  if (!isShown(battle, order)) return plan;
  const { check: stat } = pairOf(ability);
  const bonus = fixedBonus(battle, unit, ability, target?.id);
  const context = { battle, ability, other: target?.id };
  const check = stat ? sumOf([...checkTerms(context, unit, stat), ...bonus, ...situation]) : null;

  const highest = damage && atExtreme({ ...damage, unit, source: ability.name }, battle.rules, "highest");
  const threatened = highest ? wallsBrokenBy(battle, area, sumOf(highest).total) : [];
  const declarations = canFinish ? [{ field: "finish", label: text("JINKEI.aim.finish") }] : [];
  return extended(plan, { threatened, check, declarations });
}
