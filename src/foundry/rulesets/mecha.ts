import { CONCEALED } from "../../engine/battle/unit";
import { PRONE } from "../../engine/rulesets/mecha/machine";
import { text } from "../../engine/text";
import { EnemyModel, MachineModel, PilotModel, ShieldModel, WeaponModel } from "../data/mecha/models";
import { mechaReader } from "../data/mecha/reader";
import { mechaSettings } from "../data/mecha/settings";
import { modelOf } from "../data/model";
import { facingControls } from "../sheets/mecha/facing";
import { MechaShieldSheet, MechaWeaponSheet } from "../sheets/mecha/gear-sheets";
import { MechaMachineSheet } from "../sheets/mecha/machine-sheet";
import { MechaPilotSheet } from "../sheets/mecha/pilot-sheet";
import { mechaVocabulary, STATUSES } from "../sheets/mecha/vocabulary";
import type { Kit } from "./kit";

export const mecha: Kit = {
  id: "mecha",
  actors: {
    mechaMachine: [MachineModel, MechaMachineSheet],
    mechaEnemy: [EnemyModel, MechaMachineSheet],
    mechaPilot: [PilotModel, MechaPilotSheet],
  },
  items: { mechaWeapon: [WeaponModel, MechaWeaponSheet], mechaShield: [ShieldModel, MechaShieldSheet] },
  reader: mechaReader,
  vocabulary: mechaVocabulary,
  statuses: () => STATUSES,
  hud: facingControls,
  registerSettings: () => mechaSettings.register(),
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
