import type { Change } from "../../engine/battle/change";
import { poolName, statusName } from "../../engine/battle/stats";
import { text, type TextValue } from "../../engine/text";
import type { Fight } from "../battle/read";
import { notify, say, t } from "../language";

function describe({ battle, scene }: Fight, { path: [root, id = "", field, name = ""] }: Change): TextValue {
  if (root !== "units") return text("JINKEI.unwritten.board");
  const unit = battle.units[id];
  const pool = unit?.pools.find((each) => each.id === name);
  const what =
    (pool && poolName(pool)) ??
    unit?.abilities.find((each) => each.id === name)?.name ??
    (field === "statuses"
      ? statusName(battle.rules, name)
      : text(field === "place" ? "JINKEI.unwritten.place" : "JINKEI.unwritten.state"));
  return text("JINKEI.unwritten.value", { unit: scene.tokens.get(id)?.name ?? text("JINKEI.unwritten.deleted"), what });
}

/** Tells the GM which values were left as they stood. */
export function reportUnwritten(fight: Fight, changes: Change[]): void {
  if (!changes.length) return;
  const values = new Set(changes.map((change) => say(describe(fight, change))));
  notify("warn", t("JINKEI.unwritten.report", { values: [...values].join(", ") }));
}
