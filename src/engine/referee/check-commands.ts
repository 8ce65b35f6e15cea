import type { Battle } from "../core/battle";
import type { UnitId } from "../core/unit";
import { firstWord } from "../dice/palette";
import { gameOf } from "../rules/game";

/** From its first sign on, outside any `{name}`. */
const COMPARISON = /[<>=!≧≦＜＞＝！](?![^{｛]*[}｝]).*/;

/** A command as those who may not know its target read it. */
export const withoutComparison = (command: string): string => firstWord(command).replace(COMPARISON, "");

export const hasComparison = (command: string): boolean => COMPARISON.test(firstWord(command));

/** The checks that the GM can ask of a unit. */
export function checksOf(battle: Battle, id: UnitId): readonly string[] {
  const unit = battle.units[id];
  return unit ? gameOf(battle).sheetRolls.checks(unit) : [];
}
