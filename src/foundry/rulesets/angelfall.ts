import { DOWN } from "../../engine/battle/unit";
import { ACTED, DISABLED, outOfLife, STATES, STEALTH } from "../../engine/rulesets/angelfall/states";
import { text } from "../../engine/text";
import { ArmourModel, CharacterModel, NpcModel, WeaponModel } from "../data/angelfall/models";
import { characterOf, reader } from "../data/angelfall/reader";
import { currentRules, settings } from "../data/angelfall/settings";
import { allStatuses } from "../settings/statuses";
import { AngelfallSheet } from "../sheets/angelfall/character-sheet";
import { AngelfallGearSheet } from "../sheets/angelfall/gear-sheets";
import { AngelfallStatusEditor } from "../sheets/angelfall/status-editor";
import { vocabulary } from "../sheets/angelfall/vocabulary";
import { registerActorSheet, registerItemSheet } from "../sheets/register";
import type { Kit } from "./kit";

const ACTORS = { angelfallCharacter: CharacterModel, angelfallNpc: NpcModel };
const ITEMS = { angelfallWeapon: WeaponModel, angelfallArmour: ArmourModel };

export const angelfall: Kit = {
  id: "angelfall",
  actorTypes: Object.keys(ACTORS),
  reader,
  vocabulary,
  statuses: () => allStatuses(currentRules(), [...STATES, DOWN]),
  register() {
    Object.assign(CONFIG.Actor.dataModels, ACTORS);
    Object.assign(CONFIG.Item.dataModels, ITEMS);
    settings.register({ statuses: AngelfallStatusEditor });
    registerActorSheet(AngelfallSheet, ...Object.keys(ACTORS));
    registerItemSheet(AngelfallGearSheet, ...Object.keys(ITEMS));
  },
  // A new scenario is the game's end, when a PC who is still at 0 Life is lost.
  reset(actor, kind, reset) {
    const unit = characterOf(actor);
    if (kind === "scenario" && unit?.pc && outOfLife(unit)) reset.warning = text("JINKEI.angelfall.lost");
    else if (kind !== "refill") reset.statuses.push(ACTED, ...(kind === "scenario" ? [STEALTH, DISABLED] : []));
  },
};
