import { DEFENDING, FLED } from "../../engine/rulesets/dq/rules";
import { CharacterModel, MonsterModel } from "../data/dq/actors";
import { ArmourModel, WeaponModel } from "../data/dq/gear";
import { dqReader } from "../data/dq/reader";
import { dqSettings } from "../data/dq/settings";
import { DqFighterSheet, dqStatuses } from "../sheets/dq/fighter-sheet";
import { DqArmourSheet, DqWeaponSheet } from "../sheets/dq/gear-sheets";
import { GradeEditor } from "../sheets/dq/grade-editor";
import { dqVocabulary } from "../sheets/dq/vocabulary";
import type { Kit } from "./kit";

export const dq: Kit = {
  id: "dq",
  actors: { dqCharacter: [CharacterModel, DqFighterSheet], dqMonster: [MonsterModel, DqFighterSheet] },
  items: { dqWeapon: [WeaponModel, DqWeaponSheet], dqArmour: [ArmourModel, DqArmourSheet] },
  reader: dqReader,
  vocabulary: dqVocabulary,
  statuses: dqStatuses,
  registerSettings: () => dqSettings.register({ grades: GradeEditor }),
  reset: (_actor, _kind, { statuses }) => void statuses.push(DEFENDING, FLED),
};
