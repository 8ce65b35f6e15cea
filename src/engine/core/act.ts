import { merged, valueAt, withValue } from "../basics/change";
import { added, sumOf, type Sum, type Term, type Thrown } from "../basics/sum";
import { text, type Text } from "../basics/text";
import type { Dice } from "../dice/cup";
import type { Explosion } from "../dice/distribution";
import type { Part } from "../dice/parts";
import { Asking, type Attempt } from "./asking";
import { unitIn, unitsOf, type Action, type Battle, type CardRow, type Command, type UnitOf } from "./battle";
import { participantsOf } from "./participants";
import type { Trace } from "./trace";
import type { UnitId } from "./unit";

export { Restart, Waiting, type Attempt, type Question } from "./asking";

export class Refused extends Error {
  constructor(
    readonly reason: Text,
    readonly overridable: boolean,
  ) {
    super(reason.key);
  }
}

export const NO_EFFECT = "JINKEI.line.noEffect";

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
export class Act<B extends Battle = Battle> extends Asking<B> {
  /** It is run only for its odds, so a roll that changes none of them can be left out. */
  readonly isForecast: boolean = false;
  /** If not, what is only shown can be left out. */
  readonly hasCard: boolean = true;
  readonly #damage = new Map<UnitId, number>();
  readonly #start: B;
  readonly #thrown = new Map<string, Thrown>();
  readonly #remembered = new Map<string, unknown>();
  constructor(
    battle: B,
    earlier: Action,
    private readonly dice: Dice,
    attempt: Attempt = "first",
  ) {
    super(battle, resumed(earlier), earlier.edits ?? [], attempt);
    this.#start = battle;
    for (const each of earlier.dice) this.#thrown.set(each.key, each);
  }

  get command(): Command {
    return this.action.command;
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
      this.action.overruled.push(reason);
    }
  }

  set(path: string[], after: unknown): void {
    const before = valueAt(this.battle, path);
    // A write copies the list of units, and clearing a status from everyone is mostly writes of nothing.
    if (before === after) return;
    this.changes.push({ path, before, after });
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
    this.action.title = title;
    this.action.unit = unit;
    this.action.img = img;
  }

  write(line: CardRow): void {
    this.action.lines.push(line);
  }

  /** Runs the effects of one ability. "No effect" is then said once, and only of those for whom none did anything. */
  asOneAbility(_user: UnitId, applyEffects: () => void): void {
    if (!this.hasCard) return applyEffects();
    const { lines } = this.action;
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
    if (!this.action.lines.some((line) => line.text.key === words.key)) this.note(null, words);
  }

  trace(trace: Trace): void {
    if (this.hasCard) (this.action.traces ??= []).push(trace);
  }

  reveal(): void {
    this.action.revealed = true;
  }

  /** Where all that matters is a `verdict` on the faces, such as beating a total, odds follow each verdict once. */
  roll(key: string, count: number, sides: number, _verdict?: (faces: number[]) => string | number | boolean): Thrown {
    this.beforeRoll();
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
    const value = this.action.adjustments[key];
    return sumOf(value ? [...terms, { label: text("JINKEI.term.amended"), value }] : [...terms]);
  }

  /** The action as it stands, with no changes or participants worked out. Another run can start from it. */
  get soFar(): Action {
    return { ...this.action, dice: [...this.#thrown.values()] };
  }

  finish(): Action {
    const action = this.soFar;
    if (action.dice.length || action.lines.some(({ key }) => key)) {
      action.places = Object.fromEntries(Object.values(this.#start.units).map(({ id, place }) => [id, place]));
    }
    return { ...action, changes: merged(this.changes), cast: participantsOf(action, this.#start, this.battle) };
  }
}
