import type { Change } from "../basics/change";
import { text, type Text } from "../basics/text";
import { MAX_CHAIN, type Action, type Answer, type Battle, type Pressable, type Prompt, type UnitOf } from "./battle";
import { HeldOffers } from "./held";
import type { UnitId } from "./unit";

/** Unwinds a rule that needs an answer which nobody has given yet. */
export class Waiting extends Error {}

/** Unwinds a run that has gone past the moment of a standing answer which it now turns out to need. */
export class Restart extends Error {}

export interface Question extends Prompt {
  /** The choice that a standing answer makes without asking. */
  standing?: string;
  /** What odds take to be chosen where there is no standing answer. Without it they take the last choice, regardless. */
  assumed?: string;
}

/**
 * An action that was accepted once is not refused when it runs again, whatever has been edited since. When the GM
 * forces play on, it runs `passing`: each question takes its harmless choice.
 */
export type Attempt = "first" | "again" | "passing";

/** How far a run had got. */
interface Point<B> extends Pick<Action, "lines" | "pressable" | "edits" | "traces"> {
  battle: B;
  changes: number;
}

function promptOf({ id, deciders, question, choices, formula, optional, unseen }: Prompt): Prompt {
  const extras = { ...(formula && { formula }), ...(optional && { optional }), ...(unseen && { unseen }) };
  return { id, deciders, question, choices, ...extras };
}

const isPutToSomeone = ({ optional, standing }: Question): boolean => !optional && standing === undefined;

/** The part of an `Act` that puts questions, holds offers, and stops the run until they are answered. */
export abstract class Asking<B extends Battle> {
  /** Whether it can stop for an answer. If not, nobody can take up an optional question. */
  readonly waits: boolean = true;
  protected readonly changes: Change[] = [];
  /** The hand edits whose prompts this run has not yet come to. */
  #editsAhead: NonNullable<Action["edits"]>;
  /** Only while offers are being gathered. */
  #held: HeldOffers<Point<B>> | null = null;

  constructor(
    public battle: B,
    protected readonly action: Action,
    edits: NonNullable<Action["edits"]>,
    protected readonly attempt: Attempt,
  ) {
    this.#editsAhead = edits;
  }

  abstract unit(id: UnitId): UnitOf<B>;
  abstract set(path: string[], after: unknown): void;
  abstract noteOnce(words: Text): void;
  abstract refuse(reason: Text): never;

  /** False under strict timing, in an action from before there was any other, and in every "what if". */
  get mergesMoments(): boolean {
    return !!this.action.merged;
  }

  /** The answer so far, if there is one. */
  answerTo(question: Question): Answer | undefined {
    const { id, choices, standing } = question;
    if (isPutToSomeone(question)) this.#held?.noteAsking(this.#orderOf(question));
    const { answers } = this.action;
    const given = answers.findLast((answer) => answer.prompt === id);
    if (given && choices.some((choice) => choice.id === given.choice)) return given;
    if (standing === undefined) return undefined;
    const past = answers.length >= MAX_CHAIN;
    if (past) this.#cutShort();
    answers.push({ prompt: id, choice: past ? (choices.at(-1)?.id ?? standing) : standing });
    return answers.at(-1);
  }

  /** Opens all the questions at once, and goes on only when every one that is not optional is answered. */
  askAll(questions: Question[]): Answer[] {
    const isStop = questions.some(isPutToSomeone);
    if (isStop) this.askHeld();
    if (isStop) this.#held?.endStretch();
    const open = this.#unanswered(questions);
    if (open.some(({ optional }) => !optional)) this.#wait(open);
    const answers = this.#answersTo(questions);
    if (isStop) this.#held?.endStretch();
    return answers;
  }

  /** The offers that come up in `work` are opened together, as far as no die is rolled between them. */
  gatheringOffers(work: () => void): void {
    // What would be asked next could give a secret roll away.
    const isSecret = (this.action.command.privacy ?? "public") !== "public";
    if (this.#held || !this.mergesMoments || isSecret) return work();
    this.#held = new HeldOffers();
    work();
    this.askHeld();
    this.#held = null;
  }

  /**
   * As `askAll`, for questions that can be declined. While offers are gathered, the run goes on as if the open ones had
   * been. Call `askHeld` before acting on an answer that takes one up.
   */
  offerAll(questions: Question[]): Answer[] {
    const held = this.#held;
    if (!held) return this.askAll(questions);
    const open = this.#unanswered(questions);
    const sides = open.flatMap(({ optional, deciders }) => (optional ? [] : this.unit(deciders[0] ?? "").side));
    if (!held.mayJoin(sides)) this.askHeld();
    if (sides.length) held.hold(open, sides, () => this.#point());
    return this.#answersTo(questions);
  }

  /** As `offerAll`, for a moment that the run has left behind. A standing answer sends it back there. */
  offerPutOff(questions: Question[]): void {
    const standing = questions.find(({ standing = "pass" }) => standing !== "pass");
    if (standing) {
      this.askHeld();
      if (this.answerTo(standing)) throw new Restart();
    }
    this.offerAll(questions);
  }

  /**
   * Opens the questions that will follow the next roll along with the offers that are held, if any are. They stay open
   * once it has been rolled, so whoever wants to see it first can wait, which counts as a stop.
   */
  askEarly(questionsOf: () => Question[]): void {
    const held = this.#held;
    if (!held?.isStretchAsked) return;
    const questions = questionsOf().filter(isPutToSomeone);
    if (held.isWaiting) held.hold(this.#unanswered(questions), [], () => this.#point());
    if (questions.length) held.joinNextStretch(questions.map((each) => this.#orderOf(each)));
  }

  /** Where a question's answer stands among the answers, or -1. */
  #orderOf({ id }: Question): number {
    return this.action.answers.findLastIndex(({ prompt }) => prompt === id);
  }

  /** Stops for the offers that are held, if any are, with the battle and the card as they stood at the first. */
  askHeld(): void {
    const { point, prompts = [] } = this.#held ?? {};
    if (!point) return;
    const { battle, changes, lines, pressable, edits, traces } = point;
    this.battle = battle;
    this.changes.length = changes;
    delete this.action.pressable;
    delete this.action.edits;
    delete this.action.traces;
    Object.assign(this.action, { lines }, pressable && { pressable }, edits && { edits }, traces && { traces });
    this.#wait(prompts);
  }

  #point(): Point<B> {
    const { lines, pressable, edits, traces } = this.action;
    const written = { lines: [...lines], traces: traces?.slice() };
    return { battle: this.battle, changes: this.changes.length, pressable, edits, ...written };
  }

  #unanswered(questions: Question[]): Question[] {
    this.#takeEdits(questions);
    const open = questions.filter((question) => !this.answerTo(question));
    const isPassing = this.attempt === "passing" || this.answers.length >= MAX_CHAIN;
    return isPassing ? open.filter((each) => !this.#pass(each)) : open;
  }

  #answersTo(questions: Question[]): Answer[] {
    return questions.flatMap((question) => this.answerTo(question) ?? []);
  }

  #wait(prompts: Prompt[]): never {
    this.action.prompts = prompts.toSorted((a, b) => Number(!!a.optional) - Number(!!b.optional)).map(promptOf);
    throw new Waiting();
  }

  /** Whether an ability has been pressed for this moment. If not, play goes on, and it can be pressed afterwards. */
  isPressed(moment: Pressable): boolean {
    const { answers, pressable = [] } = this.action;
    if (answers.some(({ prompt, choice }) => prompt === moment.id && choice === moment.ability)) return true;
    // Only the latest moment for each ability is kept.
    const others = pressable.filter(({ unit, ability }) => unit !== moment.unit || ability !== moment.ability);
    this.action.pressable = [...others, moment];
    return false;
  }

  #takeEdits(questions: Question[]): void {
    const due = this.#editsAhead.filter(({ prompt }) => questions.some(({ id }) => id === prompt));
    if (!due.length) return;
    this.#editsAhead = this.#editsAhead.filter((edit) => !due.includes(edit));
    this.action.edits = [...(this.action.edits ?? []), ...due];
    for (const { change } of due) this.set(change.path, change.after);
  }

  /** A refusal would leave the action open for good, so past the limit each question takes its harmless choice. */
  #cutShort(): void {
    this.noteOnce(text("JINKEI.limits.chain", { limit: MAX_CHAIN }));
  }

  #pass(question: Question): boolean {
    return !!question.optional || !!this.answerTo({ ...question, standing: question.choices.at(-1)?.id });
  }

  /** Every answer so far, in the order that they were given. */
  get answers(): readonly Answer[] {
    return this.action.answers;
  }

  ask(question: Question): Answer {
    return this.askAll([question])[0] ?? this.refuse(text("JINKEI.refusal.noPrompt"));
  }

  /** Offers cannot be held past a roll, until play has stopped often enough. */
  protected beforeRoll(): void {
    this.#held?.endStretch();
    if (this.#held?.mayPassRoll === false) this.askHeld();
  }
}
