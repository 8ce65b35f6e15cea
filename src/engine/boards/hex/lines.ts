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

/** 射線: every distinct Z that spans `offset`, with its slant as short as it can be, and halfway along. */
export function zigzagsOver({ q, r }: Hex): Zigzag[] {
  const zigzags: Zigzag[] = [];
  span(q, r, zigzags);
  return zigzags;
}

/** The threat view asks for the same short lines from thousands of hexes, so those up to this long are kept. */
const KEPT = 20;
const kept = new Array<Zigzag[] | undefined>((2 * KEPT + 1) ** 2).fill(undefined);

/** The same, not to be changed. Null for a long line. */
export function keptZigzags(q: number, r: number): readonly Zigzag[] | null {
  if (Math.abs(q) > KEPT || Math.abs(r) > KEPT) return null;
  return (kept[(r + KEPT) * (2 * KEPT + 1) + q + KEPT] ??= zigzagsOver({ q, r }));
}

/** The same, written over the first entries of a list, for those who follow thousands in one frame. Gives how many. */
export function span(q: number, r: number, into: Zigzag[]): number {
  if (!q && !r) return 0;
  const isFirstHalf = r > 0 || (r === 0 && q > 0);
  const sector = isFirstHalf ? (q > 0 ? 0 : q + r > 0 ? 1 : 2) : q < 0 ? 3 : q + r < 0 ? 4 : 5;
  const u = DIRECTIONS[sector];
  const v = DIRECTIONS[(sector + 1) % 6] ?? u;
  const a = (q * v.r - r * v.q) | 0;
  const b = (u.q * r - u.r * q) | 0;
  const count = a >= b ? halves(u, v, a, b, into, 0) : 0;
  return a <= b ? halves(v, u, b, a, into, count) : count;
}

function halves(u: Hex, v: Hex, along: number, across: number, into: Zigzag[], count: number): number {
  const half = (along + 1) >> 1;
  // An odd length can be halved either way, but on a straight line or at 2 hexes that gives no new line.
  const least = along % 2 && across && half > 1 ? half - 1 : half;
  for (let before = half; before >= least; before--) {
    const zigzag = (into[count++] ??= { u, v, before, across, length: 0 });
    zigzag.u = u;
    zigzag.v = v;
    zigzag.before = before;
    zigzag.across = across;
    zigzag.length = along + across;
  }
  return count;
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
