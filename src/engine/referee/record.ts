import * as v from "valibot";
import { withValue, type Change } from "../basics/change";
import { accepted, text, type Checked } from "../basics/text";
import type { Action } from "../core/battle";
import type { Card } from "../core/card";
import { TraceShape } from "../core/trace";
import type { Ruleset } from "../rules/ruleset";
import { rulesetOf, RULESETS } from "../rulesets/registry";
import { readData, readJson } from "../stored/version";

/** What a Combat stores of its battle. */
export interface BattleRecord {
  version: number;
  ruleset: string;
  state: unknown;
  log: Action[];
  /** The latest commands carried out, so that a repeated one is not. */
  done: string[];
}

/** What has been committed, and not yet written to the other documents. */
export interface Pending {
  version: number;
  changes: Change[];
  /** The actions whose cards are to be posted or brought up to date. One that is not in the log loses its card. */
  cards: string[];
  /** The actions whose cards are to be struck out. */
  undone: string[];
}

/** A list of names is a sentence within a sentence, one for each unit. */
const DEEPEST = 1000;

function isSayable(value: unknown, depth = 0): boolean {
  if (typeof value !== "object") return value !== undefined;
  if (!value || depth > DEEPEST) return false;
  if ("unit" in value) return typeof value.unit === "string";
  if (!("key" in value) || typeof value.key !== "string") return false;
  return Object.values(("values" in value && value.values) || {}).every((each) => isSayable(each, depth + 1));
}

const words = v.custom(isSayable, "Invalid text");
const strings = v.array(v.string());
const unit = v.nullable(v.string());
const thrown = v.looseObject({ key: v.string(), sides: v.number(), faces: v.array(v.number()) });
// JSON leaves out a value that was undefined.
const anything = v.optional(v.unknown());
/** A change is to a field of the state, a unit or the layout, and never to the whole of one. */
const path = v.pipe(
  strings,
  v.check((steps) => steps.length > (steps[0] === "state" ? 1 : 2), "Invalid path"),
);
const change = v.looseObject({ path, before: anything, after: anything });
/** A value may come or go, but a list is always there, and nothing turns into another type. */
function keepsItsType({ before, after }: v.InferOutput<typeof change>): boolean {
  const types = [before, after].map((each) =>
    each === null || each === undefined ? "none" : Array.isArray(each) ? "list" : typeof each,
  );
  return types[0] === types[1] || (types.includes("none") && !types.includes("list"));
}
const changes = v.array(v.pipe(change, v.check(keepsItsType, "Invalid change")));

const line = v.looseObject({
  text: words,
  unit,
  sum: v.nullish(v.looseObject({ terms: v.array(v.looseObject({ label: words, dice: v.nullish(thrown) })) })),
  appliesTo: v.optional(strings),
  verdict: v.nullish(words),
  veiled: v.nullish(words),
  unseen: v.nullish(words),
});

const prompt = v.looseObject({
  id: v.string(),
  deciders: strings,
  question: words,
  unseen: v.nullish(words),
  choices: v.array(v.looseObject({ id: v.string(), label: words, cost: v.nullish(words), effect: v.nullish(words) })),
  formula: v.nullish(words),
});

export const account = v.looseObject({
  id: v.string(),
  title: words,
  unit,
  lines: v.array(line),
  prompts: v.array(prompt),
  overruled: v.array(words),
  cast: v.record(v.string(), v.looseObject({ name: v.string(), hidden: v.boolean() })),
});

const action = v.looseObject({
  ...account.entries,
  command: v.looseObject({
    by: v.looseObject({ user: v.string(), owns: strings, unseen: strings }),
    order: v.looseObject({ type: v.string() }),
  }),
  answers: v.array(v.looseObject({ prompt: v.string(), choice: v.string(), formula: v.optional(v.string()) })),
  dice: v.array(thrown),
  adjustments: v.record(v.string(), v.number()),
  changes,
  places: v.optional(v.record(v.string(), v.nullable(v.string()))),
  pressable: v.optional(v.array(v.object({ id: v.string(), unit: v.string(), ability: v.string() }))),
  traces: v.optional(v.array(TraceShape)),
  edits: v.optional(v.array(v.object({ prompt: v.string(), change }))),
});

const version = v.number();
const recordUnder = ({ id, stateSchema, firstState }: Ruleset) =>
  v.object({
    version,
    ruleset: v.literal(id),
    // The state is checked and kept whole, so that undo finds exactly what was written.
    state: v.pipe(
      v.unknown(),
      v.rawCheck(({ dataset, addIssue }) => {
        const [issue] = v.safeParse(stateSchema, dataset.value, { abortEarly: true }).issues ?? [];
        if (issue) addIssue({ message: issue.message, path: issue.path });
      }),
      // A field that has a default may be missing, and a change can be made only to one that is there.
      v.transform((state) => Object.assign({}, firstState, state)),
    ),
    log: v.array(action),
    done: strings,
  });

/** Only the record's own rule set is asked for, since a page loads each when it is first used. */
const record = v.lazy((input) => {
  const named = v.object({ ruleset: v.picklist(Object.keys(RULESETS)) });
  const rulesets = v.is(named, input) ? [rulesetOf(input)] : Object.values(RULESETS);
  return v.variant("ruleset", rulesets.map(recordUnder));
});

/** Undo puts earlier values back into the state, which must then still be readable. */
function undoesSoundly({ ruleset, state, log }: v.InferOutput<typeof record>): boolean {
  const earlier = log.flatMap((each) => each.changes).filter(({ path }) => path[0] === "state");
  const schema = RULESETS[ruleset]?.stateSchema ?? v.never();
  return earlier.every(({ path, before }) => v.is(schema, withValue(state, path.slice(1), before)));
}

const soundRecord = v.pipe(record, v.forward(v.check(undoesSoundly, "Invalid earlier state"), ["log"]));
const pending = v.object({ version, changes, cards: strings, undone: strings });

export const malformed = (field: string, cause: string) => text("JINKEI.fight.malformed", { field, cause });

// The casts: a schema checks all that the code walks into or calls on. What is only shown or compared may be anything.
export const checkRecord = (data: unknown) =>
  readData(data, { shape: "record", schema: soundRecord, malformed }) as Checked<BattleRecord>;

const history = v.object({ version, ruleset: v.string(), log: v.array(action), done: strings });

/** All but the state, which only the rule set can check. It reads as empty. */
export function checkHistory(data: unknown): Checked<BattleRecord> {
  const schema = v.pipe(
    history,
    v.transform((read) => ({ ...read, state: {} })),
  );
  return readData(data, { shape: "record", schema, malformed }) as Checked<BattleRecord>;
}

export const readPending = (json: string) =>
  readJson(json, { shape: "pending", schema: pending, malformed }) as Checked<Pending>;

export function readCard(json: string): Checked<Card> {
  const schema = v.object({ account });
  const card = readJson(json, { shape: "card", schema, malformed: () => text("JINKEI.card.unreadable") });
  return card.ok ? accepted(card.value.account as unknown as Card) : card;
}
