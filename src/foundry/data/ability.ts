import {
  AREAS,
  BLANK_ABILITY as BLANK,
  BLANK_EFFECT,
  DURATIONS,
  EFFECT_FIELDS,
  PERIODS,
  RANGES,
  type Ability,
  type EffectType,
} from "../../engine/battle/ability";
import { MOVE_FORMS, PASSAGES } from "../../engine/boards/board";
import { dressItem } from "./defaults";
import { count, flag, oneOf, words } from "./fields";

const { fields } = foundry.data;

// Object.keys forgets which keys it was given.
export const EFFECT_TYPES = Object.keys(EFFECT_FIELDS) as EffectType[];
export const RECIPIENTS = ["target", "self"] as const;

// Timings, attacks and stats are free text here, because each rule set has its own.
const schema = () => ({
  ruleset: words("dxsrs"),
  timing: words(BLANK.timing),
  costs: new fields.ArrayField(new fields.SchemaField({ pool: words("mp"), formula: words(), raise: flag() })),
  uses: count(BLANK.uses),
  used: count(),
  per: oneOf(PERIODS, BLANK.per),
  attack: words(BLANK.attack),
  range: oneOf(RANGES, BLANK.range),
  min: count(),
  max: count(),
  area: oneOf(AREAS, BLANK.area),
  selective: flag(),
  count: count(),
  passage: oneOf(PASSAGES, BLANK.passage),
  renegade: flag(),
  check: words(),
  against: words(),
  bonus: words(),
  allowsReaction: flag(BLANK.allowsReaction),
  allowsCover: flag(BLANK.allowsCover),
  effects: new fields.ArrayField(
    new fields.SchemaField({
      type: oneOf(EFFECT_TYPES, BLANK_EFFECT.type),
      on: oneOf(RECIPIENTS, BLANK_EFFECT.on),
      formula: words(),
      attribute: words(),
      pool: words(BLANK_EFFECT.pool),
      status: words(),
      stat: words(),
      duration: oneOf(DURATIONS, BLANK_EFFECT.duration),
      form: oneOf(MOVE_FORMS, BLANK_EFFECT.form),
    }),
  ),
  notes: words(),
});

export class AbilityModel extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema() {
    return schema();
  }

  protected override async _preCreate(data: object): Promise<void> {
    dressItem(this.parent, data, "ability");
  }

  /** A copy, as the engine reads it. */
  toAbility(): Ability {
    const { ruleset, notes, ...ability } = this.toObject();
    return { ...ability, id: this.parent.id ?? "", name: this.parent.name, img: this.parent.img ?? "" };
  }
}
