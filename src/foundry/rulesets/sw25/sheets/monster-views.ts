import { durationName } from "../../../../engine/rules/lingering";
import { WEAKNESSES } from "../../../../engine/rulesets/sw25/abilities";
import { DEFAULT_RULES } from "../../../../engine/rulesets/sw25/rules";
import { EVERY_PART } from "../../../../engine/rulesets/sw25/stats";
import type { Fighter } from "../../../../engine/rulesets/sw25/unit";
import { controlFor, controlsOf } from "../../../forms/controls";
import { choices, when } from "../../../forms/choices";
import type { Section } from "../../../forms/section";
import { SEPARATOR } from "../../../forms/separator";
import { listed, say, signed, t } from "../../../host/language";
import { AbilityModel } from "../../../state/models/ability";
import { modelOf, sortedItems } from "../../../state/models/model";
import { poolView } from "../../../ui/sheets/counters";
import { MONSTER_FIELDS, MonsterModel, PART_FIELDS, PART_STATS } from "../actors";
import { bearersOf, strikeId, strikesOf, type Part } from "../parts";
import { problemsOf, statName } from "./ability-config";
import { statCell } from "./stat-views";
import { kindName } from "./traits";

export function partRow(part: Part, unit: Fighter, refusal?: string) {
  const named = (field: string) => t("JINKEI.sw25.sheet.fieldOf", { part: part.name, field });
  const [strike] = strikesOf(part);
  const control = controlsOf(part.path, PART_FIELDS, part);
  return {
    ...part,
    lost: part.hp.value <= 0,
    pools: (["hp", "mp"] as const).map((id) => poolView(`${part.path}.${id}`, named(t(`JINKEI.pool.${id}`)), part[id])),
    cells: PART_STATS.map((id) => ({
      ...statCell(unit, id),
      name: `${part.path}.stats.${id}`,
      label: named(statName(id)),
    })),
    strikeLabel: named(t("JINKEI.sw25.sheet.strike")),
    attack: strike && { id: strikeId(part), name: strike.name, refusal },
    problems: strike ? problemsOf(strike, unit) : [],
    effects: (part.id ? part.lingering : []).map(({ source, stat, amount, until, rounds }) => {
      const lasts = say(durationName({ duration: until, rounds }, DEFAULT_RULES));
      return `${say(source)}${stat && `: ${statName(stat)} ${signed(amount)}`} (${lasts})`;
    }),
    fields: [control("part", { placeholder: part.name }), control("range"), control("core")],
  };
}

export function weaknessSection({ weakness }: MonsterModel): Section {
  const control = controlsOf("system.weakness", MONSTER_FIELDS.weakness.fields, weakness);
  const kinds = choices(WEAKNESSES, (id) =>
    id === "accuracy" ? statName(id) : t("JINKEI.sw25.sheet.damageOf", { kind: kindName(id) }),
  );
  const fields = [control("to", { choices: kinds }), ...when(weakness.to !== "", control("amount"))];
  return { id: "weakness", heading: t("JINKEI.sw25.sheet.weakness"), fields };
}

/** An ability's row also names its parts. One that does nothing by itself shows its notes. */
export function abilitySummary(
  system: MonsterModel,
  parts: Part[],
  row: { id: string | null; summary: string },
): string {
  const ids = bearersOf(system, `${row.id}`);
  const names = parts.length > 1 ? parts.filter(({ id }) => ids.includes(id)).map(({ name }) => name) : [];
  const notes = modelOf(system.parent.items.get(`${row.id}`), AbilityModel)?.notes;
  return [listed(names), row.summary || notes].filter(Boolean).join(SEPARATOR);
}

export function bearerSection(system: MonsterModel, parts: Part[]): Section {
  const bearers = [...parts, { id: EVERY_PART, name: t("JINKEI.sw25.sheet.everyPart") }];
  const list = bearers.map(({ id, name }) => ({ id, label: name }));
  const fields = sortedItems(system.parent).map(({ id, name }) => {
    const ids = bearersOf(system, `${id}`);
    // An import can give an ability to some of the parts, such as both wings.
    const names = parts.filter((part) => ids.includes(part.id)).map((part) => part.name);
    const several = when(ids.length > 1, { id: ids.join(), label: listed(names) });
    return controlFor(`system.bearers.${id}`, MONSTER_FIELDS.bearers.element, ids.join(), {
      label: name,
      choices: [...list, ...several],
    });
  });
  return { id: "bearers", heading: t("JINKEI.sw25.sheet.bearers"), fields };
}
