import { DEAD, DOWN, FLYING } from "../../engine/battle/unit";
import type { Rules } from "../../engine/rulesets/dxsrs/rules";
import { art } from "../data/defaults";

/** The states that are not bad statuses, and then the bad statuses. A shipped one has no name of its own. */
export const allStatuses = (rules: Pick<Rules, "statuses">): { id: string; name: string; img: string }[] => [
  ...[DOWN, DEAD, FLYING].map((id) => ({ id, name: "", img: art(`statuses/${id}`) })),
  ...rules.statuses,
];

export function offerStatuses(rules: Rules): void {
  CONFIG.statusEffects = allStatuses(rules).map(({ id, name, img }) => ({
    id,
    // Core shows this name in tooltips, which may render markup.
    name: name.replaceAll("<", "＜").replaceAll(">", "＞") || `JINKEI.status.${id}`,
    img,
  }));
}
