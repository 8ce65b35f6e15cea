import { CHECK_STATS, MODIFIABLE, type Fighter } from "../../../engine/rulesets/sw25/fighter";
import { sw25Settings } from "../../data/sw25/settings";
import { t } from "../../language";
import { signed } from "../form/view";
import { totalOf } from "../unit-views";
import { statName } from "./vocabulary";

export function statCell(unit: Fighter, id: string) {
  const { total, ...rest } = totalOf(unit, [id], sw25Settings.current());
  // A monster's 先制値 is a number to reach.
  const isFixed = unit.monster && id === "initiative";
  return {
    ...rest,
    id,
    label: isFixed ? t("JINKEI.sw25.sheet.initiative") : statName(id),
    rolls: !isFixed && CHECK_STATS.some((stat) => stat === id),
    total: id in unit.stats ? total : signed(total),
  };
}

export const changesOf = (unit: Fighter) => MODIFIABLE.map((id) => statCell(unit, id)).filter(({ changed }) => changed);
