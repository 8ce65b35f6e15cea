import { sumOf } from "../basics/sum";
import { text, type Text } from "../basics/text";
import type { Ability, Period } from "../core/ability";
import type { Act } from "../core/act";
import type { CommonRules } from "../core/battle";
import { poolOf, type Pool, type Unit, type UnitId } from "../core/unit";
import { billOf, totalOf, type Bill } from "./bill";
import { atExtreme, rolled, type Formula } from "./formulas";
import type { Scope } from "./scope";
import { poolName } from "./stats";

export const isUsedUp = ({ per, used, uses }: Ability, count = 1): boolean =>
  per !== "unlimited" && used + count > uses;

export function usedUpRefusal(ability: Ability, rules: CommonRules, count = 1): Text | null {
  if (ability.per === "unlimited" || !isUsedUp(ability, count)) return null;
  const per = rules.roundIsTurn && ability.per === "round" ? "turn" : ability.per;
  return text(`JINKEI.usedUp.${per}`, { ability: ability.name });
}

const inSituation = (formula: Formula, { facts, other }: Partial<Scope>): Formula =>
  facts || other ? { ...formula, scope: { ...formula.scope, facts, other } } : formula;

/** What an ability costs with every die at its lowest. */
export const lowestBill = (unit: Unit, ability: Ability, rules: CommonRules, situation: Partial<Scope> = {}): Bill =>
  billOf(unit, ability, (_key, formula) => atExtreme(inSituation(formula, situation), rules, "lowest"));

/** Why a unit cannot afford an ability. A rolled cost needs only its lowest roll. */
export function costRefusal(unit: Unit, ability: Ability, rules: CommonRules, situation?: Partial<Scope>): Text | null {
  if (!ability.costs.length && !ability.applied?.costChanges.length) return usedUpRefusal(ability, rules);
  const { charges, uses } = lowestBill(unit, ability, rules, situation);
  const ownRefusal = usedUpRefusal(ability, rules);
  if (ownRefusal) return ownRefusal;
  for (const { holder, count } of uses) {
    const usedUp = usedUpRefusal(holder, rules, count);
    if (usedUp) return usedUp;
  }
  const owed = new Map<string, number>();
  for (const charge of charges) {
    const { pool, raise } = charge;
    if (raise) {
      if (pool.max && pool.value >= pool.max) return text("JINKEI.cost.full", { pool: poolName(pool), max: pool.max });
      continue;
    }
    const cost = (owed.get(pool.id) ?? 0) + totalOf(charge);
    owed.set(pool.id, cost);
    if (cost > pool.value) return text("JINKEI.cost.short", { pool: poolName(pool), cost, left: pool.value });
    if (pool.id === "hp" && cost === pool.value) return text("JINKEI.cost.lastHp", { pool: poolName(pool) });
  }
  return null;
}

export function spendUses(act: Act, id: UnitId, ability: Ability, count = 1): void {
  if (ability.per !== "unlimited") act.set(["units", id, "abilities", ability.id, "used"], ability.used + count);
}

/** Gives how much was paid. `situation` is what the formulas of a trigger's cost can read of its event. */
export function pay(act: Act, key: string, id: UnitId, ability: Ability, situation: Partial<Scope> = {}): number {
  let paid = 0;
  spendUses(act, id, ability);
  const { charges, uses } = billOf(act.unit(id), ability, (part, formula) =>
    rolled(act, `${key}:${part}`, inSituation(formula, situation)),
  );
  for (const { pool: charged, raise, terms } of charges) {
    // An earlier charge may have been on the same pool.
    const pool = poolOf(act.unit(id), charged.id) ?? charged;
    const sum = sumOf(terms);
    // Nobody falls from paying.
    const left = Math.max(pool.value - sum.total, Math.min(pool.value, pool.id === "hp" ? 1 : 0));
    const after = setPool(act, id, pool, raise ? pool.value + sum.total : left);
    paid += Math.abs(after - pool.value);
    const values = { unit: { unit: id }, pool: poolName(pool), before: pool.value, after };
    act.write({ text: text("JINKEI.line.cost", values), unit: id, sum, veiled: null });
  }
  for (const { holder, count, pays } of uses) {
    const before = holder.uses - holder.used;
    // A lender's last use may have gone on the further action that this is.
    if (before > 0) spendUses(act, id, holder, count);
    const values = { unit: { unit: id }, pool: holder.name, before, after: before - count };
    if (pays) act.write({ text: text("JINKEI.line.cost", values), unit: id, veiled: null });
  }
  return paid;
}

/** Keeps a pool between its floor and its limit, without cutting one that was set higher by hand. */
export function setPool(act: Act, id: UnitId, pool: Pool, wanted: number, floor = 0): number {
  const value = Math.max(floor, pool.max ? Math.min(wanted, Math.max(pool.max, pool.value)) : wanted);
  act.set(["units", id, "pools", pool.id, "value"], value);
  return value;
}

export function renewUses(act: Act, periods: Period[]): void {
  for (const unit of act.units) {
    for (const ability of unit.abilities) {
      if (ability.used && periods.includes(ability.per))
        act.set(["units", unit.id, "abilities", ability.id, "used"], 0);
    }
  }
}
