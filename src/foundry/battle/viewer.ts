import type { Battle, Viewer } from "../../engine/battle/battle";
import type { UnitId } from "../../engine/battle/unit";
import { rulesetOf } from "../../engine/rulesets/registry";

export function viewerOver(user: User, actors: [UnitId, Actor | null | undefined][]): Viewer {
  const having = (level: "OWNER" | "OBSERVER") =>
    actors.filter(([, actor]) => actor?.testUserPermission(user, level)).map(([id]) => id);
  const viewer = { user: user.id ?? "", gm: user.isGM, unseen: [] };
  return user.isGM
    ? { ...viewer, owns: [], observes: [] }
    : { ...viewer, owns: having("OWNER"), observes: having("OBSERVER") };
}

/**
 * `outOfSight` is what the user's own canvas does not show. Their page reports it, so it counts only for a unit that
 * the board also keeps from the sight of all their units.
 */
export function viewerOf(user: User, scene: Scene, battle: Battle, outOfSight: UnitId[] = []): Viewer {
  const viewer = viewerOver(
    user,
    Object.keys(battle.units).map((id) => [id, scene.tokens.get(id)?.actor]),
  );
  if (viewer.gm) return viewer;
  const board = rulesetOf(battle).board(battle);
  const eyes = viewer.owns.flatMap((id) => battle.units[id]?.place ?? []);
  const look = { min: 0, max: Infinity, passage: "ougi", stretch: false, apart: false, sightOnly: true } as const;
  const unseen = outOfSight.filter((id) => {
    const place = battle.units[id]?.place;
    return !!place && !eyes.some((eye) => board.shot(eye, place, look).sight);
  });
  return { ...viewer, unseen };
}

/** The tokens that Foundry's vision hides from this page. */
export function outOfSight(scene: Scene | null): UnitId[] {
  if (game.user.isGM || !scene?.isView) return [];
  return scene.tokens.contents.flatMap((token) =>
    token.id && token.object && !token.hidden && !token.object.isVisible ? [token.id] : [],
  );
}
