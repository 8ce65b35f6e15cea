import type { Field } from "../../../engine/basics/fields";
import type { Choice } from "../../forms/choices";
import type { AbilitySheetConfig } from "../../state/adapter/ability-sheet";

/** What a listed field can name. */
export function listedChoices(field: Field, config: AbilitySheetConfig): Choice[] | undefined {
  if (field.kind !== "listed") return undefined;
  return field.list === "stats" ? config.modifiable : config[field.list];
}
