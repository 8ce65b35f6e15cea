import type { PlaceId } from "../../../engine/boards/common/layout";
import type { Battle } from "../../../engine/core/battle";
import { rulesetOf } from "../../../engine/rulesets/registry";
import type { Routes } from "./arrange";

/** The ways that the actions with these ids have taken their units, from where they stand in `before`. */
export function routesOf(before: Battle, after: Battle, actions: string[]): Routes {
  const entered = new Map<string, PlaceId[]>();
  for (const trace of before.log.flatMap(({ id, traces = [] }) => (actions.includes(id) ? traces : []))) {
    if (trace.type === "route") entered.set(trace.unit, [...(entered.get(trace.unit) ?? []), ...trace.places]);
  }
  const routes: Routes = new Map();
  for (const [unit, places] of entered) {
    const [from, to] = [before, after].map(({ units }) => units[unit]?.place ?? "");
    if (from === to || places.at(-1) !== to) continue;
    // An action that has waited on a question may have come part of the way already.
    const passed = places.slice(places.lastIndexOf(from ?? "") + 1, -1);
    const board = rulesetOf(after).board(after);
    routes.set(
      unit,
      passed.flatMap((id) => board.place(id)?.centre ?? []),
    );
  }
  return routes;
}
