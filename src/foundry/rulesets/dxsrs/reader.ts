import { inSight } from "../../../engine/rulesets/dxsrs/sight";
import type { ObjectProfile } from "../../../engine/rulesets/dxsrs/unit";
import type { Reader } from "../../state/adapter/reader";
import { CharacterModel, ObjectModel } from "./actors";
import { fighterOf, objectProfileOf, objectUpdate } from "./fighter";
import { currentRules } from "./settings";

function remainsOf(actors: Actor[]): Record<string, ObjectProfile> {
  const remains: Record<string, ObjectProfile> = {};
  // One blow can destroy an object and then what it became, so the whole chain is read.
  const wanted = new Set(actors.flatMap((actor) => objectProfileOf(actor)?.becomes || []));
  for (const uuid of wanted) {
    const actor = game.actors.find((each) => each.uuid === uuid);
    const profile = actor && objectProfileOf(actor);
    if (!profile) continue;
    remains[uuid] = profile;
    if (profile.becomes) wanted.add(profile.becomes);
  }
  return remains;
}

export const dxsrsReader: Reader = {
  rules: currentRules,
  unit: fighterOf,
  isFixture: (actor) => actor.system instanceof ObjectModel,
  isCharacter: (actor) => actor.system instanceof CharacterModel,
  extras: (actors) => ({ remains: remainsOf(actors) }),
  inSight: ({ layout }, from, to) => inSight(layout, currentRules(), from, to),
  write(_token, changes, updates) {
    for (const { after } of changes.filter(({ path }) => path[2] === "object")) {
      // The engine puts nothing else under this field.
      const profile = after as ObjectProfile;
      Object.assign(updates.token, { name: profile.name, "texture.src": profile.img });
      Object.assign(updates.actor, foundry.utils.flattenObject(objectUpdate(profile)));
    }
    // The limit of its durability went with the rest of its profile.
    return changes.filter(({ path }) => path[2] !== "pools" || path[4] !== "max");
  },
};
