import { valueAt, withValue, type Change } from "../basics/change";
import { sumOf, type Sum, type Term, type Thrown } from "../basics/sum";
import {
  grouped,
  seriesOf,
  throwsOf,
  throwsOfParts,
  TooManyDice,
  type Distribution,
  type Explosion,
} from "../dice/distribution";
import type { Part } from "../dice/parts";
import { Act, newAction, type Observation, type Question } from "./act";
import { REFEREE, type Answer, type Battle, type Order } from "./battle";
import {
  distinct,
  entryAfter,
  keptUnder,
  withObservation,
  type Branch,
  type Kept,
  type Observations,
  type PureSteps,
} from "./branches";
import type { UnitId } from "./unit";

/** How hard odds are worked at. */
export interface Effort {
  /** The most runs through the rules for one aim, and for one of its targets. */
  runs: number;
  runsATarget: number;
  /** A run of criticals is followed until it is less likely than this. */
  negligible: number;
}

const EXACT: Effort = { runs: 200_000, runsATarget: 60_000, negligible: 1e-8 };

export function assumedAnswer({ id, choices, standing, assumed, optional }: Question): Answer {
  const choice = assumed === undefined ? choices.at(-1)?.id : (standing ?? assumed);
  return { prompt: id, choice: optional ? "" : (choice ?? "") };
}

/** A point at which a run could go several ways, and the way that it is taking. */
interface Fork {
  ways: Distribution<unknown>;
  taken: number;
}

interface Path {
  forks: Fork[];
  depth: number;
  chance: number;
  /** How many runs there will be, if every other path forks as this one has. */
  runs: number;
}

/**
 * An act that runs a rule once for every way that its dice can fall. Questions take their assumed answers, and
 * nothing is written on a card. It throws `TooManyDice` rather than take too long.
 */
export class Enumerator<B extends Battle = Battle> extends Act<B> {
  override readonly isForecast = true;
  override readonly hasCard = false;
  #runsLeft: number;
  #path: Path = { forks: [], depth: 0, chance: 1, runs: 1 };
  /** Among how many targets the runs are shared. */
  #targets = 1;
  readonly #pureSteps: PureSteps = {};
  #thrown: Kept = null;
  #remembered: Kept = null;
  #changes: Change[] = [];
  #observed: Observations = [];

  constructor(
    battle: B,
    order: Order = { type: "" },
    private readonly effort = EXACT,
  ) {
    super(battle, newAction({ id: "", by: REFEREE, order, force: true }), () => 1, "again");
    this.#runsLeft = effort.runs;
  }

  spend(runs: number): void {
    this.#runsLeft -= runs;
    if (this.#runsLeft < 0) throw new TooManyDice();
  }

  /** Runs `work` down every path, shows each end to `visit`, and then leaves this act as it was. */
  forEachBranch<Value>(work: () => Value, visit: (branch: Branch<B, Value>, chance: number) => void): void {
    const start = this.#branch(null);
    const outer = this.#path;
    const thrown = this.#thrown;
    const forks: Fork[] = [];
    do {
      this.spend(1);
      this.#path = { forks, depth: 0, chance: 1, runs: outer.runs };
      this.#changes = [];
      visit(this.#branch(work()), this.#path.chance);
      this.#goTo(start);
      this.#thrown = thrown;
      for (let last = forks.at(-1); last && ++last.taken === last.ways.length; last = forks.at(-1)) forks.pop();
    } while (forks.length);
    this.#path = outer;
    this.#changes = start.changes;
  }

  #branch<Value>(value: Value): Branch<B, Value> {
    const { battle } = this;
    return { value, battle, changes: this.#changes, observed: this.#observed, remembered: this.#remembered };
  }

  #goTo({ battle, observed, remembered }: Branch<B, unknown>): void {
    this.battle = battle;
    this.#observed = observed;
    this.#remembered = remembered;
  }

  /** The ways are worked out once, however many runs pass through them. */
  #fork<Way>(ways: () => Distribution<Way>): Way {
    const path = this.#path;
    const fork = (path.forks[path.depth++] ??= { ways: ways(), taken: 0 });
    path.runs *= fork.ways.length;
    if (path.runs > Math.min(this.effort.runs, this.effort.runsATarget * this.#targets)) throw new TooManyDice();
    // A run is a function of its dice, so a fork that it comes to again is the one that it made before.
    const taken = fork.ways[fork.taken] as [Way, number];
    path.chance *= taken[1];
    return taken[0];
  }

  /** Dice that are asked for again under their key show the same faces. */
  #forkOnDice<Faces>(key: string, ways: () => Distribution<Faces>): Faces {
    const kept = keptUnder(this.#thrown, key);
    // A key names one roll, so its faces have the shape that they had before.
    if (kept) return kept.value as Faces;
    const value = this.#fork(ways);
    this.#thrown = { key, value, earlier: this.#thrown };
    return value;
  }

  /** Falls of the dice that come to the same thing are followed once. */
  override step<Value>(work: () => Value): Value {
    const branch = this.#fork(() => this.#distinctBranches(work));
    this.#goTo(branch);
    for (const change of branch.changes) this.#changes.push(change);
    return branch.value;
  }

  #distinctBranches<Value>(work: () => Value): Distribution<Branch<B, Value>> {
    const branches: Distribution<Branch<B, Value>> = [];
    this.forEachBranch(work, (branch, chance) => branches.push([branch, chance]));
    return distinct(branches);
  }

  /** Each step holds those before it, so that their results are merged before the next one multiplies them. */
  override steps<Item>(items: readonly Item[], work: (item: Item, index: number) => void): void {
    const upTo = (index: number): void => {
      if (index > 0) this.step(() => upTo(index - 1));
      const item = items[index];
      if (item !== undefined) work(item, index);
    };
    upTo(items.length - 1);
  }

  override pureStep<Value>(inputs: unknown[], work: () => Value, verdict?: (value: Value) => unknown): Value {
    // A roll that triggers answer changes things, and a trigger's own rolls rest on its event as well as on the inputs.
    const { underWay } = this.battle;
    if (underWay && (underWay.firing.length || underWay.heard.includes("rolled"))) return work();
    return this.#fork(() => {
      const entry = inputs.reduce(entryAfter, this.#pureSteps);
      entry.results ??= this.#resultsOf(work);
      // The inputs name one step, so its results have the type that they had before.
      const results = entry.results as Distribution<Value>;
      return verdict ? grouped(results, verdict) : results;
    });
  }

  /** They are worked out once, so the forks that led here do not multiply them. */
  #resultsOf<Value>(work: () => Value): Distribution<Value> {
    const results: Distribution<Value> = [];
    const outer = this.#path;
    this.#path = { forks: [], depth: 0, chance: 1, runs: 1 };
    this.forEachBranch(work, ({ value }, chance) => results.push([value, chance]));
    this.#path = outer;
    return results.length > 1 ? grouped(results) : results;
  }

  override remember<Value>(key: string, work: () => Value): Value {
    const kept = keptUnder(this.#remembered, key);
    // A key names one value, so it has the type that it had before.
    if (kept) return kept.value as Value;
    const value = work();
    this.#remembered = { key, value, earlier: this.#remembered };
    return value;
  }

  /** Each is followed alone, with its own chance of being drawn. So the chances of all the branches may exceed 1. */
  override draw(units: UnitId[], count = Infinity): UnitId[] {
    if (!units.length) return [];
    this.#targets = Math.max(this.#targets, units.length);
    return this.#fork(() => units.map((unit) => [[unit], Math.min(1, count / units.length)]));
  }

  override roll(key: string, count: number, sides: number, verdict?: (faces: number[]) => unknown): Thrown {
    const ways = () => (verdict ? grouped(throwsOf(count, sides), verdict) : throwsOf(count, sides));
    return { key, sides, faces: this.#forkOnDice(key, ways) };
  }

  override rollParts(key: string, parts: readonly Part[]): (Thrown | null)[] {
    if (!parts.some(({ type }) => type === "dice")) return [];
    const faces = this.#forkOnDice(`${key}#`, () => throwsOfParts(parts));
    return parts.map((part, index) =>
      part.type === "dice" ? { key, sides: part.sides, faces: faces[index] ?? [] } : null,
    );
  }

  override explode(key: string, explosion: Explosion): Thrown[] {
    return this.#fork(() => seriesOf(explosion, this.effort.negligible)).map((faces) => ({ key, sides: 6, faces }));
  }

  override answerTo(question: Question): Answer {
    return assumedAnswer(question);
  }

  override set(path: string[], after: unknown): void {
    const before = valueAt(this.battle, path);
    if (before === after) return;
    this.#changes.push({ path, before, after });
    this.battle = withValue(this.battle, path, after);
  }

  override observe(unit: UnitId, seen: Observation): void {
    this.#observed = withObservation(this.#observed, unit, seen);
  }

  override damageTo(unit: UnitId): number {
    return this.#observed.find((each) => each.unit === unit)?.damage ?? 0;
  }

  override amendable(_key: string, terms: Term[]): Sum {
    return sumOf(terms);
  }

  override note(): void {}

  override write(): void {}
}
