import { text, who } from "../basics/text";
import { BLANK_ABILITY } from "../core/ability";
import { unitsOf, type Battle, type Viewer } from "../core/battle";
import { observes } from "../core/redact";
import type { Lingering, Unit } from "../core/unit";
import { alwaysOn, alwaysOnWithConditions, NOTHING, type AlwaysOn, type Wanted } from "./always-on";
import { auraEffects, aurasReaching, type AuraEffect } from "./auras";
import { holds, ruledOut, unmet } from "./conditions";
import { writtenOn, type Scope } from "./scope";
import { fixedValue } from "./stats";

/** An effect that a unit is under, whether it is always on, was left behind, or comes from an aura. */
export type Passive = Omit<Lingering, "until">;

function passiveOf(scope: Scope, { source, effect }: AlwaysOn): Passive {
  const { type, stat, status, formula } = effect;
  const own = (name: string) => String(Reflect.get(effect, name) ?? "");
  return { source, type, stat, status, amount: fixedValue(scope, formula), tag: own("tag"), to: own("grantedTo") };
}

const conditionsOf = ({ ability, effect }: AlwaysOn) => [...(ability.when ?? []), ...(effect.when ?? [])];

/** Those of a unit's own always-on effects with conditions whose conditions hold. */
export function conditionalAlwaysOn(scope: Scope, type: string, stat?: string): readonly AlwaysOn[] {
  const effects = alwaysOnWithConditions(scope.self, { type, stat });
  if (!effects.length) return effects;
  return effects.filter(({ ability, effect }) => {
    const own = writtenOn(scope, ability);
    return !(unmet(own, ability.when) || unmet(own, effect.when) || unmet(own, effect.while));
  });
}

/** `decide` is given each aura's scope, in which its owner is `self` and whoever stands in it is `other`. */
function fromAuras(
  scope: Scope,
  effects: readonly AuraEffect[],
  decide: (owners: Scope, each: AlwaysOn) => Partial<Passive> | null,
): Passive[] {
  const { battle, self, ability } = scope;
  const strongest = new Map<string, Passive>();
  for (const each of effects) {
    const owner = battle.units[each.owner];
    if (!owner) continue;
    const owners = { battle, self: owner, source: each.ability, ability, other: self };
    const extra = decide(owners, each);
    if (!extra) continue;
    const source = text("JINKEI.conditions.aura.of", { ability: each.source, unit: who(owner) });
    const passive = { ...passiveOf(owners, each), ...extra, source };
    // Auras of one name do not stack.
    const name = JSON.stringify([each.source, each.ability.effects.indexOf(each.effect)]);
    const rival = strongest.get(name);
    if (!rival || Math.abs(passive.amount) > Math.abs(rival.amount)) strongest.set(name, passive);
  }
  return [...strongest.values()];
}

const lingeringHolds = (scope: Scope, { while: conditions, level = 1 }: Lingering): boolean =>
  !conditions || !unmet({ ...scope, source: { ...BLANK_ABILITY, level } }, conditions);

/** The always-on effects of one type that rest on the situation: those with conditions, and those of auras. */
export function situationalPassives(scope: Scope, type: string, stat?: string): readonly Passive[] {
  const held = conditionalAlwaysOn(scope, type, stat);
  const reaching = aurasReaching(scope.battle, scope.self, { type, stat });
  // Most units have no such effect of this type, and are asked about it for every stat and every plan.
  if (!held.length && !reaching.length) return NOTHING;
  const auras = fromAuras(scope, reaching, (owners, each) =>
    unmet(owners, conditionsOf(each)) || unmet(writtenOn(scope, each.ability), each.effect.while) ? null : {},
  );
  const own = held.map((each) => passiveOf(writtenOn(scope, each.ability), each));
  return [...own, ...auras];
}

/** The modifiers of a stat that `statOf` leaves out. */
export function situationalModifiers(scope: Scope, stat: string): readonly Passive[] {
  const passives = situationalPassives(scope, "modifier", stat);
  const { lingering } = scope.self;
  if (!lingering.length) return passives;
  return [...lingering.filter((each) => each.while && each.stat === stat && lingeringHolds(scope, each)), ...passives];
}

/** Every effect of one type, other than a modifier or a status, that tells on `scope.self` here. */
export function passivesOn(scope: Scope, type: string): Passive[] {
  const passives: Passive[] = [];
  for (const each of alwaysOn(scope.self, type)) passives.push(passiveOf(writtenOn(scope, each.ability), each));
  for (const each of scope.self.lingering) if (each.type === type && lingeringHolds(scope, each)) passives.push(each);
  for (const each of situationalPassives(scope, type)) passives.push(each);
  return passives;
}

/**
 * A view has lost the abilities of those whom its user sees but may not observe. Their auras are felt all the same, so
 * it is given what they do to the units that the user does observe. The auras of the unseen stay out of it.
 */
export function withAurasFelt<B extends Battle>(view: B, whole: Battle, viewer: Viewer): B {
  const kinds = new Map<string, Wanted>();
  for (const { effect } of auraEffects(whole)) {
    const { type } = effect;
    const stat = type === "modifier" ? effect.stat : undefined;
    if (type !== "setStatus") kinds.set(`${type} ${stat}`, { type, stat });
  }
  if (!kinds.size) return view;
  const decide = (owners: Scope, each: AlwaysOn) => {
    const { id } = owners.self;
    const conditions = conditionsOf(each);
    if (!view.units[id] || observes(viewer, id) || ruledOut(owners, conditions)) return null;
    // What is still open is about the ability in use, which reads the same from either side.
    const open = conditions.filter((condition) => !holds(owners, condition));
    return { while: [...open, ...(each.effect.while ?? [])], level: each.ability.level };
  };
  const feeling = (unit: Unit): Unit => {
    const self = observes(viewer, unit.id) && whole.units[unit.id];
    if (!self) return unit;
    const felt = [...kinds.values()].flatMap((kind) =>
      fromAuras({ battle: whole, self }, aurasReaching(whole, self, kind), decide),
    );
    const lingering = felt.map((each): Lingering => ({
      ...each,
      stat: each.type === "modifier" ? each.stat : "",
      status: "",
      until: "scene",
    }));
    return felt.length ? { ...unit, lingering: [...unit.lingering, ...lingering] } : unit;
  };
  return { ...view, units: Object.fromEntries(unitsOf(view).map((unit) => [unit.id, feeling(unit)])) };
}
