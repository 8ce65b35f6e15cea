import { CharacterModel, NpcModel, ObjectModel } from "../data/dxsrs/actors";
import { ArmourModel, WeaponModel } from "../data/dxsrs/gear";
import { dxsrsReader } from "../data/dxsrs/reader";
import { currentRules, dxsrsSettings } from "../settings/dxsrs";
import { allStatuses } from "../settings/statuses";
import { AttributeEditor, StatusEditor } from "../sheets/dxsrs/list-editors";
import { DxsrsFighterSheet } from "../sheets/dxsrs/fighter-sheet";
import { DxsrsArmourSheet, DxsrsWeaponSheet } from "../sheets/dxsrs/gear-sheets";
import { DxsrsObjectSheet } from "../sheets/dxsrs/object-sheet";
import { dxsrsVocabulary } from "../sheets/dxsrs/vocabulary";
import { registerActorSheet, registerItemSheet } from "../sheets/register";
import type { Kit } from "./kit";

const ACTORS = { dxsrsCharacter: CharacterModel, dxsrsNpc: NpcModel, dxsrsObject: ObjectModel };

export const dxsrs: Kit = {
  id: "dxsrs",
  actorTypes: Object.keys(ACTORS),
  reader: dxsrsReader,
  vocabulary: dxsrsVocabulary,
  statuses: () => allStatuses(currentRules()),
  register() {
    Object.assign(CONFIG.Actor.dataModels, ACTORS);
    Object.assign(CONFIG.Item.dataModels, { dxsrsWeapon: WeaponModel, dxsrsArmour: ArmourModel });
    dxsrsSettings.register({ attributes: AttributeEditor, statuses: StatusEditor });
    registerActorSheet(DxsrsFighterSheet, "dxsrsCharacter", "dxsrsNpc");
    registerActorSheet(DxsrsObjectSheet, "dxsrsObject");
    registerItemSheet(DxsrsWeaponSheet, "dxsrsWeapon");
    registerItemSheet(DxsrsArmourSheet, "dxsrsArmour");
  },
};
