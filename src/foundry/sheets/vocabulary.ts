import type { Ability } from "../../engine/battle/ability";
import type { Choice } from "./form/fields";

/** The words that one rule set lends to the ability sheet, which every rule set shares. */
export interface Vocabulary {
  name: string;
  timings: (Choice & { hint: string })[];
  attacks: Choice[];
  checks: Choice[];
  modifiable: Choice[];
  attributes: Choice[];
  statuses: Choice[];
  badStatuses: Choice[];
  /** The pools that every actor has. */
  pools: Choice[];
  /** The stats that a formula can name. */
  stats: Choice[];
  /** The stats that this kind of attack always rolls, or null if the ability names them. */
  fixedPair(attack: string): { check: string; against: string } | null;
  problems(ability: Ability, owner: Actor | null): string[];
}

/** By rule set id. Each is made afresh, since the language and the settings can change. */
export const VOCABULARIES = new Map<string, () => Vocabulary>();
