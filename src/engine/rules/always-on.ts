import { rememberedFor } from "../basics/remembered";
import type { Ability, Effect } from "../core/ability";
import type { Unit } from "../core/unit";

export interface AlwaysOn {
  source: string;
  ability: Ability;
  effect: Effect;
}

/** What is looked for: effects of one type, and for a modifier, those of one stat. */
export interface Wanted {
  type: string;
  stat?: string;
}

export const isWanted = (effect: Effect, { type, stat }: Wanted): boolean =>
  effect.type === type && (type !== "modifier" || effect.stat === stat);

export const hasAura = ({ timing, aura }: Ability): boolean =>
  timing === "always" && (aura?.reaches ?? "nobody") !== "nobody";

const hasConditions = (ability: Ability, effect: Effect): boolean =>
  !!(ability.when?.length || effect.when?.length || effect.while?.length);

export const NOTHING: readonly never[] = [];

/** So many abilities are quicker to go through than to look up. */
const FEW = 6;

/** Modifiers are told apart by their stat, and other effects by their type. */
const keyOf = ({ type, stat }: Wanted): string | undefined => (type === "modifier" ? stat : type);

/** The key of each always-on effect, and beside it the ability that has it. */
const keysAmong = rememberedFor((abilities: Ability[]) => {
  const keys: (string | undefined)[] = [];
  const holders: Ability[] = [];
  for (const ability of abilities) {
    if (ability.timing !== "always") continue;
    for (const effect of ability.effects) {
      keys.push(keyOf(effect));
      holders.push(ability);
    }
  }
  return { keys, holders };
});

/** At least those of a unit's abilities that are always on and have such an effect. */
function mayHave({ abilities }: Unit, wanted: Wanted): readonly Ability[] {
  if (abilities.length <= FEW) return abilities;
  const { keys, holders } = keysAmong(abilities);
  const key = keyOf(wanted);
  let found: readonly Ability[] = NOTHING;
  for (let at = 0; at < keys.length; at++) {
    const holder = keys[at] === key && holders[at];
    if (holder && !found.includes(holder)) found = [...found, holder];
  }
  return found;
}

/** The effects that a unit's always-on abilities have on itself, auras aside. Nearly every stat and status asks. */
function ownEffects(unit: Unit, wanted: Wanted, isConditional: boolean): readonly AlwaysOn[] {
  let found: readonly AlwaysOn[] = NOTHING;
  for (const ability of mayHave(unit, wanted)) {
    if (ability.timing !== "always") continue;
    for (const effect of ability.effects) {
      if (!isWanted(effect, wanted) || hasConditions(ability, effect) !== isConditional) continue;
      if (effect.on !== "target" || !hasAura(ability)) found = [...found, { source: ability.name, ability, effect }];
    }
  }
  return found;
}

/** The effects of a unit's 常時 abilities that it has whatever the situation. Modifiers are asked for by stat. */
export const alwaysOn = (unit: Unit, type: string, stat?: string): readonly AlwaysOn[] =>
  ownEffects(unit, { type, stat }, false);

/** Those that have conditions, whether or not they hold. */
export const alwaysOnWithConditions = (unit: Unit, wanted: Wanted): readonly AlwaysOn[] =>
  ownEffects(unit, wanted, true);
