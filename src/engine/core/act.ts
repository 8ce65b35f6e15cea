import { merged, valueAt, withValue, type Change } from "../basics/change";
import { added, sumOf, type Sum, type Term, type Thrown } from "../basics/sum";
import { text, type Text } from "../basics/text";
import type { Dice } from "../dice/cup";
import type { Explosion } from "../dice/distribution";
import type { Part } from "../dice/parts";
import {
  MAX_CHAIN,
  unitIn,
  unitsOf,
  type Action,
  type Answer,
  type Battle,
  type CardRow,
  type Command,
  type Pressable,
  type Prompt,
  type UnitOf,
} from "./battle";
import { HeldOffers } from "./held";
import { participantsOf } from "./participants";
import type { Trace } from "./trace";
import type { UnitId } from "./unit";

export class Refused extends Error {
  constructor(
    readonly reason: Text,
    readonly overridable: boolean,
  ) {
    super(reason.key);
  }
}

/** Unwinds a rule that needs an answer which nobody has given yet. */
export class Waiting extends Error {}

/** Unwinds a run that has gone past the moment of a standing answer which it now turns out to need. */
export class Restart extends Error {}

export const NO_EFFECT = "JINKEI.line.noEffect";

export interface Question extends Prompt {
  /** The choice that a standing answer makes without asking. */
  standing?: string;
  /** What odds take to be chosen where there is no standing answer. Without it they take the last choice, regardless. */
  assumed?: string;
}

/** What odds are worked out from. The rules report it of a unit as it happens. */
export interface Observation {
  /** Only a unit for which this is given gets figures. */
  hit?: boolean;
  /** After armour. It adds up, and can be more than the HP that the unit had. */
  damage?: number;
  fell?: boolean;
  /** What it did about the attack. */
  reaction?: Text;
  /** Whose numbers the harm rests on, besides its own. */
  behind?: UnitId[];
  /** Whose numbers even the chance to hit rests on. */
  rivals?: UnitId[];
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

export function newAction(command: Command): Action {
  return {
    id: command.id,
    command,
    answers: [],
    dice: [],
    adjustments: {},
    amended: false,
    overruled: [],
    revealed: false,
    title: "",
    img: "",
    unit: null,
    lines: [],
    prompts: [],
    changes: [],
    cast: {},
  };
}

/** What a run takes over from the one before. Every "what if" makes one, and spreads are slow. */
function resumed(earlier: Action): Action {
  const action = newAction(earlier.command);
  action.answers = [...earlier.answers];
  action.overruled = [...earlier.overruled];
  action.id = earlier.id;
  action.adjustments = earlier.adjustments;
  action.amended = earlier.amended;
  action.revealed = earlier.revealed;
  action.title = earlier.title;
  action.img = earlier.img;
  action.unit = earlier.unit;
  if (earlier.merged !== undefined) action.merged = earlier.merged;
  if (earlier.places) action.places = earlier.places;
  return action;
}

/**
 * One run through an action, from its opening command. Rules are written as plain steps: a step that needs an answer
 * stops the run, and the answer starts it again with every earlier die and answer kept. So nothing waits in memory,
 * and amending a die is the same thing as answering.
 */
export class Act<B extends Battle = Battle> {
  /** It is run only for its odds, so a roll that changes none of them can be left out. */
  readonly isForecast: boolean = false;
  /** If not, what is only shown can be left out. */
  readonly hasCard: boolean = true;
  /** Whether it can stop for an answer. If not, nobody can take up an optional question. */
  readonly waits: boolean = true;
  readonly #action: Action;
  readonly #changes: Change[] = [];
  readonly #damage = new Map<UnitId, number>();
  readonly #start: B;
  readonly #thrown = new Map<string, Thrown>();
  readonly #remembered = new Map<string, unknown>();
  /** The hand edits whose prompts this run has not yet come to. */
  #editsAhead: NonNullable<Action["edits"]>;
  /** Only while offers are being gathered. */
  #held: HeldOffers<Point<B>> | null = null;

  constructor(
    public battle: B,
    earlier: Action,
    private readonly dice: Dice,
    private readonly attempt: Attempt = "first",
  ) {
    this.#start = battle;
    this.#editsAhead = earlier.edits ?? [];
    for (const each of earlier.dice) this.#thrown.set(each.key, each);
    this.#action = resumed(earlier);
  }

  get command(): Command {
    return this.#action.command;
  }

  /** False under strict timing, in an action from before there was any other, and in every "what if". */
  get mergesMoments(): boolean {
    return !!this.#action.merged;
  }

  get state(): B["state"] {
    return this.battle.state;
  }

  get units(): UnitOf<B>[] {
    return unitsOf(this.battle);
  }

  /** Units are values: ask again after changing one. */
  unit(id: UnitId): UnitOf<B> {
    return unitIn(this.battle, id) ?? this.refuse(text("JINKEI.refusal.noUnit"));
  }

  /** The unit that an order names, which its sender must own. */
  commanded(id: UnitId): UnitOf<B> {
    const { by } = this.command;
    if (!by.gm && !by.owns.includes(id)) this.refuse(text("JINKEI.refusal.notYours"));
    return this.unit(id);
  }

  gmOnly(): void {
    if (!this.command.by.gm) this.refuse(text("JINKEI.refusal.gmOnly"));
  }

  /** Refuses what makes no sense, which even the GM cannot overrule. */
  refuse(reason: Text): never {
    throw new Refused(reason, false);
  }

  /** Refuses what breaks a rule, unless the GM said to do it anyway. */
  require(...refusals: (Text | null)[]): void {
    if (this.attempt !== "first") return;
    for (const reason of refusals) {
      if (!reason) continue;
      if (!this.command.force) throw new Refused(reason, true);
      this.#action.overruled.push(reason);
    }
  }

  set(path: string[], after: unknown): void {
    const before = valueAt(this.battle, path);
    // A write copies the list of units, and clearing a status from everyone is mostly writes of nothing.
    if (before === after) return;
    this.#changes.push({ path, before, after });
    this.battle = withValue(this.battle, path, after);
  }

  /** For a value that was changed before the action was sent: the action starts from the earlier one. */
  beginFrom(path: string[], before: unknown): void {
    this.battle = withValue(this.battle, path, before);
  }

  setState(fields: Partial<B["state"]>): void {
    for (const key in fields) this.set(["state", key], fields[key]);
  }

  name(title: string | Text, unit: UnitId | null = null, img = ""): void {
    this.#action.title = title;
    this.#action.unit = unit;
    this.#action.img = img;
  }

  write(line: CardRow): void {
    this.#action.lines.push(line);
  }

  /** Runs the effects of one ability. "No effect" is then said once, and only of those for whom none did anything. */
  asOneAbility(_user: UnitId, applyEffects: () => void): void {
    if (!this.hasCard) return applyEffects();
    const { lines } = this.#action;
    const first = lines.length;
    const { units } = this.battle;
    applyEffects();
    const told = new Set<UnitId>();
    for (const line of lines.splice(first)) {
      const id = line.text.key === NO_EFFECT ? line.unit : null;
      if (id !== null && (told.has(id) || units[id] !== this.battle.units[id])) continue;
      if (id !== null) told.add(id);
      lines.push(line);
    }
  }

  note(unit: UnitId | null, words: Text, tone?: CardRow["tone"]): void {
    this.write({ text: words, unit, ...(tone && { tone }) });
  }

  noteOnce(words: Text): void {
    if (!this.#action.lines.some((line) => line.text.key === words.key)) this.note(null, words);
  }

  trace(trace: Trace): void {
    if (this.hasCard) (this.#action.traces ??= []).push(trace);
  }

  reveal(): void {
    this.#action.revealed = true;
  }

  /** Where all that matters is a `verdict` on the faces, such as beating a total, odds follow each verdict once. */
  roll(key: string, count: number, sides: number, _verdict?: (faces: number[]) => string | number | boolean): Thrown {
    this.#held?.endStretch();
    if (this.#held?.mayPassRoll === false) this.askHeld();
    const kept = this.#thrown.get(key);
    if (kept?.sides === sides && kept.faces.length === count) return kept;
    const thrown: Thrown = { key, sides, faces: [] };
    while (thrown.faces.length < count) thrown.faces.push(this.dice(sides, key));
    this.#thrown.delete(key);
    this.#thrown.set(key, thrown);
    return thrown;
  }

  /** The dice of each part of a formula. Odds follow each total of the whole once. */
  rollParts(key: string, parts: readonly Part[]): (Thrown | null)[] {
    return parts.map((part, index) =>
      part.type === "dice" ? this.roll(`${key}#${index}`, part.count, part.sides) : null,
    );
  }

  explode(key: string, { from, most }: Explosion): Thrown[] {
    const series: Thrown[] = [];
    for (let pips = Infinity; pips >= from && series.length < most;) {
      const dice = this.roll(key + series.length, 2, 6);
      pips = added(dice.faces);
      series.push(dice);
    }
    return series;
  }

  /**
   * A part of a rule that hands on only what it returns and what it sets. Odds then follow each distinct result once,
   * and not each fall of its dice. The result must be plain JSON if it rolls, and must not be changed afterwards.
   */
  step<Value>(work: () => Value): Value {
    return work();
  }

  /** One step for each item, in turn. What one needs of another goes through `set` or `remember`. */
  steps<Item>(items: readonly Item[], work: (item: Item, index: number) => void): void {
    items.forEach(work);
  }

  /**
   * A step that sets nothing, and rests only on its `inputs`. Odds work it out once for all the runs and targets whose
   * inputs are the very same values. As with `roll`, they follow each `verdict` once.
   */
  pureStep<Value>(_inputs: unknown[], work: () => Value, _verdict?: (value: Value) => unknown): Value {
    return work();
  }

  /** Does `work` the first time that its key is asked for. Later steps get the same result, which must be plain JSON. */
  remember<Value>(key: string, work: () => Value): Value {
    if (!this.#remembered.has(key)) this.#remembered.set(key, work());
    // A key names one value, so it has the type that it had before.
    return this.#remembered.get(key) as Value;
  }

  observe(unit: UnitId, { damage = 0 }: Observation): void {
    this.#damage.set(unit, this.damageTo(unit) + damage);
  }

  /** All that a unit has taken in this action so far, after armour. */
  damageTo(unit: UnitId): number {
    return this.#damage.get(unit) ?? 0;
  }

  /** Who is affected: all of these, or when they are more than `count`, those whom dice pick. */
  draw(units: UnitId[], count = Infinity, key = "draw"): UnitId[] {
    if (units.length <= count) return units;
    const left = [...units];
    return Array.from({ length: count }).flatMap((_, index) => {
      const dice = this.roll(`${key}${index}`, 1, left.length);
      const [face = 1] = dice.faces;
      const list = left.map((unit, at) => text("JINKEI.line.lot", { face: at + 1, unit: { unit } }));
      const lots = list.reduce((before, lot) => text("JINKEI.list", { before, last: lot }));
      const sum = sumOf([{ label: `1d${left.length}`, value: face, dice }]);
      this.write({ text: text("JINKEI.line.draw", { lots }), unit: null, sum });
      return left.splice(face - 1, 1);
    });
  }

  /** A sum that the GM can amend under this key. */
  amendable(key: string, terms: Term[]): Sum {
    const value = this.#action.adjustments[key];
    return sumOf(value ? [...terms, { label: text("JINKEI.term.amended"), value }] : [...terms]);
  }

  /** The answer so far, if there is one. */
  answerTo(question: Question): Answer | undefined {
    const { id, choices, standing } = question;
    if (isPutToSomeone(question)) this.#held?.noteAsking(this.#orderOf(question));
    const { answers } = this.#action;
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
    const isSecret = (this.command.privacy ?? "public") !== "public";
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
    return this.#action.answers.findLastIndex(({ prompt }) => prompt === id);
  }

  /** Stops for the offers that are held, if any are, with the battle and the card as they stood at the first. */
  askHeld(): void {
    const { point, prompts = [] } = this.#held ?? {};
    if (!point) return;
    const { battle, changes, lines, pressable, edits, traces } = point;
    this.battle = battle;
    this.#changes.length = changes;
    delete this.#action.pressable;
    delete this.#action.edits;
    delete this.#action.traces;
    Object.assign(this.#action, { lines }, pressable && { pressable }, edits && { edits }, traces && { traces });
    this.#wait(prompts);
  }

  #point(): Point<B> {
    const { lines, pressable, edits, traces } = this.#action;
    const written = { lines: [...lines], traces: traces?.slice() };
    return { battle: this.battle, changes: this.#changes.length, pressable, edits, ...written };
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
    this.#action.prompts = prompts.toSorted((a, b) => Number(!!a.optional) - Number(!!b.optional)).map(promptOf);
    throw new Waiting();
  }

  /** Whether an ability has been pressed for this moment. If not, play goes on, and it can be pressed afterwards. */
  isPressed(moment: Pressable): boolean {
    const { answers, pressable = [] } = this.#action;
    if (answers.some(({ prompt, choice }) => prompt === moment.id && choice === moment.ability)) return true;
    // Only the latest moment for each ability is kept.
    const others = pressable.filter(({ unit, ability }) => unit !== moment.unit || ability !== moment.ability);
    this.#action.pressable = [...others, moment];
    return false;
  }

  #takeEdits(questions: Question[]): void {
    const due = this.#editsAhead.filter(({ prompt }) => questions.some(({ id }) => id === prompt));
    if (!due.length) return;
    this.#editsAhead = this.#editsAhead.filter((edit) => !due.includes(edit));
    this.#action.edits = [...(this.#action.edits ?? []), ...due];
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
    return this.#action.answers;
  }

  ask(question: Question): Answer {
    return this.askAll([question])[0] ?? this.refuse(text("JINKEI.refusal.noPrompt"));
  }

  /** The action as it stands, with no changes or participants worked out. Another run can start from it. */
  get soFar(): Action {
    return { ...this.#action, dice: [...this.#thrown.values()] };
  }

  finish(): Action {
    const action = this.soFar;
    if (action.dice.length || action.lines.some(({ key }) => key)) {
      action.places = Object.fromEntries(Object.values(this.#start.units).map(({ id, place }) => [id, place]));
    }
    return { ...action, changes: merged(this.#changes), cast: participantsOf(action, this.#start, this.battle) };
  }
}
