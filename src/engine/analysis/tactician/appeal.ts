import type { Action, Battle } from "../../core/battle";
import type { Figure, Situation } from "./situation";

/** What is left of a target's appeal for each friend who has just attacked it. */
const SHARED_TARGET = 0.4;
/** Whom to attack matters less to an enemy that spreads its attacks than how well it can. */
const TASTE = 0.5;

/** The actions since the latest turn or phase began. */
export function thisTurn({ log }: Battle): Action[] {
  return log.slice(log.findLastIndex(({ command }) => command.order.type === "next") + 1);
}

/** How many of the side's other units aimed their latest use at it, and how often the unit itself has in this turn. */
export function attacksOn({ battle, friends, self }: Situation, target: Figure): number {
  const latestOf = ({ unit }: Figure) =>
    battle.log.findLast(({ command: { order } }) => order.type === "use" && order.unit === unit.id)?.command.order;
  const others = friends.filter(
    (each) => each !== self && each.isStanding && latestOf(each)?.target === target.unit.id,
  );
  const own = thisTurn(battle).filter(
    ({ command: { order } }) => order.unit === self.unit.id && order.target === target.unit.id,
  );
  return others.length + own.length;
}

/** A friend other than the unit itself whom this enemy is upon. */
export function victimOf({ friends, self, terrain, hints, battle }: Situation, foe: Figure): Figure | undefined {
  const near = hints.stride(battle, foe.unit) / 3;
  return friends.find(
    (each) => each !== self && each.isStanding && terrain.distance(foe.at, each.at) <= Math.max(1, near),
  );
}

function tasteFor(situation: Situation, target: Figure): number {
  const asAnyone = 1 / target.strength.power;
  if (situation.style.bullies) return asAnyone;
  return asAnyone ** TASTE * SHARED_TARGET ** attacksOn(situation, target) * (1 + target.hp / target.maxHp);
}

const mostTastes = new WeakMap<Situation, number>();

/** By how much a unit's temperament multiplies the worth of attacking an enemy. Its favourite keeps its full worth. */
export function appealOf(situation: Situation, target: Figure): number {
  const { style } = situation;
  const guarding = style.guards && victimOf(situation, target) ? 1 + style.guards : 1;
  if (!style.bullies && !style.spreads) return guarding;
  const most = mostTastes.get(situation) ?? Math.max(...situation.foes.map((foe) => tasteFor(situation, foe)));
  mostTastes.set(situation, most);
  return guarding * Math.min(1, tasteFor(situation, target) / most);
}
