import { added } from "../basics/sum";
import { scaled, type Part } from "./parts";

/** What may come about, each with its probability. */
export type Distribution<T> = [outcome: T, chance: number][];

/** The most additions that go into the totals of one roll. */
const MOST_SUMS = 200_000;

/** The most totals that a run of criticals may have. */
const MOST_SERIES = 2_000;

export class TooManyDice extends Error {}

export const mean = <T>(chances: Distribution<T>, value: (outcome: T) => number | boolean): number =>
  chances.reduce((total, [outcome, chance]) => total + chance * Number(value(outcome)), 0);

/** Outcomes with the same key become one, for which the first stands. */
export function grouped<T>(chances: Distribution<T>, keyOf: (outcome: T) => unknown = JSON.stringify): Distribution<T> {
  const groups = new Map<unknown, [T, number]>();
  for (const [outcome, chance] of chances) {
    const key = keyOf(outcome);
    const group = groups.get(key);
    if (group) group[1] += chance;
    else groups.set(key, [outcome, chance]);
  }
  return [...groups.values()];
}

const known = new Map<string, Distribution<number[]>>();

/** One throw for each total that these dice can show. */
export function throwsOf(count: number, sides: number): Distribution<number[]> {
  const name = `${count}d${sides}`;
  let throws = known.get(name);
  if (throws) return throws;
  if (count * count * sides > MOST_SUMS) throw new TooManyDice();
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const before = ways;
    ways = Array.from({ length: before.length + sides - 1 }, (_, over) => {
      return added(before.slice(Math.max(0, over - sides + 1), over + 1)) / sides;
    });
  }
  const face = (over: number, die: number) => 1 + Math.floor((over + die) / count);
  throws = ways.map((chance, over) => [Array.from({ length: count }, (_, die) => face(over, die)), chance]);
  known.set(name, throws);
  return throws;
}

const knownParts = new WeakMap<readonly Part[], Distribution<number[][]>>();

/** One throw for each total that a formula's dice can come to, with the faces of each part. */
export function throwsOfParts(parts: readonly Part[]): Distribution<number[][]> {
  const throws = knownParts.get(parts) ?? [...parts.reduce(withPart, new Map([[0, [[], 1]]])).values()];
  knownParts.set(parts, throws);
  return throws;
}

/** For each total, one list of throws that comes to it, and the chance of any that does. */
type Totals = Map<number, [throws: number[][], chance: number]>;

function withPart(before: Totals, part: Part): Totals {
  const throws: Distribution<number[]> = part.type === "dice" ? throwsOf(part.count, part.sides) : [[[], 1]];
  if (before.size * throws.length > MOST_SUMS) throw new TooManyDice();
  const after: Totals = new Map();
  for (const [faces, share] of throws) addThrow(after, before, faces, scaled(part, added(faces)), share);
  return after;
}

/** Follows each earlier total with one more throw, which is worth `value` and has the chance `share`. */
function addThrow(into: Totals, before: Totals, faces: number[], value: number, share: number): void {
  for (const [total, [throws, chance]] of before) {
    const same = into.get(total + value);
    if (same) same[1] += chance * share;
    else into.set(total + value, [[...throws, faces], chance * share]);
  }
}

/** One series of 2d6 for each total that an exploding roll can be worth. A lone throw is kept apart, as it may fumble. */
export function seriesOf({ from, most, worth }: Explosion, negligible: number): Distribution<number[][]> {
  const lone: Distribution<number[][]> = [];
  const ended: Totals = new Map();
  let going: Totals = new Map([[0, [[], 1]]]);
  for (let thrown = 1; mean([...going.values()], () => 1) > negligible; thrown++) {
    const before = going;
    going = new Map();
    for (const [faces, share] of throwsOf(2, 6)) {
      const pips = added(faces);
      const goesOn = pips >= from && thrown < most;
      if (thrown === 1 && !goesOn) lone.push([[faces], share]);
      else addThrow(goesOn ? going : ended, before, faces, worth(pips), share);
    }
    if (ended.size + going.size > MOST_SERIES) throw new TooManyDice();
  }
  // One series stands for all that are still going, so that the chances add up to 1.
  const unfinished = grouped([...going.values()], () => "unfinished");
  return [...lone, ...ended.values(), ...unfinished];
}

/** 2d6 that are thrown again for as long as they show `from` or more, up to `most` times in all. */
export interface Explosion {
  from: number;
  most: number;
  /** What a throw with these pips adds. */
  worth(pips: number): number;
}
