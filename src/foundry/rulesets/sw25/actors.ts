import {
  countField,
  fieldsFor,
  flagField,
  groupField,
  intField,
  recordField,
  stringField,
} from "../../../engine/basics/fields";
import { MAX_SHARDS } from "../../../engine/rulesets/sw25/loot/shards";
import { TRAINING_FIELDS } from "../../../engine/rulesets/sw25/classes";
import { LORE_STATS, STATS } from "../../../engine/rulesets/sw25/stats";
import { actorModel } from "../../state/models/model";
import { poolField, UNIT_FIELDS } from "../../state/models/unit";

/** The numbers that each part of a monster has for itself. */
export const PART_STATS = ["accuracy", "evasion", "protection"] as const;

const STARTING: Record<string, number> = { movement: 15, reputation: 8, weakPoint: 12 };
const statField = (stat: string) => intField(`JINKEI.sw25.stat.${stat}`, { initial: STARTING[stat] });

export const CHARACTER_FIELDS = {
  ...UNIT_FIELDS,
  hp: poolField(20),
  mp: poolField(10),
  stats: groupField(fieldsFor(STATS, statField)),
  ...TRAINING_FIELDS,
  carrier: flagField("JINKEI.sw25.sheet.carrier", { span: 12 }),
  rollsOwnDefence: flagField("JINKEI.triggers.ownRoll.setting", { span: 12 }),
};

export const PART_FIELDS = {
  part: stringField("JINKEI.sheet.name", { span: 5 }),
  core: flagField("JINKEI.sw25.sheet.core", { span: 3 }),
  hp: poolField(20),
  mp: poolField(10),
  /** 打撃点, or empty for a part with no attack. */
  strike: stringField("", { initial: "2d6" }),
  /** Metres; 0 for melee. */
  range: countField("JINKEI.sw25.sheet.range", { span: 4 }),
  lingering: UNIT_FIELDS.lingering,
};

// The first part is the actor's own HP and numbers, so that token bars and breaks treat it as they do anyone.
export const MONSTER_FIELDS = {
  ...UNIT_FIELDS,
  ...PART_FIELDS,
  stats: groupField({
    ...fieldsFor([...STATS, ...LORE_STATS], statField),
    initiative: intField("JINKEI.sw25.stat.initiative", { initial: 10 }),
  }),
  carrier: CHARACTER_FIELDS.carrier,
  weakness: groupField({
    to: stringField("JINKEI.sw25.sheet.weakTo", { span: 6, none: "JINKEI.sheet.none" }),
    amount: intField("JINKEI.sheet.ability.amount", { initial: 2 }),
  }),
  /** The further parts, each with its hex as an offset from the first's. */
  parts: recordField(
    groupField({
      ...PART_FIELDS,
      stats: groupField(fieldsFor(PART_STATS, statField)),
      q: intField(""),
      r: intField(""),
    }),
  ),
  /** For an ability's id, the ids of the parts that have it, with commas between. */
  bearers: recordField(stringField("")),
  /** 戦利品, one row to a line, as it was typed. */
  loot: stringField(""),
  shards: groupField({
    count: intField("JINKEI.loot.count", { min: 0, max: MAX_SHARDS, span: 3 }),
    included: flagField("JINKEI.loot.included", { span: 9 }),
  }),
};

export class SwCharacterModel extends actorModel(CHARACTER_FIELDS, "character") {}

export class MonsterModel extends actorModel(MONSTER_FIELDS, "npc") {}
