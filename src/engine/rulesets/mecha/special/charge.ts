import { added, type Term } from "../../../basics/sum";
import { text, type Text } from "../../../basics/text";
import type { PlaceId } from "../../../boards/common/layout";
import type { Ability } from "../../../core/ability";
import { statIn } from "../../../rules/read-stat";
import { actionName, rangeOf, travelRefusal } from "../actions";
import { inRange, isAbstract, postOf } from "../board";
import { costOfRoute, wayTo, type Route } from "../routes";
import type { MechaBattle } from "../state";
import { weaponsOf, type Machine } from "../unit";
import type { Firing } from "./stack";

/** A melee weapon as it is used in a チャージ. Its ammunition is still the weapon's own. */
export const chargeWith = (weapon: Ability): Ability => ({ ...weapon, id: `charge:${weapon.id}`, attack: "charge" });

export const chargeName = ({ name }: Ability): Text =>
  text("JINKEI.mecha.stack.armed", { deed: actionName("charge"), weapon: name });

export const chargingWeapon = (unit: Machine, charge: string): Ability | undefined =>
  charge.startsWith("charge:")
    ? weaponsOf(unit).find((weapon) => weapon.traits.melee && `charge:${weapon.id}` === charge)
    : undefined;

/** A charge runs at its target, and strikes from the last square at which its weapon can. That may be its own. */
export function runUp(battle: MechaBattle, unit: Machine, weapon: Ability, target: Machine, via?: PlaceId[]): Route {
  const { places, refusal } = wayTo(battle, unit, target.place ?? "", via);
  // 移動できる範囲内に相手がいることが条件です, even for a weapon that stops the charge short of it.
  const far = travelRefusal(battle, unit, costOfRoute(battle, places));
  const range = rangeOf(battle, unit, weapon);
  if (isAbstract(battle)) {
    const ahead = target.side !== unit.side && target.place === postOf(battle, target.side, "forward");
    return { places, refusal: ahead ? far : text("JINKEI.mecha.refusal.chargeRow") };
  }
  const last = places.findLastIndex((place) => inRange(battle, range, place, target.place));
  return { places: last < 0 ? places : places.slice(0, last + 1), refusal: refusal ?? far };
}

/** チャージ adds 移動力 × 1d10, and so does a melee break against the charger. Both use the one die. */
export function chargeBonus({ chain, entry, shot }: Firing): Term[] {
  const { act, opening } = chain;
  if (opening.kind !== "charge" || !shot.weapon?.traits.melee) return [];
  if (entry !== opening && (shot.covered ?? shot.target) !== opening.unit) return [];
  const movement = Math.max(0, statIn(act, act.unit(opening.unit), "movement").total);
  const dice = act.roll("charge", 1, 10);
  return [{ label: text("JINKEI.mecha.term.charge"), value: movement * added(dice.faces), dice }];
}
