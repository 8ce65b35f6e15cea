import { AbilityModel } from "./ability";
import { CharacterModel, NpcModel, ObjectModel } from "./dxsrs/actors";
import { ArmourModel, WeaponModel } from "./dxsrs/gear";

export function registerData(): void {
  Object.assign(CONFIG.Actor.dataModels, {
    dxsrsCharacter: CharacterModel,
    dxsrsNpc: NpcModel,
    dxsrsObject: ObjectModel,
  });
  Object.assign(CONFIG.Item.dataModels, { dxsrsWeapon: WeaponModel, dxsrsArmour: ArmourModel, ability: AbilityModel });
}
