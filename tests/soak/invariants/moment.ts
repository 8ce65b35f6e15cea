/*
 * The invariants are written from the rule texts over the battle's plain data. They import nothing from the engine,
 * so that a fault in one of its helpers cannot hide itself.
 */

/** The latest action, with the battle on either side of it. */
export function momentOf(now, history) {
  const { before, action } = history.at(-1);
  const { order } = action.command;
  return {
    ...{ now, before, action, order, history },
    units: Object.values(now.units),
    /** The unit that was commanded, before the action and now. */
    ...{ was: before.units[order.unit], is: now.units[order.unit] },
    /** Left out where an option may have changed the reach. */
    target: order.type === "use" && !changesReach(before, order) ? before.units[order.target] : undefined,
    ability: abilityIn(history.at(-1)),
    /** No answer is awaited, so whatever follows an action by itself has happened. */
    settled: !action.prompts.length,
  };
}

export const SIDES = ["party", "enemy"];
export const hpOf = (unit): number => unit.pools[0].value;
export const has = (unit, ...statuses: string[]): boolean => statuses.some((each) => unit.statuses.includes(each));
export const orderIn = ({ action }) => action.command.order;
export const said = (action, key: string) => action.lines.filter(({ text }) => text.key.endsWith(key));
export const coordinatesOf = (place: string): number[] => place.split(":")[1].split(",").map(Number);

/** What an aura gives, or rests on a condition, is among its bearer's statuses for as long as it holds. */
const isOwnAlways = ({ timing, aura, when }, effect): boolean =>
  timing === "always" &&
  (effect.on === "self" || (aura?.reaches ?? "nobody") === "nobody") &&
  ![when, effect.when, effect.while].some((conditions) => conditions?.length);

export const flies = (unit): boolean =>
  has(unit, "flying") ||
  unit.abilities.some((ability) =>
    ability.effects.some((each) => each.type === "setStatus" && each.status === "flying" && isOwnAlways(ability, each)),
  );

/** An order is judged on the units that its sender can see, so a formation may be spoiled by an ally whom they cannot. */
export const sawAll = ({ command: { by } }, units, side: string): boolean =>
  by.gm ||
  units.every(
    ({ id, hidden, side: its }) => its !== side || by.owns.includes(id) || !(hidden || by.unseen.includes(id)),
  );

export function abilityIn(entry) {
  const { type, unit, ability } = orderIn(entry);
  return type === "use" ? entry.before.units[unit].abilities.find(({ id }) => id === ability) : undefined;
}

/** The actions since the latest one that ended a turn. */
export function since(history, ends: (entry) => boolean) {
  return history.slice(history.findLastIndex(ends) + 1);
}

/** The most that a stat can be: the sheet's number and everything that adds to it. */
export function atMost({ units, rules }, unit, stat: string): number {
  const auras = Object.values(units).flatMap(({ id, abilities }) =>
    id === unit.id ? [] : abilities.filter(({ aura }) => aura && aura.reaches !== "nobody"),
  );
  const always = [...unit.abilities, ...auras].flatMap(({ timing, effects }) => (timing === "always" ? effects : []));
  const { statuses } = units[unit.id.split("/")[0]];
  const borne = rules.statuses.flatMap((each) => (statuses.includes(each.id) ? [each, ...each.modifiers] : []));
  const bonuses = [...unit.gear, ...unit.lingering, ...borne, ...always.filter(({ type }) => type === "modifier")];
  const amountOf = ({ amount, formula }) => amount ?? (Number.isNaN(Number(formula)) ? Infinity : Number(formula));
  return bonuses.reduce(
    (sum, each) => sum + (each.stat === stat ? Math.max(0, amountOf(each)) : 0),
    unit.stats[stat] ?? 0,
  );
}

function changesReach({ units }, { unit, options = {} }): boolean {
  return units[unit].abilities.some((holder) =>
    holder.options.some(({ type }, index) => ["range", "area"].includes(type) && options[`${holder.id}:${index}`]),
  );
}

/** It spent a further action, which its unit must have earned before. */
export function isFurther({ before, action }): boolean {
  const earned = (unit) => before.units[unit].lingering.some(({ stat }) => stat.startsWith("furtherAction"));
  return said(action, "options.line.furtherAction").some(({ unit }) => earned(unit));
}
