import { defaultsOf, type Fields } from "../../../../engine/basics/fields";
import { nameKey, ownNameOf } from "../../../../engine/core/own-stats";
import { statOf } from "../../../../engine/rules/stats";
import { sumStat } from "../../../../engine/rulesets/sw25/class-terms";
import {
  ADVENTURER,
  adventurerLevel,
  BONUS_NAMES,
  BONUSES,
  CLASS_FIELDS,
  PACKAGE_FIELDS,
  packageStat,
  powerStat,
  SCHOOL_FIELDS,
  type Training,
} from "../../../../engine/rulesets/sw25/classes";
import type { Fighter } from "../../../../engine/rulesets/sw25/unit";
import { controlFor } from "../../../forms/controls";
import type { Section } from "../../../forms/section";
import { t } from "../../../host/language";
import { currentRules } from "../settings";

const LISTS = { classes: CLASS_FIELDS, packages: PACKAGE_FIELDS, powers: SCHOOL_FIELDS };
type ListId = keyof typeof LISTS;

/** What the **Add** button of each list adds. */
export const classLists = (): Section[] =>
  Object.entries(LISTS).map(([id, fields]) => ({
    id,
    heading: "",
    list: { path: `system.${id}`, add: "", blank: defaultsOf(fields), rows: [] },
  }));

const bonusLabel = (id: string) => t(`JINKEI.classes.bonus.${id}`);

function rollButton(stat: string, total: number) {
  return { stat, total, label: t("JINKEI.sheet.roll", { stat: ownNameOf(stat) ?? stat }) };
}

/** What classes.hbs draws. */
export function classesView(training: Training, unit: Fighter) {
  const { classes, bonuses, packages, powers } = training;
  const rules = currentRules();
  const toEveryCheck = statOf(unit, "checks", rules).total;
  const names = [...classes, ...packages, ...powers, ...unit.pools].map(({ name }) => nameKey(name));
  const clashes = (name: string) => name && names.filter((each) => each === nameKey(name)).length > 1;

  const withEachBonus = (name: string, level: number) =>
    BONUSES.map((id) => rollButton(sumStat(name, BONUS_NAMES[id]), level + bonuses[id] + toEveryCheck));
  const alone = (stat: string, more = 0) => [rollButton(stat, statOf(unit, stat, rules).total + more + toEveryCheck)];

  function listOf<Row extends { name: string }>(id: ListId, rows: Row[], rollsOf: (row: Row) => object[]) {
    const fields: Fields = LISTS[id];
    const numbers = Object.entries(fields).filter(([name]) => name !== "name");
    const rowOf = (row: Row, index: number) => ({
      fields: Object.entries(fields).map(([name, field]) => {
        const label = `${row.name} ${t(field.label)}`.trim();
        return controlFor(`system.${id}.${index}.${name}`, field, Reflect.get(row, name), { label });
      }),
      rolls: row.name ? rollsOf(row) : [],
      problem: clashes(row.name) && t("JINKEI.classes.clash", { name: row.name }),
    });
    const columns = numbers.map(([, { label }]) => t(label));
    return { id, heading: t(`JINKEI.classes.${id}`), columns, rows: rows.map(rowOf) };
  }

  const level = adventurerLevel(training);
  const ofClasses = listOf("classes", classes, (row) => withEachBonus(row.name, row.level));
  return {
    bonuses: BONUSES.map((id) => ({ name: `system.bonuses.${id}`, label: bonusLabel(id), value: bonuses[id] })),
    lists: [
      {
        ...ofClasses,
        columns: [...ofClasses.columns, ...BONUSES.map(bonusLabel)],
        adventurer: level > 0 && { level, rolls: withEachBonus(ADVENTURER, level) },
      },
      listOf("packages", packages, ({ name }) => alone(packageStat(name))),
      {
        ...listOf("powers", powers, ({ name, cast }) => alone(powerStat(name), cast)),
        hint: t("JINKEI.classes.powersHint"),
      },
    ],
  };
}
