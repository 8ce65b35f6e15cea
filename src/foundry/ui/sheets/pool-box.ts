import * as v from "valibot";
import { valueAfter } from "../../../engine/rules/change-pools";
import { adapterOf } from "../../state/adapter/adapter";

const Gauge = v.object({ value: v.number(), max: v.number() });

/** The pool that the box at `path` belongs to, with the path to it. */
function poolAt(actor: Actor, path: string) {
  const steps = path.split(".").slice(0, -1);
  const at = steps.join(".");
  const gauge = foundry.utils.getProperty(actor._source, at);
  return v.is(Gauge, gauge) ? { ...gauge, id: steps.at(-1) ?? "", at } : null;
}

/** The update for `-5` or `+5` typed into the box at `path`, such as `system.hp.value`. */
export function poolBoxUpdate(actor: Actor, path: string, change: number): object {
  const pool = poolAt(actor, path);
  const adapter = adapterOf(actor);
  return adapter && pool ? { [path]: valueAfter(adapter.id, pool, change) } : {};
}

/** The update for a new maximum of HP or MP. A full pool stays full, and wounds stay. Clearing it fells nobody. */
export function maximumUpdate(actor: Actor, path: string, max: number): object {
  const pool = poolAt(actor, path);
  if (!pool || !max) return { [path]: max };
  return { [path]: max, [`${pool.at}.value`]: pool.value === pool.max ? max : Math.min(pool.value, max) };
}
