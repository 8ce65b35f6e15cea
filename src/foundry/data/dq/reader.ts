import { ATTRIBUTES, resistanceStat, type Fighter } from "../../../engine/rulesets/dq/fighter";
import type { Reader } from "../../battle/readers";
import { abilitiesOf, isEquipped, sortedItems } from "../ability";
import { counterPools } from "../unit";
import { CharacterModel, isFighter } from "./actors";
import { ArmourModel, WeaponModel } from "./gear";
import { currentRules } from "./settings";

/** An actor as a unit that stands on no board. Null for an actor of another rule set. */
export function fighterOf(actor: Actor): Fighter | null {
  const system: object = actor.system;
  if (!isFighter(system)) return null;
  const equipped = sortedItems(actor).flatMap((item): object[] => (isEquipped(item) ? [item.system] : []));
  const resistances = ATTRIBUTES.map((id) => [resistanceStat(id), system.resistance[id] ?? 0]);
  const pools = (["hp", "mp"] as const).map((id) => ({ id, name: "", value: system[id].value, max: system[id].max }));
  return {
    ...{ id: actor.id ?? "", name: actor.name, side: "party", place: null, hidden: false },
    pools: [...pools, ...counterPools(system.counters)],
    stats: { ...system.stats, ...Object.fromEntries(resistances) },
    gear: equipped.flatMap((gear) => (gear instanceof ArmourModel ? gear.bonuses() : [])),
    statuses: [...actor.statuses],
    lingering: structuredClone(system.lingering),
    // Weapons can change hands in a fight, so the engine makes their attacks itself.
    abilities: abilitiesOf(actor).filter(({ weapon }) => !weapon),
    weapons: equipped.flatMap((gear) => (gear instanceof WeaponModel ? gear.toWeapon() : [])),
    standing: { ...system.standing },
    pc: system instanceof CharacterModel,
    size: system.size,
  };
}

export const dqReader: Reader = {
  rules: currentRules,
  unit: fighterOf,
  isCharacter: (actor) => actor.system instanceof CharacterModel,
};
