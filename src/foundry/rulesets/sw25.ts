import { MonsterModel, SwCharacterModel } from "../data/sw25/actors";
import { SwArmourModel, SwWeaponModel } from "../data/sw25/gear";
import { resetParts, sw25Reader, sw25Settings } from "../data/sw25/reader";
import { registerActorSheet, registerItemSheet } from "../sheets/register";
import { SwFighterSheet } from "../sheets/sw25/fighter-sheet";
import { SwArmourSheet, SwWeaponSheet } from "../sheets/sw25/gear-sheets";
import { MonsterSheet } from "../sheets/sw25/monster-sheet";
import { sw25Statuses, sw25Vocabulary } from "../sheets/sw25/vocabulary";
import type { Kit } from "./kit";

const ACTORS = { sw25Character: SwCharacterModel, sw25Monster: MonsterModel };

export const sw25: Kit = {
  id: "sw25",
  actorTypes: Object.keys(ACTORS),
  reader: sw25Reader,
  vocabulary: sw25Vocabulary,
  statuses: sw25Statuses,
  reset: resetParts,
  register() {
    Object.assign(CONFIG.Actor.dataModels, ACTORS);
    Object.assign(CONFIG.Item.dataModels, { sw25Weapon: SwWeaponModel, sw25Armour: SwArmourModel });
    sw25Settings.register();
    registerActorSheet(SwFighterSheet, "sw25Character");
    registerActorSheet(MonsterSheet, "sw25Monster");
    registerItemSheet(SwWeaponSheet, "sw25Weapon");
    registerItemSheet(SwArmourSheet, "sw25Armour");
  },
};
