import { leftOut } from "../../../engine/analysis/rehearsal/left-out";
import { gameOf } from "../../../engine/rules/game";
import { unarmedTokens } from "../../../engine/rules/unarmed";
import { listed, t } from "../../host/language";
import type { CombatView } from "../../state/fight/combat-view";

const KINDS = ["faulty", "reminder", "hidden", "unseen", "blind", "offBoard"] as const;

/** What a rehearsal of this fight does not play as the table would, in sentences. */
export function omissionsOf({ battle, absent, say }: CombatView): string[] {
  const omissions = leftOut(battle);
  const byKind = KINDS.flatMap((kind) => {
    const names = omissions
      .filter((each) => each.kind === kind)
      .map((each) => {
        const unit = say({ unit: each.unit });
        return "name" in each ? t("JINKEI.rehearsal.abilityOf", { unit, name: each.name }) : unit;
      });
    return names.length ? t(`JINKEI.rehearsal.omitted.${kind}`, { names: listed(new Set(names)) }) : [];
  });
  const { lifecycle } = gameOf(battle);
  const overruled = lifecycle.stage(battle) === "unstarted" ? lifecycle.startRefusals(battle) : [];
  const unarmed = unarmedTokens(battle).map((unit) => say({ unit }));
  return [
    ...absent.map(say),
    ...overruled.map((reason) => t("JINKEI.rehearsal.startedAnyway", { reason: say(reason) })),
    ...(unarmed.length ? [t("JINKEI.rehearsal.omitted.unarmed", { names: listed(unarmed) })] : []),
    ...byKind,
  ];
}
