import type { StatusRule } from "../../../engine/battle/unit";
import {
  armourStat,
  BASE_STATS,
  CHECK_STATS,
  COMBAT_STATS,
  MODIFIABLE,
  resistanceStat,
  weaknessStat,
  type Fighter,
} from "../../../engine/rulesets/dxsrs/fighter";
import { attributeName, type Rules } from "../../../engine/rulesets/dxsrs/rules";
import { say, t } from "../../language";
import { when } from "../form/fields";
import { SEPARATOR, signed } from "../form/view";
import { totalOf } from "../unit-views";
import { statName } from "./vocabulary";

export function statViews(unit: Fighter, rules: Rules) {
  const cell = (id: string) => ({
    id,
    label: statName(id),
    rolls: CHECK_STATS.some((stat) => stat === id),
    ...totalOf(unit, [id], rules),
  });
  return {
    combat: COMBAT_STATS.map(cell),
    base: BASE_STATS.map(cell),
    changes: MODIFIABLE.map(cell)
      .filter(({ changed }) => changed)
      .map((each) => ({ ...each, total: each.id in unit.stats ? each.total : signed(each.total) })),
  };
}

const DEFENCES = { armour: armourStat, resistance: resistanceStat, weakness: weaknessStat };

export function defenceRows(unit: Fighter, rules: Rules) {
  return rules.attributes.map(({ id, ignoresArmour }) => {
    const label = say(attributeName(rules, id));
    const cells = Object.entries(DEFENCES).map(([kind, stat]) => ({
      name: `system.${kind}.${id}`,
      label: `${label} ${t(`JINKEI.sheet.defence.${kind}`)}`,
      ignored: ignoresArmour && kind === "armour",
      ...totalOf(unit, kind === "armour" ? [stat(id), "armour"] : [stat(id)], rules),
    }));
    const breakdowns = cells.filter(({ changed, ignored }) => changed && !ignored).map(({ breakdown }) => breakdown);
    return { id, label, cells, note: ignoresArmour ? t("JINKEI.sheet.defence.ignored") : breakdowns.join(" / ") };
  });
}

/** What a bad status does, in one line. */
export function statusSummary({ stat, amount, damage, bars, ends }: StatusRule): string {
  return [
    ...when(stat !== "" && amount !== 0, `${statName(stat)} ${signed(amount)}`),
    ...when(damage !== "", t("JINKEI.sheet.status.damage", { damage })),
    ...bars.map((bar) => t("JINKEI.sheet.status.barred", { action: t(`JINKEI.sheet.bar.${bar}`) })),
    t(`JINKEI.sheet.ends.${ends}`),
  ].join(SEPARATOR);
}
