import type { Ability } from "../../../../engine/core/ability";
import { hasTwoParties, TRIGGER } from "../../../../engine/core/trigger-part";
import { t } from "../../../host/language";

/** "When an ally within 2 hits" */
export function triggerText({ trigger }: Ability): string {
  const { event, whose, role, within, offered } = trigger;
  const named = t(`JINKEI.triggers.who.${whose}`);
  const who = within && whose !== "self" ? t("JINKEI.triggers.who.within", { who: named, within }) : named;
  const moment =
    hasTwoParties(event) && role === "actor"
      ? t(`JINKEI.triggers.does.${event}`, { who })
      : t(`JINKEI.triggers.when.${event}`, { who });
  return offered ? t("JINKEI.triggers.optional", { moment }) : moment;
}

/** A trigger's own range counts only if it is an attack. */
export const hasRange = ({ timing, attack }: Ability): boolean => timing !== TRIGGER || attack !== "none";
