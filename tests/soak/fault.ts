/** A promise of the engine's that a battle has broken. */
export class Fault extends Error {}

/** `what` is called only on a failure, so a message may be costly. */
export function demand(holds: unknown, what: string | (() => string)): asserts holds {
  if (!holds) throw new Fault(typeof what === "string" ? what : what());
}

/** Where two values first differ, or null. As in JSON, a field that is undefined is one that is missing. */
export function difference(a, b): string | null {
  if (a === b) return null;
  const alike = a && b && typeof a === "object" && Object.getPrototypeOf(a) === Object.getPrototypeOf(b);
  if (!alike || a.length !== b.length) return `: ${shown(a)} against ${shown(b)}`;
  for (const key in a) {
    const found = difference(a[key], b[key]);
    if (found) return `.${key}${found}`;
  }
  for (const key in b) if (!(key in a) && b[key] !== undefined) return `.${key}: nothing against ${shown(b[key])}`;
  return null;
}

const shown = (value): string => (typeof value === "object" ? JSON.stringify(value).slice(0, 300) : String(value));

export function demandSame(a, b, what: string): void {
  const found = difference(a, b);
  demand(!found, () => `${what}, at ${found}`);
}

/** Any later write to the value throws, which is how "nothing changed" is checked for every call at once. */
export function frozen<T>(value: T): T {
  if (typeof value !== "object" || Object.isFrozen(value)) return value;
  for (const key in value) frozen(value[key]);
  return Object.freeze(value);
}
