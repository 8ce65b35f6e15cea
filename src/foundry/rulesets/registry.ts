import { angelfall } from "./angelfall";
import { dq } from "./dq";
import { dxsrs } from "./dxsrs";
import { KITS } from "./kit";
import { mecha } from "./mecha";
import { sw25 } from "./sw25";

export function registerRulesets(): void {
  for (const kit of [dxsrs, angelfall, sw25, mecha, dq]) {
    KITS.set(kit.id, kit);
    kit.register();
  }
}
