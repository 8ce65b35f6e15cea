import { text, type Text } from "../../../basics/text";
import { hexesIn } from "../../../boards/hex/figures";
import { Walk } from "../../../boards/hex/walk";
import { statIn } from "../../../rules/read-stat";
import { MOVE_KINDS, type MoveKind, type SwBattle } from "../state";
import { ableRefusal, heldRefusal, isLonger, sideRefusal } from "../turn";
import { firstPart, isAble, slipsBy, type Fighter } from "../unit";
import { companyOf, companyTurns, leadOf } from "./company";
import { boardIn, figuresFor } from "./hexes";

/** 全力移動 is this many times 移動力. */
const FULL_MOVE = 3;

/** What is left of a unit's move. A rider's is its mount's. */
export interface Stride {
  lead: Fighter;
  walk: Walk;
  moved: number;
  /** How many hexes each kind of move allows in all. */
  hexes: Record<MoveKind, number>;
  /** The longest kind that it may still make. */
  atMost: MoveKind;
  /** The kind that its move becomes with this many more steps. */
  kindAfter(steps: number): MoveKind;
}

/** A move is offered, planned and then made on the same units, so the latest stride is kept. */
let latest: { battle: SwBattle; unit: Fighter; stride: Stride | null } | undefined;

const isAlike = (a: SwBattle, b: SwBattle): boolean =>
  a.units === b.units && a.state === b.state && a.layout === b.layout && a.rules === b.rules;

export function strideOf(battle: SwBattle, unit: Fighter): Stride | null {
  if (latest?.unit !== unit || !isAlike(latest.battle, battle))
    latest = { battle, unit, stride: measured(battle, unit) };
  return latest.stride;
}

/** How many hexes each kind of move allows whoever leads a company. */
export function hexesFor(battle: SwBattle, lead: Fighter): Stride["hexes"] {
  const metres = Math.max(0, statIn({ battle }, firstPart(battle, lead), "movement").total);
  return { limited: Math.min(1, hexesIn(metres)), normal: hexesIn(metres), full: hexesIn(FULL_MOVE * metres) };
}

function measured(battle: SwBattle, unit: Fighter): Stride | null {
  const lead = leadOf(battle, unit);
  if (lead.place === null) return null;
  const turns = companyTurns(battle, unit);
  const moved = Math.max(...turns.map((turn) => turn.moved));
  const hexes = hexesFor(battle, lead);
  const walk = new Walk(boardIn(battle), figuresFor(battle, lead), {
    from: lead.place,
    steps: Math.max(0, hexes.full - moved),
    moved,
    unhindered: slipsBy(battle, lead),
    body: companyOf(battle, unit).flatMap((part) => (isAble(battle, part) && part.place) || []),
  });
  // この場合の1マス移動は通常移動とみなす
  const kinds = MOVE_KINDS.slice(Number(walk.startsHindered));
  const kindAfter = (steps: number) => kinds.find((kind) => moved + steps <= hexes[kind]) ?? "full";
  const atMost = MOVE_KINDS.find((kind) => turns.some((turn) => turn.atMost === kind)) ?? "full";
  return { lead, walk, moved, hexes, atMost, kindAfter };
}

/** A mount cannot take a rider further once hindrance has stopped either of them. */
export function stoppedRefusal(battle: SwBattle, unit: Fighter): Text | null {
  const turn = companyTurns(battle, unit).find(({ stopped }) => stopped);
  return turn ? text("JINKEI.sw25.refusal.stopped", { unit: { unit: turn.unit } }) : null;
}

/** Why a unit cannot move at all. */
export function moveRefusal(battle: SwBattle, unit: Fighter): Text | null {
  const lead = leadOf(battle, unit);
  const actor = companyTurns(battle, unit).find((turn) => turn.main);
  return (
    ableRefusal(battle, lead) ??
    sideRefusal(battle, lead) ??
    heldRefusal(battle, lead) ??
    (actor ? text("JINKEI.sw25.refusal.moveFirst", { unit: { unit: actor.unit } }) : null) ??
    stoppedRefusal(battle, unit)
  );
}

export function hasMoveLeft(battle: SwBattle, unit: Fighter): boolean {
  const stride = moveRefusal(battle, unit) ? null : strideOf(battle, unit);
  if (!stride) return false;
  // A view does not tell how fast another's unit is.
  if (stride.lead.stats.movement === undefined) return true;
  // One step nearly always tells, and spares the whole search.
  const endsWithin = (most: number) => stride.walk.ends(most).flat().length > 1;
  return !isLonger(stride.kindAfter(1), stride.atMost) && [1, Infinity].some(endsWithin);
}
