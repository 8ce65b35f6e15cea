import { CONCEALED, partId, type Unit } from "../../../engine/core/unit";
import { trainingStats } from "../../../engine/rulesets/sw25/classes";
import { EVERY_PART } from "../../../engine/rulesets/sw25/stats";
import type { Fighter } from "../../../engine/rulesets/sw25/unit";
import { t } from "../../host/language";
import { abilitiesOf } from "../../state/models/ability";
import { equipped, modelOf } from "../../state/models/model";
import { commonUnit, ownPools } from "../../state/models/unit";
import { MonsterModel, SwCharacterModel } from "./actors";
import { SwArmourModel } from "./gear";
import { bearersOf, partsIn, strikesOf, type Part } from "./parts";

/** A monster is read as its first part, but with every part's attack, so that each can be rolled outside a fight. */
export function fighterOf(actor: Actor): Fighter | null {
  const system = modelOf(actor, SwCharacterModel, MonsterModel);
  if (!system) return null;
  const fighter = {
    ...commonUnit(actor, system),
    stats: { ...system.stats },
    gear: equipped(actor, SwArmourModel).flatMap((armour) => armour.bonuses()),
    species: actor.id ?? "",
    carrier: system.carrier,
  };
  if (system instanceof SwCharacterModel) {
    const standing: Fighter["standing"] = system.rollsOwnDefence ? { roll: "ask" } : {};
    const stats = { ...fighter.stats, ...trainingStats(system) };
    return { ...fighter, stats, standing, monster: false, core: false, weakness: null };
  }
  const strikes = partsIn(system).flatMap((part) => {
    const bonus = String(part.stats.accuracy - system.stats.accuracy || "");
    return strikesOf(part).map((strike) => ({ ...strike, bonus }));
  });
  const weakness = system.weakness.to ? { ...system.weakness } : null;
  return { ...fighter, abilities: [...strikes, ...fighter.abilities], monster: true, core: system.core, weakness };
}

/** One unit for each part of a monster, all standing where `whole` does. */
export function partUnits<U extends Unit>(whole: U, system: MonsterModel): { part: Part; unit: U }[] {
  const parts = partsIn(system);
  const abilities = abilitiesOf(system.parent);
  // The first part bears the statuses of the whole, but none may be seen while it is concealed.
  const statuses = whole.statuses.filter((id) => id === CONCEALED);
  return parts.map((part) => {
    const own = abilities.filter(({ id }) =>
      bearersOf(system, id).some((each) => each === part.id || each === EVERY_PART),
    );
    const further = { id: partId(whole.id, part.id), pools: ownPools(part), lingering: part.lingering, statuses };
    const unit = {
      ...whole,
      ...(part.id && further),
      ...(parts.length > 1 && {
        name: t("JINKEI.sw25.sheet.partOf", { monster: whole.name, part: part.name }),
        part: part.name,
      }),
      stats: { ...whole.stats, ...part.stats },
      core: part.core,
      abilities: [...strikesOf(part), ...own],
    };
    return { part, unit };
  });
}
