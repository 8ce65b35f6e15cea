import { STANDINGS, type Standing } from "../../../engine/battle/unit";
import { SIZES, STATS, TOPICS } from "../../../engine/rulesets/dq/fighter";
import { dressActor } from "../defaults";
import { byAttribute, each, oneOf, pool, whole } from "../fields";
import { unitSchema } from "../unit";

const { fields } = foundry.data;

const fighterSchema = (hp: number, mp: number, standing: Record<(typeof TOPICS)[number], Standing>) => ({
  ...unitSchema(),
  hp: pool(hp),
  mp: pool(mp),
  size: oneOf(SIZES, "1"),
  stats: new fields.SchemaField(each(STATS, (stat) => whole(stat === "natural" ? 1 : 0))),
  resistance: byAttribute(),
  standing: new fields.SchemaField(each(TOPICS, (topic) => oneOf(STANDINGS, standing[topic]))),
});

const characterSchema = () => fighterSchema(24, 8, { guard: "ask", cover: "ask", ability: "ask" });
const monsterSchema = () => fighterSchema(12, 0, { guard: "always", cover: "never", ability: "always" });

const { TypeDataModel } = foundry.abstract;

export class CharacterModel extends TypeDataModel<ReturnType<typeof characterSchema>, Actor.Implementation> {
  static override defineSchema() {
    return characterSchema();
  }

  protected override async _preCreate(data: object): Promise<void> {
    dressActor(this.parent, data, "character");
  }
}

export class MonsterModel extends TypeDataModel<ReturnType<typeof monsterSchema>, Actor.Implementation> {
  static override defineSchema() {
    return monsterSchema();
  }

  protected override async _preCreate(data: object): Promise<void> {
    dressActor(this.parent, data, "npc");
  }
}

export const isFighter = (system: object): system is CharacterModel | MonsterModel =>
  system instanceof CharacterModel || system instanceof MonsterModel;
