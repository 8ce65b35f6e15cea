import { text } from "../../basics/text";
import { unitsOf, type Order } from "../../core/battle";
import { refusalOf } from "../../core/run";
import { buttonsOf, dispatch } from "../../rules/commands";
import { statusName } from "../../rules/stats";
import type { Appraiser, Manoeuvre } from "../../rules/tactics";
import { appealOf } from "./appeal";
import type { Situation } from "./situation";
import { toolsOf } from "./tools";
import { cureWorth, priceOf, worthOn } from "./worth";

export function appraiserOf(situation: Situation, best: number, riskOf: () => number): Appraiser {
  const { self } = situation;
  return {
    best,
    get risk() {
      // The fight goes on, so one who sees nobody expects a blow from the unseen.
      return situation.foes.length ? riskOf() : self.strength.power;
    },
    get foes() {
      return situation.foes.map(({ unit }) => unit);
    },
    strike(ability, { id }, edge) {
      const tool = toolsOf(self.build).find(({ fields }) => fields.ability === ability);
      const target = situation.figureOf(id);
      if (!tool || !target) return 0;
      const worth = worthOn(situation, tool, target, edge) * appealOf(situation, target);
      return worth - Math.min(priceOf(self, tool), worth / 2);
    },
    turnOf: ({ id }) => situation.figureOf(id)?.strength.power ?? 0,
  };
}

/** The buttons that end a bad status, the unit's own or a friend's. */
function curesOf(situation: Situation, { best }: Appraiser): Manoeuvre[] {
  const { battle, unit, self } = situation;
  if (
    !unitsOf(battle).some(
      ({ side, statuses }) => side === unit.side && battle.rules.statuses.some(({ id }) => statuses.includes(id)),
    )
  )
    return [];
  const suffers = (statuses: string[], byAlly: boolean) =>
    battle.rules.statuses.filter(
      ({ id, ends, endsByAlly }) =>
        statuses.includes(id) && (byAlly ? endsByAlly : ends === "minor" || ends === "major"),
    );
  const ailing = situation.friends.filter(
    (each) => each.isStanding && suffers(each.unit.statuses, each !== self).length,
  );
  if (!ailing.length) return [];
  return buttonsOf(battle, unit).flatMap(({ cures, refusal, order }): Manoeuvre[] => {
    const bearer = ailing.find((each) => each.unit.id === (order.target ?? order.unit));
    if (!cures || refusal || !bearer) return [];
    const rule = suffers(bearer.unit.statuses, bearer !== self).find(({ id }) => id === (order.status ?? id));
    if (!rule) return [];
    const takesMain = bearer !== self || rule.ends === "major" || order.slot === "major";
    const worth = cureWorth(situation, bearer, rule.id) + self.strength.power / 100;
    const values = { unit: { unit: bearer.unit.id }, status: statusName(battle.rules, rule.id) };
    return [{ order, gain: worth - (takesMain ? best : 0), reason: text("JINKEI.tactician.reason.recover", values) }];
  });
}

/** The actions that are no ability and that pay. The rules have accepted each. */
export function manoeuvresOf(situation: Situation, appraiser: Appraiser): Manoeuvre[] {
  const { battle, unit, hints } = situation;
  const isLegal = (order: Order) => !refusalOf(dispatch, battle, order);
  const own = hints.manoeuvres(battle, unit, appraiser).filter(({ gain, order }) => gain > 0 && isLegal(order));
  return [...own, ...curesOf(situation, appraiser).filter(({ gain }) => gain > 0)];
}
