import * as v from "valibot";
import { fieldSchemas } from "../../../engine/basics/field-schemas";
import { text, type Text } from "../../../engine/basics/text";
import { REST_FIELDS, SHIPPED_RESTS, type RestRule } from "../../../engine/rules/rest-rules";
import { RowId, RuleSettings } from "./declare";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const row = v.object({ id: RowId, ...fieldSchemas(REST_FIELDS), hp: count, mp: count, rounds: count });

/** One list of rests serves every rule set. */
export const restSettings = new RuleSettings("rests", { list: SHIPPED_RESTS }, { list: { icon: "fa-bed", row } });

export const restName = ({ id, name }: RestRule): string | Text => name || text(`JINKEI.rests.name.${id}`);
