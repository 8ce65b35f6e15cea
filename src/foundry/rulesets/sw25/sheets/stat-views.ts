import { CHECK_STATS } from "../../../../engine/rulesets/sw25/stats";
import { MODIFIABLE, type Fighter } from "../../../../engine/rulesets/sw25/unit";
import { t } from "../../../host/language";
import { onlyChanged, statCells } from "../../../ui/sheets/unit-views";
import { currentRules } from "../settings";
import { statName } from "./ability-config";

export function statCell(unit: Fighter, id: string) {
  const cell = statCells(unit, currentRules(), statName, CHECK_STATS)(id);
  // A monster's 先制値 is a number to reach.
  return unit.monster && id === "initiative"
    ? { ...cell, label: t("JINKEI.sw25.sheet.initiative"), rolls: false }
    : cell;
}

export const changesOf = (unit: Fighter) => onlyChanged(MODIFIABLE.map((id) => statCell(unit, id)));
