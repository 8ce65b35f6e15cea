import type { Ability } from "../../../engine/core/ability";
import { hasTwoParties, isGeneral, TRIGGER } from "../../../engine/core/trigger-part";
import { when } from "../../forms/choices";
import { t } from "../../host/language";
import type { AbilitySheetConfig } from "../../state/adapter/ability-sheet";

export const takesEveryone = ({ trigger }: Ability): boolean => ["enemies", "allies", "everyone"].includes(trigger.aim);

export function aimClauses({ timing, trigger }: Ability): string[] {
  const isOwn = trigger.aim === "subject" && (trigger.whose === "self" || isGeneral(trigger.event));
  return when(timing === TRIGGER, t(`JINKEI.triggers.aimed.${isOwn ? "self" : trigger.aim}`));
}

export const distanceUnitName = ({ distanceUnit }: AbilitySheetConfig): string =>
  t(`JINKEI.conditions.unit.${distanceUnit}.name`);

/** "2 hexes" */
export const distanceText = (n: string | number, { distanceUnit }: Pick<AbilitySheetConfig, "distanceUnit">): string =>
  t(`JINKEI.conditions.unit.${distanceUnit}.${Number(n) === 1 ? "one" : "many"}`, { n });

/** "When an ally within 2 hexes hits" */
export function triggerText({ trigger }: Ability, config: AbilitySheetConfig): string {
  const { event, whose, role, within, offered } = trigger;
  const named = t(`JINKEI.triggers.who.${whose}`);
  const who =
    within && whose !== "self"
      ? t("JINKEI.triggers.who.within", { who: named, within: distanceText(within, config) })
      : named;
  const moment =
    hasTwoParties(event) && role === "actor"
      ? t(`JINKEI.triggers.does.${event}`, { who })
      : t(`JINKEI.triggers.when.${event}`, { who });
  return offered ? t("JINKEI.triggers.optional", { moment }) : moment;
}

/** A trigger's own range counts only if it is an attack. */
export const hasRange = ({ timing, attack }: Ability): boolean => timing !== TRIGGER || attack !== "none";
