import type { Language } from "../../packs";
import { rowsLayout } from "../../src/engine/boards/editing/presets";
import { FIELD } from "../../src/engine/rulesets/angelfall/field";
import type { Stage } from "./world";

export const stages = (lang: Language): Stage[] => [
  {
    name: lang === "ja" ? "塩の礼拝堂（Angelfall）" : "Salt chapel (Angelfall)",
    layout: rowsLayout("angelfall", FIELD),
    cast: [
      ["angelfallWarden", "a:partyFront"],
      ["angelfallCourier", "a:partyFront"],
      ["angelfallGunner", "a:partyBack"],
      ["angelfallCantor", "a:partyBack"],
      ["angelfallPilgrim", "a:partyBack"],
      ["angelfallHusk", "a:enemyFront"],
      ["angelfallShrike", "a:enemyFront"],
      ["angelfallShade", "a:enemyBack"],
      ["angelfallIdol", "a:enemyBack"],
    ],
  },
];
