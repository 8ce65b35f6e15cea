import { added, type Term } from "../battle/sum";
import { text } from "../text";
import { Cup, limit, Stop } from "./cup";
import type { Outcome } from "./dialect";

type Value = (cup: Cup) => number;

/** One signed part of a sum, as it was written. */
interface Piece {
  label: string;
  value: Value;
}

export type Comparison = (total: number) => Outcome | null;

/** Gives null for a text that is not in the notation that `read` wants. */
export function attempt<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof Stop && !error.reason) return null;
    throw error;
  }
}

function bounded(value: number): number {
  limit("number", Math.abs(value));
  // Adding 0 turns -0 into 0.
  return value + 0;
}

function divided(top: number, bottom: number, rounding: string): number {
  if (!bottom) throw new Stop(text("JINKEI.dice.byZero"));
  const exact = top / bottom;
  if (rounding === "R") return Math.sign(exact) * Math.round(Math.abs(exact));
  return rounding === "F" ? Math.floor(exact) : Math.ceil(exact);
}

/** For the parts of a command where dice make no sense. */
const fixed = (value: Value): number =>
  value(
    new Cup(() => {
      throw new Stop();
    }),
  );

/** Reads a command from left to right. What it cannot read throws a `Stop`. */
export class Notation {
  hasDice = false;
  #rest: string;

  /** Division rounds down, or as a letter after it says. With `roundsUp` it takes no letter. */
  constructor(
    source: string,
    private readonly roundsUp = false,
  ) {
    this.#rest = source;
  }

  /** Patterns begin with `^`. */
  sees(pattern: RegExp): boolean {
    return pattern.test(this.#rest);
  }

  take(pattern: RegExp): string {
    const [found = ""] = pattern.exec(this.#rest) ?? [];
    this.#rest = this.#rest.slice(found.length);
    return found;
  }

  need(pattern: RegExp): string {
    if (!this.sees(pattern)) throw new Stop();
    return this.take(pattern);
  }

  /** One number, with any signs before it. */
  number(): number {
    return fixed(this.#unary());
  }

  /** The `+3-1*2` that follows a command's dice, or nothing. */
  modifiers(): Term[] {
    return this.#following().map(({ label, value }) => ({ label, value: fixed(value) }));
  }

  sum(): Piece[] {
    return [this.#piece(1), ...this.#following()];
  }

  /** Null when there is none. Against `?`, it decides nothing. */
  comparison(allowed = /^(?:[<>=!]=|=[<>!]|<>|[<>=])/): Comparison | null {
    const sign = this.take(allowed);
    if (!sign) return null;
    if (this.take(/^\?/)) return () => null;
    const target = fixed(this.#total());
    const holds = (total: number) => sign.includes(total > target ? ">" : total < target ? "<" : "=");
    return (total) => (holds(total) !== sign.includes("!") ? "success" : "failure");
  }

  #total(): Value {
    const pieces = this.sum();
    return (cup) => bounded(added(pieces.map(({ value }) => value(cup))));
  }

  #following(): Piece[] {
    const pieces: Piece[] = [];
    for (let sign; (sign = this.take(/^[+-]/));) pieces.push(this.#piece(sign === "-" ? -1 : 1));
    return pieces;
  }

  #piece(sign: number): Piece {
    const before = this.#rest;
    let product = this.#unary();
    for (let operator; (operator = this.take(/^[*/]/));) {
      const [left, right] = [product, this.#unary()];
      const rounding = operator === "/" && (this.roundsUp ? "U" : this.take(/^[FUCR]/) || "F");
      product = (cup) => bounded(rounding ? divided(left(cup), right(cup), rounding) : left(cup) * right(cup));
    }
    const written = before.slice(0, before.length - this.#rest.length);
    return { label: /^[-+\d]*$/.test(written) ? "" : written, value: (cup) => bounded(sign * product(cup)) };
  }

  #unary(): Value {
    const sign = this.take(/^[+-]*/).split("-").length % 2 ? 1 : -1;
    const value = this.#dice();
    return (cup) => bounded(sign * value(cup));
  }

  #dice(): Value {
    const count = this.sees(/^D[\d(]/) ? () => 1 : this.#term();
    if (!this.take(/^D/)) return count;
    this.hasDice = true;
    const sides = this.#termOr(6);
    const filter = this.take(/^(?:[KD][HL]|MAX|MIN)/);
    const some = /^[KD]/.test(filter) ? this.#termOr(1) : () => 1;
    return (cup) => {
      const values = cup.values(fixed(count), fixed(sides));
      if (!filter) return added(values);
      const ranked = values.toSorted((a, b) => (/H|X/.test(filter) ? b - a : a - b));
      const cut = Math.max(0, fixed(some));
      return added(filter.startsWith("D") ? ranked.slice(cut) : ranked.slice(0, cut));
    };
  }

  #termOr(otherwise: number): Value {
    return this.sees(/^[\d(]/) ? this.#term() : () => otherwise;
  }

  #term(): Value {
    if (this.take(/^\(/)) {
      const inner = this.#total();
      this.need(/^\)/);
      return inner;
    }
    const number = Number(this.need(/^\d+/));
    return () => bounded(number);
  }
}

/** Works out each bracket that has no dice, so that `K(15+5)$(9)` is `K20$9`. */
export function folded(command: string): string {
  const next = command.replace(/\([-+*/\dFUCR]+\)/g, (inner) =>
    String(attempt(() => new Notation(inner).number()) ?? inner),
  );
  return next === command ? next : folded(next);
}
