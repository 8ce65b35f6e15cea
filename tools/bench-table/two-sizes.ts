import { median, type Meter, type Options } from "./meter";

const REPEATS = 3;

/** A scenario that times each of `waits` at the usual size and at ten times that. */
export function atTwoSizes(waits: Record<string, string>, usualSize: number, noun: string, time) {
  const rows = Object.entries(waits).flatMap(([key, what]) => [
    [key, { what: `${what}, ${usualSize} ${noun}`, unit: " ms" }],
    [`${key}Large`, { what: `${what}, ${10 * usualSize} ${noun}`, unit: " ms" }],
  ]);
  async function measure(ruleset: string, options: Options) {
    const usual = await time(ruleset, usualSize, options);
    const large = await time(ruleset, 10 * usualSize, options);
    return { ...usual, ...Object.fromEntries(Object.entries(large).map(([key, ms]) => [`${key}Large`, ms])) };
  }
  return { rows: Object.fromEntries(rows), measure };
}

/** The median CPU time of `act`. `prepare` is not timed. */
export async function timed(meter: Meter, page, label: string, act, prepare = async () => {}): Promise<number> {
  const times = [];
  for (let turn = 0; turn < REPEATS; turn++) {
    await prepare();
    await meter.table.settle();
    times.push(await meter.cpu(page, label, act));
  }
  return median(times);
}
