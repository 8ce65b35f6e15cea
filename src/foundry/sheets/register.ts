import { SYSTEM } from "../system";
import { JinkeiAbilitySheet } from "./ability/sheet";
import { JinkeiActorSheet } from "./actor-sheet";
import { DxsrsFighterSheet } from "./dxsrs/fighter-sheet";
import { DxsrsArmourSheet, DxsrsWeaponSheet } from "./dxsrs/gear-sheets";
import { DxsrsObjectSheet } from "./dxsrs/object-sheet";
import { dxsrsVocabulary } from "./dxsrs/vocabulary";
import { Intermission } from "./intermission";
import { JinkeiItemSheet } from "./item-sheet";
import { offerCounters } from "./token-bars";
import { VOCABULARIES } from "./vocabulary";

function redraw(isStale: (app: object) => boolean): void {
  for (const app of foundry.applications.instances.values()) if (isStale(app)) void app.render();
}

export function registerSheets(): void {
  VOCABULARIES.set("dxsrs", dxsrsVocabulary);

  const config = foundry.applications.apps.DocumentSheetConfig;
  const ours = { makeDefault: true, label: "JINKEI.sheet.label" };
  config.registerSheet(Actor, SYSTEM, DxsrsFighterSheet, { ...ours, types: ["dxsrsCharacter", "dxsrsNpc"] });
  config.registerSheet(Actor, SYSTEM, DxsrsObjectSheet, { ...ours, types: ["dxsrsObject"] });
  config.registerSheet(Item, SYSTEM, DxsrsWeaponSheet, { ...ours, types: ["dxsrsWeapon"] });
  config.registerSheet(Item, SYSTEM, DxsrsArmourSheet, { ...ours, types: ["dxsrsArmour"] });
  config.registerSheet(Item, SYSTEM, JinkeiAbilitySheet, { ...ours, types: ["ability"] });

  Hooks.on("jinkei.rulesChanged", () =>
    redraw((app) => app instanceof JinkeiActorSheet || app instanceof JinkeiItemSheet),
  );
  // An ability's problems depend on its owner's counters.
  Hooks.on("updateActor", (actor) => redraw((app) => app instanceof JinkeiItemSheet && app.actor === actor));
  for (const change of ["updateActor", "updateItem", "createActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(change, () => redraw((app) => app instanceof Intermission));
  }
  Hooks.on("renderTokenConfig", offerCounters);
  Hooks.on("renderPrototypeTokenConfig", offerCounters);
}
