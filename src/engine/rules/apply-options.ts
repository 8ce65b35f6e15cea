import { extended } from "../basics/extended";
import { defaultsOf } from "../basics/fields";
import { rememberedFor } from "../basics/remembered";
import { text, type Text } from "../basics/text";
import type { Ability } from "../core/ability";
import type { CostChange } from "../core/ability-options";
import type { Battle } from "../core/battle";
import type { Unit } from "../core/unit";
import { costRefusal } from "./costs";
import { offeredOptions, type OfferedOption } from "./offered-options";
import { addendsOf, PRICE_FIELDS, type OptionRule } from "./option";
import { OPTION_RULES, optionRuleOf } from "./options";
import { paymentOption } from "./options/payment";
import { rankOption } from "./options/rank";
import type { UseOrder } from "./plans";

export interface TakenOption extends OfferedOption {
  times: number;
}

const NO_PRICE = defaultsOf(PRICE_FIELDS);

function priceOf({ rule, context, times, isDeclared }: TakenOption, order?: UseOrder): CostChange[] {
  const { holder, ability, source, option } = context;
  const spendsHolder = holder !== ability && !isDeclared && !rule.onlyChangesCost;
  const changes: CostChange[] = spendsHolder ? [{ type: "use", holder: holder.id }] : [];
  const due = rule.timesPriced ? (order ? rule.timesPriced(order) : 0) : times;
  if (!due || !("multipliesCost" in rule.fields)) return changes;
  const { multipliesCost, cost, pool, raise } = { ...NO_PRICE, ...option };
  if (multipliesCost) changes.push({ type: "multiply", source, factor: due + 1 });
  for (const addend of addendsOf(context, cost, due)) changes.push({ type: "add", pool, raise, addend });
  return changes;
}

/** Joined costs, discounts, multiples, what options add, and last whatever pays. */
function costChangesOf(taken: TakenOption[], order?: UseOrder): CostChange[] {
  const own = taken.flatMap(({ rule, context, times }) => rule.costChanges?.(context, times) ?? []);
  const prices = taken.flatMap((each) => priceOf(each, order));
  return [
    ...own.filter(({ type }) => type !== "payment"),
    ...prices.filter(({ type }) => type === "multiply"),
    ...prices.filter(({ type }) => type !== "multiply"),
    ...own.filter(({ type }) => type === "payment"),
  ];
}

/** An option with no name of its own is told from its holder's others by its kind. */
export function optionName({ rule, context: { option, holder, ability, partner, source } }: OfferedOption) {
  if (option.name || partner) return source;
  const kind = text(`JINKEI.options.type.${rule.type}`);
  if (holder === ability) return kind;
  return holder.options.length > 1 ? text("JINKEI.options.named", { name: source, amount: kind }) : source;
}

function takenName(taken: TakenOption): string | Text {
  const amount = taken.most > 1 && taken.rule.amountName?.(taken.context, taken.times);
  return amount ? text("JINKEI.options.named", { name: optionName(taken), amount }) : optionName(taken);
}

/** The copy of an ability that is planned, paid for and carried out. */
export function applyOptions(ability: Ability, options: TakenOption[], order?: UseOrder): Ability {
  const taken = options.toSorted((a, b) => OPTION_RULES.indexOf(a.rule) - OPTION_RULES.indexOf(b.rule));
  const changed = taken.reduce(
    (each, { rule, context, times }) => rule.change?.(each, context, times) ?? each,
    ability,
  );
  const names = taken.filter(({ rule, isDeclared }) => !rule.onlyChangesCost && !isDeclared).map(takenName);
  const bonuses = changed.applied?.bonuses ?? [];
  return extended(changed, { applied: { bonuses, names, costChanges: costChangesOf(taken, order) } });
}

const isNeeded = (rule: OptionRule | undefined): boolean =>
  !!rule?.automatic || rule === rankOption || rule === paymentOption;

const hasNeededOption = ({ options }: Ability): boolean => !!options?.some((option) => isNeeded(optionRuleOf(option)));

const anyHasNeededOption = rememberedFor((abilities: Ability[]) => abilities.some(hasNeededOption));

/** If not, `withNeededOptions` leaves it as it is, whatever the situation. */
export const mayNeedOptions = (user: Unit, ability: Ability): boolean =>
  !ability.applied && (hasNeededOption(ability) || anyHasNeededOption(user.abilities));

/**
 * An ability that nobody has chosen options for, such as an answer to a prompt. It has its discounts. If it cannot be
 * afforded so, it takes the fewest points from payments that will do, or else the first rank that can be.
 */
export function withNeededOptions(battle: Battle, user: Unit, ability: Ability): Ability {
  if (!mayNeedOptions(user, ability)) return ability;
  const offered = offeredOptions(battle, user, ability, undefined, isNeeded);
  if (!offered.length) return ability;
  const once = (offer: OfferedOption): TakenOption => ({ ...offer, times: 1 });
  const automatic = offered.filter(({ rule }) => rule.automatic).map(once);
  const ranks = offered.filter(({ rule }) => rule === rankOption).map((rank) => [once(rank)]);
  const payments = offered.filter(({ rule, most }) => rule === paymentOption && most > 0);
  const canAfford = (taken: TakenOption[]) => !costRefusal(user, applyOptions(ability, taken), battle.rules);

  for (const rank of [[], ...ranks]) {
    const taken = [...automatic, ...rank];
    if (canAfford(taken)) return applyOptions(ability, taken);
    const paying = payments.map((offer) => ({ ...offer, times: offer.most }));
    if (!canAfford([...taken, ...paying])) continue;
    for (const payment of paying.toReversed()) {
      payment.times = 0;
      while (!canAfford([...taken, ...paying])) payment.times++;
    }
    return applyOptions(ability, [...taken, ...paying]);
  }
  return applyOptions(ability, automatic);
}
