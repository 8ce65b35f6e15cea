import type { ObjectProfile } from "../../../engine/rulesets/dxsrs/fighter";
import type { Reader } from "../../battle/readers";
import { currentRules } from "../../settings/rules";
import { CharacterModel, ObjectModel } from "./actors";
import { fighterOf, objectProfileOf, objectUpdate } from "./fighter";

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
  unit: (actor) => fighterOf(actor, currentRules()),
  isFixture: (actor) => actor.system instanceof ObjectModel,
  defaultSide(token) {
    const friendly =
      token.actor?.system instanceof CharacterModel || token.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
    return friendly ? "party" : "enemy";
  },
  extras: (actors) => ({ remains: remainsOf(actors) }),
  async write(token, field, value) {
    if (field !== "object") throw new Error(`A DXSRS unit has no field "${field}" to write.`);
    // The engine puts nothing else under this field.
    const profile = value as ObjectProfile;
    await token.update({ name: profile.name, texture: { src: profile.img } });
    return token.actor?.update(objectUpdate(profile));
  },
};
