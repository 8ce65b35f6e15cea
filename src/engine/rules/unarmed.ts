import { isAttack } from "../core/ability";
import { unitsOf, type Battle } from "../core/battle";
import { tokenOf, type Unit, type UnitId } from "../core/unit";
import { gameOf } from "./game";
import { validate } from "./validate";

/** The tokens that fight, and have no attack that can be used as it is built. One armed part arms a monster. */
export function unarmedTokens(battle: Battle): UnitId[] {
  const { abilities, lifecycle } = gameOf(battle);
  const isArmed = (unit: Unit) =>
    abilities.of(battle, unit).some((ability) => isAttack(ability) && !validate(battle, ability, unit).length);
  const fighters = unitsOf(battle).filter((unit) => lifecycle.stillFights(battle, unit));
  const armed = new Set(fighters.filter(isArmed).map(({ id }) => tokenOf(id)));
  return [...new Set(fighters.map(({ id }) => tokenOf(id)))].filter((token) => !armed.has(token));
}
