import * as v from "valibot";
import { text } from "../basics/text";
import { Refused } from "./act";

/** Characters of JSON. An order is stored whole with its action, with any fields that no rule reads. */
export const MAX_ORDER = 50_000;
/** Of the waypoints or units that one order lists. */
export const MAX_LISTED = 500;
export const MAX_MODIFIER = 9999;

// Ids are looked up in plain objects, where "constructor" would be found.
const isOwnWord = (word: string): boolean => !(word in Object.prototype);
export const id = v.pipe(v.string(), v.maxLength(500), v.check(isOwnWord));
export const ids = v.pipe(v.array(id), v.maxLength(MAX_LISTED));
export const amount = v.pipe(v.number(), v.integer(), v.minValue(-MAX_MODIFIER), v.maxValue(MAX_MODIFIER));

/** The orders that mean the same in every rule set. `later` agrees to take back the later actions first. */
export const commonOrder = v.variant("type", [
  v.object({ type: v.literal("answer"), action: id, prompt: id, choice: id, formula: v.optional(v.string()) }),
  v.object({ type: v.literal("passAll"), action: id, prompts: v.optional(ids) }),
  v.object({ type: v.literal("undo"), action: v.optional(id), later: v.optional(v.boolean()) }),
  v.object({
    type: v.literal("amend"),
    action: id,
    later: v.optional(v.boolean()),
    dice: v.optional(v.record(id, v.array(amount)), {}),
    adjustments: v.optional(v.record(id, amount), {}),
  }),
]);

export type CommonOrder<Type> = Extract<v.InferOutput<typeof commonOrder>, { type: Type }>;

/** Orders come from other pages and from macros, so their shape is never taken on trust. */
export function readOrder<T>(schema: v.GenericSchema<unknown, T>, order: unknown): T {
  const result = v.safeParse(schema, order, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? "";
  if (["max_length", "max_value", "min_value"].includes(issue.type)) {
    throw new Refused(text("JINKEI.limits.field", { field, limit: String(issue.requirement) }), false);
  }
  throw new Refused(text("JINKEI.refusal.badOrder", { field, cause: issue.message }), false);
}
