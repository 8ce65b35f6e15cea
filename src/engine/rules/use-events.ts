import { extended } from "../basics/extended";
import { added, type Term, type Thrown } from "../basics/sum";
import { text } from "../basics/text";
import { dealsDamage, isAttack, type Ability } from "../core/ability";
import type { Act } from "../core/act";
import type { Battle } from "../core/battle";
import type { DamageChange } from "../core/under-way";
import type { UnitId } from "../core/unit";
import { defer, isHeard, raise, raiseDeferred, updateUnderWay } from "./events";
import { gameOf } from "./game";
import type { Facts } from "./scope";
import { worthAgainst, type Impact } from "./shields";
import type { Hit, Occasion, TriggerEvent, Use } from "./use";
import { missedOf } from "./use-scope";

/*
 * The events of one use of an ability, in their order.
 */

/** Whether it goes on, once listeners have had their say: they may negate it, or stop its user. */
export function survivesDeclaration(act: Act, { user, ability }: Use, targets: UnitId[]): boolean {
  if (!isHeard(act, "declared")) return true;
  const isAble = () => gameOf(act.battle).lifecycle.isAble(act.battle, act.unit(user));
  const wasAble = isAble();
  const open = { negated: false };
  raise(act, { type: "declared", units: targets, by: user, ability, facts: { targets: targets.length }, open });
  const isStopped = open.negated || (wasAble && !isAble());
  if (isStopped) act.note(user, text("JINKEI.triggers.line.stopped", { unit: { unit: user } }), "bad");
  return !isStopped;
}

interface Roll {
  unit: UnitId;
  other?: UnitId;
  ability?: Ability;
  /** Offers wait with this until the check's result is known. */
  open?: Occasion["roll"];
}

/** The dice of a check, as listeners leave them. They are the same object if nobody changed them. */
export function raiseRoll(act: Act, { unit, other, ability, open: roll }: Roll, dice: Thrown): Thrown {
  if (!isHeard(act, "rolled")) return dice;
  const open = { dice };
  raise(act, { type: "rolled", units: [unit], by: other, ability, facts: { roll: added(dice.faces) }, open, roll });
  return open.dice.key === dice.key ? dice : open.dice;
}

function changesTo(
  act: Act,
  use: Use,
  units: UnitId[],
  damage: number,
  isBlast: boolean,
  impact?: Impact,
): DamageChange[] {
  const open: TriggerEvent = { changes: [] };
  const facts = { ...use.outcome?.facts[units[0] ?? ""], damage };
  const [unit = "", another] = units;
  const worth = impact && !another && act.mergesMoments ? worthAgainst(act, unit, impact) : undefined;
  raise(act, { type: "damage", units, by: use.user, ability: use.ability, facts, isBlast, open, worth });
  return [...(open.changes ?? []), ...(open.negated ? units.map((unit) => ({ unit, term: null })) : [])];
}

/**
 * What listeners add to the damage that one unit is about to take, before its armour. Null if they negate it.
 * `struck` is everyone whom the same blast hits.
 */
export function incomingDamage(
  act: Act,
  use: Use,
  unit: UnitId,
  damage: number,
  struck = [unit],
  impact?: Impact,
): Term[] | null {
  if (!isHeard(act, "damage")) return [];
  const blast = act.battle.underWay?.blasts[use.key] ?? changesTo(act, use, struck, damage, true, impact);
  const left = blast.filter((each) => each.unit !== unit);
  updateUnderWay(act, ({ blasts }) => ({ blasts: { ...blasts, [use.key]: left } }));
  const shared = blast.filter((each) => each.unit === unit);
  const remaining = Math.max(0, damage + added(shared.map(({ term }) => term?.value ?? 0)));
  const changes = [...shared, ...changesTo(act, use, [unit], remaining, false, impact)];
  if (changes.every(({ term }) => term)) return changes.flatMap(({ term }) => term ?? []);
  act.note(unit, text("JINKEI.line.damageNegated", { unit: { unit } }), "good");
  return null;
}

const AFTER_LANDING = ["damaged", "fall", "entered", "hit", "miss"] as const;

/** What landed sets off damage, falls and moves, and then each hit and miss. `before` is the battle before it landed. */
export function raiseOutcome(act: Act, use: Use, before: Battle, targets: UnitId[], hits: Hit[]): void {
  if (!AFTER_LANDING.some((type) => isHeard(act, type))) return;
  const { user, ability, outcome } = use;
  const { stillFights } = gameOf(before).lifecycle;
  const reached = [...new Set([...hits.map(({ unit }) => unit), ...missedOf(targets, hits)])];
  const facts = new Map<UnitId, Facts>();
  for (const id of reached) {
    facts.set(id, extended(outcome?.facts[id] ?? {}, { damage: act.damageTo(id) - (outcome?.earlierDamage[id] ?? 0) }));
    // A status can fell a unit as well as damage can.
    const fought = stillFights(before, before.units[id] ?? act.unit(id));
    if (fought && !stillFights(act.battle, act.unit(id))) defer(act, { type: "fall", unit: id });
  }
  raiseDeferred(act, before, { by: user, ability, factsOf: (id) => facts.get(id) });

  // What is neither an attack nor rolled against an enemy, such as a cure, hits nobody.
  const isContested = (id: UnitId) =>
    id !== user &&
    (act.unit(id).side === act.unit(user).side ? dealsDamage(ability) : isAttack(ability) || !!ability.check);
  for (const id of reached.filter(isContested)) {
    raise(act, { type: facts.get(id)?.hit ? "hit" : "miss", units: [id], by: user, ability, facts: facts.get(id) });
  }
}
