import { text } from "../../../basics/text";
import { askNow } from "../../../rules/offers";
import { askAboutRolls, chanceWith, couldTurnRoll, criticalCounts, type Stake } from "../../../rules/open-rolls";
import type { Use } from "../../../rules/use";
import { resultOf, resultWith, showCheck, type Check } from "../check";
import type { AngelAct } from "../state";
import { pauseForQuickActions } from "./quick";
import { getsPast, type Blow } from "./reactions";

/** What hangs on one of an attack's checks. Nothing is known while a coverer has yet to defend against it. */
function stakesOf(act: AngelAct, use: Use, attack: Check, blows: Blow[], check: Check): Stake[] {
  if (check !== attack) {
    const score = (faces: number[]) => Number(!getsPast(resultOf(act, attack), resultWith(act, check, faces)));
    return [{ rival: attack.unit, score }];
  }
  const isPending = ({ target, bearer, check }: Blow) => target !== bearer && !check;
  if (blows.some(isPending) || (act.battle.rules.criticals && criticalCounts(act, use))) return [];
  return blows.map(({ bearer, check: reaction }) => ({
    rival: bearer,
    score: (faces) => Number(getsPast(resultWith(act, attack, faces), reaction && resultOf(act, reaction))),
  }));
}

/** Lets triggers and quick actions change `checks`, which have just been rolled for these blows. */
export function afterRolls(act: AngelAct, key: string, use: Use, attack: Check, blows: Blow[], checks: Check[]): void {
  if (!checks.length || act.isForecast) return;
  const events = Object.fromEntries(checks.map((check) => [check.unit, check]));
  const asItStands = (check?: Check) =>
    check?.open && { ...check.open, dice: check.dice, stakes: stakesOf(act, use, attack, blows, check) };
  // The card shows each change before the next quick action is chosen.
  const showAll = () => checks.map((check) => showCheck(act, check).total);
  const waiting = checks.flatMap(({ open }) => open?.offers ?? []);
  askAboutRolls(act, checks.map(asItStands));
  pauseForQuickActions(act, {
    key,
    timing: "check",
    happening: () => text("JINKEI.angelfall.moment.atRolled", { totals: showAll().join(" / ") }),
    involves: () => Object.keys(events),
    events,
    couldMatter(user, ability, target) {
      const isOwn = ability.effects.some(({ on }) => on === "self");
      const roll = asItStands(events[isOwn ? user : target]);
      return !roll || couldTurnRoll(act, user, ability, roll);
    },
    chanceWith(user, ability) {
      const roll = asItStands(events[user]);
      return roll ? chanceWith(act, user, ability, roll) : {};
    },
    beforeUse: () => askNow(act, waiting),
  });
  if (act.hasCard) showAll();
}
