import { keptIn } from "../basics/remembered";
import { seeded } from "../basics/seeded";
import type { Dice } from "../dice/cup";
import { Act, newAction, type Observation, type Question } from "./act";
import { REFEREE, type Answer, type Battle } from "./battle";
import { withObservation, type Observations } from "./branches";
import { assumedAnswer } from "./enumerator";
import type { UnitId } from "./unit";

/** One fall of the dice, under an `Enumerator`'s assumptions. */
class Sample<B extends Battle> extends Act<B> {
  override readonly isForecast = true;
  override readonly hasCard = false;
  observed: Observations = [];

  constructor(battle: B, dice: Dice) {
    super(battle, newAction({ id: "", by: REFEREE, order: { type: "" }, force: true }), dice, "again");
  }

  override answerTo(question: Question): Answer {
    return assumedAnswer(question);
  }

  override observe(unit: UnitId, seen: Observation): void {
    super.observe(unit, seen);
    this.observed = withObservation(this.observed, unit, seen);
  }
}

/** Each roll has dice of its own, which go round its faces evenly: a few samples then err far less than by chance. */
function evenDice(samples: number): (sample: number) => Dice {
  const shuffles = new Map<string, number[]>();
  const shuffleFor = (die: string): number[] => {
    const random = seeded([...die].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0));
    const shares = Array.from({ length: samples }, (_, at) => ({ share: (at + 0.5) / samples, lot: random() }));
    return shares.sort((a, b) => a.lot - b.lot).map(({ share }) => share);
  };
  return (sample) => {
    const thrown = new Map<string, number>();
    return (sides, key = "") => {
      const count = thrown.get(key) ?? 0;
      thrown.set(key, count + 1);
      const shares = keptIn(shuffles, `${key} ${count}`, shuffleFor, Infinity);
      return 1 + Math.floor((shares[sample] ?? 0) * sides);
    };
  };
}

/**
 * For more dice than can be followed: runs `work` so many times, and shows each end to `visit`. The dice are the same
 * at every call, so two results differ by their battles and not by luck.
 */
export function forEachSample<B extends Battle>(
  battle: B,
  samples: number,
  work: (act: Act<B>) => void,
  visit: (end: { battle: B; observed: Observations }, chance: number) => void,
): void {
  const diceOf = evenDice(samples);
  for (let sample = 0; sample < samples; sample++) {
    const act = new Sample(battle, diceOf(sample));
    work(act);
    visit(act, 1 / samples);
  }
}
