import type { Ability, Effect } from "../../../engine/core/ability";
import { hasAura } from "../../../engine/rules/always-on";
import { TRIGGER } from "../../../engine/core/trigger-part";
import { durationName } from "../../../engine/rules/lingering";
import { optionRuleOf } from "../../../engine/rules/options";
import { labelOf, when } from "../../forms/choices";
import { SEPARATOR } from "../../forms/separator";
import { listed, say, t } from "../../host/language";
import type { AbilitySheetConfig } from "../../state/adapter/ability-sheet";
import { tagText } from "./tag-text";
import { optionKindName } from "./option-name";
import {
  areaText,
  effectValues,
  effectWording,
  formulaText,
  outlastsAction,
  rangeText,
  valueText,
  withSign,
  withStacking,
} from "./summary";
import { distanceText, hasRange, triggerText } from "./trigger-text";
import { aimClauses } from "./trigger-text";

/** What one part of an ability says of itself, if it is in use. */
type Clauses = (ability: Ability, config: AbilitySheetConfig) => string[];

const costClauses: Clauses = ({ costs }, config) =>
  costs.map(({ pool, formula, raise }) =>
    t(`JINKEI.sentence.${raise ? "raises" : "costs"}`, {
      pool: labelOf(config.pools, pool),
      amount: formulaText(formula, config),
    }),
  );

const attackClauses: Clauses = ({ attack }, { attacks }) => {
  const kind = labelOf(attacks, attack);
  return when(attack !== "none" && kind !== "", t("JINKEI.sentence.attack", { kind }));
};

const targetClauses: Clauses = (ability, config) => {
  if (ability.timing === "always" || !hasRange(ability)) return [];
  const range = ability.range === "self" ? "" : (config.rangeText?.(ability, true) ?? rangeText(ability, config));
  return [
    ...when(range !== "", t(`JINKEI.sentence.${ability.range === "metres" ? "reaches" : "range"}`, { range })),
    ...when(ability.area !== "single", t("JINKEI.sentence.area", { area: areaText(ability, config) })),
  ];
};

const checkClauses: Clauses = (ability, config) => {
  const pair = config.pairOf?.(ability) ?? config.fixedPair(ability.attack) ?? ability;
  if (!pair.check) return [];
  const bonus = ability.bonus ? withSign(formulaText(ability.bonus, config)) : "";
  const check = labelOf(config.checks, pair.check) + bonus;
  if (!pair.against || !ability.allowsReaction) return [t("JINKEI.sentence.rolls", { check })];
  return [t("JINKEI.sentence.rollsAgainst", { check, against: labelOf(config.checks, pair.against) })];
};

/** An effect with no wording of its own for a sentence is quoted as its summary. */
function effectVerb(effect: Effect, config: AbilitySheetConfig): string {
  const wording = effectWording(effect, config);
  const values = effectValues(effect, config);
  const key = `JINKEI.sentence.does.${wording}`;
  if (game.i18n.has(key)) return t(key, values);
  return t("JINKEI.sentence.quoted", { effect: t(`JINKEI.sheet.does.${wording}`, values) });
}

function effectClause(effect: Effect, ability: Ability, config: AbilitySheetConfig): string {
  let clause = withStacking(effectVerb(effect, config), effect);
  const isOwn = ability.timing !== "always" && (effect.on === "self" || ability.range === "self");
  if (isOwn) clause = t("JINKEI.sentence.onSelf", { clause });
  if (outlastsAction(effect, ability)) {
    clause = t("JINKEI.sentence.lasting", { clause, until: say(durationName(effect, config)) });
  }
  if (effect.while.length) {
    clause = t("JINKEI.sentence.while", { clause, condition: config.conditionText(effect.while) });
  }
  if (!effect.when.length) return clause;
  return t("JINKEI.sentence.if", { clause, condition: config.conditionText(effect.when) });
}

const effectClauses: Clauses = (ability, config) =>
  ability.effects.map((effect) => effectClause(effect, ability, config));

const traitRemarks: Clauses = (ability, config) => {
  const traits = config.traitText?.(ability) ?? [];
  return when(traits.length > 0, t("JINKEI.sentence.traits", { traits: traits.join(SEPARATOR) }));
};

const conditionRemarks: Clauses = (ability, config) =>
  ability.when.length ? [t("JINKEI.sentence.onlyIf", { condition: config.conditionText(ability.when) })] : [];

const auraRemarks: Clauses = (ability, config) => {
  const { reaches, within, includesSelf } = ability.aura;
  const values = { whom: t(`JINKEI.conditions.aura.whom.${reaches}`), within: distanceText(within, config) };
  return when(hasAura(ability), t(`JINKEI.conditions.aura.${includesSelf ? "saidWithSelf" : "said"}`, values));
};

/** An option is read back as its kind, with the fields that differ from their defaults. */
const optionRemarks: Clauses = ({ options }, config) =>
  options.map((option) => {
    const details = Object.entries(optionRuleOf(option)?.fields ?? {}).flatMap(([name, field]) => {
      const value: unknown = Reflect.get(option, name) ?? field.initial;
      if (value === field.initial) return [];
      const shown = valueText(field, value, config);
      // A label may end with a hint in brackets, which is for its control.
      return field.kind === "flag" ? shown : `${t(field.label).replace(/\s*\(.*\)$/, "")} ${shown}`;
    });
    const kind = optionKindName(option.type);
    const named = details.length ? t("JINKEI.options.named", { name: kind, amount: listed(details) }) : kind;
    const clause = t("JINKEI.options.sentence", { option: named });
    if (!option.when.length) return clause;
    return t("JINKEI.options.sentenceIf", { clause, condition: config.conditionText(option.when) });
  });

const limitRemarks: Clauses = ({ per, uses }, { roundIsTurn }) => {
  if (per === "unlimited") return [];
  const times = uses === 1 ? t("JINKEI.sentence.once") : t("JINKEI.sentence.times", { uses });
  return [t(`JINKEI.sentence.limit.${roundIsTurn && per === "round" ? "turn" : per}`, { times })];
};

const tagRemarks: Clauses = ({ tags }, config) =>
  when(tags.trim() !== "", t("JINKEI.sentence.tagged", { tags: tagText(tags, config) }));

/** Each continues "it…", in the order that things happen. */
const CLAUSES: Clauses[] = [costClauses, aimClauses, attackClauses, targetClauses, checkClauses, effectClauses];

/** Each follows as a short sentence of its own. */
const REMARKS: Clauses[] = [traitRemarks, auraRemarks, optionRemarks, conditionRemarks, limitRemarks, tagRemarks];

function joined(clauses: string[]): string {
  const joint = (index: number) => (index === clauses.length - 1 ? "lastClause" : "nextClause");
  return clauses.reduce((before, clause, index) => t(`JINKEI.sentence.${joint(index)}`, { before, clause }));
}

/** An ability read back in plain words. */
export function sentenceOf(ability: Ability, config: AbilitySheetConfig): string {
  const said = (parts: Clauses[]) => parts.flatMap((part) => part(ability, config)).filter(Boolean);
  const clauses = said(CLAUSES);
  const timing = ability.timing === TRIGGER ? triggerText(ability, config) : labelOf(config.timings, ability.timing);
  const opening = clauses.length ? t("JINKEI.sentence.opening", { timing, clauses: joined(clauses) }) : timing;
  return [opening, ...said(REMARKS)]
    .map((words) => t("JINKEI.sentence.whole", { words: words.replace(/[.。]$/, "") }))
    .join("")
    .trim();
}
