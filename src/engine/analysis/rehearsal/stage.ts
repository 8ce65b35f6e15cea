import { remembered } from "../../basics/remembered";
import { seeded, seededDice } from "../../basics/seeded";
import type { Layout } from "../../boards/common/layout";
import { Refused, type Act, type Question } from "../../core/act";
import { apply } from "../../core/apply";
import { promptsOf, REFEREE, type Action, type Battle, type Order, type Viewer } from "../../core/battle";
import { opened } from "../../core/rerun";
import { runOn } from "../../core/run";
import type { Dice } from "../../dice/cup";
import { decide } from "../../referee/decide";
import { rulesetOf } from "../../rulesets/registry";
import type { Policy, Random } from "../policy";
import { QuietAct, SpotAct, type Blow } from "./spot-act";

/** By side. */
export type Policies = Record<string, Policy>;

/** One action of a fight, with its card, and the battle that it left. */
export interface Step {
  action: Action;
  battle: Battle;
}

/** The actions that a policy can look back on. They have no cards. */
const REMEMBERED = 12;

/** A board is built once for each layout object, and the same doors are opened in fight after fight. */
const layoutFrom = remembered((json): Layout => JSON.parse(json), 100);
const sharedLayout = (layout: Layout): Layout => layoutFrom(JSON.stringify(layout));

/** Where one fight is played: its battle, its dice, and those who answer its questions. */
export class Stage {
  battle: Battle;
  readonly blows: Blow[] = [];
  readonly random: Random;
  readonly #dice: Dice;
  #commands = 0;

  /** Cards are written only if there is an `onStep` to give them to. */
  constructor(
    battle: Battle,
    private readonly policies: Policies,
    seed: number,
    private readonly onStep?: (step: Step) => void,
  ) {
    this.battle = { ...battle, underWay: undefined, aimed: undefined, unwatched: true };
    this.#dice = seededDice(seed);
    this.random = seeded(~seed);
  }

  /** Carries out a command with all its answers, and says whether it was accepted. */
  play(by: Viewer, order: Order, force?: boolean): boolean {
    const { battle, onStep } = this;
    const command = { id: `rehearsed${this.#commands}`, by, order, force };
    const Kind = onStep ? SpotAct : QuietAct;
    const actFor = (earlier: Action) => new Kind(battle, earlier, this.#dice, this.#answerInAction);
    let act: SpotAct;
    try {
      act = runOn(rulesetOf(battle).perform, opened(battle, command), actFor);
    } catch (error) {
      if (error instanceof Refused) return false;
      throw error;
    }
    this.#commands++;
    this.blows.push(...act.blows);
    this.battle = battleAfter(act, []);
    if (this.battle.layout !== battle.layout)
      this.battle = { ...this.battle, layout: sharedLayout(this.battle.layout) };
    onStep?.({ action: act.finish(), battle: this.#shown() });
    return true;
  }

  /** An action that the table has left open is finished by the referee, who knows of any edits made under it. */
  finishOpenAction(): void {
    if (!promptsOf(this.battle).length) return;
    for (let prompt; (prompt = promptsOf(this.battle).find(({ optional }) => !optional));) {
      const choice = this.#answer(this.battle, prompt);
      const order = { type: "answer", action: this.battle.log.at(-1)?.id, prompt: prompt.id, choice };
      const decision = decide(this.battle, { id: "", by: REFEREE, order }, this.#dice);
      if (!decision.ok) throw new Refused(decision.reason, false);
      this.battle = apply(this.battle, decision.events);
    }
    const action = this.battle.log.at(-1);
    if (action) this.onStep?.({ action, battle: this.#shown() });
  }

  #shown(): Battle {
    return { ...this.battle, log: [], unwatched: undefined };
  }

  readonly #answerInAction = (question: Question, act: Act): string =>
    this.#answer(battleAfter(act, [question]), question);

  /** What only the GM is asked, such as who leaves a crowded square, takes its first choice. */
  #answer(battle: Battle, question: Question): string {
    const side = battle.units[question.deciders[0] ?? ""]?.side ?? "";
    return this.policies[side]?.answer(battle, side, question, this.random) ?? question.choices[0]?.id ?? "";
  }
}

/** The same whether or not cards are written, so that a replay is the very fight that was counted. */
function battleAfter(act: Act, prompts: Question[]): Battle {
  const { battle } = act;
  const { command, unit, answers, dice } = act.soFar;
  const action = Object.assign(opened(battle, command), { unit, answers, dice, prompts });
  const after = { ...battle };
  after.underWay = undefined;
  after.log = [...battle.log.slice(1 - REMEMBERED), action];
  return after;
}
