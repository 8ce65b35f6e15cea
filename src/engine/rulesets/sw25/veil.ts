import type { Viewer } from "../../battle/battle";
import { DOWN, isDead, isDown } from "../../battle/unit";
import { observes, veilUnits } from "../../battle/veil";
import { isAble } from "./body";
import type { SwBattle } from "./state";

export function veil(view: SwBattle, whole: SwBattle, viewer: Viewer): SwBattle {
  const seen = (id: string) => id in view.units;
  const ofSeen = <T extends { unit: string }>(list: T[]) => list.filter((each) => seen(each.unit));
  const { state } = whole;
  // Anyone can see that a unit or a part has fallen, without seeing its numbers.
  const units = Object.values(view.units).map((unit) => {
    const spent = !isAble(whole, whole.units[unit.id] ?? unit);
    const statuses = spent && !isDead(unit) && !isDown(unit) ? [...unit.statuses, DOWN] : unit.statuses;
    return [unit.id, observes(viewer, unit.id) ? unit : { ...unit, spent, statuses, core: false, weakness: null }];
  });
  return {
    ...view,
    units: Object.fromEntries(units),
    state: {
      ...state,
      turns: ofSeen(state.turns),
      yielding: state.yielding.filter(seen),
      riders: ofSeen(state.riders).filter(({ on }) => seen(on)),
      guards: ofSeen(state.guards).filter(({ ward }) => seen(ward)),
      lore: ofSeen(state.lore),
      inflicted: [],
    },
  };
}

/** An order is judged on what its sender knows, so that no refusal gives away the unseen. */
export const knownTo = (battle: SwBattle, viewer: Viewer): SwBattle =>
  viewer.gm ? battle : veil(veilUnits(battle, viewer), battle, viewer);
