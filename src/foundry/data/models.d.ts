import type { AbilityModel } from "./ability";
import type { CharacterModel, NpcModel, ObjectModel } from "./dxsrs/actors";
import type { ArmourModel, WeaponModel } from "./dxsrs/gear";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DataModelConfig {
    Actor: { dxsrsCharacter: typeof CharacterModel; dxsrsNpc: typeof NpcModel; dxsrsObject: typeof ObjectModel };
    Item: { dxsrsWeapon: typeof WeaponModel; dxsrsArmour: typeof ArmourModel; ability: typeof AbilityModel };
  }
}
