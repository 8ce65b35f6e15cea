import { rememberedLately } from "../basics/remembered";
import { REFEREE, unitsOf, type Battle, type Viewer } from "../core/battle";
import { BLINDED, CONCEALED, INVISIBLE, tokenOf, type Unit } from "../core/unit";
import { gameOf } from "../rules/game";
import { knownTo } from "../rules/use-ability";

const SIGHT_STATUSES = [CONCEALED, INVISIBLE, BLINDED];

/** Those who are unseen or unseeing. In most battles there are none. */
const exceptionsAmong = rememberedLately((units: Battle["units"]) =>
  Object.values(units).filter(({ hidden, statuses }) => hidden || statuses.some((id) => SIGHT_STATUSES.includes(id))),
);

/** A token's first part bears the statuses of the whole. */
const bears = (battle: Battle, unit: Unit, status: string): boolean =>
  (battle.units[tokenOf(unit.id)] ?? unit).statuses.includes(status);

/** As with one player's tokens, what any of a side can see is known to them all. The fallen see nothing. */
export function isSideBlind(battle: Battle, side: string): boolean {
  if (!exceptionsAmong(battle.units).some((unit) => unit.side === side && bears(battle, unit, BLINDED))) return false;
  const { stillFights } = gameOf(battle).lifecycle;
  const lookouts = unitsOf(battle).filter((unit) => unit.side === side && unit.place && stillFights(battle, unit));
  return lookouts.every((unit) => bears(battle, unit, BLINDED));
}

/** One who commands a whole side, and knows the numbers of all whom it can see. Where it can see everyone, the GM serves. */
export function sideViewer(battle: Battle, side: string): Viewer {
  const isBlind = isSideBlind(battle, side);
  if (!isBlind && exceptionsAmong(battle.units).every((unit) => unit.side === side)) return REFEREE;
  const units = unitsOf(battle);
  const idsOf = (some: Unit[]) => some.map(({ id }) => id);
  const owns = units.filter((unit) => unit.side === side);
  const unseen = units.filter((unit) => unit.side !== side && (isBlind || bears(battle, unit, INVISIBLE)));
  return { user: side, gm: false, owns: idsOf(owns), observes: idsOf(units), unseen: idsOf(unseen), sides: [side] };
}

/** The battle without those whom a side cannot see. */
export const sideView = <B extends Battle>(battle: B, side: string): B => knownTo(battle, sideViewer(battle, side));
