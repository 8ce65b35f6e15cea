import { attributeName, type Rules } from "../../../../engine/rulesets/dxsrs/rules";
import {
  armourStat,
  BASE_STATS,
  CHECK_STATS,
  COMBAT_STATS,
  MODIFIABLE,
  resistanceStat,
  weaknessStat,
  type Fighter,
} from "../../../../engine/rulesets/dxsrs/unit";
import { say, t } from "../../../host/language";
import { statusSummary } from "../../../ui/wording/status-summary";
import { onlyChanged, statCells, totalOf } from "../../../ui/sheets/unit-views";
import { dxsrsAbilitySheet, statName } from "./ability-config";

export function statViews(unit: Fighter, rules: Rules) {
  const cell = statCells(unit, rules, statName, CHECK_STATS);
  return { combat: COMBAT_STATS.map(cell), base: BASE_STATS.map(cell), changes: onlyChanged(MODIFIABLE.map(cell)) };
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

export function stateSummary(id: string, { statuses }: Rules): string {
  const rule = statuses.find((each) => each.id === id);
  if (!rule) return t(`JINKEI.sheet.state.${id}`);
  return statusSummary(rule, dxsrsAbilitySheet());
}
