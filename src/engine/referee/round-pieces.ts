import * as v from "valibot";
import { accepted, causeOf, refused, type Checked } from "../basics/text";
import { MAX_UNITS } from "../core/battle";
import type { Pieces } from "../stored/pieces";
import { malformed } from "./record";
import { MAX_ROUND_BOARDS, type RoundBoard, type Rounds, type RoundUnit } from "./rounds";

/*
 * The rounds lie among the fight's pieces. A board has one piece for each unit that differs from the board before, with
 * only the fields that differ. So a command sends a few bytes for each unit that it changed, and nothing for the rest.
 */

export const HEAD = "rounds";
export const boardKey = (board: number) => `round:${board}`;
export const unitKey = (board: number, unit: number) => `round:${board}:${unit}`;

export const isRoundPiece = (key: string): boolean => key.startsWith("round");

const count = (most = Infinity) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

/** JSON has only null for a field that has gone. */
const orAbsent = <T>(schema: v.GenericSchema<unknown, T>) =>
  v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  );

const Head = v.object({ tag: v.string(), actions: count(), cards: count(), past: count(MAX_ROUND_BOARDS + 1) });

const LayoutChange = v.object({
  path: v.array(v.string()),
  before: v.optional(v.unknown(), undefined),
  after: v.optional(v.unknown(), undefined),
});
/** How many units it has; its opening's round, action and serial; and what few boards have. Each round adds one. */
const Board = v.tuple([
  count(MAX_UNITS * (MAX_ROUND_BOARDS + 2)),
  v.nullable(v.tuple([v.number(), v.string(), count()])),
  v.optional(
    v.object({
      over: v.optional(v.boolean(), false),
      vision: v.optional(v.boolean(), false),
      layoutChanges: v.optional(v.array(LayoutChange), []),
    }),
    {},
  ),
]);

export const Unit = v.object({
  id: v.string(),
  name: v.string(),
  part: orAbsent(v.string()),
  side: v.string(),
  place: v.nullable(v.string()),
  hidden: v.boolean(),
  within: orAbsent(v.string()),
  hp: v.nullable(v.number()),
  maxHp: v.nullable(v.number()),
  fallen: v.boolean(),
  facing: orAbsent(v.number()),
  owners: v.array(v.string()),
  observers: v.array(v.string()),
  disclosed: v.boolean(),
});

/** Null if it is missing or damaged. */
export function roundsHeadIn(pieces: Pieces): v.InferOutput<typeof Head> | null {
  return v.parse(v.fallback(v.nullable(v.pipe(v.string(), v.parseJson(), Head)), null), pieces[HEAD]);
}

function boardIn(pieces: Pieces, index: number, before?: RoundBoard) {
  const [length, opened, unusual] = v.parse(Board, JSON.parse(pieces[boardKey(index)] ?? ""));
  const units = Array.from({ length }, (_, unit): RoundUnit | null => {
    const earlier = before?.units[unit] ?? null;
    const piece = pieces[unitKey(index, unit)];
    if (!piece) return earlier;
    const changed: object | null = JSON.parse(piece);
    return changed && v.parse(Unit, { ...earlier, ...changed });
  });
  const layoutChanges = unusual.layoutChanges.map(({ path, before, after }) => ({ path, before, after }));
  const opening = opened && { round: opened[0], action: opened[1], serial: opened[2], over: unusual.over };
  return { board: { units, layoutChanges, vision: unusual.vision }, opening };
}

/** Null for a fight that has kept none. */
export function readRounds(pieces: Pieces): Checked<Rounds | null> {
  if (!pieces[HEAD]) return accepted(null);
  try {
    const head = v.parse(Head, JSON.parse(pieces[HEAD]));
    const past: Rounds["past"] = [];
    for (let index = 0; index < head.past; index++) {
      const { board, opening } = boardIn(pieces, index, past.at(-1));
      if (!opening) throw new Error(`The piece ${boardKey(index)} is unfinished`);
      past.push({ ...board, opening });
    }
    return accepted({ ...head, past, latest: boardIn(pieces, head.past, past.at(-1)).board });
  } catch (error) {
    return refused(malformed(HEAD, causeOf(error)));
  }
}
