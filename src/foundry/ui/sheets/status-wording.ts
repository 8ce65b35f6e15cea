import { BARS, STATUS_ENDS } from "../../../engine/core/unit";
import { choices } from "../../forms/choices";
import { t } from "../../host/language";
import type { StatusWording } from "../../state/adapter/ability-sheet";

const barred = (action: string): string => t("JINKEI.sheet.status.barred", { action });

/** For a game with a minor action, a major action and a cleanup. */
export const usualWording = (): StatusWording => ({
  bars: choices(BARS, (id) => barred(t(`JINKEI.sheet.bar.${id}`))),
  ends: choices(STATUS_ENDS, (id) => t(`JINKEI.sheet.ends.${id}`)),
  tick: (damage) => t("JINKEI.sheet.status.damage", { damage }),
});

/** For a game with one kind of action. */
export const oneActionWording = (): StatusWording => ({
  bars: choices(["move", "major", "reaction", "ability"] as const, (id) => t(`JINKEI.statuses.bar.${id}`)),
  ends: choices(["combat", "cleanup", "major"] as const, (id) => t(`JINKEI.statuses.ends.${id}`)),
  tick: (damage) => t("JINKEI.statuses.summary.tick", { damage }),
});
