import { reversed } from "../basics/change";
import type { Layout } from "../boards/common/layout";
import { apply } from "../core/apply";
import type { Battle, Viewer } from "../core/battle";
import { notices } from "../core/redact";
import { unlessEdited } from "../core/undo";
import type { UnitId } from "../core/unit";
import { unitsOn } from "./round-units";
import type { RoundBoard, Rounds, RoundUnit } from "./rounds";
import type { UnitSnapshot } from "./snapshot";

/**
 * What a user could know between two boards. A permission counts if they had it on each board that has the unit. Of a
 * unit that is on neither, they know what they know now. Nothing is `unseen`: only their own page can say that.
 */
export function viewerBetween(now: Viewer, from?: RoundBoard, to?: RoundBoard): Viewer {
  if (now.gm) return now;
  const { user } = now;
  const units = [...unitsOn(from), ...unitsOn(to)];
  const having = (held: UnitId[], has: (unit: RoundUnit) => boolean): UnitId[] => {
    const lacking = new Set(units.filter((unit) => !has(unit)).map(({ id }) => id));
    return [...new Set([...held, ...units.map(({ id }) => id)])].filter((id) => !lacking.has(id));
  };
  const owns = having(now.owns, ({ owners }) => owners.includes(user));
  const learned = units.filter(({ disclosed }) => disclosed).map(({ id }) => id);
  const observes = [...having(now.observes, ({ observers }) => observers.includes(user)), ...learned];
  const sidesOn = (board?: RoundBoard) =>
    unitsOn(board).flatMap(({ owners, side }) => (owners.includes(user) ? side : []));
  return { user, gm: false, owns, observes, unseen: [], sides: from ? [...new Set(sidesOn(from))] : now.sides };
}

/** The units that a user saw on a board, without the HP that they could not know. */
export function unitsKnownOn(board: RoundBoard, now: Viewer, unseen: UnitId[]): UnitSnapshot[] {
  const viewer = { ...viewerBetween(now, board), unseen };
  return unitsOn(board)
    .filter((unit) => notices(viewer, unit.id, unit))
    .map((unit) => (viewer.gm || viewer.observes.includes(unit.id) ? unit : { ...unit, hp: null, maxHp: null }));
}

/** The layout of each past board: today's, with the doors and walls that actions have changed since put back. */
export function pastLayouts(battle: Battle, { past, latest }: Rounds): Layout[] {
  const layouts: Layout[] = [];
  let then = battle;
  for (const { layoutChanges } of [...past, latest].slice(1).reverse()) {
    then = apply(then, unlessEdited(then, layoutChanges.map(reversed).reverse()));
    layouts.unshift(then.layout);
  }
  return layouts;
}
