import type { Pool } from "../../../engine/battle/unit";
import {
  armourStat,
  resistanceStat,
  weaknessStat,
  type Fighter,
  type ObjectProfile,
} from "../../../engine/rulesets/dxsrs/fighter";
import type { Rules } from "../../../engine/rulesets/dxsrs/rules";
import { abilitiesOf, sortedItems } from "../ability";
import { counterPools } from "../unit";
import { CharacterModel, NpcModel, ObjectModel } from "./actors";
import { ArmourModel } from "./gear";

/** All of a fighter that its actor knows. The rest belongs to a token. */
export type ActorFighter = Omit<Fighter, "id" | "name" | "side" | "place" | "hidden">;

const poolOf = (id: string, { value, max }: { value: number; max: number }): Pool => ({ id, name: "", value, max });

/** Reads a DXSRS actor into plain JSON. Null for an actor of another type. */
export function fighterOf(actor: Actor, rules: Rules): ActorFighter | null {
  const { system } = actor;
  if (!(system instanceof CharacterModel || system instanceof NpcModel || system instanceof ObjectModel)) return null;
  const hp = poolOf("hp", system.hp);
  const counters = counterPools(system.counters);
  const state = { statuses: [...actor.statuses], lingering: structuredClone(system.lingering) };
  if (system instanceof ObjectModel) {
    const inert = { stats: {}, gear: [], abilities: [], standing: {}, pc: false, survives: false };
    return { ...state, ...inert, pools: [hp, ...counters], object: objectProfileOf(actor) };
  }
  const stats: Record<string, number> = { ...system.stats };
  for (const { id } of rules.attributes) {
    stats[armourStat(id)] = system.armour[id] ?? 0;
    stats[resistanceStat(id)] = system.resistance[id] ?? 0;
    stats[weaknessStat(id)] = system.weakness[id] ?? 0;
  }
  const items = sortedItems(actor);
  return {
    ...state,
    pools: [hp, poolOf("mp", system.mp), ...counters],
    stats,
    gear: items.flatMap(({ system }) => (system instanceof ArmourModel && system.equipped ? system.bonuses() : [])),
    abilities: abilitiesOf(actor),
    standing: { ...system.standing },
    pc: system instanceof CharacterModel,
    survives: system instanceof NpcModel ? system.survives : true,
    object: null,
  };
}

export function objectProfileOf(actor: Actor): ObjectProfile | null {
  if (!(actor.system instanceof ObjectModel)) return null;
  const { hp, counters, lingering, palette, notes, ...profile } = actor.system.toObject();
  return { name: actor.name, img: actor.img ?? "", durability: hp.max, ...profile };
}

/** The update that turns an object into another. It leaves the current 耐久値 alone. */
export function objectUpdate(profile: ObjectProfile) {
  const { name, img, durability, ...system } = structuredClone(profile);
  return { name, img: img || null, system: { ...system, hp: { max: durability } } };
}
