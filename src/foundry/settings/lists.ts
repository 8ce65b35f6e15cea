import * as v from "valibot";
import { BARS, DEAD, DOWN, FLYING, STATUS_ENDS } from "../../engine/battle/unit";
import { DEFAULT_RULES, type Rules } from "../../engine/rulesets/dxsrs/rules";
import { accepted, refused, text, type Checked } from "../../engine/text";

export const LISTS = ["attributes", "statuses"] as const;
export type ListName = (typeof LISTS)[number];

const VERSION = 1;

// An id becomes a key in an actor's data, where a dot would nest it.
const Id = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]+$/));

const Attribute = v.object({ id: Id, name: v.string(), ignoresArmour: v.boolean() });

const Status = v.object({
  id: v.pipe(Id, v.notValues([DOWN, DEAD, FLYING])),
  name: v.string(),
  img: v.string(),
  stat: v.string(),
  amount: v.pipe(v.number(), v.integer()),
  damage: v.string(),
  bars: v.array(v.picklist(BARS)),
  ends: v.picklist(STATUS_ENDS),
});

const stored = <Row extends { id: string }>(row: v.GenericSchema<unknown, Row>) =>
  v.pipe(
    v.string(),
    v.parseJson(),
    v.object({
      version: v.literal(VERSION),
      list: v.pipe(
        v.array(row),
        v.check((rows) => new Set(rows.map(({ id }) => id)).size === rows.length, "Duplicate id"),
      ),
    }),
  );

const SCHEMAS: { [Name in ListName]: v.GenericSchema<string, { list: Rules[Name] }> } = {
  attributes: stored(Attribute),
  statuses: stored(Status),
};

/** An empty setting means the shipped list. */
export function readList<Name extends ListName>(name: Name, json: unknown): Checked<Rules[Name]> {
  if (json === "") return accepted(DEFAULT_RULES[name]);
  const result = v.safeParse(SCHEMAS[name], json);
  if (result.success) return accepted(result.output.list);
  const [issue] = result.issues;
  const cause = [v.getDotPath(issue), issue.message].filter(Boolean).join(": ");
  return refused(text("JINKEI.settings.malformed", { list: text(`JINKEI.settings.${name}.name`), cause }));
}

export const writeList = (list: object[]): string => JSON.stringify({ version: VERSION, list });
