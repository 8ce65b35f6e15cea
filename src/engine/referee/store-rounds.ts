import { same } from "../basics/change";
import type { Pieces } from "../stored/pieces";
import { boardKey, HEAD, Unit, unitKey } from "./round-pieces";
import type { Opening, RoundBoard, Rounds, RoundUnit } from "./rounds";

function boardPiece({ units, layoutChanges, vision }: RoundBoard, opening?: Opening): string {
  const unusual = {
    ...(opening?.over && { over: true }),
    ...(vision && { vision }),
    ...(layoutChanges.length > 0 && { layoutChanges }),
  };
  const opened = opening ? [opening.round, opening.action, opening.serial] : null;
  return JSON.stringify(Object.keys(unusual).length ? [units.length, opened, unusual] : [units.length, opened]);
}

function unitPiece(unit: RoundUnit | null, earlier: RoundUnit | null): string {
  if (same(unit, earlier)) return "";
  if (!unit || !earlier) return JSON.stringify(unit);
  const fields = Object.keys(Unit.entries) as (keyof RoundUnit)[];
  const changed = fields.filter((field) => !same(unit[field], earlier[field]));
  return JSON.stringify(Object.fromEntries(changed.map((field) => [field, unit[field] ?? null])));
}

/** The pieces with these rounds in place of the `earlier`, which is what they now read as. */
export function withRounds(pieces: Pieces, rounds: Rounds, earlier: Rounds): Pieces {
  const next = { ...pieces };
  const { tag, actions, cards, past, latest } = rounds;
  next[HEAD] = JSON.stringify({ tag, actions, cards, past: past.length });
  for (const [index, board] of [...earlier.past, earlier.latest].entries()) {
    if (board === past[index]) continue;
    for (const key of [boardKey(index), ...board.units.map((_, unit) => unitKey(index, unit))]) next[key] = "";
  }
  for (const [index, board] of [...past, latest].entries()) {
    if (board === earlier.past[index]) continue;
    next[boardKey(index)] = boardPiece(board, past[index]?.opening);
    board.units.forEach((unit, at) => {
      const piece = unitPiece(unit, past[index - 1]?.units[at] ?? null);
      if (piece) next[unitKey(index, at)] = piece;
    });
  }
  return next;
}
