import type { CommonRules } from "../../engine/battle/battle";
import { alwaysOn, hasStatus, statOf } from "../../engine/battle/stats";
import { sumOf } from "../../engine/battle/sum";
import type { Unit } from "../../engine/battle/unit";
import { say, t } from "../language";
import type { StatusLook } from "../settings/statuses";
import { signed } from "./form/view";
import { statusChoice } from "./vocabulary";

/** The number that the user types for the first of `stats`, and the total that the referee uses. */
export function totalOf(unit: Unit, stats: [string, ...string[]], rules: CommonRules) {
  const { total, terms } = sumOf(stats.flatMap((stat) => statOf(unit, stat, rules).terms));
  const own = unit.stats[stats[0]] ?? 0;
  // The unit's own number comes first.
  const parts = terms.map(({ label, value }, index) =>
    own && !index ? t("JINKEI.sheet.base", { value }) : `${say(label)} ${signed(value)}`,
  );
  return { own, total, changed: total !== own || terms.length > 1, breakdown: parts.join(", ") };
}

/** What statuses.hbs draws. */
export function statusViews(unit: Unit, looks: StatusLook[], summary: (id: string) => string) {
  return looks.map((status) => {
    // A status that an always-on ability gives cannot be switched off here.
    const source = alwaysOn(unit, "setStatus").find(({ effect }) => effect.status === status.id)?.source;
    const given = source ? t("JINKEI.sheet.status.given", { source }) : "";
    const active = hasStatus(unit, status.id);
    return { ...statusChoice(status), img: status.img, active, given, summary: summary(status.id) };
  });
}
