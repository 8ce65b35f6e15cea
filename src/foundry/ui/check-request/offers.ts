import { checksOf } from "../../../engine/referee/check-commands";
import { statName } from "../../../engine/rules/stats";
import { ownNameOf } from "../../../engine/core/own-stats";
import { RULESET_OUTLINES } from "../../../engine/rulesets/outlines";
import { say, t } from "../../host/language";
import { ADAPTERS } from "../../state/adapter/adapter";
import { readSoloBattle } from "../../state/fight/solo-battle";

export const checkName = (ruleset: string, stat: string): string =>
  say(statName(stat, ADAPTERS.get(ruleset)?.reader.rules()));

/** What the target of a sheet's check is called. With no rule set, it is that of a typed command. */
export function targetName(ruleset: string | undefined): string {
  const own = RULESET_OUTLINES.get(ruleset ?? "")?.targetName;
  return own ? say(own) : t("JINKEI.checks.target");
}

/** The checks that can be asked of some actors together: those that all can roll, and the packages that any has. */
export function checksOffered(actors: Actor[]): { id: string; name: string }[] {
  const sheets = actors.flatMap((actor) => {
    const battle = readSoloBattle(actor);
    return battle ? { ruleset: battle.ruleset, checks: checksOf(battle, actor.uuid) } : [];
  });
  const [ruleset, other] = new Set(sheets.map((sheet) => sheet.ruleset));
  if (!ruleset || other) return [];
  return [...new Set(sheets.flatMap(({ checks }) => checks))]
    .filter((id) => ownNameOf(id) || sheets.every(({ checks }) => checks.includes(id)))
    .map((id) => ({ id, name: checkName(ruleset, id) }));
}
