import type { Point } from "../../boards/common/board";
import type { PlaceId } from "../../boards/common/layout";
import type { FacingBoard } from "../../boards/facing/board";
import type { UnitId } from "../../core/unit";
import { byEnemy } from "../../rules/next-turn";
import { barRefusal, statOf } from "../../rules/stats";
import { rangeOf, weaponRefusal } from "./actions";
import { boardIn, inRange, rowAt, squaresNear, squaresIn, type Band } from "./board";
import { costOfRoute, wayTo } from "./routes";
import { ahead, apart, stepped } from "./squares";
import { FIRST_POSTURE, holderOf, postureOf, type MechaBattle } from "./state";
import { isAble, PRONE, SPECIAL_BODIES, weaponsOf, type Machine } from "./unit";

/** What is left for moving once a machine has stood up, and how far one move goes. Null if it cannot move. */
function mobilityOf(battle: MechaBattle, unit: Machine, points: number): { spare: number; movement: number } | null {
  const movement = statOf(unit, "movement", battle.rules).total;
  const spare = points - Number(unit.statuses.includes(PRONE));
  const isStuck = spare < 1 || movement < 1 || holderOf(battle, unit.id) || barRefusal(battle, unit, "move");
  return isStuck ? null : { spare, movement };
}

/** The rows where a machine can be with so many points, its own included. */
function rowsOpenTo(battle: MechaBattle, unit: Machine, points: number): PlaceId[] {
  const mobility = mobilityOf(battle, unit, points);
  const isOpen = (id: PlaceId) => {
    const way = mobility && wayTo(battle, unit, id);
    return way && !way.refusal && costOfRoute(battle, way.places) <= mobility.movement;
  };
  return boardIn(battle).places.flatMap(({ id }) => (id === unit.place || isOpen(id) ? id : []));
}

/** The same, on squares. */
function squaresOpenTo(battle: MechaBattle, board: FacingBoard, unit: Machine, points: number): Point[] {
  const from = board.place(unit.place);
  const mobility = mobilityOf(battle, unit, points);
  if (!from || !mobility) return from ? [from] : [];
  const { spare, movement } = mobility;
  const backsteps = unit.specials.includes("backstep") && SPECIAL_BODIES.backstep.includes(unit.body);
  const behind = stepped(from, unit.facing, -1);
  // One move goes ahead and to the sides. After a turn to the left or the right, it goes anywhere.
  const isOpen = (to: Point) => spare > 1 || ahead(from, unit.facing, to) >= 0 || (backsteps && !apart(to, behind));
  return squaresNear(board, from, movement).filter((to) => apart(from, to) <= movement && isOpen(to));
}

/** The squares in range of any stand. Each row counts where a range begins and ends, and is summed once. */
function squaresWithin(board: FacingBoard, shots: { from: Point[]; range: Band }[]): PlaceId[] {
  const { columns, rows } = board.map;
  const edges = new Int32Array(columns * rows + 1);
  const diamond = ({ x, y }: Point, radius: number, weight: number) => {
    for (let row = Math.max(0, y - radius); row <= Math.min(rows - 1, y + radius); row++) {
      const half = radius - Math.abs(row - y);
      const first = row * columns + Math.max(0, x - half);
      const end = row * columns + Math.min(columns, x + half + 1);
      edges[first] = (edges[first] ?? 0) + weight;
      edges[end] = (edges[end] ?? 0) - weight;
    }
  };
  for (const { from, range } of shots) {
    for (const stand of from) {
      diamond(stand, range[1], 1);
      diamond(stand, range[0] - 1, -1);
    }
  }
  const { ids } = board;
  const within: PlaceId[] = [];
  for (let index = 0, depth = 0; index < ids.length; index++) {
    depth += edges[index] ?? 0;
    if (depth > 0) within.push(ids[index] ?? "");
  }
  return within;
}

export function threats(battle: MechaBattle, side: string): Record<UnitId, PlaceId[]> {
  const board = squaresIn(battle);
  return byEnemy(battle, side, (unit) => {
    const postures = { [unit.id]: { ...FIRST_POSTURE, locked: true } };
    // Letting go is free, so only being held counts.
    const grapples = battle.state.grapples.filter(({ holder, held }) => held === unit.id && battle.units[holder]);
    const staged = { ...battle, state: { ...battle.state, postures, grapples } };
    const shots = (isAble(unit) && !barRefusal(battle, unit, "major") ? weaponsOf(unit) : []).flatMap((weapon) => {
      const { handHeld, guided } = weapon.traits;
      const readying = [handHeld && unit.inHand !== weapon.id, guided && !postureOf(battle, unit.id).locked];
      const spare = statOf(unit, "actions", battle.rules).total - 1 - readying.filter(Boolean).length;
      if (spare < 0 || weaponRefusal(staged, { ...unit, inHand: weapon.id }, weapon)) return [];
      return { spare, range: rangeOf(staged, unit, weapon) };
    });
    if (board) {
      const aims = shots.map(({ spare, range }) => ({ from: squaresOpenTo(staged, board, unit, spare), range }));
      return squaresWithin(board, aims);
    }
    const aims = shots.map(({ spare, range }) => ({ from: rowsOpenTo(staged, unit, spare), range }));
    return boardIn(battle)
      .places.map(({ id }) => id)
      .filter((to) => rowAt(battle, to)?.row.side === side)
      .filter((to) => aims.some(({ from, range }) => from.some((stand) => inRange(battle, range, stand, to))));
  });
}
