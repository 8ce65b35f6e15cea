import type { Ability } from "../../../engine/core/ability";
import type { Condition } from "../../../engine/core/ability-parts";
import type { StatusRule } from "../../../engine/core/unit";
import type { EffectRule } from "../../../engine/rules/effect";
import type { Control } from "../../forms/controls";
import type { Choice } from "../../forms/choices";
import type { Section } from "../../forms/section";

export interface TimingLook {
  label: string;
  hint: string;
  /** An ability with this timing is a button on its owner's sheet. */
  chosen?: boolean;
}

/** What the ability sheet, which every rule set shares, shows for one of them. `defineAbilitySheet` makes it. */
export interface AbilitySheetConfig {
  ruleset: string;
  name: string;
  /** As in the rule set's rules. */
  lexicon?: string;
  roundIsTurn?: boolean;
  timings: (Choice & TimingLook)[];
  /** Whether its owner is asked about it, so that it has a standing answer. */
  isOffered(ability: Ability): boolean;
  attacks: Choice[];
  checks: Choice[];
  /** The stats that an effect can change. */
  modifiable: Choice[];
  attributes: Choice[];
  statuses: Choice[];
  /** An effect that gives one of these does not say how long it lasts. */
  badStatuses: Choice[];
  statusWording: StatusWording;
  /** The stats that can be rolled to shake off a bad status. */
  statusChecks: Choice[];
  /** The pools that every actor has. */
  pools: Choice[];
  /** The stats that a formula can name. */
  stats: Choice[];
  ranges: Choice[];
  /** What its boards measure a trigger's or an aura's distance in. */
  distanceUnit: "metres" | "hexes" | "squares" | "rows";
  areas: Choice[];
  periods: Choice[];
  durations: Choice[];
  /** For a bad status whose effect may say how long it lasts after all. */
  statusDurations?: Record<string, Choice[]>;
  effects: Choice[];
  effectRule(type: string): EffectRule | undefined;
  /** Other labels for fields of an ability or an effect, by their names. */
  labels: Record<string, string>;
  /** The fields of an ability or an effect that are left off the sheet. */
  unusedFields: readonly string[];
  /** The stats that this kind of attack always rolls, or null if the ability names them. */
  fixedPair(attack: string): { check: string; against: string } | null;
  /** The stats that an ability rolls, where its kind of attack fixes only one of them. */
  pairOf?(ability: Ability): { check: string; against: string };
  /** The owner is read once, with all its abilities, so ask once for a whole list. */
  problemsFor(owner: Actor | null): (ability: Ability) => string[];
  /** What cannot work as it is written, though the ability can still be used. */
  cautions(ability: Ability): string[];
  /** As it would be with these among the world's bad statuses. */
  withStatuses(statuses: StatusRule[]): AbilitySheetConfig;
  /** A clause that can follow "only if". */
  conditionText(conditions: Condition[]): string;
  /** Its own controls in the section on whom an ability reaches. */
  targetControls?(ability: Ability): Record<"afterRange" | "afterArea", Control[]>;
  /** Sections for the fields under `system.traits`. */
  traits?(ability: Ability): Section[];
  /** How a range reads in a summary, where it is not in metres. A sentence says "range" itself, so asks for it bare. */
  rangeText?(ability: Ability, isBare?: boolean): string;
  /** What its traits add to a summary. */
  traitText?(ability: Ability): string[];
}

/** What a rule set's bad statuses can bar and how they can end, in its own words. */
export interface StatusWording {
  bars: Choice[];
  ends: Choice[];
  /** Says what a status with this formula does in each round. */
  tick(damage: string): string;
}
