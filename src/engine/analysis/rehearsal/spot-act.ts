import { valueAt, withValue } from "../../basics/change";
import { extended } from "../../basics/extended";
import { Act, Restart, type Observation, type Question } from "../../core/act";
import type { Action, Answer, Battle } from "../../core/battle";
import type { UnitId } from "../../core/unit";
import type { Dice } from "../../dice/cup";

/** Gives the id of a choice. */
export type Chooser = (question: Question, act: Act) => string;

/** Damage that one unit's ability did to another, after armour. */
export interface Blow {
  by: UnitId;
  to: UnitId;
  damage: number;
}

/** Made once, since an error takes long to note where it came from. */
const RESTART = new Restart();

/** An act that never waits: whoever is asked answers on the spot. It comes to the same end as one that stopped. */
export class SpotAct extends Act {
  override readonly waits = false;
  readonly blows: Blow[] = [];
  #striker: UnitId | null = null;

  constructor(
    battle: Battle,
    earlier: Action,
    dice: Dice,
    private readonly choose: Chooser,
  ) {
    super(battle, earlier, dice);
  }

  /** Offers are held only to spare a table some stops. */
  override gatheringOffers(work: () => void): void {
    work();
  }

  /**
   * A pass or a reaction is read from what this returns. Rules look for any other answer before they ask, or have left
   * its moment behind, so that one runs the action again.
   */
  override askAll(questions: Question[]): Answer[] {
    const answers: Answer[] = [];
    for (const question of questions) {
      const given = this.answerTo(question);
      if (given) answers.push(given);
      if (given || question.optional) continue;
      const answer = this.#answer(question);
      if (question.assumed === undefined && answer.choice !== question.choices.at(-1)?.id) throw RESTART;
      answers.push(answer);
    }
    return answers;
  }

  override ask(question: Question): Answer {
    return this.answerTo(question) ?? this.#answer(question);
  }

  #answer(question: Question): Answer {
    const choice = this.choose(question, this);
    const answer =
      question.choices.some(({ id }) => id === choice) && this.answerTo(extended(question, { standing: choice }));
    if (!answer) throw new Error(`"${choice}" is no answer to the question "${question.id}".`);
    return answer;
  }

  override asOneAbility(user: UnitId, applyEffects: () => void): void {
    const outer = this.#striker;
    this.#striker = user;
    super.asOneAbility(user, applyEffects);
    this.#striker = outer;
  }

  override observe(unit: UnitId, seen: Observation): void {
    super.observe(unit, seen);
    if (seen.damage && this.#striker !== null) this.blows.push({ by: this.#striker, to: unit, damage: seen.damage });
  }
}

/** It writes no card, and keeps nothing for Undo. */
export class QuietAct extends SpotAct {
  override readonly hasCard = false;

  override set(path: string[], after: unknown): void {
    if (valueAt(this.battle, path) !== after) this.battle = withValue(this.battle, path, after);
  }

  override write(): void {}

  override note(): void {}
}
