import { modifiersOf, type StatusRule } from "../../../engine/core/unit";
import { tagNames } from "../../../engine/rules/tag-names";
import { when, type Choice } from "../../forms/choices";
import { SEPARATOR } from "../../forms/separator";
import { signed, t } from "../../host/language";
import type { AbilitySheetConfig } from "../../state/adapter/ability-sheet";

/** What the status with this id does, if it is one of the world's list. */
export function listedSummary(list: StatusRule[], id: string, config: AbilitySheetConfig): string | undefined {
  const rule = list.find((each) => each.id === id);
  return rule && statusSummary(rule, config);
}

const labelIn = (list: Choice[], id: string): string[] => list.flatMap((each) => (each.id === id ? each.label : []));

/** What a bad status does, in one line. */
export function statusSummary(rule: StatusRule, { statusWording, modifiable }: AbilitySheetConfig): string {
  const statLabel = (stat: string) => labelIn(modifiable, stat)[0] ?? stat;
  const modifiers = modifiersOf(rule).filter(({ amount }) => amount !== 0);
  const { check, difficulty, rounds } = rule;
  const [ends] = [...labelIn(statusWording.ends, rule.ends), statusWording.ends[0]?.label ?? ""];
  const otherEnds = [
    ...when(rule.timed, t("JINKEI.statuses.field.timed")),
    ...when(rounds > 0 && !rule.timed, t("JINKEI.statuses.summary.rounds", { rounds })),
    ...when(rule.endsOnDamage, t("JINKEI.statuses.field.endsOnDamage")),
    ...when(rule.endsByAlly, t("JINKEI.statuses.field.endsByAlly")),
    ...when(check !== "", t("JINKEI.statuses.summary.check", { stat: statLabel(check), difficulty })),
  ];
  return [
    ...modifiers.map(({ stat, amount }) => `${statLabel(stat)} ${signed(amount)}`),
    ...when(rule.damage !== "", statusWording.tick(rule.damage)),
    ...rule.bars.flatMap((bar) => labelIn(statusWording.bars, bar)),
    ...when(rule.barredTags !== "", t("JINKEI.statuses.summary.tags", { tags: tagNames(rule.barredTags) })),
    ...when(rule.ends !== "combat" || !otherEnds.length, ends),
    ...otherEnds,
  ].join(SEPARATOR);
}
