import { CONCEALED } from "../../engine/battle/unit";
import { PRONE } from "../../engine/rulesets/mecha/machine";
import { text } from "../../engine/text";
import { EnemyModel, MachineModel, PilotModel, ShieldModel, WeaponModel } from "../data/mecha/models";
import { mechaReader, modelOf } from "../data/mecha/reader";
import { mechaSettings } from "../data/mecha/settings";
import { facingControls } from "../sheets/mecha/facing";
import { MechaShieldSheet, MechaWeaponSheet } from "../sheets/mecha/gear-sheets";
import { MechaMachineSheet } from "../sheets/mecha/machine-sheet";
import { MechaPilotSheet } from "../sheets/mecha/pilot-sheet";
import { mechaVocabulary, STATUSES } from "../sheets/mecha/vocabulary";
import { registerActorSheet, registerItemSheet } from "../sheets/register";
import type { Kit } from "./kit";

const ACTORS = { mechaMachine: MachineModel, mechaEnemy: EnemyModel, mechaPilot: PilotModel };

export const mecha: Kit = {
  id: "mecha",
  actorTypes: Object.keys(ACTORS),
  reader: mechaReader,
  vocabulary: mechaVocabulary,
  statuses: () => STATUSES,
  hud: facingControls,
  register() {
    Object.assign(CONFIG.Actor.dataModels, ACTORS);
    Object.assign(CONFIG.Item.dataModels, { mechaWeapon: WeaponModel, mechaShield: ShieldModel });
    mechaSettings.register();
    registerActorSheet(MechaMachineSheet, "mechaMachine", "mechaEnemy");
    registerActorSheet(MechaPilotSheet, "mechaPilot");
    registerItemSheet(MechaWeaponSheet, "mechaWeapon");
    registerItemSheet(MechaShieldSheet, "mechaShield");
  },
  /** A new scenario also mends malfunctions and shields. A level above 0 is earned, and is left to the table. */
  reset(actor, kind, reset) {
    reset.statuses.push(PRONE, CONCEALED);
    if (kind !== "scenario") return;
    reset.items.push(...actor.items.filter((item) => !!modelOf(item, ShieldModel)?.used));
    const from = modelOf(actor, MachineModel)?.level ?? 0;
    if (from >= 0) return;
    reset.changes["system.level"] = 0;
    reset.lines.push(text("JINKEI.intermission.line.value", { name: text("JINKEI.mecha.level"), from, to: 0 }));
  },
};
