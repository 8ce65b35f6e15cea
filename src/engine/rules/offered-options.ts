import type { Ability } from "../core/ability";
import type { Battle } from "../core/battle";
import type { Unit } from "../core/unit";
import { ruledOut, unmet } from "./conditions";
import { gameOf } from "./game";
import type { OptionContext, OptionRule } from "./option";
import { optionRuleOf, withDefaults } from "./options";
import type { UseOrder } from "./plans";

/** An option that can go with one use. */
export interface OfferedOption {
  /** What an order names it by: `holder:position`, and then `:partner` if it has one. */
  id: string;
  rule: OptionRule;
  context: OptionContext;
  /** How many times it can be taken. */
  most: number;
  /** Its holder was declared with the use, and is paid for by the game's own rule. */
  isDeclared: boolean;
}

const hasOptions = ({ options }: Ability): boolean => options?.length > 0;

/** The abilities that are always on, have options, and are not ruled out by their own conditions. */
export function lendersOf(battle: Battle, self: Unit, ability?: Ability): Ability[] {
  return self.abilities.filter(
    (source) =>
      source.timing === "always" && hasOptions(source) && !ruledOut({ battle, self, source, ability }, source.when),
  );
}

/** Which kinds of option are asked for. */
type Kinds = (rule: OptionRule) => boolean;

const EVERY_KIND: Kinds = () => true;

function offersOf(battle: Battle, user: Unit, ability: Ability, holder: Ability, isDeclared: boolean, kinds: Kinds) {
  return (holder.options ?? []).flatMap((stored, index): OfferedOption[] => {
    const rule = optionRuleOf(stored);
    if (!rule || !kinds(rule)) return [];
    const option = withDefaults(stored, rule);
    // What applies by itself must be sure to hold. What is chosen is asked again, of each target.
    if ((rule.automatic ? unmet : ruledOut)({ battle, self: user, source: holder, ability }, option.when)) return [];
    const context = { battle, user, ability, holder, option, source: option.name || holder.name };
    if (!rule.suits(context)) return [];
    const offer = { id: `${holder.id}:${index}`, rule, context, most: rule.most?.(context) ?? 1, isDeclared };
    const withPartner = (partner: Ability) => ({
      ...offer,
      id: `${offer.id}:${partner.id}`,
      context: { ...context, partner, source: partner.name },
    });
    return rule.partners?.(context).map(withPartner) ?? [offer];
  });
}

/** An ability's own options, those that are lent to it, and those of whatever its order declares with it. */
export function offeredOptions(
  battle: Battle,
  user: Unit,
  ability: Ability,
  order?: UseOrder,
  kinds = EVERY_KIND,
): OfferedOption[] {
  if (!hasOptions(ability) && !user.abilities.some(hasOptions)) return [];
  const { abilities } = gameOf(battle);
  if (ability.timing === "always" || !abilities.takesOptions(ability)) return [];
  const declared = order ? abilities.declaredWith(user, ability, order) : [];
  const offers: OfferedOption[] = [];
  for (const holder of [ability, ...lendersOf(battle, user, ability)]) {
    if (hasOptions(holder)) offers.push(...offersOf(battle, user, ability, holder, false, kinds));
  }
  for (const holder of declared) offers.push(...offersOf(battle, user, ability, holder, true, kinds));
  return offers;
}
