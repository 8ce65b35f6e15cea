import { text, who } from "../basics/text";
import { BLANK_EFFECT } from "../core/ability";
import type { Act } from "../core/act";
import { isDead, isDown, tokenOf, type Lingering, type Unit } from "../core/unit";
import { alwaysOnWithConditions } from "./always-on";
import { auraEffects } from "./auras";
import { gameOf } from "./game";
import { endLingering, linger, setStatus } from "./lingering";
import { passivesOn, situationalPassives } from "./passives";
import { statusName } from "./stats";
import { hasAnyTag, plainTags } from "./tags";

const isGiven = ({ type }: Lingering): boolean => type === "given";

function statusesDue({ battle }: Act, self: Unit): string[] {
  if (gameOf(battle).lifecycle.stage(battle) !== "running" || isDown(self) || isDead(self)) return [];
  const isImmune = (status: string) =>
    passivesOn({ battle, self }, "immunity").some(({ tag }) => hasAnyTag(plainTags(status), tag));
  const rule = gameOf(battle).effects.find(({ type }) => type === "setStatus");
  // An ability that is flagged for giving such a status as death gives nothing.
  const canBeGiven = (status: string) => rule?.canBeAlwaysOn?.({ ...BLANK_EFFECT, status }) && !isImmune(status);
  return situationalPassives({ battle, self }, "setStatus").flatMap(({ status }) => (canBeGiven(status) ? status : []));
}

/**
 * Gives and takes away the statuses of auras, and of always-on abilities with conditions, after each action. They are
 * real statuses, so that every rule and the token's icons see them. Their source may be unseen, and is not named.
 */
export function settleGivenStatuses(act: Act): void {
  const { rules } = act.battle;
  const anyAura = auraEffects(act.battle).some(({ effect }) => effect.type === "setStatus");
  // A monster's statuses are borne by its first part.
  for (const unit of act.units) {
    const mayGain = anyAura || alwaysOnWithConditions(unit, { type: "setStatus" }).length > 0;
    if (!(mayGain || unit.lingering.some(isGiven)) || unit.id !== tokenOf(unit.id)) continue;
    const given = unit.lingering.filter(isGiven).map(({ status }) => status);
    const due = statusesDue(act, unit);
    const values = (status: string) => ({ unit: who(unit), status: statusName(rules, status) });
    endLingering(act, unit.id, (each) => isGiven(each) && !due.includes(each.status));
    for (const status of given.filter((each) => !act.unit(unit.id).statuses.includes(each))) {
      if (!due.includes(status)) act.note(unit.id, text("JINKEI.line.statusEnds", values(status)));
    }
    for (const status of due) {
      if (act.unit(unit.id).statuses.includes(status)) continue;
      setStatus(act, unit.id, status, true);
      const source = text("JINKEI.conditions.givenSource");
      linger(act, unit.id, { source, type: "given", stat: "", amount: 0, status, until: "scene" });
      act.note(unit.id, text("JINKEI.line.status", values(status)));
    }
  }
}
