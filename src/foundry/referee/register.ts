import { text } from "../../engine/basics/text";
import { isStoredWhole } from "../state/scene/store";
import { readPowerTable, writePowerTable } from "../state/settings/power-table";
import { guardHeld } from "../state/versions/held";
import { isUnsaved, versionModels } from "../state/versions/models";
import { versionSetting } from "../state/versions/settings";
import { registerHpEdits } from "./hp-edits";
import { registerLetters } from "./letters";
import { migrateWorld } from "./migration/runner";
import { enqueue } from "./queue";
import { registerRelay } from "./relay";
import { isReferee } from "./seat";
import { registerSnapping } from "./snap";

let queued = false;

/** An old document can also arrive later, from a compendium or a file. */
function migrateSoon(): void {
  if (queued || !isReferee()) return;
  queued = true;
  void enqueue(async () => {
    queued = false;
    await migrateWorld(isReferee);
    return { ok: true };
  });
}

/** After every model has been registered. */
export function registerMigration(): void {
  versionModels();
  guardHeld();
  const name = text("JINKEI.migration.powerTable");
  versionSetting({ key: "powerTable", name, read: readPowerTable, write: writePowerTable });
  for (const type of ["Actor", "Item", "Scene", "Token", "Combat"] as const) Hooks.on(`create${type}`, migrateSoon);
  // Not on a scene's update: a macro that writes one board after another would have its second overwritten.
  Hooks.on("canvasReady", () => void (canvas.scene && isStoredWhole(canvas.scene) && migrateSoon()));
  // Importing over a document is an update that brings a version.
  for (const type of ["Actor", "Item"] as const) {
    Hooks.on(`update${type}`, (document: Actor | Item) => isUnsaved(document) && migrateSoon());
  }
}

export function registerReferee(): void {
  registerRelay();
  registerSnapping();
  registerLetters();
  registerHpEdits();
}
