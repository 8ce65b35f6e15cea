import type { PlaceId } from "../boards/common/layout";
import type { Act } from "../core/act";
import type { Battle } from "../core/battle";
import type { EventType } from "../core/trigger-part";
import type { Deferred, UnderWay } from "../core/under-way";
import type { UnitId } from "../core/unit";
import { gameOf } from "./game";
import type { GameEvent } from "./use";

export const isHeard = ({ battle }: Act, type: EventType): boolean => !!battle.underWay?.heard.includes(type);

/** Tells every listener, at once. It may ask, roll and change anything, so read units afresh afterwards. */
export function raise(act: Act, event: GameEvent): void {
  if (!isHeard(act, event.type)) return;
  for (const listener of gameOf(act.battle).listeners) listener.hear(act, event);
}

export function raiseTurn(act: Act, type: "turnStart" | "turnEnd", units: UnitId[]): void {
  for (const unit of units) raise(act, { type, units: [unit] });
}

export const raiseRound = (act: Act, type: "roundStart" | "roundEnd" | "fightStart"): void =>
  raise(act, { type, units: [] });

/** Odds must know of a change to tell their branches apart, while a real action must not record it. */
export function updateUnderWay(act: Act, change: (underWay: UnderWay) => Partial<UnderWay>): void {
  const before = act.battle.underWay;
  if (!before) return;
  const underWay = { ...before, ...change(before) };
  if (act.isForecast) act.set(["underWay"], underWay);
  else act.battle = { ...act.battle, underWay };
}

const heardInForecasts = new WeakMap<Battle, EventType[]>();

/** Odds begin their action thousands of times over, so theirs is worked out once. */
export function eventsHeard({ battle, isForecast }: Act): EventType[] {
  const known = isForecast && heardInForecasts.get(battle);
  if (known) return known;
  const heard: EventType[] = [];
  for (const listener of gameOf(battle).listeners) {
    for (const type of listener.listensFor(battle, isForecast)) if (!heard.includes(type)) heard.push(type);
  }
  if (isForecast) heardInForecasts.set(battle, heard);
  return heard;
}

/** Opens an action to events. Without this, as in a preview or a roll from a sheet, none is raised. */
export function listen(act: Act): void {
  const heard = eventsHeard(act);
  if (!heard.length) return;
  const underWay = { heard, deferred: [], places: {}, firing: [], counts: {}, total: 0, blasts: {} };
  act.battle = { ...act.battle, underWay };
}

export function defer(act: Act, event: Deferred): void {
  if (isHeard(act, event.type)) updateUnderWay(act, ({ deferred }) => ({ deferred: [...deferred, event] }));
}

/** Any change of place is raised by itself. A move that passes through places names them here, without its start. */
export function noteRoute(act: Act, unit: UnitId, route: PlaceId[]): void {
  if (!route.length) return;
  act.trace({ type: "route", unit, places: route });
  defer(act, { type: "entered", unit, route });
}

function movesSince(act: Act, since: Battle, noted: Deferred[]): Deferred[] {
  if (!isHeard(act, "entered")) return [];
  return act.units.flatMap(({ id, place }) => {
    const isNoted = noted.some(({ type, unit }) => type === "entered" && unit === id);
    const stays = place === since.units[id]?.place || place === act.battle.underWay?.places[id];
    return place === null || stays || isNoted ? [] : { type: "entered", unit: id, route: [place] };
  });
}

/** Several blows of one ability are damage taken once. */
function merged(events: Deferred[]): Deferred[] {
  const result: Deferred[] = [];
  for (const event of events) {
    const earlier = result.find(({ type, unit }) => type === event.type && unit === event.unit);
    if (!earlier || event.type === "entered") result.push({ ...event });
    else if (earlier.type === "damaged" && event.type === "damaged") earlier.damage += event.damage;
  }
  return result;
}

type Cause = Pick<GameEvent, "by" | "ability"> & { factsOf(unit: UnitId): GameEvent["facts"] };

/** Raises the damage, falls and moves that have happened since the battle was so, and says whether there were any. */
export function raiseDeferred(act: Act, since: Battle, cause?: Cause): boolean {
  const { underWay } = act.battle;
  if (!underWay) return false;
  const earlier = since.underWay?.deferred.length ?? 0;
  const noted = underWay.deferred.slice(earlier);
  if (!noted.length && !isHeard(act, "entered")) return false;
  const events = merged([...noted, ...movesSince(act, since, noted)]);
  if (!events.length) return false;

  const places = { ...underWay.places };
  for (const { type, unit } of events) if (type === "entered") places[unit] = act.unit(unit).place;
  updateUnderWay(act, ({ deferred }) => ({ deferred: deferred.slice(0, earlier), places }));
  for (const event of events) {
    const { type, unit } = event;
    const facts = { ...cause?.factsOf(unit), ...(event.type === "damaged" && { damage: event.damage }) };
    const route = event.type === "entered" ? event.route : undefined;
    raise(act, { type, units: [unit], by: cause?.by, ability: cause?.ability, facts, route });
  }
  return true;
}
