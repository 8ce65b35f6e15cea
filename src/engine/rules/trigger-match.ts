import { rememberedFor } from "../basics/remembered";
import type { Ability } from "../core/ability";
import { unitIn, unitsOf, type Battle } from "../core/battle";
import { hasTwoParties, isGeneral, type TriggerPart } from "../core/trigger-part";
import { CONCEALED, type Unit, type UnitId } from "../core/unit";
import { withNeededOptions } from "./apply-options";
import { unmet } from "./conditions";
import { costRefusal } from "./costs";
import { reaches, useWeaponEffect, weaponFor } from "./effects/use-weapon";
import { distanceIn } from "./formula-names";
import { formulaIn, lowest } from "./formulas";
import { gameOf } from "./game";
import type { GameEvent, Use } from "./use";
import { readinessRefusals } from "./validate";

/** How an event sets off one ability. */
export interface Match extends Required<Pick<Use, "triggered" | "cause">> {
  subject: UnitId;
}

function isWhose(owner: Unit, unit: Unit, whose: TriggerPart["whose"]): boolean {
  const isSelf = unit.id === owner.id;
  const isFriend = unit.side === owner.side;
  return { self: isSelf, ally: isFriend && !isSelf, side: isFriend, enemy: !isFriend, anyone: true }[whose];
}

function isWithin(battle: Battle, self: Unit, source: Ability, other: Unit): boolean {
  const { within } = source.trigger;
  if (!within.trim() || other.id === self.id) return true;
  const distance = distanceIn({ battle, self, other });
  return distance !== undefined && distance <= lowest(formulaIn({ battle, self, source }, within), battle.rules);
}

/** To fire, or to be offered, would give away a unit that its owner cannot see. One who attacks it is felt. */
function notices(owner: Unit, unit: Unit, { by, units }: GameEvent): boolean {
  if (unit.id === owner.id || owner.id === by || units.includes(owner.id)) return true;
  return unit.hidden ? owner.hidden : unit.side === owner.side || !unit.statuses.includes(CONCEALED);
}

function targetsOf(battle: Battle, owner: Unit, ability: Ability, subject: UnitId, other?: UnitId): UnitId[] {
  const { aim } = ability.trigger;
  if (aim === "self") return [owner.id];
  if (aim === "subject") return [subject];
  if (aim === "other") return other === undefined || other === subject ? [] : [other];
  const { stillFights } = gameOf(battle).lifecycle;
  const whose = ({ enemies: "enemy", allies: "side", everyone: "anyone" } as const)[aim];
  return unitsOf(battle)
    .filter((unit) => unit.place !== null && stillFights(battle, unit) && (aim === "allies" || unit.id !== owner.id))
    .filter((unit) => isWhose(owner, unit, whose) && isWithin(battle, owner, ability, unit))
    .map(({ id }) => id);
}

/** The event's subjects as one trigger sees them, each with the other party. */
function partiesOf(owner: Unit, { role }: TriggerPart, { type, units, by }: GameEvent): [UnitId, UnitId?][] {
  if (isGeneral(type)) return [[owner.id]];
  if (!hasTwoParties(type) || role === "target") return units.map((unit) => [unit, by]);
  if (by === undefined) return [];
  return units.length ? units.map((unit) => [by, unit]) : [[by]];
}

/** The fallen can answer only their own fall, and a fall is moot once its unit is up again. */
function canAnswer(battle: Battle, owner: Unit, { type, units }: GameEvent): boolean {
  const { isAble, stillFights } = gameOf(battle).lifecycle;
  if (type !== "fall") return isAble(battle, owner);
  const fallen = unitIn(battle, units[0]);
  return !!fallen && !stillFights(battle, fallen) && (fallen.id === owner.id || isAble(battle, owner));
}

/** Nothing is paid for an attack that cannot reach, or for a weapon that is not at hand. */
function canTake(battle: Battle, owner: Unit, ability: Ability, target: UnitId, inUse?: Ability): boolean {
  const strike = ability.effects.find(({ type }) => type === useWeaponEffect.type);
  if (strike) return !!weaponFor(battle, owner, strike, target, inUse);
  return ability.attack === "none" || target === owner.id || reaches(battle, owner, ability, target);
}

const withoutConditions = rememberedFor((ability: Ability): Ability => ({ ...ability, when: [] }));

/** Null unless the event is one that the ability waits for, its conditions hold, and its owner can use it. */
export function matchOf(battle: Battle, owner: Unit, ability: Ability, event: GameEvent): Match | null {
  const { trigger } = ability;
  const matches = partiesOf(owner, trigger, event).flatMap(([id, otherParty]) => {
    const subject = unitIn(battle, id);
    if (!subject || !(isGeneral(event.type) || isWhose(owner, subject, trigger.whose))) return [];
    if (!notices(owner, subject, event) || !isWithin(battle, owner, ability, subject)) return [];
    const targets = targetsOf(battle, owner, ability, id, otherParty);
    // To its conditions the other party is whoever it is aimed at, or else whoever in the event is not its owner.
    const other = [targets.length === 1 ? targets[0] : undefined, id, otherParty].find(
      (each) => each && each !== owner.id,
    );
    const cause = { ability: event.ability, facts: event.facts, other };
    const scope = {
      battle,
      self: owner,
      source: ability,
      ability: event.ability,
      facts: event.facts,
      other: unitIn(battle, other),
    };
    const concerns = hasTwoParties(event.type) && trigger.role === "actor" ? otherParty : id;
    return targets.length && !unmet(scope, ability.when) ? [{ subject: id, targets, concerns, cause }] : [];
  });
  const [first] = matches;
  if (!first || !canAnswer(battle, owner, event)) return null;
  if (readinessRefusals(battle, owner, withoutConditions(ability)).length) return null;
  // A cost that reads the event is known only now.
  const situation = { facts: event.facts, other: unitIn(battle, first.cause.other) };
  if (costRefusal(owner, withNeededOptions(battle, owner, ability), battle.rules, situation)) return null;
  const targets = first.targets.filter((id) => canTake(battle, owner, ability, id, event.ability));
  const concerns = matches.flatMap((each) => each.concerns ?? []);
  return targets.length ? { subject: first.subject, cause: first.cause, triggered: { targets, concerns } } : null;
}
