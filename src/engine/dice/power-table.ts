import * as v from "valibot";

export const MAX_POWER = 100;
export const MAX_RESULT = 999;

/** 威力表: for each power, its results for 3 to 12. The GM supplies it, and any row may be missing. */
export type PowerTable = Record<number, number[]>;

export const PowerTableShape: v.GenericSchema<unknown, PowerTable> = v.record(
  v.pipe(v.string(), v.regex(/^(0|[1-9]\d?|100)$/)),
  v.pipe(v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_RESULT))), v.length(10)),
);
