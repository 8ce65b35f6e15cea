import type { ActionCost } from "../../engine/rulesets/dxsrs/rules";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "jinkei.longMoveSpendsMinor": boolean;
    "jinkei.majorComesLast": boolean;
    "jinkei.thrownAsShot": boolean;
    "jinkei.squareMinimumExceeds": boolean;
    "jinkei.blockadeCost": ActionCost;
    "jinkei.doorCost": ActionCost;
    "jinkei.crawlPaths": number;
    "jinkei.highSpeedBend": number;
    "jinkei.sceneMetres": number;
    "jinkei.attributes": string;
    "jinkei.statuses": string;
  }

  namespace Hooks {
    interface HookConfig {
      "jinkei.rulesChanged": () => void;
    }
  }
}
