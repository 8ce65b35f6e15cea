import { AREAS, DURATIONS, PERIODS, RANGES, type Duration } from "../../../engine/core/ability";
import type { CommonRules } from "../../../engine/core/battle";
import { TRIGGER } from "../../../engine/core/trigger-part";
import { cautionsOf } from "../../../engine/rules/cautions";
import { describeConditions } from "../../../engine/rules/conditions";
import { gameOf } from "../../../engine/rules/game";
import { durationName } from "../../../engine/rules/lingering";
import { statName, statusName } from "../../../engine/rules/stats";
import { isOffered } from "../../../engine/rules/triggers";
import { validate } from "../../../engine/rules/validate";
import { RULESET_OUTLINES } from "../../../engine/rulesets/outlines";
import { choices, type Choice } from "../../forms/choices";
import { say, t } from "../../host/language";
import type { AbilitySheetConfig, TimingLook } from "../../state/adapter/ability-sheet";
import type { StatusLook } from "../../state/adapter/adapter";
import type { Reader } from "../../state/adapter/reader";
import { effectName } from "../../state/models/ability";
import { bareUnit } from "../../state/models/unit";
import { usualWording } from "./status-wording";

export const statusChoice = ({ id, name }: Pick<StatusLook, "id" | "name">): Choice => ({
  id,
  label: name || t(`JINKEI.status.${id}`),
});

type Replaceable =
  | "name"
  | "attacks"
  | "badStatuses"
  | "statusWording"
  | "statusChecks"
  | "pools"
  | "ranges"
  | "distanceUnit"
  | "areas"
  | "labels"
  | "unusedFields"
  | "fixedPair";
type Extra = "statusDurations" | "pairOf" | "targetControls" | "traits" | "rangeText" | "traitText";

/** What a rule set says of its ability sheet. The rest is read from its declaration in the engine. */
export interface AbilitySheetDeclaration extends Partial<Pick<AbilitySheetConfig, Replaceable | Extra>> {
  timing(id: string): TimingLook;
  /** Needed if its damage has attributes. */
  attributeName?(id: string): string;
  /** The stats that an ability can roll, and those that a formula can name. */
  checks: readonly string[];
  stats: readonly string[];
  /** The choices that it does not offer. */
  without?: Partial<Record<"periods" | "durations" | "effects", readonly string[]>>;
}

export function durationLabel(duration: Duration, rules: Pick<CommonRules, "lexicon" | "roundIsTurn">): string {
  return duration === "rounds" ? t("JINKEI.sheet.ability.someRounds") : say(durationName({ duration }, rules));
}

const triggerLook = (): TimingLook => ({
  label: t("JINKEI.timing.trigger"),
  hint: t("JINKEI.triggers.hint"),
  chosen: false,
});

function offered<Id extends string>(ids: readonly Id[], without: readonly string[] = [], label: (id: Id) => string) {
  return ids.filter((id) => !without.includes(id)).map((id) => ({ id, label: label(id) }));
}

export function defineAbilitySheet(
  ruleset: string,
  reader: Reader,
  declared: AbilitySheetDeclaration,
  rules = reader.rules(),
): AbilitySheetConfig {
  const { timing, attributeName = (id) => id, checks, stats, without = {}, ...own } = declared;
  const { abilities, effects } = gameOf({ ruleset });
  const { lexicon, roundIsTurn } = rules;
  const statLabel = (id: string) => say(statName(id, rules));
  const periodLabel = (id: string) => t(`JINKEI.sheet.per.${roundIsTurn && id === "round" ? "turn" : id}`);
  const effectTypes = effects.map(({ type }) => type);
  const durations = offered(DURATIONS, without.durations, (id) => durationLabel(id, rules));
  const timed = rules.statuses.filter((rule) => rule.timed);
  return {
    ruleset,
    name: t(`JINKEI.ruleset.${ruleset}`),
    lexicon,
    roundIsTurn,
    timings: abilities.timings.map((id) => ({ id, ...(id === TRIGGER ? triggerLook() : timing(id)) })),
    isOffered: (ability) => isOffered(ruleset, ability),
    attacks: [],
    distanceUnit: "rows",
    checks: choices(checks, statLabel),
    stats: choices(stats, statLabel),
    modifiable: choices(abilities.stats, statLabel),
    attributes: choices(abilities.attributes(rules), attributeName),
    statuses: choices(abilities.statuses(rules), (id) => say(statusName(rules, id))),
    badStatuses: rules.statuses.map(statusChoice),
    statusWording: usualWording(),
    statusChecks: choices(checks, statLabel),
    pools: choices(["hp", "mp"], (id) => t(`JINKEI.pool.${id}`)),
    ranges: choices(RANGES, (id) => t(`JINKEI.sheet.range.${id}`)),
    areas: choices(AREAS, (id) => t(`JINKEI.sheet.area.${id}`)),
    periods: offered(PERIODS, without.periods, periodLabel),
    durations,
    effects: offered(effectTypes, without.effects, (type) => say(effectName(type))),
    // An ability that has changed its rule set may hold an effect of the other's.
    effectRule: (type) => effects.find((rule) => rule.type === type) ?? foreignEffect(type),
    labels: {},
    unusedFields: [],
    fixedPair: () => null,
    cautions: (ability) => cautionsOf(ruleset, ability).map((caution) => say(caution)),
    conditionText: (conditions) => say(describeConditions(conditions, { ruleset, rules })),
    withStatuses(added) {
      const kept = rules.statuses.filter(({ id }) => !added.some((status) => status.id === id));
      return defineAbilitySheet(ruleset, reader, declared, { ...rules, statuses: [...kept, ...added] });
    },
    problemsFor(owner) {
      const unit = owner && reader.unit(owner);
      const ownerUnit = unit ? { ...bareUnit(owner), ...unit } : undefined;
      return (ability) => validate({ ruleset, rules }, ability, ownerUnit).map((problem) => say(problem));
    },
    ...own,
    statusDurations: { ...Object.fromEntries(timed.map(({ id }) => [id, durations])), ...own.statusDurations },
  };
}

/** An ability may still hold an effect from when it was another rule set's. */
function foreignEffect(type: string) {
  const [ruleset] = [...RULESET_OUTLINES].find(([, { effects }]) => effects.some((each) => each.type === type)) ?? [];
  return ruleset ? gameOf({ ruleset }).effects.find((rule) => rule.type === type) : undefined;
}
