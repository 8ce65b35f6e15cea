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

/** The threat view asks for the same short lines from thousands of hexes, so those up to this long are kept. */
const KEPT = 20;
const kept = new Array<readonly Zigzag[] | undefined>((2 * KEPT + 1) ** 2).fill(undefined);

/** 射線: every distinct Z that spans `offset`, with its slant as short as it can be, and halfway along. */
export function zigzagsOver({ q, r }: Hex): readonly Zigzag[] {
  if (Math.abs(q) > KEPT || Math.abs(r) > KEPT) return spanning({ q, r });
  return (kept[(r + KEPT) * (2 * KEPT + 1) + q + KEPT] ??= spanning({ q, r }));
}

function spanning(offset: Hex): Zigzag[] {
  for (const { u, v } of SECTORS) {
    const a = cross(offset, v);
    const b = cross(u, offset);
    if (a <= 0 || b < 0) continue;
    return a > b ? halves(u, v, a, b) : a < b ? halves(v, u, b, a) : [...halves(u, v, a, b), ...halves(v, u, b, a)];
  }
  return [];
}

function halves(u: Hex, v: Hex, along: number, across: number): Zigzag[] {
  const before = (along + 1) >> 1;
  const length = along + across;
  const first = { u, v, before, across, length };
  // An odd length can be halved either way, but on a straight line or at 2 hexes that gives no new line.
  return along % 2 && across && before > 1 ? [first, { u, v, before: before - 1, across, length }] : [first];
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
export const slants = ({ before, across }: Zigzag, step: number): boolean => step >= before && step < before + across;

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
