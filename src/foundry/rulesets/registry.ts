import { dxsrs } from "./dxsrs";
import { KITS } from "./kit";

export function registerRulesets(): void {
  for (const kit of [dxsrs]) {
    KITS.set(kit.id, kit);
    kit.register();
  }
}
