import { DEFENDING, FLED } from "../../engine/rulesets/dq/rules";
import { CharacterModel, MonsterModel } from "../data/dq/actors";
import { ArmourModel, WeaponModel } from "../data/dq/gear";
import { dqReader } from "../data/dq/reader";
import { dqSettings } from "../data/dq/settings";
import { DqFighterSheet, dqStatuses } from "../sheets/dq/fighter-sheet";
import { DqArmourSheet, DqWeaponSheet } from "../sheets/dq/gear-sheets";
import { GradeEditor } from "../sheets/dq/grade-editor";
import { dqVocabulary } from "../sheets/dq/vocabulary";
import { registerActorSheet, registerItemSheet } from "../sheets/register";
import type { Kit } from "./kit";

const ACTORS = { dqCharacter: CharacterModel, dqMonster: MonsterModel };

export const dq: Kit = {
  id: "dq",
  actorTypes: Object.keys(ACTORS),
  reader: dqReader,
  vocabulary: dqVocabulary,
  statuses: dqStatuses,
  register() {
    Object.assign(CONFIG.Actor.dataModels, ACTORS);
    Object.assign(CONFIG.Item.dataModels, { dqWeapon: WeaponModel, dqArmour: ArmourModel });
    dqSettings.register({ grades: GradeEditor });
    registerActorSheet(DqFighterSheet, "dqCharacter", "dqMonster");
    registerItemSheet(DqWeaponSheet, "dqWeapon");
    registerItemSheet(DqArmourSheet, "dqArmour");
  },
  reset: (_actor, _kind, { statuses }) => void statuses.push(DEFENDING, FLED),
};
