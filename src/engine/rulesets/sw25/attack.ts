import * as v from "valibot";
import { less, type Term } from "../../basics/sum";
import { text, who } from "../../basics/text";
import { dealsDamage, isAttack } from "../../core/ability";
import { ids } from "../../core/orders";
import type { UnitId } from "../../core/unit";
import { command } from "../../rules/command";
import type { GameDeclaration } from "../../rules/define-ruleset";
import { rollBonus } from "../../rules/formulas";
import { askAboutContest, oppose } from "../../rules/open-rolls";
import { barRefusal, statName } from "../../rules/stats";
import { nameTargets } from "../../rules/targeting";
import { keyIn, type Hit, type Use } from "../../rules/use";
import { knownTo, USE_FIELDS, useAbility } from "../../rules/use-ability";
import { asCritical } from "../../rules/use-scope";
import { requireValid } from "../../rules/validate";
import { isGuard, isThrust, isWeaponAttack, pairOf, rollsCheck, traitsOf } from "./abilities";
import { situationOf, soleVictim, type SwPlan } from "./aiming";
import { askToRoll, beats, checksOf, rollCheck, type Check } from "./check";
import { damage, rollAmount } from "./damage";
import { waypoints } from "./movement";
import { beginGuarding, declaredFeats, declareFeats, featUse, guardOf, stepIn } from "./special/feats";
import { placeName } from "./special/hexes";
import { checkWeakness, LORE, loreOffers, recall } from "./special/lore";
import { applyToTargets, applyToUser } from "./special/resistance";
import { charge, isCaught } from "./special/thrust";
import type { SwAct, SwBattle } from "./state";
import { NO_TARGETS, unitsInArea, type Targets } from "./targeting";
import { isInFight, spendAction } from "./turn";
import { firstPart, isAble, type Fighter } from "./unit";

type SwUse = Use<SwPlan>;

const aimOf = ({ plan }: SwUse): Targets => plan?.targets ?? NO_TARGETS;

/** 1. The action is spent, and its 宣言特技 are declared. */
function spend(act: SwAct, { user, ability, order }: SwUse): void {
  const unit = act.unit(user);
  spendAction(act, unit, ability);
  declareFeats(act, user, ability, declaredFeats(unit, ability, order));
}

/** 2. Who is really in the way: the draw of a 誤射, everyone in a burst, or those whom a 貫通 or 突破 catches. */
function chooseTargets(act: SwAct, use: SwUse): UnitId[] {
  const { sure, instead, route } = aimOf(use);
  const isAimedAt = (unit: UnitId) => unit === sure[0]?.id;
  if (route.length) {
    const names = route.map((place) => placeName(act.battle, place));
    act.note(use.user, text("JINKEI.sw25.line.route", { route: names.join(" → ") }));
  }
  const chosen: UnitId[] = [];
  for (const unit of act.draw(withinReach(act, use), use.plan?.affects, use.drawKey)) {
    if (instead.length && !isAimedAt(unit)) {
      act.note(unit, text("JINKEI.sw25.line.misfire", { unit: { unit } }), "bad");
    } else if (isThrust(use.ability) && !isAimedAt(unit)) {
      if (!isCaught(act, unit)) continue;
    } else {
      nameTargets(act, [unit]);
    }
    chosen.push(unit);
  }
  return chosen;
}

/** An area that picks nobody also reaches those whom its user could not see. */
function withinReach(act: SwAct, use: SwUse): UnitId[] {
  const { user, ability, plan } = use;
  const { area } = aimOf(use);
  const planned = plan?.candidates.filter(({ included }) => included).map(({ unit }) => unit) ?? [];
  if (!area.length || (ability.selective && !isThrust(ability))) return planned;
  const known = knownTo(act.battle, act.command.by);
  const unseen = unitsInArea(act.battle, act.unit(user), ability, area).filter((unit) => !known.units[unit.id]);
  return [...planned, ...unseen.map((unit) => unit.id)];
}

/** 3. Nobody can answer a declaration in this game. 《かばう》 takes hold as it is declared. */
function declare(act: SwAct, { user, ability }: SwUse, targets: UnitId[]): UnitId[] {
  if (isGuard(ability)) for (const ward of targets) beginGuarding(act, act.unit(user), act.unit(ward));
  return targets;
}

/** 4. One check meets every target's defence, unless a guard takes the blow. A double one fails outright. */
function contest(act: SwAct, use: SwUse, targets: UnitId[]): Hit[] | null {
  const { ability, order } = use;
  if (!rollsCheck(ability)) return targets.map((unit) => ({ unit }));
  const user = act.unit(use.user);
  const victims = targets.map((unit) => act.unit(unit));
  const attack = rollAttack(act, use, situationOf(act.battle, ability, order, victims), soleVictim(victims));
  if (attack.result === "failure") {
    act.note(user.id, text("JINKEI.line.fails"));
    for (const unit of targets) oppose(attack, unit, undefined, beats);
    askAboutContest(act, use, attack, []);
    return null;
  }
  const contested = { attack, defences: [] };
  const hits = victims.flatMap((victim): Hit | Hit[] => {
    const guard = !aimOf(use).area.length && guardOf(act.battle, user, ability, victim);
    if (guard) {
      stepIn(act, guard, victim);
      oppose(attack, guard.id, undefined, beats);
      return { unit: guard.id, target: victim.id };
    }
    // One roll meets several targets, so a weakness to accuracy comes off its bearer's evasion instead.
    const weakness = victims.length > 1 ? checkWeakness(act.battle, victim, pairOf(ability).check) : [];
    return defend(act, use, contested, victim, less(weakness)) ?? [];
  });
  askAboutContest(act, use, attack, contested.defences);
  return asCritical(hits, attack.result === "success");
}

function rollAttack(act: SwAct, use: Use, situation: Term[], victim?: Fighter): Check {
  const { ability } = use;
  const unit = act.unit(use.user);
  const stat = pairOf(ability).check;
  const extra = [...rollBonus(act, keyIn(use, "bonus"), unit, ability, victim?.id), ...situation];
  const name = stat ? undefined : ability.name;
  return rollCheck(act, {
    key: keyIn(use, "check"),
    unit,
    stat,
    ability,
    other: victim?.id,
    extra,
    name,
    isOpposed: true,
  });
}

/** One check, and the defences that have met it so far. */
interface Contested {
  attack: Check;
  defences: Check[];
}

/** 回避 or 抵抗. Null if nothing lands. */
function defend(act: SwAct, use: SwUse, { attack, defences }: Contested, victim: Fighter, extra: Term[]): Hit | null {
  const { user, ability } = use;
  const unit = victim.id;
  const stat = pairOf(ability).against;
  const resistance = isWeaponAttack(ability) ? "cancel" : traitsOf(ability).resistance;
  // An ally has no reason to resist what does not hurt.
  const isWelcome = !dealsDamage(ability) && victim.side === act.unit(user).side;
  if (!stat || resistance === "none" || isWelcome) {
    if (isAttack(ability)) oppose(attack, unit, undefined, beats);
    return { unit };
  }

  const values = { unit: who(victim) };
  const roll = { key: keyIn(use, `defence:${unit}`), unit: victim, stat, ability, other: user, extra, isOpposed: true };
  // A status that bars reactions leaves its bearer their resistance.
  const barred = stat === "evasion" && barRefusal(act.battle, victim, "reaction");
  if (barred) act.note(unit, barred);
  const canDefend = !barred && isAble(act.battle, victim);
  if (canDefend) askToRoll(act, roll.key, victim, stat, attack);
  const defence = canDefend ? rollCheck(act, roll) : undefined;
  if (defence) defences.push(defence);
  oppose(attack, unit, defence, beats);
  const reaction = `JINKEI.odds.reaction.${resistance === "halve" ? "halve" : "with"}`;
  if (defence) act.observe(unit, { reaction: text(reaction, { stat: statName(stat, act.battle.rules) }) });
  if (beats(attack, defence)) {
    act.note(unit, text(stat === "evasion" ? "JINKEI.line.hit" : "JINKEI.sw25.line.failsToResist", values), "bad");
    return { unit };
  }
  const resisted = resistance === "halve" || resistance === "shorten" ? resistance : undefined;
  const dodged = stat === "evasion" && !resisted;
  const line = dodged ? "JINKEI.line.evades" : `JINKEI.sw25.line.resists.${resisted ?? "cancel"}`;
  act.note(unit, text(line, values), "good");
  return resisted ? { unit, resisted } : null;
}

/** 5. The ability lands on those it reached, its 宣言特技 on those who did not resist, and its own effects on its user. */
function apply(act: SwAct, use: SwUse, hits: Hit[]): void {
  const standing = hits.filter(({ unit }) => isAble(act.battle, act.unit(unit)));
  const struck = hits.filter(({ resisted }) => !resisted);
  applyToTargets(act, use, hits);
  for (const feat of declaredFeats(act.unit(use.user), use.ability, use.order)) {
    applyToTargets(act, featUse(use.user, feat), struck);
  }
  applyToUser(act, use);
  // A status can fell a unit as well as damage can.
  for (const { unit } of standing) act.observe(unit, { fell: !isAble(act.battle, act.unit(unit)) });
}

/** 6. A 突破 carries its user on, whatever it hit. */
function finish(act: SwAct, use: SwUse): void {
  if (traitsOf(use.ability).shape === "charge") charge(act, act.unit(use.user), aimOf(use).route);
}

export const attack: GameDeclaration<SwBattle>["attack"] = {
  spend,
  chooseTargets,
  declare,
  contest,
  apply,
  damage,
  finish,
};

export const useCommand = command({
  type: "use",
  fields: {
    ...USE_FIELDS,
    via: waypoints,
    onward: v.optional(v.boolean()),
    exclude: v.optional(ids),
    with: v.optional(ids),
  },
  perform(act: SwAct, order) {
    if (order.ability === LORE) return recall(act, order);
    act.step(() => {
      const unit = act.commanded(order.unit);
      const ability = requireValid(act, unit.id, order.ability);
      for (const feat of declaredFeats(unit, ability, order)) requireValid(act, unit.id, feat.id);
    });
    useAbility(act, order);
  },
  offers: (battle, unit) => (isInFight(battle, unit) ? loreOffers(battle, firstPart(battle, unit)) : []),
});

export const sheetRolls: GameDeclaration<SwBattle>["sheetRolls"] = {
  checks: checksOf,
  stat(act, unit, stat) {
    const { result } = rollCheck(act, { key: "check", unit, stat });
    return { outcome: result && (result === "success" ? "critical" : "fumble") };
  },
  ability(act, unit, ability) {
    const use = { key: "", user: unit.id, ability };
    if (rollsCheck(ability)) rollAttack(act, use, []);
    ability.effects.forEach((effect, index) => {
      if (effect.type !== "damage" && effect.type !== "heal") return;
      rollAmount(act, { key: `effect${index}`, use, effect, index, targets: [], event: {} });
    });
  },
};
