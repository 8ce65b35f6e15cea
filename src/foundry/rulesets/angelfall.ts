import { DOWN } from "../../engine/battle/unit";
import { ACTED, DISABLED, outOfLife, STATES, STEALTH } from "../../engine/rulesets/angelfall/states";
import { text } from "../../engine/text";
import { ArmourModel, CharacterModel, NpcModel, WeaponModel } from "../data/angelfall/models";
import { angelfallReader, characterOf } from "../data/angelfall/reader";
import { angelfallSettings, currentRules } from "../data/angelfall/settings";
import { allStatuses } from "../settings/statuses";
import { AngelfallSheet } from "../sheets/angelfall/character-sheet";
import { AngelfallGearSheet } from "../sheets/angelfall/gear-sheets";
import { AngelfallStatusEditor } from "../sheets/angelfall/status-editor";
import { angelfallVocabulary } from "../sheets/angelfall/vocabulary";
import type { Kit } from "./kit";

export const angelfall: Kit = {
  id: "angelfall",
  actors: { angelfallCharacter: [CharacterModel, AngelfallSheet], angelfallNpc: [NpcModel, AngelfallSheet] },
  items: { angelfallWeapon: [WeaponModel, AngelfallGearSheet], angelfallArmour: [ArmourModel, AngelfallGearSheet] },
  reader: angelfallReader,
  vocabulary: angelfallVocabulary,
  statuses: () => allStatuses(currentRules(), [...STATES, DOWN]),
  registerSettings: () => angelfallSettings.register({ statuses: AngelfallStatusEditor }),
  // A new scenario is the game's end, when a PC who is still at 0 Life is lost.
  reset(actor, kind, reset) {
    const unit = characterOf(actor);
    if (kind === "scenario" && unit?.pc && outOfLife(unit)) reset.warning = text("JINKEI.angelfall.lost");
    else if (kind !== "refill") reset.statuses.push(ACTED, ...(kind === "scenario" ? [STEALTH, DISABLED] : []));
  },
};
