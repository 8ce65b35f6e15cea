import { extended } from "../basics/extended";
import { defaultsOf, type Fields } from "../basics/fields";
import type { Effect } from "../core/ability";
import type { Sum } from "../basics/sum";
import { text } from "../basics/text";
import { Act } from "../core/act";
import type { Battle } from "../core/battle";
import type { UnitId } from "../core/unit";
import { asksForMiss, describeCondition, unmet } from "./conditions";
import { formulaIn, readsTarget, rolled, type Formula } from "./formulas";
import { gameOf } from "./game";
import { isImmune } from "./tag-effects";
import type { EffectContext, Use } from "./use";
import { scopeOfEffect } from "./use-scope";

/** Changes how one effect lands. Null leaves it out. */
export type Adjust<U extends Use> = (context: EffectContext<U>, index: number) => EffectContext<U> | null;

/** The key of one effect's rolls. */
export const effectKey = (use: Use, index: number): string => `${use.key}:effect${index}`;

/** A stored effect lacks those of its own fields that were never set. */
function withDefaults(fields: Fields, effect: Effect): Effect {
  for (const name in fields) if (!(name in effect)) return extended(defaultsOf(fields), effect);
  return effect;
}

/** Applies an ability's effects in their order, each to the targets or to its user. Each effect is a step. */
export function applyEffects<B extends Battle, U extends Use>(
  act: Act<B>,
  use: U,
  targets: UnitId[],
  adjust: Adjust<U> = (context) => context,
): void {
  const { effects } = gameOf(act.battle);
  const applyOne = (effect: Effect, index: number): void => {
    const rule = effects.find(({ type }) => type === effect.type);
    if (!rule) return;
    const plain = {
      key: effectKey(use, index),
      use,
      effect: withDefaults(rule.fields, effect),
      index,
      targets: effect.on === "self" ? [use.user] : targets,
      event: use.answers?.event ?? {},
    };
    const context = adjust(plain, index);
    if (!context) return;
    const struck = context.targets.filter((id) => landsOn(act, context, id));
    const reached = struck.length === context.targets.length ? context : { ...context, targets: struck };
    if (!reached.targets.length && !rule.landsOnNobody?.(reached)) return;
    for (const each of byTarget(act, reached)) rule.apply(act, each);
  };
  // What a trigger does to its event would not come out of a step.
  if (use.triggered) use.ability.effects.forEach(applyOne);
  else act.steps(use.ability.effects, applyOne);
}

/** Whether an effect's conditions hold for one of its targets, who is not immune. If not, the card says why. */
export const landsOn = (act: Act, context: EffectContext, target: UnitId): boolean =>
  meetsConditions(act, context, target) && !isImmune(act, context, target);

function meetsConditions(act: Act, context: EffectContext, target: UnitId): boolean {
  const { use, effect } = context;
  if (!effect.when?.length) return true;
  const scope = scopeOfEffect(act, { ...context, targets: [target] });
  let rolls = 0;
  const roll = (formula: string): number => {
    const key = `${effectKey(use, context.index)}:when${rolls++}:${target}`;
    const sum = act.amendable(key, rolled(act, key, formulaIn(scope, formula)));
    act.write({ text: text("JINKEI.conditions.rolledFor", { unit: { unit: target } }), unit: use.user, sum, key });
    return sum.total;
  };
  const failed = unmet({ ...scope, roll }, effect.when);
  if (!failed) return true;
  const values = {
    effect: text(`JINKEI.sheet.effect.${effect.type}`),
    unit: { unit: target },
    condition: describeCondition(failed, act.battle),
  };
  // A condition is part of its owner's sheet.
  act.write({ text: text("JINKEI.conditions.effectUnmet", values), unit: use.user, veiled: null });
  return false;
}

/** An effect whose formula reads its target is worked out for each one. */
function byTarget<U extends Use>(act: Act, context: EffectContext<U>): EffectContext<U>[] {
  const { key, use, effect, targets } = context;
  if (targets.length < 2 || !readsTarget(act.unit(use.user), effect)) return [context];
  return targets.map((id) => ({ ...context, key: `${key}:${id}`, targets: [id] }));
}

/** Only an effect whose conditions ask for a miss lands on those who were missed, or on a user who `failed` outright. */
export function applyMissEffects(act: Act, use: Use, missed: UnitId[], failed: boolean): void {
  if (!use.ability.effects.some(({ when }) => asksForMiss(when))) return;
  for (const unit of missed) {
    applyEffects(act, use, [unit], (context) => {
      const { key, effect } = context;
      const lands = asksForMiss(effect.when) && (effect.on === "target" || (failed && unit === missed[0]));
      return lands ? { ...context, key: `${key}:missed:${unit}` } : null;
    });
  }
}

/** An effect's formula, with all that it can read. */
export const formulaOf = (act: Act, context: EffectContext): Formula =>
  formulaIn(scopeOfEffect(act, context), context.effect.formula, context.effect.addends);

/** An effect's formula, rolled. The GM can amend it. */
export function amountOf(act: Act, context: EffectContext): Sum {
  return act.amendable(context.key, rolled(act, context.key, formulaOf(act, context)));
}
