import { applyPatch, deepClone, objectsEqual } from "./objects.ts";

const LISTS = ["items", "effects"];

/** The source of an unlinked token's actor. A key deleted from the delta shows the base actor's value again. */
export function applyDelta(base, delta) {
  const own = Object.entries(delta).filter(([key, value]) => value !== null && !["_id", ...LISTS].includes(key));
  const actor = applyPatch(deepClone(base), Object.fromEntries(own));
  for (const list of LISTS) {
    const merged = new Map([...actor[list], ...deepClone(delta[list] ?? [])].map((entry) => [entry._id, entry]));
    actor[list] = [...merged.values()].filter((entry) => !entry._tombstone);
  }
  return actor;
}

/** Records in the delta the items and effects that have ever differed from the base actor's. */
export function storeEmbedded(base, actor, delta) {
  for (const list of LISTS) {
    const held = ({ _id }) => delta[list]?.some((entry) => entry._id === _id);
    const changed = actor[list].filter((entry) => held(entry) || !base[list].some((own) => objectsEqual(own, entry)));
    const removed = base[list].filter(({ _id }) => !actor[list].some((entry) => entry._id === _id));
    delta[list] = [...changed, ...removed.map(({ _id }) => ({ _id, _tombstone: true }))];
  }
}
