import { expandObject, isPlain } from "../../common/objects.ts";
import { deprecated, host } from "../host.ts";

export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(value) {
    this.value = value;
  }
  static create(value) {
    return new ForcedReplacement(value);
  }
}

/** Turns an update, spelled as the running version spells it, into a patch. */
export function toPatch(changes) {
  const patch = {};
  for (const [key, value] of Object.entries(changes)) {
    if (host.generation >= 14 && /^(-=|==)/.test(key)) deprecated(`"${key}": use foundry.data.operators.`);
    if (value instanceof ForcedDeletion) patch[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) patch[`==${key}`] = expandObject(value.value);
    else patch[key] = isPlain(value) ? toPatch(value) : value;
  }
  return patch;
}

/** An update less its deletions and replacements. */
export function withoutOperators(changes) {
  const plain = Object.entries(changes).filter(
    ([key, value]) => !/^(-=|==)/.test(key) && !(value instanceof ForcedDeletion || value instanceof ForcedReplacement),
  );
  return Object.fromEntries(plain.map(([key, value]) => [key, isPlain(value) ? withoutOperators(value) : value]));
}

/** Spells a patch as the running version's hooks report it. */
export function toChanges(patch) {
  if (host.generation < 14 || !isPlain(patch)) return patch;
  const entries = Object.entries(patch).map(([key, value]) =>
    key.startsWith("-=") ? [key.slice(2), new ForcedDeletion()] : [key, toChanges(value)],
  );
  return Object.fromEntries(entries);
}
