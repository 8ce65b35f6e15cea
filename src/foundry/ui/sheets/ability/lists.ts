import { defaultsOf, stringField, type Field } from "../../../../engine/basics/fields";
import { BLANK_EFFECT, COST_FIELDS, EFFECT_FIELDS, type Ability, type Effect } from "../../../../engine/core/ability";
import { when, type Choice } from "../../../forms/choices";
import { controlFor, controlsOf, type Control } from "../../../forms/controls";
import type { RowList } from "../../../forms/section";
import { t } from "../../../host/language";
import type { AbilitySheetConfig } from "../../../state/adapter/ability-sheet";
import { effectConditions } from "./conditions";
import { listedChoices } from "../../wording/listed-choices";

const COUNTER_NAME = stringField("JINKEI.sheet.ability.counterName", { span: 3 });

/** A counter that the owner lacks, or any counter of an ability with no owner, is typed by name. */
export function poolControls(path: string, field: Field, pool: unknown, pools: Choice[]): Control[] {
  const listed = pools.some(({ id }) => id === pool);
  const choices = [...pools, { id: "", label: t("JINKEI.sheet.ability.otherCounter") }];
  return [
    controlFor(path, field, listed ? pool : "", { choices }),
    ...when(!listed, controlFor(path, COUNTER_NAME, pool)),
  ];
}

export function costList({ costs }: Ability, { pools }: AbilitySheetConfig): RowList {
  const rows = costs.map((cost, index) => {
    const path = `system.costs.${index}`;
    const control = controlsOf(path, COST_FIELDS, cost);
    const pool = poolControls(`${path}.pool`, COST_FIELDS.pool, cost.pool, pools);
    return { fields: [...pool, control("formula"), control("raise")] };
  });
  const pool = pools.find(({ id }) => id !== "hp") ?? pools[0];
  const blank = { ...defaultsOf(COST_FIELDS), pool: pool?.id ?? "", formula: "1" };
  return { path: "system.costs", add: t("JINKEI.sheet.ability.addCost"), blank, rows };
}

/** How long an effect can be said to last. Empty if that is not the effect's to say. */
function durationsFor(effect: Effect, { timing }: Ability, config: AbilitySheetConfig): Choice[] {
  if (timing === "always") return [];
  // A bad status ends as its own rule says, unless its rule set lets the effect choose.
  const givesStatus = !!config.effectRule(effect.type)?.fields.status;
  const isBad = givesStatus && config.badStatuses.some(({ id }) => id === effect.status);
  return isBad ? (config.statusDurations?.[effect.status] ?? []) : config.durations;
}

function effectControls(path: string, effect: Effect, ability: Ability, config: AbilitySheetConfig): Control[] {
  const durations = durationsFor(effect, ability, config);
  const own = Object.entries(config.effectRule(effect.type)?.fields ?? {}).flatMap(([name, field]) => {
    const value: unknown = Reflect.get(effect, name);
    const control = (choices?: Choice[]) => controlFor(`${path}.${name}`, field, value, { choices });
    if (name === "stacks") return when(durations.length > 0, control());
    if (name === "duration") return when(durations.length > 0, control(durations));
    if (name === "rounds" && config.effectRule(effect.type)?.fields.duration)
      return when(durations.length > 0 && effect.duration === "rounds", control());
    if (field.kind !== "listed") return control();
    if (field.list === "pools") return poolControls(`${path}.${name}`, field, value, config.pools);
    if (field.list === "attributes" && !config.attributes.length) return [];
    return control(listedChoices(field, config));
  });
  const shared = controlsOf(path, EFFECT_FIELDS, effect);
  return [shared("type", { choices: config.effects }), shared("on"), ...own];
}

export function effectList(ability: Ability, config: AbilitySheetConfig): RowList {
  const rows = ability.effects.map((effect, index) => ({
    fields: effectControls(`system.effects.${index}`, effect, ability, config),
    conditions: effectConditions(`system.effects.${index}`, effect, config),
  }));
  const blank = {
    ...BLANK_EFFECT,
    type: config.effects[0]?.id,
    formula: "2d6",
    attribute: config.attributes[0]?.id ?? "",
  };
  return { path: "system.effects", add: t("JINKEI.sheet.ability.addEffect"), blank, ordered: true, rows };
}
