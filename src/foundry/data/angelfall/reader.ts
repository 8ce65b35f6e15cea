import { switched, type Character } from "../../../engine/rulesets/angelfall/character";
import { text } from "../../../engine/text";
import type { Reader } from "../../battle/readers";
import { abilitiesOf, sortedItems } from "../ability";
import { counterPools } from "../unit";
import { ArmourModel, CharacterModel, modelOf, NpcModel } from "./models";
import { currentRules } from "./settings";

const worn = ({ system }: { system: object }) =>
  system instanceof ArmourModel && system.equipped ? system.bonuses() : [];

/** An actor as a character who stands on no board. Null for an actor of another rule set. */
export function characterOf(actor: Actor): Character | null {
  const system = modelOf(actor);
  if (!system) return null;
  const { value, max } = system.hp;
  return {
    ...{ id: actor.id ?? "", name: actor.name, side: "party", place: null, hidden: false },
    pools: [{ id: "hp", name: "", label: text("JINKEI.angelfall.life"), value, max }, ...counterPools(system.counters)],
    stats: { ...system.stats },
    gear: sortedItems(actor).flatMap(worn),
    statuses: [...actor.statuses],
    lingering: structuredClone(system.lingering),
    abilities: abilitiesOf(actor).map(switched),
    standing: { ...system.standing },
    pc: system instanceof CharacterModel,
    fights: !(system instanceof NpcModel) || system.fights,
    habit: system.habit,
  };
}

export const reader: Reader = {
  rules: currentRules,
  unit: characterOf,
  isCharacter: (actor) => modelOf(actor) instanceof CharacterModel,
};
