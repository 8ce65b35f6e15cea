import type { Ability } from "../../core/ability";
import type { Battle, Choice, Prompt } from "../../core/battle";
import { sideView } from "../side-view";
import { buildOf } from "./builds";
import { duel } from "./duel";

import { Appraisal } from "./manoeuvres";
import { Situation, type Figure } from "./situation";
import { styleOf, type Styling } from "./style";
import { toolsOf, type Tool } from "./tools";
import { lifeOf, lossOf, priceOf, worthOn } from "./worth";

const DICE_EFFECTS = ["reroll", "setDie", "flipDice"];
/** What turning a roll is worth, and softening a blow, in turns. */
const TURNED_ROLL = 0.8;
const SOFTENED_BLOW = 0.5;
/** An action is negated only if it is worth this many of its user's usual turns. */
const WORTH_NEGATING = 0.8;

/** The attack that is under way, if its user can be seen. */
function pendingUse(situation: Situation): { user: Figure; tool: Tool; target?: Figure } | undefined {
  const order = situation.battle.log.at(-1)?.command.order;
  const user = order?.type === "use" ? situation.figureOf(String(order.unit)) : undefined;
  const tool = user && toolsOf(user.build).find(({ fields }) => fields.ability === order?.ability);
  return tool && { user, tool, target: situation.figureOf(String(order?.target)) };
}

/** What stopping the action under way would save. */
function negationWorth(situation: Situation, ability: Ability): number {
  const pending = pendingUse(situation);
  if (!pending) return 0;
  const { user, tool, target } = pending;
  if (user.unit.side === situation.unit.side) return 0;
  const victims = target && tool.radius === null ? [target] : situation.friends.slice(0, 2);
  const harm = -victims.reduce((sum, victim) => sum + worthOn(situation, tool, victim), 0);
  // What can be done only once is kept for the worst that the enemy has.
  const isScarce = ability.per !== "unlimited" && ability.per !== "round";
  const { power } = (isScarce ? situation.foes : []).reduce(
    (a, b) => (b.strength.power > a.strength.power ? b : a),
    user,
  ).strength;
  return harm < WORTH_NEGATING * power ? 0 : harm;
}

/** What taking up the offer of an ability is worth, less its price. */
function offerWorth(situation: Situation, tool: Tool, { chance }: Choice): number {
  const { self, foes, friends, battle } = situation;
  const { effects } = tool.ability;
  const has = (types: string[]) => effects.some(({ type }) => types.includes(type));
  const { power } = self.strength;
  const price = Math.min(priceOf(self, tool), power);
  if (tool.revives) return lifeOf(self) - price;
  if (has(["negate"])) return negationWorth(situation, tool.ability) - price;
  // Under strict timing it is offered even for a roll that has won.
  if (has(DICE_EFFECTS)) return (TURNED_ROLL * power * (chance ?? (battle.strictTiming ? 0 : 40))) / 100 - price;
  const isMomentary = effects.some(({ type, duration }) => type === "modifier" && duration === "action");
  if (isMomentary || has(["changeDamage", "useWeapon"])) return SOFTENED_BLOW * power - price;
  const targets = tool.picks === "self" ? [self] : [...(tool.harms ? foes : []), ...(tool.helps ? friends : [])];
  const worth = Math.max(0, ...targets.map((target) => worthOn(situation, tool, target)));
  // What the tactician cannot value is still taken if it is free.
  return worth || price ? worth - price : Number(!tool.harms && !tool.helps);
}

/** What taking a friend's blow in their place is worth. */
function coverWorth(situation: Situation, friend: Figure, { cost }: Choice): number {
  const { self, style } = situation;
  const pending = pendingUse(situation);
  if (!pending) return 0;
  const lossTo = (figure: Figure) => {
    const { damage } = duel(pending.tool, figure.build);
    const hits = damage.reduce((sum, [, chance]) => sum + chance, 0) || 1;
    const lossBy = (amount: number) => (amount >= figure.hp ? lifeOf(figure) : lossOf(figure, amount));
    return damage.reduce((sum, [amount, chance]) => sum + (chance * lossBy(amount)) / hits, 0);
  };
  const forgone = cost?.key === "JINKEI.questions.cost.turn" ? 1 : 0.2;
  const isHitToo = pending.tool.radius !== null;
  return style.care * lossTo(friend) - lossTo(self) * (isHitToo ? 1.5 : 1) - forgone * self.strength.power;
}

/** A reaction is better than none, and of several the likeliest is best. */
const plainChoice = ({ choices }: Prompt): Choice | undefined =>
  choices.reduce<Choice | undefined>(
    (best, each) => (!best || (each.chance ?? -1) > (best.chance ?? -1) ? each : best),
    undefined,
  );

/** The id of the tactician's choice, from what the deciding side knows. Null lets an optional question go. */
export function answerTo(battle: Battle, prompt: Prompt, styling: Styling = styleOf): string | null {
  const { choices, optional, deciders } = prompt;
  const decider = battle.units[deciders[0] ?? ""];
  const canPass = optional || choices.at(-1)?.id === "pass";
  if (!decider) return choices[0]?.id ?? null;
  const known = sideView(battle, decider.side);
  const unit = known.units[decider.id] ?? decider;
  const situation = new Situation(known, unit, styling(unit));
  const own = situation.hints.answer(known, prompt, new Appraisal(situation, 0, () => 0));
  if (own !== undefined) return own;
  if (!canPass) return plainChoice(prompt)?.id ?? null;

  const tools = toolsOf(buildOf(known, unit));
  const weighed = choices.flatMap((choice) => {
    const tool = tools.find(({ fields }) => fields.ability === choice.id);
    if (tool) return { id: choice.id, worth: offerWorth(situation, tool, choice) };
    const friend = situation.friends.find((each) => each.unit.id === choice.id);
    return friend ? { id: choice.id, worth: coverWorth(situation, friend, choice) } : [];
  });
  const [best] = weighed.sort((a, b) => b.worth - a.worth);
  if (best && best.worth > 0) return best.id;
  return optional ? null : best ? "pass" : (plainChoice(prompt)?.id ?? null);
}
