import { less, termIf, type Term } from "../basics/sum";
import { text, who } from "../basics/text";
import type { Ability } from "../core/ability";
import type { Act } from "../core/act";
import type { Battle } from "../core/battle";
import type { Unit, UnitId } from "../core/unit";
import { gameOf, type StatContext } from "./game";
import { passivesOn } from "./passives";
import { scopeOfStat } from "./read-stat";
import { tagNamesIn } from "./tag-names";
import { hasAnyTag, plainTags, tagsOf } from "./tags";
import type { EffectContext } from "./use";

/** Whether a target is immune to an effect, which the card then says. A status is a tag of the effect that gives it. */
export function isImmune(act: Act, { use, effect }: EffectContext, target: UnitId): boolean {
  if (effect.on === "self") return false;
  const { battle } = act;
  const self = act.unit(target);
  const scope = scopeOfStat({ battle, ability: use.ability, other: use.user }, self);
  const immunities = passivesOn(scope, "immunity");
  if (!immunities.length) return false;
  const tags = [...tagsOf(scope, use.ability, effect.type === "damage" ? effect.attribute : undefined)];
  if (effect.type === "setStatus") {
    const rule = battle.rules.statuses.find(({ id }) => id === effect.status);
    tags.push(...plainTags(effect.status), ...plainTags(rule?.name ?? ""));
  }
  const immunity = immunities.find(({ tag }) => hasAnyTag(tags, tag));
  if (!immunity) return false;
  const values = { unit: who(self), effect: text(`JINKEI.sheet.effect.${effect.type}`) };
  act.write({
    text: text("JINKEI.conditions.immune", { ...values, tag: tagNamesIn(scope.battle, immunity.tag ?? "") }),
    unit: target,
    tone: "good",
    veiled: text("JINKEI.conditions.immuneVeiled", values),
  });
  return true;
}

/** What a unit's wards take off damage of this attribute from the ability in use, as negative terms. */
export function wardTerms(context: StatContext, unit: Unit, attribute?: string): Term[] {
  const wards = passivesOn(scopeOfStat(context, unit), "tagWard");
  if (!wards.length || !context.ability) return [];
  const tags = tagsOf(context, context.ability, attribute);
  return less(wards.flatMap(({ source, tag, amount }) => (hasAnyTag(tags, tag) ? termIf(source, amount) : [])));
}

/** An ability with the tags that its user's effects grant it. One that is an attribute becomes its damage's. */
export function withGrantedTags(battle: Battle, self: Unit, ability: Ability): Ability {
  // Tags are granted only to what has some, and looking for a grant reads every unit's auras.
  if (!ability.weapon && ability.attack === "none" && !tagsOf({ battle }, ability).length) return ability;
  const grants = passivesOn({ battle, self, ability }, "grantTag");
  if (!grants.length) return ability;
  const own = tagsOf({ battle }, ability);
  const granted = grants.flatMap(({ to, tag = "" }) => (hasAnyTag(own, to || "weapon") ? plainTags(tag) : []));
  if (granted.every((tag) => plainTags(ability.tags).includes(tag))) return ability;
  const attributes = gameOf(battle).abilities.attributes(battle.rules);
  const attribute = granted.findLast((tag) => attributes.includes(tag));
  return {
    ...ability,
    tags: [ability.tags, ...granted].join(),
    effects: ability.effects.map((each) => (attribute && each.type === "damage" ? { ...each, attribute } : each)),
  };
}
