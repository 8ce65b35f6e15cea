import {
  arrayField,
  countField,
  fieldsFor,
  groupField,
  intField,
  stringField,
  type ValuesOf,
} from "../../basics/fields";
import { ownStat } from "../../core/own-stats";
import type { Unit } from "../../core/unit";

/** 能力値ボーナス, each with its name in palettes and formulas. `@dexB` and its like work too. */
export const BONUS_NAMES = { dex: "器用B", agi: "敏捷B", str: "筋力B", vit: "生命B", int: "知力B", mnd: "精神B" };
export const BONUSES = ["dex", "agi", "str", "vit", "int", "mnd"] as const;
export const ADVENTURER = "冒険者";
export const ADVENTURER_NAMES = [ADVENTURER, "冒険者レベル", "adventurer"];

/** A gun's damage rests on this 魔力. */
export const GUN_SCHOOL = "魔動機術";

const name = (placeholder: string) => stringField("JINKEI.sheet.name", { placeholder });

/** 技能, such as ソーサラー, and its level. */
export const CLASS_FIELDS = { name: name("スカウト"), level: countField("JINKEI.classes.level", { initial: 1 }) };
/** 判定パッケージ, or any other check that has a number of its own. */
export const PACKAGE_FIELDS = { name: name("スカウト観察"), value: intField("JINKEI.classes.value") };
/** One school's 魔力, and what is added only to its casting checks and only to its spells' damage. */
export const SCHOOL_FIELDS = {
  name: name("真語魔法"),
  value: intField("JINKEI.sw25.stat.magic"),
  cast: intField("JINKEI.classes.cast"),
  damage: intField("JINKEI.classes.damage"),
};

/** What a character has from its classes. */
export const TRAINING_FIELDS = {
  classes: arrayField(groupField(CLASS_FIELDS)),
  bonuses: groupField(fieldsFor(BONUSES, (id) => intField(`JINKEI.classes.bonus.${id}`))),
  packages: arrayField(groupField(PACKAGE_FIELDS)),
  powers: arrayField(groupField(SCHOOL_FIELDS)),
};
export type Training = ValuesOf<typeof TRAINING_FIELDS>;

export const packageStat = (name: string): string => ownStat("package", name);
export const powerStat = (name: string): string => ownStat("magic", name);
export const castName = (school: string): string => `${school}行使修正`;
export const spellDamageName = (school: string): string => `${school}D修正`;

const named = <Row extends { name: string }>(rows: Row[]): Row[] => rows.filter((row) => row.name);

export const adventurerLevel = ({ classes }: Pick<Training, "classes">): number =>
  Math.max(0, ...named(classes).map(({ level }) => level));

/** Each number as a stat. What the sheet leaves wholly blank has no name, so that a formula does not quietly read 0. */
export function trainingStats(training: Training): Unit["stats"] {
  const { classes, bonuses, packages, powers } = training;
  const stats: Unit["stats"] = {};
  const add = (stat: string, value: number) => (stats[stat] ??= value);
  for (const row of named(classes)) add(ownStat("class", row.name), row.level);
  for (const each of named(classes).length ? ADVENTURER_NAMES : []) {
    add(ownStat("class", each), adventurerLevel(training));
  }
  for (const id of Object.values(bonuses).some(Boolean) ? BONUSES : []) {
    add(ownStat("bonus", BONUS_NAMES[id]), bonuses[id]);
    add(ownStat("bonus", `${id}B`), bonuses[id]);
  }
  for (const row of named(packages)) add(packageStat(row.name), row.value);
  for (const row of named(powers)) {
    add(powerStat(row.name), row.value);
    add(ownStat("bonus", castName(row.name)), row.cast);
    add(ownStat("bonus", spellDamageName(row.name)), row.damage);
  }
  return stats;
}
