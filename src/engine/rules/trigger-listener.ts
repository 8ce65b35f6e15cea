import { text, type Text } from "../basics/text";
import type { Ability } from "../core/ability";
import type { Act } from "../core/act";
import { MAX_CHAIN, MAX_TRIGGER_DEPTH } from "../core/battle";
import { hasTwoParties, TRIGGER, type EventType } from "../core/trigger-part";
import type { UnitId } from "../core/unit";
import { answersWholeBlast } from "./effects/change-damage";
import { isUsedUp } from "./costs";
import { updateUnderWay } from "./events";
import { gameOf } from "./game";
import { isIdle } from "./idle-abilities";
import { choiceOf, putOffers } from "./offers";
import { rememberedForRoster } from "./roster";
import { matchOf, type Match } from "./trigger-match";
import { standingOf } from "./triggers";
import type { GameEvent, Listener, Offer, Worth } from "./use";

/** An ability that waits for the event at hand. */
interface Waiter {
  unit: UnitId;
  ability: Ability;
}

interface Offered extends Offer {
  waiter: Waiter;
  targets: UnitId[];
  /** If not, it is used only when it is pressed. */
  isAsked: boolean;
}

const nameOf = ({ unit, ability }: Waiter): string => `${unit}:${ability.id}`;

const waitersIn = rememberedForRoster((roster) => {
  const waiters: Waiter[] = [];
  for (const { id, abilities } of roster) {
    for (const ability of abilities) if (ability.timing === TRIGGER) waiters.push({ unit: id, ability });
  }
  return waiters;
});

/** A trigger is never set off by what it does itself, so a second attack gives no third. */
function waitersFor(act: Act, { type, isBlast = false }: GameEvent): Waiter[] {
  const innermost = act.battle.underWay?.firing.at(-1);
  const waits = ({ ability }: Waiter) => ability.trigger.event === type && answersWholeBlast(ability) === isBlast;
  return waitersIn(act.battle).filter((waiter) => waits(waiter) && (!innermost || nameOf(waiter) !== innermost));
}

/** An earlier answer may have spent its uses, felled its owner or ended the event. */
function currentMatch(act: Act, waiter: Waiter, event: GameEvent): (Match & Waiter) | null {
  const owner = act.unit(waiter.unit);
  const ability = owner.abilities.find(({ id }) => id === waiter.ability.id);
  const match = ability && !isUsedUp(ability) && !event.open?.negated && matchOf(act.battle, owner, ability, event);
  return match ? { unit: owner.id, ability, ...match } : null;
}

/** The key of its rolls and its prompt, or null at the chain limit. */
function nextKey(act: Act, waiter: Waiter, about?: UnitId): string | null {
  const { underWay } = act.battle;
  if (!underWay) return null;
  const { firing, counts, total } = underWay;
  // An earlier answer can take away a later event, whose answer must not pass to the next one.
  const name = about && act.mergesMoments ? `${nameOf(waiter)}:${about}` : nameOf(waiter);
  const isTooDeep = firing.length >= MAX_TRIGGER_DEPTH;
  if (isTooDeep || total >= MAX_CHAIN) {
    const line = text("JINKEI.triggers.line.limit", { limit: isTooDeep ? MAX_TRIGGER_DEPTH : MAX_CHAIN });
    act.noteOnce(line);
    return null;
  }
  const count = counts[name] ?? 0;
  updateUnderWay(act, () => ({ counts: { ...counts, [name]: count + 1 }, total: total + 1 }));
  return `trigger:${name}:${count}`;
}

/** What has happened, in the words of a prompt. */
function momentOf({ type, units, by, facts }: GameEvent, { subject, triggered }: Match): Text {
  const unit = (hasTwoParties(type) && type !== "declared" ? triggered.concerns[0] : undefined) ?? units[0] ?? subject;
  const values = { unit: { unit: type === "declared" ? (by ?? unit) : unit } };
  return text(`JINKEI.triggers.moment.${type}`, { ...values, amount: facts?.damage ?? 0, total: facts?.roll ?? 0 });
}

function fire(act: Act, key: string, waiter: Waiter, event: GameEvent): void {
  const match = currentMatch(act, waiter, event);
  if (!match) return;
  const { unit: user, ability, cause, triggered } = match;
  const subject = triggered.targets[0] ?? user;
  // It has shown its owner's hand to whoever set it off.
  if (!act.command.by.owns.includes(user)) act.reveal();
  act.note(user, text("JINKEI.line.uses", { unit: { unit: user }, ability: ability.name }));
  updateUnderWay(act, ({ firing }) => ({ firing: [...firing, nameOf(waiter)] }));
  // A step hands on only what it returns, so it changes a copy of the event.
  const changed = act.step(() => {
    const answers = { key, timing: TRIGGER, subject, question: momentOf(event, match), event: { ...event.open } };
    gameOf(act.battle).attack.playTriggered(act, { key, user, ability, answers, cause, triggered });
    return answers.event;
  });
  Object.assign(event.open ?? {}, changed);
  updateUnderWay(act, ({ firing }) => ({ firing: firing.slice(0, -1) }));
}

function offerOf(act: Act, waiter: Waiter, event: GameEvent): Offered | null {
  const { unit, ability } = waiter;
  const standing = standingOf(act.unit(unit), ability);
  const match = currentMatch(act, waiter, event);
  const id = match && nextKey(act, waiter, event.units[0]);
  if (!match || !id) return null;
  const pass = { id: "pass", label: gameOf(act.battle).triggers.passLabel };
  const choice = { ask: undefined, always: ability.id, never: "pass", pressed: undefined }[standing];
  const question = (worth: Worth) => ({
    id,
    deciders: [unit],
    question: text("JINKEI.triggers.prompt", { moment: momentOf(event, match) }),
    choices: [choiceOf(ability), pass],
    standing: worth(unit, ability) ? choice : "pass",
  });
  return { id, waiter, targets: match.triggered.targets, question, isAsked: standing !== "pressed" };
}

/** What fires by itself goes first. Then everyone is asked together, and their answers resolve in turn. */
function hear(act: Act, event: GameEvent): void {
  const waiters = waitersFor(act, event);
  for (const waiter of waiters.filter(({ ability }) => !ability.trigger.offered)) {
    const key = currentMatch(act, waiter, event) && nextKey(act, waiter);
    if (key) fire(act, key, waiter, event);
  }
  // Odds assume that nobody takes up an offer.
  if (act.isForecast) return;
  const offered = waiters.filter(({ ability }) => ability.trigger.offered);
  const offers = offered.flatMap((waiter) => offerOf(act, waiter, event) ?? []);
  const [sole, another] = offers;
  if (!sole) return;
  const worth: Worth = (user, ability) =>
    (!!another || !isIdle(act, user, ability, sole.targets)) && (event.worth?.(user, ability) ?? true);
  const asked = offers.filter(({ isAsked }) => isAsked);
  const answered = putOffers(act, asked, { worth, roll: event.roll });
  const inTurn = event.roll
    ? [...answered.map(({ offer }) => offer), ...offers.filter(({ isAsked }) => !isAsked)]
    : offers;
  for (const { id, waiter, isAsked } of inTurn) {
    const isTaken = isAsked
      ? answered.some(({ offer, choice }) => offer.id === id && choice === waiter.ability.id)
      : !!currentMatch(act, waiter, event) && act.isPressed({ id, unit: waiter.unit, ability: waiter.ability.id });
    if (!isTaken) continue;
    act.askHeld();
    fire(act, id, waiter, event);
  }
}

/** The abilities whose timing is "trigger". Each fires at most once for an event. */
export const triggerListener: Listener = {
  listensFor(battle, isForecast) {
    const events: EventType[] = [];
    for (const { ability } of waitersIn(battle)) {
      if (!(isForecast && ability.trigger.offered)) events.push(ability.trigger.event);
    }
    return events;
  },
  hear,
};
