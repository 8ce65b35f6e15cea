import type { Field } from "../../../engine/basics/fields";
import type { Ability, Cost, Effect } from "../../../engine/core/ability";
import { TRIGGER } from "../../../engine/core/trigger-part";
import { spellingOf } from "../../../engine/rules/formula-names";
import { durationName } from "../../../engine/rules/lingering";
import { labelOf, when } from "../../forms/choices";
import { SEPARATOR } from "../../forms/separator";
import { say, t } from "../../host/language";
import type { AbilitySheetConfig } from "../../state/adapter/ability-sheet";
import { tagText } from "./tag-text";
import { listedChoices } from "./listed-choices";
import { optionKindName } from "./option-name";
import { hasRange, triggerText } from "./trigger-text";

/** What `@name` is called. A counter goes by the name as it is written. */
function nameText(name: string, config: AbilitySheetConfig): string {
  const own = [...config.stats, ...config.pools].find(({ id }) => id.toLowerCase() === name.toLowerCase());
  if (own) return own.label;
  const { number, theirs, limited } = spellingOf(name);
  if (number) return t(`JINKEI.conditions.number.${number.id}`);
  if (theirs) return t("JINKEI.conditions.theirs", { number: nameText(theirs, config) });
  return limited ? t("JINKEI.conditions.maximumOf", { pool: nameText(limited, config) }) : name;
}

/** `2d6+@attack` as "2d6+【攻撃力】". */
export function formulaText(formula: string, config: AbilitySheetConfig): string {
  const named = formula
    .normalize("NFKC")
    .replace(/@([^\s+*/@()-]+)/g, (_whole, name: string) =>
      t("JINKEI.sheet.summary.name", { name: nameText(name, config) }),
    );
  return named || "0";
}

export const withSign = (formula: string) => (/^[+-]/.test(formula) ? formula.replace(/^-/, "−") : `+${formula}`);

export function rangeText({ range, min, max }: Ability, config: AbilitySheetConfig): string {
  if (range !== "metres") return labelOf(config.ranges, range);
  return min ? t("JINKEI.sheet.summary.between", { min, max }) : t("JINKEI.sheet.summary.metres", { max });
}

export function areaText({ area, selective, count }: Ability, config: AbilitySheetConfig): string {
  let shown = labelOf(config.areas, area);
  if (selective) shown = t("JINKEI.sheet.summary.selective", { area: shown });
  return count ? t("JINKEI.sheet.summary.upTo", { area: shown, count }) : shown;
}

/** How a blank in a listed field reads, where it means something. */
const BLANK_NAMES: Partial<Record<string, string>> = {
  attributes: "JINKEI.sheet.noAttribute",
  statuses: "JINKEI.sheet.everyStatus",
};

export function valueText(field: Field, value: unknown, config: AbilitySheetConfig): string {
  const stored = String(value ?? field.initial);
  if (field.kind === "formula") return formulaText(stored, config);
  if (field.holdsTags) return tagText(stored, config);
  if (field.kind === "flag") return stored === "true" ? t(field.label) : "";
  if (field.kind === "choice") return say(field.nameOf(stored));
  const blank = field.none ?? (field.kind === "listed" ? BLANK_NAMES[field.list] : undefined);
  return !stored && blank ? t(blank) : labelOf(listedChoices(field, config) ?? [], stored);
}

/** An effect's wording can name each of its fields, and `change`, which is its formula with a sign. */
export function effectValues(effect: Effect, config: AbilitySheetConfig): Record<string, string> {
  const values = Object.entries(config.effectRule(effect.type)?.fields ?? {}).map(([name, field]) => [
    name,
    name === "duration" ? say(durationName(effect, config)) : valueText(field, Reflect.get(effect, name), config),
  ]);
  return { change: withSign(formulaText(effect.formula, config)), ...Object.fromEntries(values) };
}

/** The last part of the key of its wording. */
export const effectWording = ({ type }: Effect, { attributes }: AbilitySheetConfig): string =>
  type === "damage" && !attributes.length ? "plainDamage" : type;

export const outlastsAction = (effect: Effect, { timing }: Ability): boolean =>
  ["modifier", "immunity", "tagWard", "grantTag"].includes(effect.type) &&
  timing !== "always" &&
  effect.duration !== "action";

export function withStacking(said: string, effect: Effect): string {
  const times = effect.type === "modifier" && "stacks" in effect ? Number(effect.stacks) : 1;
  return times > 1 ? t("JINKEI.conditions.stacking", { said, times }) : said;
}

export function effectText(effect: Effect, ability: Ability, config: AbilitySheetConfig): string {
  const said = withStacking(
    t(`JINKEI.sheet.does.${effectWording(effect, config)}`, effectValues(effect, config)),
    effect,
  );
  const lasts = outlastsAction(effect, ability);
  const timed = lasts ? t("JINKEI.sheet.summary.lasting", { said, until: say(durationName(effect, config)) }) : said;
  return effect.on === "self" && ability.range !== "self" ? t("JINKEI.sheet.summary.self", { said: timed }) : timed;
}

export function costText({ pool, formula, raise }: Cost, config: AbilitySheetConfig): string {
  return `${labelOf(config.pools, pool)} ${raise ? "+" : ""}${formulaText(formula, config)}`;
}

function checkText({ attack, check, against, bonus }: Ability, config: AbilitySheetConfig): string[] {
  const fixed = config.fixedPair(attack);
  if (!fixed && !check) return [];
  const rolled =
    labelOf(config.checks, fixed?.check ?? check) + (bonus ? ` ${withSign(formulaText(bonus, config))}` : "");
  if (fixed) return when(bonus !== "", rolled);
  return [
    against ? t("JINKEI.sheet.summary.pair", { check: rolled, against: labelOf(config.checks, against) }) : rolled,
  ];
}

/** One line that says what an ability does, and what it costs. */
export function summaryOf(ability: Ability, config: AbilitySheetConfig): string {
  const aimed = ability.timing !== "always" && ability.range !== "self" && hasRange(ability);
  return [
    ...when(ability.timing === TRIGGER, triggerText(ability, config)),
    ...when(ability.attack !== "none", labelOf(config.attacks, ability.attack)),
    ...when(aimed, config.rangeText?.(ability) ?? rangeText(ability, config)),
    ...when(ability.area !== "single", areaText(ability, config)),
    ...checkText(ability, config),
    ...(config.traitText?.(ability) ?? []),
    ...ability.effects.map((effect) => effectText(effect, ability, config)),
    ...ability.options.map((option) => option.name || optionKindName(option.type)),
    ...ability.costs.map((cost) => costText(cost, config)),
  ]
    .filter(Boolean)
    .join(SEPARATOR);
}

/** "2/3 a scene", or empty when there is no limit. */
export function usesText({ per, uses, used }: Ability, { roundIsTurn }: AbilitySheetConfig): string {
  if (per === "unlimited") return "";
  return t(`JINKEI.sheet.left.${roundIsTurn && per === "round" ? "turn" : per}`, {
    left: Math.max(0, uses - used),
    uses,
  });
}
