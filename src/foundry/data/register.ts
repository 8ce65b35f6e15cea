import { AbilityModel } from "./ability";

export function registerData(): void {
  Object.assign(CONFIG.Item.dataModels, { ability: AbilityModel });
}
