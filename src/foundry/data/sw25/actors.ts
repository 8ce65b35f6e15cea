import { LORE_STATS, STATS } from "../../../engine/rulesets/sw25/fighter";
import { count, each, flag, pool, whole, words } from "../fields";
import { actorModel } from "../model";
import { unitSchema } from "../unit";

const { fields } = foundry.data;

/** The numbers that each part of a monster has for itself. */
export const PART_STATS = ["accuracy", "evasion", "protection"] as const;

const STARTING: Record<string, number> = { movement: 15, reputation: 8, weakPoint: 12 };
const starting = (stat: string) => whole(STARTING[stat]);

const characterSchema = () => ({
  ...unitSchema(),
  hp: pool(20),
  mp: pool(10),
  stats: new fields.SchemaField(each(STATS, starting)),
  carrier: flag(),
});

const partSchema = () => ({
  part: words(),
  core: flag(),
  hp: pool(20),
  mp: pool(10),
  /** 打撃点, or empty for a part with no attack. */
  strike: words("2d6"),
  /** Metres; 0 for melee. */
  range: count(),
  lingering: unitSchema().lingering,
});

// The first part is the actor's own HP and numbers, so that token bars and breaks treat it as they do anyone.
const monsterSchema = () => ({
  ...unitSchema(),
  ...partSchema(),
  stats: new fields.SchemaField({ ...each([...STATS, ...LORE_STATS], starting), initiative: whole(10) }),
  carrier: flag(),
  weakness: new fields.SchemaField({ to: words(), amount: whole(2) }),
  /** The further parts, each with its hex as an offset from the first's. */
  parts: new fields.TypedObjectField(
    new fields.SchemaField({
      ...partSchema(),
      stats: new fields.SchemaField(each(PART_STATS, starting)),
      q: whole(),
      r: whole(),
    }),
  ),
  /** For an ability's id, the part that has it. */
  bearers: new fields.TypedObjectField(words()),
});

export class SwCharacterModel extends actorModel(characterSchema, "character") {}

export class MonsterModel extends actorModel(monsterSchema, "npc") {}
