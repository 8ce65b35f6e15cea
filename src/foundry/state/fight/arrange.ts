import type { Point } from "../../../engine/boards/common/board";
import { roomiest } from "../../../engine/boards/common/fan";
import type { PlaceId } from "../../../engine/boards/common/layout";
import type { Battle } from "../../../engine/core/battle";
import { presenceOf } from "../../../engine/core/redact";
import { spotsOf } from "../../../engine/referee/token-positions";
import { ADAPTERS } from "../adapter/adapter";
import { alongRoutes, centreOf, cornerAt, placeTokens } from "./places";
import { playersOn } from "./sides";

/** Spreading out more than so many again would cost a write for each, whenever one came or went. */
const CROWD = 12;

function isSettled({ flags, _source: { x, y } }: TokenDocument, place: PlaceId): boolean {
  const at = flags.jinkei?.at;
  return at?.place === place && at.x === x && at.y === y;
}

/** The updates that move every token to its unit's place. Tokens that share a place are spread out in it. */
export function arrangement(scene: Scene, battle: Battle, crowdsStay = false): TokenDocument.UpdateData[] {
  const heads = new Map<PlaceId | null, number>();
  for (const { place } of Object.values(battle.units)) heads.set(place, (heads.get(place) ?? 0) + 1);
  const spots = spotsOf(battle, playersOn(scene), scene.grid.size);
  const standingIn = (place: PlaceId) =>
    Object.values(battle.units).filter((unit) => unit.place === place && !unit.hidden && !presenceOf(unit).within);
  const arrivals: Point[] = [];
  /** The others of a crowd stay where they are, and one of them may be on a newcomer's own spot. */
  const gapIn = (place: PlaceId): Point | undefined => {
    const crowd = standingIn(place);
    const there = crowd.flatMap(({ id }) => scene.tokens.get(id) ?? []).filter((token) => isSettled(token, place));
    const free = crowd.flatMap(({ id }) => spots[id] ?? []);
    const gap = roomiest(free, [...there.map((token) => centreOf(token)), ...arrivals]);
    if (gap) arrivals.push(gap);
    return gap;
  };
  return Object.values(battle.units).flatMap((unit) => {
    const spot = spots[unit.id];
    const token = scene.tokens.get(unit.id);
    if (!spot || !token || unit.place === null) return [];
    const stance = ADAPTERS.get(battle.ruleset)?.reader.stance?.(battle, unit);
    const { at: now, stance: standing = "" } = token.flags.jinkei ?? {};
    const inCrowd = crowdsStay && (heads.get(unit.place) ?? 0) > CROWD;
    const stays = inCrowd && isSettled(token, unit.place);
    const centre = (inCrowd && !stays && standingIn(unit.place).includes(unit) && gapIn(unit.place)) || spot;
    const at = stays && now ? now : { place: unit.place, ...cornerAt(token, centre) };
    const there = [token._source, now].every((point) => point?.x === at.x && point.y === at.y);
    if (there && now?.place === at.place && standing === (stance ?? standing)) return [];
    return [{ _id: unit.id, x: at.x, y: at.y, flags: { jinkei: { at, ...(stance !== undefined && { stance }) } } }];
  });
}

/** For each token, the centres of the places that it passes on its way. */
export type Routes = Map<string, Point[]>;

/** A token without a route slides in a straight line, which among walls would show its owner the rooms on the way. */
export function slideTokens(scene: Scene, updates: TokenDocument.UpdateData[], routes: Routes = new Map()) {
  const movement = updates.flatMap(({ _id, x, y }) => {
    const token = scene.tokens.get(String(_id));
    const passed = routes.get(String(_id));
    if (!token || !passed?.length) return [];
    return [[_id, { waypoints: [...passed.map((centre) => cornerAt(token, centre)), { x, y }] }] as const];
  });
  const keepsToRoute = ({ _id, flags }: TokenDocument.UpdateData) =>
    routes.has(String(_id)) || flags?.jinkei?.at?.place === scene.tokens.get(String(_id))?.flags.jinkei?.at?.place;
  const animate = !scene.walls.size || (routes.size > 0 && updates.every(keepsToRoute));
  return placeTokens(scene, updates, animate, animate && movement.length ? alongRoutes(movement) : {});
}

export const arrange = (scene: Scene, battle: Battle): Promise<void> => slideTokens(scene, arrangement(scene, battle));
