import { isAttack, type Ability } from "../../battle/ability";
import { costRefusal } from "../../battle/costs";
import { atExtreme } from "../../battle/evaluate";
import { BLANK_PLAN, type Aiming, type UseOrder, type UsePlan } from "../../battle/plans";
import { barRefusal } from "../../battle/stats";
import { modifierTerms, sumOf } from "../../battle/sum";
import type { UnitId } from "../../battle/unit";
import { text, who, type Text } from "../../text";
import { traitsOf, type Character } from "./character";
import { checkTerms, diceName, kindOf, skillOf } from "./check";
import { boardIn, inFront } from "./field";
import { ableRefusal, actionRefusal, peaceRefusal } from "./phase";
import { abilityProblems, interrupts } from "./problems";
import type { AngelBattle, Slot } from "./state";
import { is, isAble, PINNED, STEALTH, unableRefusal } from "./states";
import * as targets from "./targets";

/** The id by which 足止め is aimed, as if it were an ability. */
export const PIN = "pin";

export const slotOf = ({ timing }: Ability): Slot | null => (timing === "minor" || timing === "major" ? timing : null);

export const breaksStealth = ({ attack }: Ability): boolean => attack === "melee" || attack === "shooting";

const present = (refusals: (Text | null | false)[]): Text[] => refusals.filter((each) => !!each);

function timingRefusal(battle: AngelBattle, unit: Character, ability: Ability): Text | null {
  const { name, timing } = ability;
  const slot = slotOf(ability);
  if (slot) return actionRefusal(battle, unit, slot);
  if (timing === "always") return text("JINKEI.angelfall.refusal.auto", { ability: name });
  const now = timing === "quick" || timing === battle.state.step;
  const again = battle.state.used.some((each) => each.unit === unit.id && each.name === name);
  const values = { ability: name, timing: text(`JINKEI.angelfall.step.${timing === "setup" ? timing : "cleanup"}`) };
  return (
    ableRefusal(battle, unit) ??
    (!now ? text("JINKEI.angelfall.refusal.timing", values) : null) ??
    (again ? text("JINKEI.angelfall.refusal.sameName", { ability: name }) : null)
  );
}

/** Why a character cannot use an ability just now, whatever its target. */
export const readinessRefusals = (battle: AngelBattle, unit: Character, ability: Ability): Text[] =>
  present([
    ...abilityProblems(ability, battle.rules, unit),
    timingRefusal(battle, unit, ability),
    isAttack(ability) && peaceRefusal(unit),
    !ability.weapon && barRefusal(battle, unit, "ability"),
    costRefusal(unit, ability, battle.rules),
  ]);

/** The same, when nothing is under way for it to change. */
export const abilityRefusals = (battle: AngelBattle, unit: Character, ability: Ability): Text[] =>
  present([
    ...readinessRefusals(battle, unit, ability),
    ability.effects.some(interrupts) && text("JINKEI.angelfall.refusal.nothingUnderWay", { ability: ability.name }),
  ]);

export const pinRefusal = (battle: AngelBattle, unit: Character): Text | null =>
  actionRefusal(battle, unit, "minor") ??
  peaceRefusal(unit) ??
  (inFront(battle, unit) ? null : text("JINKEI.angelfall.refusal.pinFromFront"));

function pinTargetRefusal(battle: AngelBattle, unit: Character, other: Character): Text | null {
  const values = { unit: who(other) };
  if (other.side === unit.side) return text("JINKEI.angelfall.refusal.notEnemy", values);
  if (!isAble(other)) return unableRefusal(other);
  if (!inFront(battle, other)) return text("JINKEI.angelfall.refusal.pinInFront", values);
  if (is(other, PINNED)) return text("JINKEI.angelfall.refusal.pinnedAlready", values);
  return targets.unpinnable(unit, other);
}

export function aiming(battle: AngelBattle, id: UnitId, abilityId: string): Aiming | null {
  if (abilityId === PIN) {
    const img = `systems/jinkei/assets/statuses/${PINNED}.svg`;
    return { name: text("JINKEI.angelfall.deed.pin"), img, picks: "unit", hostile: true };
  }
  const ability = battle.units[id]?.abilities.find((each) => each.id === abilityId);
  if (!ability) return null;
  const { scope, whom } = traitsOf(ability);
  const picks = scope === "self" ? scope : targets.isArea(ability) ? "place" : "unit";
  return { name: ability.name, img: ability.img, picks, hostile: isAttack(ability) || whom === "enemies" };
}

export function planUse(battle: AngelBattle, order: UseOrder): UsePlan {
  const unit = battle.units[order.unit];
  const ability = unit?.abilities.find((each) => each.id === order.ability);
  if (!unit || (!ability && order.ability !== PIN))
    return { ...BLANK_PLAN, refusals: [text("JINKEI.refusal.noAbility")] };
  const refusals = ability ? abilityRefusals(battle, unit, ability) : present([pinRefusal(battle, unit)]);
  const target = ability && traitsOf(ability).scope === "self" ? unit : battle.units[order.target ?? ""];
  const area = !!ability && targets.isArea(ability);
  const centre = target ? target.place : area ? (boardIn(battle).place(order.centre ?? null)?.id ?? null) : null;
  if (centre === null) {
    const why = target ? text("JINKEI.refusal.offBoard", { unit: who(target) }) : text("JINKEI.refusal.noTarget");
    return { ...BLANK_PLAN, refusals: [...refusals, why] };
  }

  const plan = (affected: Character[], ...more: (Text | null | false)[]): UsePlan => ({
    ...BLANK_PLAN,
    refusals: present([...refusals, ...more]),
    centre,
    candidates: affected.map(({ id }) => ({ unit: id, included: true, optional: false })),
    gist: boardIn(battle).place(centre)?.row.name,
    ...(ability && rolling(battle, unit, ability, order)),
  });
  if (!ability || !area) {
    const one = target ?? unit;
    return plan(
      [one],
      ability ? targets.targetRefusal(battle, unit, ability, one) : pinTargetRefusal(battle, unit, one),
    );
  }
  const areas = targets.areasCovered(battle, unit, ability, centre);
  const caught = targets.caughtAt(battle, unit, ability, centre);
  const spared = present(targets.everyoneIn(battle, areas).map((other) => targets.exemption(unit, ability, other)));
  const nobody = !caught.length && (spared[0] ?? text("JINKEI.angelfall.refusal.nobodyThere"));
  const aimed = plan(caught, targets.reachRefusal(battle, unit, ability, centre) ?? nobody);
  const notes = [...(aimed.notes ?? []), ...(caught.length ? spared : [])];
  const gist = text("JINKEI.angelfall.aim.count", { count: caught.length });
  return { ...aimed, gist, covered: areas.map((place) => ({ place, reduction: 0 })), notes };
}

function rolling(battle: AngelBattle, unit: Character, ability: Ability, order: UseOrder): Partial<UsePlan> {
  const { rules } = battle;
  const skill = skillOf(ability);
  if (!skill) return {};
  // Dice in the bonus are rolled with the check, so the preview leaves them out.
  const bonus = atExtreme({ formula: ability.bonus, unit, source: ability.name }, rules, "lowest");
  const check = sumOf([
    ...checkTerms(unit, { kind: kindOf(ability), skill }, rules),
    ...bonus.filter((term) => !term.dice),
    ...modifierTerms(order),
  ]);
  const total = `${check.total < 0 ? "−" : "+"}${Math.abs(check.total)}`;
  const notes = present([
    ability.attack === "special" && text("JINKEI.angelfall.aim.special"),
    breaksStealth(ability) && is(unit, STEALTH) && text("JINKEI.angelfall.aim.breaksStealth"),
  ]);
  return { check, roll: text("JINKEI.angelfall.aim.roll", { dice: diceName(rules), total }), notes };
}
