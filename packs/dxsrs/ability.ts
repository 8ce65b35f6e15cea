import type { ValuesOf } from "../../src/engine/basics/fields";
import { BLANK_EFFECT, type Ability, type Cost, type Effect } from "../../src/engine/core/ability";
import { MOVE_EFFECT_FIELDS } from "../../src/engine/rulesets/dxsrs/special/move-fields";
import { TRAIT_FIELDS } from "../../src/engine/rulesets/dxsrs/unit";
import { inLanguage, type Both, type SampleItem } from "../sample";

/** The sample characters' counter. Abilities find it by name. */
export const ENCROACHMENT: Both = ["Encroachment", "侵蝕率"];

interface Recipe extends Partial<Omit<Ability, "id" | "name" | "img" | "costs"> & ValuesOf<typeof TRAIT_FIELDS>> {
  name: Both;
  icon: string;
  notes: Both;
  /** Formulas for the MP spent, and for the rise in 侵蝕率. */
  mp?: string;
  encroach?: string;
}

export const effect = (type: string, rest: Partial<Effect & ValuesOf<typeof MOVE_EFFECT_FIELDS>> = {}): Effect => ({
  ...BLANK_EFFECT,
  type,
  ...rest,
});

export const within = (max: number) => ({ range: "metres", max }) as const;

export function ability(key: string, { name, icon, notes, mp, encroach, ...rules }: Recipe): SampleItem {
  const system: SampleItem["system"] = (lang) => {
    const costs: Cost[] = [];
    if (mp) costs.push({ pool: "mp", formula: mp, raise: false });
    if (encroach) costs.push({ pool: inLanguage(ENCROACHMENT, lang), formula: encroach, raise: true });
    return structuredClone({ ruleset: "dxsrs", costs, ...rules });
  };
  return { key, type: "ability", name, icon, notes, system };
}
