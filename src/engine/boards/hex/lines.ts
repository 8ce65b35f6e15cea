import { add, DIRECTIONS, subtract, type Hex } from "./hex";

/** A Z: `before` steps of `u`, `across` steps of `v`, and then `u` again until it is `length` steps long. */
export interface Zigzag {
  u: Hex;
  v: Hex;
  before: number;
  across: number;
  length: number;
}

/** Each direction, with the next one clockwise. */
export const SECTORS = DIRECTIONS.map((u, at) => ({ u, v: DIRECTIONS[at + 1] ?? DIRECTIONS[0] }));

export const cross = (a: Hex, b: Hex): number => a.q * b.r - a.r * b.q;

/** Which of the `SECTORS` holds an offset. */
export function sectorOf(q: number, r: number): number {
  if (r > 0 || (r === 0 && q > 0)) return q > 0 ? 0 : q + r > 0 ? 1 : 2;
  return q < 0 ? 3 : q + r < 0 ? 4 : 5;
}

/** A Z slants halfway along. An odd length can be halved either way, but a straight or 2-hex line stays the same. */
export const latestSlant = (along: number): number => (along + 1) >> 1;
export const earliestSlant = (along: number, across: number): number =>
  across && along > 1 ? along >> 1 : latestSlant(along);

/** 射線: every distinct Z that spans `offset`, with its slant as short as it can be. */
export function zigzagsOver(offset: Hex): Zigzag[] {
  const zigzags: Zigzag[] = [];
  const sector = SECTORS[sectorOf(offset.q, offset.r)];
  if (!sector || (!offset.q && !offset.r)) return zigzags;
  const halve = (u: Hex, v: Hex, along: number, across: number) => {
    for (let before = latestSlant(along); before >= earliestSlant(along, across); before--) {
      zigzags.push({ u, v, before, across, length: along + across });
    }
  };
  const a = cross(offset, sector.v) | 0;
  const b = cross(sector.u, offset) | 0;
  if (a >= b) halve(sector.u, sector.v, a, b);
  if (a <= b) halve(sector.v, sector.u, b, a);
  return zigzags;
}

/** Where it has got to after so many steps. */
export function hexOn(from: Hex, { u, v, before, across }: Zigzag, steps: number): Hex {
  const aside = Math.min(across, Math.max(0, steps - before));
  return {
    q: (from.q + u.q * (steps - aside) + v.q * aside) | 0,
    r: (from.r + u.r * (steps - aside) + v.r * aside) | 0,
  };
}

/** Counts steps from 0. */
const slants = ({ before, across }: Zigzag, step: number): boolean => step >= before && step < before + across;

/** Every hex that it enters, the last included. */
export function trace(from: Hex, zigzag: Zigzag): Hex[] {
  const hexes: Hex[] = [];
  for (let step = 0, at = from; step < zigzag.length; step++) {
    hexes.push((at = add(at, slants(zigzag, step) ? zigzag.v : zigzag.u)));
  }
  return hexes;
}

/** Whether the hex at `offset` from its start is on or next to one of the hexes between its ends. */
export function passesBy({ u, v, before, across, length }: Zigzag, offset: Hex): boolean {
  // The hex is `aside` steps of v among `steps` in all, so only the line's hexes within one step of that can touch it.
  const aside = cross(u, offset) * cross(u, v);
  const steps = cross(offset, v) * cross(u, v) + aside;
  for (let step = Math.max(1, steps - 1); step <= Math.min(length - 1, steps + 1); step++) {
    const gap = Math.min(across, Math.max(0, step - before)) - aside;
    if (Math.abs(gap) <= 1 && Math.abs(step - steps - gap) <= 1) return true;
  }
  return false;
}

/** The hexes strictly between the two ends, for each candidate line. */
export function linesBetween(from: Hex, to: Hex): Hex[][] {
  const lines = zigzagsOver(subtract(to, from)).map((zigzag) => trace(from, zigzag).slice(0, -1));
  return lines.length ? lines : [[]];
}
