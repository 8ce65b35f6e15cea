import * as v from "valibot";
import { lazySheet, lazyWindow } from "../../host/lazy-window";
import { alongWithRuleset } from "../../host/rulesets";
import type { RulesetAdapter } from "../../state/adapter/adapter";
import { MonsterModel, SwCharacterModel } from "./actors";
import { SwArmourModel, SwWeaponModel } from "./gear";
import { lootApi } from "./loot/api";
import { lootCardOf, offerLootAfterFights } from "./loot/register";
import { resetParts, sw25Reader } from "./reader";
import { sw25Settings, sw25Statuses } from "./settings";

const RatedSpell = v.object({ ruleset: v.literal("sw25"), traits: v.object({ rated: v.literal(true) }) });

const sheets = () => import("./sheets");
const wording = alongWithRuleset("sw25", () => import("./sheets/ability-config"));

export const sw25: RulesetAdapter = {
  id: "sw25",
  actors: {
    sw25Character: [SwCharacterModel, lazySheet("Actor", "SwFighterSheet", sheets)],
    sw25Monster: [MonsterModel, lazySheet("Actor", "MonsterSheet", sheets)],
  },
  items: {
    sw25Weapon: [SwWeaponModel, lazySheet("Item", "SwWeaponSheet", sheets)],
    sw25Armour: [SwArmourModel, lazySheet("Item", "SwArmourSheet", sheets)],
  },
  reader: sw25Reader,
  abilitySheet: () => wording().abilitySheetConfig(),
  statuses: sw25Statuses,
  reset: resetParts,
  card: lootCardOf,
  api: lootApi,
  ratedPath: (type, system) => (type === "sw25Weapon" ? "system" : v.is(RatedSpell, system) ? "system.traits" : null),
  registerHooks: offerLootAfterFights,
  statusList: () => sw25Settings.list("statuses"),
  registerSettings: () => sw25Settings.register({ statuses: lazyWindow(async () => (await sheets()).SwStatusEditor) }),
};
