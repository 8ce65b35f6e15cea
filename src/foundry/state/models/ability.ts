import * as v from "valibot";
import {
  arrayField,
  choiceField,
  groupField,
  mergeFields,
  stringField,
  type Fields,
} from "../../../engine/basics/fields";
import { text } from "../../../engine/basics/text";
import { DEFAULT_SETUP } from "../../../engine/boards/common/setup";
import {
  ABILITY_FIELDS,
  BLANK_EFFECT,
  EFFECT_CONDITION_FIELDS,
  EFFECT_FIELDS,
  type Ability,
  type Effect,
} from "../../../engine/core/ability";
import { BLANK_OPTION, OPTION_GROUP } from "../../../engine/core/ability-options";
import { OPTION_RULES } from "../../../engine/rules/options";
import { RULESET_OUTLINES } from "../../../engine/rulesets/outlines";
import { identityOf, isEquipped, itemModel, sortedItems } from "./model";
import { NOTES_FIELDS } from "./notes-fields";

const OUTLINES = [...RULESET_OUTLINES.values()];

/** One type of item serves every rule set, so it can hold any of their effects and traits. */
const EFFECT_RULES = OUTLINES.flatMap(({ effects }) => effects);
const TOP_LEVEL_TRAITS = mergeFields(OUTLINES.map(({ topLevelTraits }) => topLevelTraits));

export const effectName = (type: string) => text(`JINKEI.sheet.effect.${type}`);

const DEFAULT_TYPE = EFFECT_FIELDS.type.initial;
const otherTypes = new Set(EFFECT_RULES.map(({ type }) => type).filter((type) => type !== DEFAULT_TYPE));

const allEffectFields = mergeFields([EFFECT_FIELDS, ...EFFECT_RULES.map(({ fields }) => fields)]);

/** An effect can hold the fields of every type, so that nothing typed is lost while another type is tried. */
export const STORED_EFFECT_FIELDS: Fields = {
  // A new type of effect adds nothing to the effects that are stored already.
  ...Object.fromEntries(Object.entries(allEffectFields).map(([name, field]) => [name, { sparse: true, ...field }])),
  ...EFFECT_FIELDS,
  type: choiceField(EFFECT_FIELDS.type.label, [DEFAULT_TYPE, ...otherTypes], effectName),
};

/** As with effects, an option can hold the fields of every kind. */
const STORED_OPTION_FIELDS: Fields = Object.fromEntries(
  Object.entries(mergeFields(OPTION_RULES.map(({ fields }) => fields))).map(([name, field]) => [
    name,
    { sparse: true, ...field },
  ]),
);

export const ABILITY_ITEM_FIELDS = {
  ruleset: stringField("JINKEI.sheet.ability.ruleset", { initial: DEFAULT_SETUP.ruleset }),
  ...ABILITY_FIELDS,
  effects: arrayField(groupField({ ...EFFECT_FIELDS, ...STORED_EFFECT_FIELDS, ...EFFECT_CONDITION_FIELDS })),
  options: arrayField(groupField({ ...STORED_OPTION_FIELDS, ...OPTION_GROUP.fields })),
  ...NOTES_FIELDS,
};

const TraitsShape = v.fallback(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])), {});

/** Foundry may give a field that was never set as null or undefined, either of which would hide its default. */
function withoutUnset<Row extends object>(blank: Row, row: Row): Row {
  const set = Object.entries(row).filter(([, value]) => value !== null && value !== undefined);
  return { ...blank, ...Object.fromEntries(set) };
}

export class AbilityModel extends itemModel({ ...TOP_LEVEL_TRAITS, ...ABILITY_ITEM_FIELDS }, "ability") {
  /** A copy, as the engine reads it. */
  toAbility(): Ability {
    const { ruleset, notes, notesHtml, traits, effects, ...ability } = this.toObject();
    const ownTraits = RULESET_OUTLINES.get(ruleset)?.topLevelTraits ?? {};
    const topLevel = Object.fromEntries(Object.entries(ability).filter(([name]) => name in ownTraits));
    for (const name of Object.keys(TOP_LEVEL_TRAITS)) Reflect.deleteProperty(ability, name);
    return {
      ...ability,
      effects: effects.map((effect) => withoutUnset<Effect>(BLANK_EFFECT, effect)),
      options: ability.options.map((option) => withoutUnset(BLANK_OPTION, option)),
      traits: { ...v.parse(TraitsShape, traits), ...v.parse(TraitsShape, topLevel) },
      ...identityOf(this.parent),
    };
  }
}

/** A weapon or an ability: an item that the engine can use. */
export interface Usable {
  toAbility(): Ability;
}

export const isUsable = (system: object): system is Usable => "toAbility" in system;

/** What an actor can use: the weapons that it has equipped, and then its abilities. */
export function abilitiesOf(actor: Actor): Ability[] {
  return sortedItems(actor)
    .filter((item) => isEquipped(item) !== false)
    .sort((a, b) => Number(a.type === "ability") - Number(b.type === "ability"))
    .flatMap(({ system }: { system: object }) => (isUsable(system) ? [system.toAbility()] : []));
}
