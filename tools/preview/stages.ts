import { sampleActors, sampleId, type Language } from "../../packs";
import { BATTLES } from "../../packs/battles";
import { titleOf } from "../../packs/battles/battle";
import type { Stage } from "./world";

/** The sample battles of one rule set, or of all, as stages for tests. */
export function sampleStages(lang: Language, ruleset?: string): Stage[] {
  const nameOf = (key: string) => sampleActors(lang).find(({ _id }) => _id === sampleId(key, lang))?.name;
  const stages = BATTLES.map((battle) => ({
    name: titleOf(battle, lang),
    layout: battle.layout(lang),
    cast: battle.cast.map(([key, place, letter]): Stage["cast"][number] =>
      letter ? [key, place, { name: `${nameOf(key)} ${letter}` }] : [key, place],
    ),
  }));
  return stages.filter(({ layout }) => !ruleset || layout.ruleset === ruleset);
}
