import { isAttack, type Ability } from "../core/ability";
import type { UnitId } from "../core/unit";

export const isOnSelf = ({ range, area }: Ability): boolean => range === "self" && area === "single";

/** Whom an ability lands on outside a fight. An attack that has nobody is only rolled. */
export function targetsOutside(ability: Ability, user: UnitId, targeted: UnitId[]): UnitId[] {
  if (isOnSelf(ability)) return [user];
  return targeted.length || isAttack(ability) ? [...new Set(targeted)] : [user];
}
