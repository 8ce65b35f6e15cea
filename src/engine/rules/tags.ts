import { text, type Text } from "../basics/text";
import type { Ability } from "../core/ability";
import { splitTags } from "../core/ability-parts";
import type { Battle } from "../core/battle";
import type { Unit } from "../core/unit";
import { gameOf } from "./game";
import type { Scope } from "./scope";
import { statusesOn, statusName } from "./stats";
import { plainTag, tagNames } from "./tag-names";

export const plainTags = (tags: string): string[] => splitTags(tags).map(plainTag);

export const hasAnyTag = (tags: readonly string[], wanted: string | undefined): boolean =>
  plainTags(wanted ?? "").some((tag) => tags.includes(tag));

/** Each condition asks about the same ability, and so does each fall of the dice. */
let latest: { ability: Ability; only?: string; rules: object; tags: string[] } | undefined;

/**
 * An ability's own tags, its kind of attack, "weapon" for a weapon, its damage's attributes, and its game's. One of
 * several damage effects has `only` its own attribute.
 */
export function tagsOf({ battle }: Pick<Scope, "battle">, ability: Ability, only?: string): readonly string[] {
  if (latest?.ability !== ability || latest.only !== only || latest.rules !== battle.rules) {
    latest = { ability, only, rules: battle.rules, tags: listTags(battle, ability, only) };
  }
  return latest.tags;
}

function listTags(battle: Battle, whole: Ability, only?: string): string[] {
  const effects = whole.effects.filter(({ type, attribute }) => type === "damage" && (only ?? attribute) === attribute);
  const ability = effects.length === whole.effects.length ? whole : { ...whole, effects };
  const attributes = effects.map(({ attribute }) => attribute);
  const given = [
    ability.attack,
    ability.weapon ? "weapon" : "",
    ...attributes,
    ...gameOf(battle).abilities.tags(ability, battle.rules),
  ];
  return [...plainTags(ability.tags), ...given.filter((tag) => tag && tag !== "none").map(plainTag)];
}

/** Why a status keeps a unit from using an ability or a weapon with one of these tags. */
export function tagBarRefusal(battle: Battle, unit: Unit, ability: Ability): Text | null {
  for (const { id, barredTags } of statusesOn(battle, unit)) {
    const tag = splitTags(barredTags).find((each) => tagsOf({ battle }, ability).includes(plainTag(each)));
    if (tag) return text("JINKEI.statuses.barred.tag", { status: statusName(battle.rules, id), tag: tagNames(tag) });
  }
  return null;
}
