import { sumOf, type Thrown } from "../basics/sum";
import type { Ability, Effect } from "../core/ability";
import type { Act, Question } from "../core/act";
import { TRIGGER } from "../core/trigger-part";
import type { UnitId } from "../core/unit";
import { mean, throwsOf, TooManyDice } from "../dice/distribution";
import { namesInFormula } from "../dice/formula";
import { costRefusal } from "./costs";
import { flipped } from "./effects/flip-dice";
import { withDieSet } from "./effects/set-die";
import { atExtreme, formulaIn } from "./formulas";
import { mentions } from "./memory";
import { isOwnSide, questionsWorthAsking } from "./offers";
import { privacyOf } from "./privacy";
import { isMomentaryModifier } from "./shields";
import type { Offer, Use } from "./use";

/*
 * Abilities that answer a check are offered once its result is known, and only to a side that they could help.
 */

/** One thing that hangs on a roll. */
export interface Stake {
  /** Whom it is rolled against. */
  rival?: UnitId;
  /** How well its roller does with these faces, from 0 to 1. A win or a loss is one of the two ends. */
  score(faces: number[]): number;
  /** The roller's owner may not know the number to beat. */
  isSecret?: boolean;
  /** It has degrees between a win and a loss. */
  isGraded?: boolean;
}

/** A check whose offers wait for its result. */
export interface OpenRoll {
  unit: UnitId;
  /** Those that its total adds. */
  stats: string[];
  /** As answers have left them. */
  dice: Thrown;
  /** Low faces are the good ones. */
  rollsUnder?: boolean;
  offers: Offer[];
  /** With none, nobody knows what the total is for, and so any change may matter. */
  stakes: Stake[];
}

/** A game's check, which can say how other faces would have made it. Odds and strict timing go without. */
export interface Reopenable<Check> {
  open?: OpenRoll & { checkWith(faces: number[]): Check };
}

export function openRoll<More>(act: Act, roll: Omit<OpenRoll, "offers" | "stakes"> & More) {
  return act.mergesMoments ? Object.assign(roll, { offers: [] as Offer[], stakes: [] as Stake[] }) : undefined;
}

/** Says that a check is rolled against a unit, who answers it with `defence` or else cannot or will not. */
export function oppose<Check extends Reopenable<Check>>(
  attack: Check,
  rival: UnitId,
  defence: Check | undefined,
  beats: (attack: Check, defence?: Check) => boolean,
): void {
  const { open } = attack;
  if (!open) return;
  const isSecret = !!defence && !defence.open;
  open.stakes.push({ rival, isSecret, score: (faces) => Number(beats(open.checkWith(faces), defence)) });
  const answer = defence?.open;
  answer?.stakes.push({
    rival: open.unit,
    score: (faces) => Number(!beats(attack, answer.checkWith(faces))),
  });
}

/** Says that a check must pass a test of its own, and asks about it. */
export function askAboutCheck<Check extends Reopenable<Check>>(
  act: Act,
  check: Check,
  passes: (check: Check) => boolean,
): boolean {
  const { open } = check;
  // The number may be one that only the GM knows.
  open?.stakes.push({ isSecret: true, score: (faces) => Number(passes(open.checkWith(faces))) });
  askAboutRolls(act, [open]);
  return passes(check);
}

/** Where an effect or a trigger asks for a critical, a check that has won can still do better. */
export function criticalCounts(act: Act, { user, ability }: Use): boolean {
  const triggers = act.units.flatMap(({ abilities }) => abilities.filter(({ timing }) => timing === TRIGGER));
  return mentions([ability, ...act.unit(user).abilities, ...triggers], "critical");
}

/** The face that a `setDie` gives, where that is a plain number. */
function faceSetBy(act: Act, user: UnitId, source: Ability, { formula }: Effect, sides: number): number | undefined {
  if (namesInFormula(formula).length) return undefined;
  const terms = atExtreme(formulaIn({ self: act.unit(user), source }, formula), act.battle.rules, "lowest");
  return terms.some(({ dice }) => dice) ? undefined : Math.min(sides, Math.max(1, sumOf(terms).total));
}

/** The faces that an ability would leave of its user's own roll, where no die decides them. */
function facesLeftBy(act: Act, ability: Ability, { unit, dice }: OpenRoll): number[] | undefined {
  const [effect, another] = ability.effects;
  if (!effect || another || (ability.timing === TRIGGER && ability.trigger.aim !== "subject")) return undefined;
  if (effect.type === "flipDice") return flipped(dice);
  const face = effect.type === "setDie" ? faceSetBy(act, unit, ability, effect, dice.sides) : undefined;
  return face === undefined ? undefined : withDieSet(dice.faces, face, true);
}

/** Whether it can only make dice better, or only worse, for their roller. A die that is set to an end is one such. */
function cannotMove(act: Act, user: UnitId, ability: Ability, roll: OpenRoll, way: number): boolean {
  const { sides } = roll.dice;
  const wrongEnd = way > 0 === !!roll.rollsUnder ? sides : 1;
  return ability.effects.every(
    (effect) => effect.type === "setDie" && faceSetBy(act, user, ability, effect, sides) === wrongEnd,
  );
}

const DICE_EFFECTS = ["reroll", "setDie", "flipDice"];

/**
 * Whether an ability could turn a roll its user's way. Being asked must tell nothing new, so this reads only who is
 * winning, which the card shows, and the faces of the user's own dice.
 */
export function couldTurnRoll(act: Act, user: UnitId, ability: Ability, roll: OpenRoll): boolean {
  const isOfThisRoll = (effect: Effect) =>
    DICE_EFFECTS.includes(effect.type) ||
    (isMomentaryModifier(effect, ability, user, roll.unit) && roll.stats.includes(effect.stat));
  const { effects } = ability;
  if (!roll.stakes.length || !effects.length || !effects.every(isOfThisRoll)) return true;
  if (privacyOf(act.command).readers) return true;

  const isFriend = isOwnSide(act, user, roll.unit);
  return roll.stakes.some(({ rival, score, isSecret }) => {
    const now = score(roll.dice.faces);
    const isRival = !isFriend || (rival !== undefined && isOwnSide(act, user, rival));
    const ways = [...(isFriend && now < 1 ? [1] : []), ...(isRival && now > 0 ? [-1] : [])];
    const left = user === roll.unit && !isSecret && facesLeftBy(act, ability, roll);
    return ways.some((way) => (left ? way * (score(left) - now) > 0 : !cannotMove(act, user, ability, roll, way)));
  });
}

/** The chance that these dice come up to `wins`. There is none for a secret roll, or for too many dice. */
export function chanceOf(act: Act, count: number, sides: number, wins: (faces: number[]) => boolean) {
  if (act.isForecast || privacyOf(act.command).readers) return {};
  try {
    return { chance: Math.round(100 * mean(throwsOf(count, sides), wins)) };
  } catch (error) {
    if (error instanceof TooManyDice) return {};
    throw error;
  }
}

/** The chance that an ability wins its user their own roll. */
export function chanceWith(act: Act, user: UnitId, ability: Ability, roll: OpenRoll): { chance?: number } {
  const [stake, another] = roll.stakes;
  if (user !== roll.unit || !stake || another || stake.isSecret || stake.isGraded) return {};
  const { faces, sides } = roll.dice;
  const left = facesLeftBy(act, ability, roll);
  const isReroll = ability.effects.length === 1 && ability.effects[0]?.type === "reroll";
  return left || isReroll ? chanceOf(act, faces.length, sides, (thrown) => stake.score(left ?? thrown) > 0) : {};
}

function questionsAbout(act: Act, roll: OpenRoll): Question[] {
  const abilityOf = (user: UnitId, id: string) => act.unit(user).abilities.find((each) => each.id === id);
  // Since its moment, it may have been spent on a later roll, which a use on this one would take back.
  const isLeft = (user: UnitId, id: string) => {
    const ability = abilityOf(user, id);
    return !ability || !costRefusal(act.unit(user), ability, act.battle.rules);
  };
  const worth = (user: UnitId, ability: Ability) => isLeft(user, ability.id) && couldTurnRoll(act, user, ability, roll);
  return questionsWorthAsking(act, roll.offers, worth).map((question) => {
    const [user = ""] = question.deciders;
    const choices = question.choices
      .filter(({ id }) => isLeft(user, id))
      .map((choice) => {
        const ability = abilityOf(user, choice.id);
        return ability ? { ...choice, ...chanceWith(act, user, ability, roll) } : choice;
      });
    return { ...question, choices };
  });
}

/** Makes the offers that have waited for these rolls' results, all together. */
export function askAboutRolls(act: Act, rolls: (OpenRoll | undefined)[]): void {
  const questions: Question[] = [];
  for (const roll of rolls) if (roll?.offers.length) questions.push(...questionsAbout(act, roll));
  if (questions.length) act.offerPutOff(questions);
}

/** The same for an ability's check, with the reactions that met it. */
export function askAboutContest<Check>(act: Act, use: Use, check: Reopenable<Check>, reactions: Reopenable<Check>[]) {
  const { open } = check;
  if (open?.offers.length && criticalCounts(act, use)) open.stakes = [];
  if (act.mergesMoments) askAboutRolls(act, [open, ...reactions.map((each) => each.open)]);
}
