import type { Ability } from "../../battle/ability";
import { added, sumOf } from "../../battle/sum";
import { poolOf, type UnitId } from "../../battle/unit";
import { andThen, grouped, mean, throwsOf, type Chances } from "../../odds/chances";
import type { Fate, Forecast, Reckoner, Trial } from "../../odds/reckoner";
import { text } from "../../text";
import { Chain } from "./chain";
import { checkOf } from "./check";
import { hitTerms } from "./hit";
import type { Machine } from "./machine";
import { loadOf, targetsOf } from "./salvo";
import { setPosture, type MechaBattle } from "./state";
import { fire } from "./strike";

/** What has landed on one machine: whether anything has, the damage, and what its shield has lost. */
type Tally = [hit: boolean, damage: number, dent: number];

const UNHARMED: Tally = [false, 0, 0];

/** What one shot of the salvo does to a machine, which it may not be drawn for. */
function shotAt(
  battle: MechaBattle,
  unit: Machine,
  weapon: Ability,
  target: Machine,
  reckoner: Reckoner,
  bare: boolean,
): Chances<Tally> {
  const targets = targetsOf(battle, unit, weapon);
  if (!targets.includes(target)) return [[UNHARMED, 1]];
  const shot = { by: unit.id, weapon, target: target.id };
  const entry = { kind: "salvo" as const, unit: unit.id, shots: [shot] };
  let needs = 0;
  const land = (act: Trial<MechaBattle>): Tally => {
    if (bare) setPosture(act, target.id, { shielded: false });
    const chain = new Chain(act, entry);
    needs = sumOf(hitTerms(battle, chain.sighting(shot, weapon))).total;
    fire(chain, entry, shot, "");
    return [true, act.damageTo(target.id), target.shieldLeft - act.unit(target.id).shieldLeft];
  };
  const blows = reckoner.outcomes(battle, land, { fixed: /:hit$/ });
  const lands = mean(throwsOf(1, 100), (faces) => checkOf(added(faces), needs, battle.rules).success) / targets.length;
  return [[UNHARMED, 1 - lands], ...blows.map(([blow, chance]): [Tally, number] => [blow, chance * lands])];
}

/** Follows one machine through the shots. Following all at once would multiply their outcomes. */
function fatesOf(
  battle: MechaBattle,
  unit: Machine,
  load: Ability[],
  target: Machine,
  reckoner: Reckoner,
): Chances<Fate> {
  const hp = poolOf(target, "hp")?.value ?? Infinity;
  let tallies: Chances<Tally> = [[UNHARMED, 1]];
  for (const weapon of new Set(load)) {
    const guarded = shotAt(battle, unit, weapon, target, reckoner, false);
    const bare = target.shieldLeft ? shotAt(battle, unit, weapon, target, reckoner, true) : guarded;
    const next = (tally: Tally): Chances<Tally> => {
      const [hit, damage, dent] = tally;
      if (hit && damage >= hp) return [[tally, 1]];
      return (dent < target.shieldLeft ? guarded : bare).map(([blow, chance]) => [
        [hit || blow[0], damage + blow[1], Math.min(dent + blow[2], target.shieldLeft)],
        chance,
      ]);
    };
    for (let left = load.filter((each) => each === weapon).length; left > 0; left--) {
      // A sum costs far less than a run through the rules.
      reckoner.spend((tallies.length * bare.length) / 10);
      tallies = grouped(andThen(tallies, next), String);
    }
  }
  return tallies.map(([[hit, damage], chance]) => [
    { unit: target.id, hit, damage, fell: Number(damage >= hp) },
    chance,
  ]);
}

/** Shots that turn from a fallen machine to another are left out, so against several the figures err low. */
export function salvoOdds(battle: MechaBattle, by: UnitId, reckoner: Reckoner): Forecast | null {
  const unit = battle.units[by];
  if (!unit) return null;
  const { load } = loadOf(battle, unit);
  const targets = [...new Set([...new Set(load)].flatMap((weapon) => targetsOf(battle, unit, weapon)))];
  const fates = targets.flatMap((target) => fatesOf(battle, unit, load, target, reckoner));
  return {
    fates,
    harms: true,
    openHit: true,
    assumes: text(`JINKEI.odds.assumes.${targets.length > 1 ? "salvo" : "mecha"}`),
  };
}
