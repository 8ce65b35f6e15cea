import { dealsDamage } from "../core/ability";
import type { Act } from "../core/act";
import type { UnitId } from "../core/unit";
import type { Hit, Use } from "./use";

export function traceAim(act: Act, { user, ability }: Pick<Use, "user" | "ability">, chosen: UnitId[]): void {
  if (!act.hasCard) return;
  const targets = chosen.filter((id) => id !== user);
  if (targets.length) act.trace({ type: "aim", user, targets, harms: dealsDamage(ability) });
}

/** One whose guard takes the blow is neither hit nor missed. */
export function traceContest(act: Act, { ability }: Use, targets: UnitId[], hits: Hit[]): void {
  if (!act.hasCard) return;
  const reached = new Set(hits.flatMap(({ unit, target }) => [unit, target]));
  const missed = targets.filter((id) => !reached.has(id));
  const hit = dealsDamage(ability) ? hits.map(({ unit }) => unit) : [];
  if (hit.length + missed.length) act.trace({ type: "contest", hit, missed });
}
