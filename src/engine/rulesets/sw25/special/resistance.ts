import { extended } from "../../../basics/extended";
import type { Effect } from "../../../core/ability";
import { isDead } from "../../../core/unit";
import { applyEffects } from "../../../rules/apply-effects";
import type { Hit, Use } from "../../../rules/use";
import type { SwAct } from "../state";
import { firstPart } from "../unit";

/** The effects that have an amount for 半減 to halve. It cancels any other. */
const HALVED = ["damage", "heal", "revive"];

/** 短縮: what would last longer lasts one round. */
const shortened = (effect: Effect): Effect =>
  effect.duration === "rounds" || effect.duration === "scene" ? { ...effect, duration: "rounds", rounds: 1 } : effect;

/** Each unit has its own rolls, and takes all the effects before the next unit takes any. */
function applyTo(act: SwAct, use: Use, on: Effect["on"], { unit, resisted }: Hit): void {
  if (!use.ability.effects.some((effect) => effect.on === on)) return;
  applyEffects(act, { resisted, ...use }, [unit], (context) => {
    const { key, effect } = context;
    if (effect.on !== on || isDead(firstPart(act.battle, act.unit(unit)))) return null;
    if (resisted === "halve" && !HALVED.includes(effect.type)) return null;
    return { ...context, key: `${key}:${unit}`, effect: resisted === "shorten" ? shortened(effect) : effect };
  });
}

export function applyToTargets(act: SwAct, use: Use, hits: Hit[]): void {
  const blast = extended(use, { struck: hits.map(({ unit }) => unit) });
  for (const hit of hits) applyTo(act, blast, "target", hit);
}

export const applyToUser = (act: SwAct, use: Use): void => applyTo(act, use, "self", { unit: use.user });
