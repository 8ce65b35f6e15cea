import { less, notBelowZero, sumOf, type Sum, type Term } from "../../basics/sum";
import { text, who } from "../../basics/text";
import type { Ability, Effect } from "../../core/ability";
import { poolOf, type UnitId } from "../../core/unit";
import { amountOf, landsOn } from "../../rules/apply-effects";
import { formulaIn, readsTarget, rolled } from "../../rules/formulas";
import { gameOf, type StatContext } from "../../rules/game";
import { statIn } from "../../rules/read-stat";
import { isShield, worthAgainst, type Impact } from "../../rules/shields";
import { wardTerms } from "../../rules/tag-effects";
import type { EffectContext, Hit, Use, Worth } from "../../rules/use";
import { incomingDamage } from "../../rules/use-events";
import { scopeOfUse } from "../../rules/use-scope";
import { loseHp } from "../../rules/wounds";
import { interruptsOf, isArea } from "./abilities";
import { pauseForQuickActions } from "./special/quick";
import type { AngelAct, AngelBattle } from "./state";
import { BADLY_HURT, hasState, type Character } from "./unit";

/** Its `unit` is whoever bears it, and it is `resisted` if they defended. */
export interface LandedBlow extends Hit {
  /** Whom it was aimed at. */
  target: UnitId;
}

export const isBlowDamage = ({ type, on }: Effect): boolean => type === "damage" && on === "target";

/** An ability's damage effects are one blow, so that 装甲点 comes off once. */
export function rollDamage(act: AngelAct, key: string, use: Use, other?: UnitId): Sum {
  const { user, ability } = use;
  const unit = act.unit(user);
  const scope = scopeOfUse(act, use, other);
  const dice = ability.effects
    .filter(isBlowDamage)
    .flatMap(({ formula, addends }, index) => rolled(act, key + index, { ...formulaIn(scope, formula), addends }));
  const bonus = statIn({ battle: act.battle, ability, other }, unit, "damage").terms;
  return sumOf(notBelowZero(act.amendable(key, [...dice, ...bonus]).terms));
}

export function showDamage(act: AngelAct, key: string, unit: UnitId, sum: Sum): void {
  act.write({ text: text("JINKEI.term.damage"), unit, sum, key });
}

const changesDamageDealt = ({ effects }: Ability): boolean =>
  effects.some(({ type, stat }) => type === "modifier" && stat === "damage");

/** What damage would do to the one who bears these blows. */
function impactOf(act: AngelAct, key: string, use: Use, blows: LandedBlow[], total: () => number): Impact {
  const getsThrough = (blow: LandedBlow) => {
    const context = { battle: act.battle, ability: use.ability, other: use.user };
    const protection = protectionAgainst(context, act.unit(blow.unit), !!blow.resisted);
    const terms = notBelowZero([{ label: "", value: total() }, ...less(protection)]);
    return act.amendable(`${key}:${blow.target}`, terms).total > 0;
  };
  const protections = { reduction: true, armour: blows.some(({ resisted }) => resisted) };
  return { harms: () => blows.some(getsThrough), protections };
}

/** Rolls the damage and lets quick actions answer it. Gives it as they leave it, and those for whom it is negated. */
function rollAnsweredDamage(
  act: AngelAct,
  key: string,
  use: Use,
  blows: LandedBlow[],
): { total: number; spared: UnitId[] } {
  const { user, ability } = use;
  const blowEffects = ability.effects.filter(isBlowDamage);
  const isShared = isArea(ability) && !blowEffects.some((effect) => readsTarget(act.unit(user), effect));
  const other = isShared ? undefined : blows[0]?.unit;
  if (act.isForecast) {
    const total = act.pureStep(
      [key, act.battle, other, JSON.stringify(blowEffects)],
      () => rollDamage(act, key, use, other).total,
    );
    return { total, spared: [] };
  }

  let shown: { battle: AngelBattle; total: number } | undefined;
  // The dice are kept under their key, so this adds up the same roll with whatever quick actions have changed.
  const currentDamage = () => {
    if (shown?.battle === act.battle) return shown.total;
    const sum = rollDamage(act, key, use, other);
    if (sum.total !== shown?.total) showDamage(act, key, user, sum);
    shown = { battle: act.battle, total: sum.total };
    return sum.total;
  };
  currentDamage();

  const events = Object.fromEntries(blows.map(({ unit }) => [unit, { negated: false }]));
  const impactOn = (id: UnitId) =>
    impactOf(
      act,
      key,
      use,
      blows.filter(({ unit }) => unit === id),
      currentDamage,
    );
  const isShieldOf = (user: UnitId, answer: Ability, id: UnitId) => isShield(act, user, answer, id, impactOn(id));
  // Everyone with a shield asks about every target, so each blow is judged once until something changes.
  let judged = { battle: act.battle, worths: new Map<string, Worth>() };
  // What was answered for a blow does not hold for the ally who then covers it.
  const isCovered = act.mergesMoments && blows.some(({ unit, target }) => unit !== target);
  pauseForQuickActions(act, {
    key: isCovered ? `${key}:covered` : key,
    timing: "damage",
    happening: () => text("JINKEI.angelfall.moment.atDamage", { amount: currentDamage() }),
    involves: (answer) => (changesDamageDealt(answer) ? [user] : Object.keys(events)),
    events,
    couldMatter(user, answer, id) {
      // A negation can be negated in turn, so only what lessens a blow is judged by the blow.
      const isNegated = events[id]?.negated;
      if (isNegated === undefined || (isNegated && interruptsOf(answer).length)) return true;
      if (judged.battle !== act.battle) judged = { battle: act.battle, worths: new Map() };
      const name = `${id} ${isNegated}`;
      const worth =
        judged.worths.get(name) ?? worthAgainst(act, id, { ...impactOn(id), ...(isNegated && { harms: () => false }) });
      judged.worths.set(name, worth);
      return worth(user, answer);
    },
    isWasted: (user, answer, id) =>
      !isArea(ability) && !(id in events) && !interruptsOf(answer).length && isShieldOf(user, answer, id),
  });
  return { total: currentDamage(), spared: Object.keys(events).filter((unit) => events[unit]?.negated) };
}

/** Those on whom the same damage effects land share one roll, unless a formula reads its target. */
export function dealDamage(act: AngelAct, use: Use, blows: LandedBlow[]): void {
  const { user, ability } = use;
  const groups = new Map<string, { effects: Effect[]; blows: LandedBlow[] }>();
  for (const blow of blows) {
    const lands = (effect: Effect, index: number) =>
      isBlowDamage(effect) && landsOn(act, { key: "", use, effect, index, targets: [], event: {} }, blow.unit);
    const effects = ability.effects.filter(lands);
    if (!effects.length) continue;
    const isOwn = effects.some((effect) => readsTarget(act.unit(user), effect));
    const group = isOwn ? blow.unit : effects.map((effect) => ability.effects.indexOf(effect)).join();
    groups.set(group, { effects, blows: [...(groups.get(group)?.blows ?? []), blow] });
  }
  const others = ability.effects.filter((effect) => !isBlowDamage(effect));
  [...groups.values()].forEach((group, index) => {
    const landing = { ...use, ability: { ...ability, effects: [...group.effects, ...others] } };
    dealSharedDamage(act, `${use.key}:damage${index ? `:group${index}:` : ""}`, landing, group.blows);
  });
}

/** The damage is rolled once for all the blows, and comes off each bearer's Life. */
function dealSharedDamage(act: AngelAct, key: string, use: Use, blows: LandedBlow[]): void {
  const { total, spared } = rollAnsweredDamage(act, key, use, blows);
  const damage = { label: text("JINKEI.term.damage"), value: total };
  const bearers = [...new Set(blows.map(({ unit }) => unit))];
  for (const blow of blows) {
    const { unit, target } = blow;
    if (spared.includes(unit)) {
      act.note(unit, text("JINKEI.line.damageNegated", { unit: { unit } }), "good");
      continue;
    }
    const changes = incomingDamage(
      act,
      use,
      unit,
      total,
      bearers,
      impactOf(act, key, use, [blow], () => total),
    );
    if (!changes) continue;
    const context = { battle: act.battle, ability: use.ability, other: use.user };
    const protection = protectionAgainst(context, act.unit(unit), !!blow.resisted);
    wound(act, unit, `${key}:${target}`, [damage, ...changes, ...less(protection)]);
  }
}

/** 装甲点 counts only after a successful defence. */
export function protectionAgainst(context: StatContext<AngelBattle>, unit: Character, defended: boolean): Term[] {
  const termsOf = (stat: string) => statIn(context, unit, stat).terms;
  const wards = less(wardTerms(context, unit));
  return [...(defended ? notBelowZero(termsOf("armour")) : []), ...termsOf("reduction"), ...wards];
}

/** A damage effect that is no part of the blow, such as what a skill does to its own user. Nothing reduces it. */
export function dealDirectDamage(act: AngelAct, context: EffectContext): void {
  const { terms } = amountOf(act, context);
  for (const unit of context.targets) wound(act, unit, `${context.key}:self`, terms);
}

export function wound(act: AngelAct, id: UnitId, key: string, terms: Term[]): void {
  const unit = act.unit(id);
  const life = poolOf(unit, "hp");
  if (!life) return;
  const sum = sumOf(notBelowZero(act.amendable(key, notBelowZero(terms)).terms));
  const left = loseHp(act, unit, life, { key, sum, line: "JINKEI.angelfall.line.life" });
  if (hasState(act.unit(id), BADLY_HURT) && !hasState(unit, BADLY_HURT)) {
    act.note(id, text("JINKEI.angelfall.line.heavy", { unit: who(unit) }), "bad");
  }
  if (left <= 0 && life.value > 0) gameOf(act.battle).lifecycle.fall(act, id);
}
