import { unitsOf } from "../../core/battle";
import type { GameDeclaration } from "../../rules/define-ruleset";
import { allAtOnce } from "../../rules/triggers";
import { boardIn, type DxBattle } from "./state";
import { rangeQuery } from "./targeting";
import { isAble, isFallen, isFlying, type Fighter } from "./unit";

/** Enemies answer a declaration, allies answer damage or a fall, and anyone answers a check. */
function mayAnswerFor(unit: Fighter, subject: Fighter, timing: string): boolean {
  if (unit.id === subject.id) return timing !== "declared" && (timing === "down" || isAble(unit));
  const isAlly = unit.side === subject.side;
  if (!isAble(unit) || (subject.hidden && (!isAlly || unit.pc))) return false;
  return timing === "check" || isAlly === (timing !== "declared");
}

export const triggers: GameDeclaration<DxBattle>["triggers"] = {
  /** The subject comes first. */
  answerers(battle, { timing, subject: id }) {
    const subject = battle.units[id];
    if (!subject) return [];
    const others = unitsOf(battle).filter((unit) => unit !== subject);
    return [subject, ...others].filter((unit) => mayAnswerFor(unit, subject, timing));
  },
  suits(battle, unit, ability, { subject }) {
    if (unit.id === subject) return true;
    const place = battle.units[subject]?.place;
    if (ability.range === "self" || !unit.place || !place) return false;
    return !boardIn(battle).shot(unit.place, place, rangeQuery(ability, battle.rules, isFlying(unit))).refusal;
  },
  order(act, trigger) {
    const isUpAgain = () => trigger.timing === "down" && !isFallen(act.unit(trigger.subject));
    allAtOnce(act, trigger, isUpAgain);
  },
};
