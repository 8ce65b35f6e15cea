import { MonsterModel, SwCharacterModel } from "../data/sw25/actors";
import { SwArmourModel, SwWeaponModel } from "../data/sw25/gear";
import { resetParts, sw25Reader } from "../data/sw25/reader";
import { sw25Settings } from "../data/sw25/settings";
import { SwFighterSheet } from "../sheets/sw25/fighter-sheet";
import { SwArmourSheet, SwWeaponSheet } from "../sheets/sw25/gear-sheets";
import { MonsterSheet } from "../sheets/sw25/monster-sheet";
import { sw25Statuses, sw25Vocabulary } from "../sheets/sw25/vocabulary";
import type { Kit } from "./kit";

export const sw25: Kit = {
  id: "sw25",
  actors: { sw25Character: [SwCharacterModel, SwFighterSheet], sw25Monster: [MonsterModel, MonsterSheet] },
  items: { sw25Weapon: [SwWeaponModel, SwWeaponSheet], sw25Armour: [SwArmourModel, SwArmourSheet] },
  reader: sw25Reader,
  vocabulary: sw25Vocabulary,
  statuses: sw25Statuses,
  reset: resetParts,
  registerSettings: () => sw25Settings.register(),
};
