import { defaultsOf } from "../../../../engine/basics/fields";
import type { Ability } from "../../../../engine/core/ability";
import { BLANK_OPTION, OPTION_FIELDS, type AbilityOption } from "../../../../engine/core/ability-options";
import { OPTION_RULES, optionRuleOf } from "../../../../engine/rules/options";
import { choices } from "../../../forms/choices";
import { controlFor, controlsOf, type Control } from "../../../forms/controls";
import type { Section } from "../../../forms/section";
import { t } from "../../../host/language";
import type { AbilitySheetConfig } from "../../../state/adapter/ability-sheet";
import { conditionList } from "./conditions";
import { poolControls } from "./lists";
import { optionKindName } from "../../wording/option-name";

function optionControls(path: string, option: AbilityOption, config: AbilitySheetConfig): Control[] {
  const fields = optionRuleOf(option)?.fields ?? {};
  const values: Record<string, unknown> = { ...defaultsOf(fields), ...option };
  const isFree = "cost" in fields && !values.cost;
  const own = Object.entries(fields).flatMap(([name, field]) => {
    if (isFree && (name === "pool" || name === "raise")) return [];
    if (field.kind === "listed") return poolControls(`${path}.${name}`, field, values[name], config.pools);
    return controlFor(`${path}.${name}`, field, values[name]);
  });
  const shared = controlsOf(path, OPTION_FIELDS, option);
  const kinds = choices(
    OPTION_RULES.map(({ type }) => type),
    optionKindName,
  );
  return [shared("type", { choices: kinds }), shared("name"), ...own];
}

export function optionSection({ options, timing }: Ability, config: AbilitySheetConfig): Section {
  const rows = options.map((option, index) => ({
    fields: optionControls(`system.options.${index}`, option, config),
    conditions: [conditionList(`system.options.${index}.when`, option.when, config)],
  }));
  return {
    id: "options",
    heading: t("JINKEI.options.heading"),
    list: { path: "system.options", add: t("JINKEI.options.add"), blank: BLANK_OPTION, rows },
    hint: t(timing === "always" ? "JINKEI.options.hint.lent" : "JINKEI.options.hint.own"),
  };
}
