import { text, type Text } from "../basics/text";
import type { Ability } from "../core/ability";
import { Act, type Question } from "../core/act";
import { type Battle, type UnitOf } from "../core/battle";
import { TRIGGER, type AbilityStanding } from "../core/trigger-part";
import type { Unit, UnitId } from "../core/unit";
import { carryOut } from "./carry-out";
import { isUsedUp } from "./costs";
import { gameOf } from "./game";
import { choiceOf, putOffers, questionsWorthAsking, type Taken } from "./offers";
import { rememberedForRoster } from "./roster";
import { worthAgainst, type Impact } from "./shields";
import type { Offer, Trigger, TriggerEvent, Worth } from "./use";
import { readinessRefusals } from "./validate";

/** One unit's chance to answer a trigger. */
export interface TriggerOffer extends Offer {
  unit: UnitId;
  abilities: Ability[];
}

/** The choice that a unit's standing answer on this topic makes, if it has one. */
export function standingChoice(unit: Unit, topic: string, always: string | undefined, never: string) {
  return { ask: undefined, always, never }[unit.standing[topic] ?? "ask"];
}

/** An ability's own standing answer, or else its owner's for them all. */
export function standingOf(unit: Unit, { standing }: Ability): Exclude<AbilityStanding, "default"> {
  return standing === "default" ? (unit.standing.ability ?? "ask") : standing;
}

/** Whether its owner is ever asked about it, so that it has a standing answer. */
export function isOffered(ruleset: string, { timing, trigger }: Ability): boolean {
  return timing === TRIGGER ? trigger.offered : gameOf({ ruleset }).abilities.offeredTimings.includes(timing);
}

/** Opens a trigger. Gives its event as the answers have left it. */
export function offer<B extends Battle, T extends Trigger>(act: Act<B>, trigger: T): TriggerEvent {
  // Odds assume that nobody answers.
  if (!act.isForecast) gameOf(act.battle).triggers.order(act, trigger);
  return trigger.event;
}

export function abilitiesAnswering<B extends Battle>(battle: B, unit: UnitOf<B>, trigger: Trigger): Ability[] {
  const { triggers } = gameOf(battle);
  return unit.abilities.filter(
    (ability) =>
      ability.timing === trigger.timing &&
      !isUsedUp(ability) &&
      triggers.suits(battle, unit, ability, trigger) &&
      !readinessRefusals(battle, unit, ability).length,
  );
}

/** For each timing, those with such an ability that is not used up. */
const holdersIn = rememberedForRoster((roster) => {
  const holders = new Map<string, UnitId[]>();
  for (const { id, abilities } of roster) {
    for (const ability of abilities) {
      if (!isUsedUp(ability) && !holders.get(ability.timing)?.push(id)) holders.set(ability.timing, [id]);
    }
  }
  return holders;
});

/** Only those with an ability that could answer are asked. */
export function offersFor<B extends Battle>(act: Act<B>, trigger: Trigger): TriggerOffer[] {
  const { battle } = act;
  const holders = holdersIn(battle).get(trigger.timing);
  if (!holders) return [];
  const { triggers } = gameOf(battle);
  const answerers = triggers.answerers(battle, trigger).filter(({ id }) => holders.includes(id));
  return answerers.flatMap((unit) => {
    const abilities = abilitiesAnswering(battle, unit, trigger);
    if (!abilities.length) return [];
    const id = `${trigger.key}:${unit.id}`;
    // What was chosen stays chosen, even if its standing answer has been changed since.
    const isChosen = (ability: Ability) =>
      act.answers.some(({ prompt, choice }) => prompt === id && choice === ability.id);
    const listed = abilities.filter((each) => ["ask", "always"].includes(standingOf(unit, each)) || isChosen(each));
    const question = (worth: Worth): Question => {
      const first = (standing: AbilityStanding) =>
        abilities.find((each) => standingOf(unit, each) === standing && worth(unit.id, each));
      return {
        id,
        deciders: [unit.id],
        question: trigger.question,
        choices: [...listed.map(choiceOf), { id: "pass", label: triggers.passLabel }],
        standing: first("always")?.id ?? (first("ask") ? undefined : "pass"),
      };
    };
    return { id, unit: unit.id, abilities, question };
  });
}

/** Carries out the ability that was chosen, and says whether there was one. */
function answerWith<B extends Battle>(act: Act<B>, trigger: Trigger, { offer, choice }: Taken<TriggerOffer>) {
  const { id: key, unit, abilities } = offer;
  const isPressed = ({ id, standing }: Ability) =>
    standing === "pressed" && act.isPressed({ id: `${key}:pressed`, unit, ability: id });
  const ability = abilities.find(({ id }) => id === choice) ?? abilities.find(isPressed);
  if (!ability) return false;
  act.askHeld();
  const use = { key, user: unit, ability, answers: trigger };
  act.note(unit, text("JINKEI.line.uses", { unit: { unit }, ability: ability.name }));
  gameOf(act.battle).attack.spend(act, use);
  carryOut(act, use);
  return true;
}

/** Everyone is asked together, and their answers resolve in turn. Once it is moot, the rest keep what they would have paid. */
export function allAtOnce<B extends Battle>(act: Act<B>, trigger: Trigger, isMoot = () => false): void {
  const offers = offersFor(act, trigger);
  if (!offers.length) return;
  for (const each of putOffers(act, offers, trigger)) {
    if (!trigger.event.negated && !isMoot()) answerWith(act, trigger, each);
  }
}

/** Everyone is asked together, and the first to answer ends the asking. */
export function firstToAnswer<B extends Battle>(act: Act<B>, trigger: Trigger): void {
  const offers = offersFor(act, trigger);
  const questions = questionsWorthAsking(act, offers, trigger.worth);
  const isTaken = (offer: TriggerOffer) => {
    const question = questions.find(({ id }) => id === offer.id);
    return answerWith(act, trigger, { offer, choice: question && act.answerTo(question)?.choice });
  };
  if (!offers.some(isTaken)) act.offerAll(questions);
}

/** Offers the abilities that answer damage, and tells the card if one negates it. */
export function negatesDamage<B extends Battle>(
  act: Act<B>,
  key: string,
  subject: UnitId,
  question: Text,
  impact?: Impact,
): boolean {
  const worth = impact && worthAgainst(act, subject, impact);
  const { negated = false } = offer(act, { key, timing: "damage", subject, question, event: {}, worth });
  if (negated) act.note(subject, text("JINKEI.line.damageNegated", { unit: { unit: subject } }), "good");
  return negated;
}
