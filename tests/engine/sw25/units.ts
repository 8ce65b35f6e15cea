import type { Layout } from "../../../src/engine/boards/common/layout";
import { BLANK_ABILITY, BLANK_EFFECT, type Ability, type Effect } from "../../../src/engine/core/ability";
import { DEFAULT_RULES } from "../../../src/engine/rulesets/sw25/rules";
import { strikeAbility, weaponAbility, type Weapon } from "../../../src/engine/rulesets/sw25/special/weapons";
import { FIRST_STATE, type SwBattle } from "../../../src/engine/rulesets/sw25/state";
import { STATS } from "../../../src/engine/rulesets/sw25/stats";
import type { Fighter } from "../../../src/engine/rulesets/sw25/unit";

/** Invented, so that a result shows its roll: ten times the roll, less 20. */
export const ROW = "10 20 30 40 50 60 70 80 90 100";

export const effect = (fields: Partial<Effect>): Effect => ({ ...BLANK_EFFECT, attribute: "magic", ...fields });

export const ability = (id: string, fields: Partial<Ability> = {}): Ability => ({
  ...BLANK_ABILITY,
  ...{ id, name: id, timing: "main" },
  ...fields,
});

export const feat = (id: string, timing = "always") => ability(id, { timing, traits: { feat: id } });

export const boost = (stat: string, formula: string) =>
  ability(stat, { timing: "always", effects: [effect({ type: "modifier", on: "self", stat, formula })] });

export const weapon = (id: string, fields: Partial<Weapon> = {}): Ability =>
  weaponAbility({
    ...{ id, name: id, img: "", power: 1, row: ROW, critical: 10, element: "", range: 0 },
    ...{ accuracy: 0, damage: 0, gun: false, ammunition: 0, used: 0, costs: [], ...fields },
  });

/** It deals 9 magic damage at 30 m, unless it is told otherwise. */
export const spell = (id: string, traits = {}, fields: Partial<Ability> = {}): Ability =>
  ability(id, { attack: "spell", range: "metres", max: 30, effects: [effect({ formula: "9" })], traits, ...fields });

export type Sheet = Partial<Fighter> & { hp?: number };

export function hero(id: string, place: string | null, { hp = 100, stats, ...fields }: Sheet = {}): Fighter {
  return {
    ...{ id, name: id, side: "party", place, hidden: false, gear: [], statuses: [], lingering: [], standing: {} },
    ...{ monster: false, species: id, core: false, weakness: null, carrier: false },
    pools: [
      { id: "hp", name: "", value: hp, max: 100 },
      { id: "mp", name: "", value: 10, max: 10 },
    ],
    stats: { ...Object.fromEntries(STATS.map((stat) => [stat, 0])), movement: 9, ...stats },
    abilities: [weapon("sword"), weapon("bow", { range: 30 })],
    ...fields,
  };
}

export const monster = (id: string, place: string | null, sheet: Sheet = {}): Fighter =>
  hero(id, place, { side: "enemy", monster: true, abilities: [strikeAbility("bite", "bite", "2d6+3")], ...sheet });

/** In the party's first turn, unless `state` says otherwise. */
export const battleOf = (layout: Layout, units: Fighter[], state = {}, rules = {}): SwBattle => ({
  ruleset: "sw25",
  layout,
  rules: { ...DEFAULT_RULES, ...rules },
  units: Object.fromEntries(units.map((unit) => [unit.id, unit])),
  state: { ...FIRST_STATE, stage: "running", round: 1, ...state },
  log: [],
});
