import { CharacterModel, NpcModel, ObjectModel } from "../data/dxsrs/actors";
import { ArmourModel, WeaponModel } from "../data/dxsrs/gear";
import { dxsrsReader } from "../data/dxsrs/reader";
import { currentRules, dxsrsSettings } from "../data/dxsrs/settings";
import { allStatuses } from "../settings/statuses";
import { DxsrsFighterSheet } from "../sheets/dxsrs/fighter-sheet";
import { DxsrsArmourSheet, DxsrsWeaponSheet } from "../sheets/dxsrs/gear-sheets";
import { AttributeEditor, StatusEditor } from "../sheets/dxsrs/list-editors";
import { DxsrsObjectSheet } from "../sheets/dxsrs/object-sheet";
import { dxsrsVocabulary } from "../sheets/dxsrs/vocabulary";
import type { Kit } from "./kit";

export const dxsrs: Kit = {
  id: "dxsrs",
  actors: {
    dxsrsCharacter: [CharacterModel, DxsrsFighterSheet],
    dxsrsNpc: [NpcModel, DxsrsFighterSheet],
    dxsrsObject: [ObjectModel, DxsrsObjectSheet],
  },
  items: { dxsrsWeapon: [WeaponModel, DxsrsWeaponSheet], dxsrsArmour: [ArmourModel, DxsrsArmourSheet] },
  reader: dxsrsReader,
  vocabulary: dxsrsVocabulary,
  statuses: () => allStatuses(currentRules()),
  specimens: () => ({
    character: "dxsrsCharacter",
    npc: "dxsrsNpc",
    sturdy: { hp: { value: 500, max: 500 }, standing: { react: "never" } },
    weapon: { type: "dxsrsWeapon", system: { attribute: currentRules().attributes[0]?.id ?? "" } },
  }),
  registerSettings: () => dxsrsSettings.register({ attributes: AttributeEditor, statuses: StatusEditor }),
};
