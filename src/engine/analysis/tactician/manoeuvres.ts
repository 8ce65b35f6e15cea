import { text } from "../../basics/text";
import { unitsOf } from "../../core/battle";
import { refusalOf } from "../../core/run";
import type { Unit } from "../../core/unit";
import { buttonsOf, dispatch } from "../../rules/commands";
import { statusName } from "../../rules/stats";
import type { Appraiser, Manoeuvre } from "../../rules/tactics";
import { appealOf } from "./appeal";
import type { Situation } from "./situation";
import { toolsOf } from "./tools";
import { cureWorth, priceOf, worthOn } from "./worth";

/** What a game is given to weigh its own actions with. */
export class Appraisal implements Appraiser {
  constructor(
    private readonly situation: Situation,
    readonly best: number,
    private readonly riskOf: () => number,
  ) {}

  get risk(): number {
    const { foes, self } = this.situation;
    // The fight goes on, so one who sees nobody expects a blow from the unseen.
    return foes.length ? this.riskOf() : self.strength.power;
  }

  get foes(): Unit[] {
    return this.situation.foes.map(({ unit }) => unit);
  }

  readonly strike = (ability: string, { id }: Unit, edge: number): number => {
    const { situation } = this;
    const tool = toolsOf(situation.self.build).find(({ fields }) => fields.ability === ability);
    const target = situation.figureOf(id);
    if (!tool || !target) return 0;
    const worth = worthOn(situation, tool, target, edge) * appealOf(situation, target);
    return worth - Math.min(priceOf(situation.self, tool), worth / 2);
  };

  readonly turnOf = ({ id }: Unit): number => this.situation.figureOf(id)?.strength.power ?? 0;
}

/** The buttons that end a bad status, the unit's own or a friend's. */
function curesOf(situation: Situation, { best }: Appraiser): Manoeuvre[] {
  const { battle, unit, self } = situation;
  const suffers = (statuses: string[], byAlly: boolean) =>
    battle.rules.statuses.filter(
      ({ id, ends, endsByAlly }) =>
        statuses.includes(id) && (byAlly ? endsByAlly : ends === "minor" || ends === "major"),
    );
  const isAiling = ({ id, side, statuses }: Unit) =>
    side === unit.side && statuses.length > 0 && suffers(statuses, id !== unit.id).length > 0;
  if (!unitsOf(battle).some(isAiling)) return [];
  const ailing = situation.friends.filter((each) => each.isStanding && isAiling(each.unit));
  if (!ailing.length) return [];
  return buttonsOf(battle, unit, ({ cures }) => !!cures).flatMap(({ refusal, order }): Manoeuvre[] => {
    const bearer = ailing.find((each) => each.unit.id === (order.target ?? order.unit));
    if (refusal || !bearer) return [];
    const rule = suffers(bearer.unit.statuses, bearer !== self).find(({ id }) => id === (order.status ?? id));
    if (!rule) return [];
    const takesMain = bearer !== self || rule.ends === "major" || order.slot === "major";
    const worth = cureWorth(situation, bearer, rule.id) + self.strength.power / 100;
    const values = { unit: { unit: bearer.unit.id }, status: statusName(battle.rules, rule.id) };
    return [{ order, gain: worth - (takesMain ? best : 0), reason: text("JINKEI.tactician.reason.recover", values) }];
  });
}

/** The actions that are no ability and that pay. The rules have accepted each. With `onlyBest`, others may be missing. */
export function manoeuvresOf(situation: Situation, appraiser: Appraiser, onlyBest: boolean): Manoeuvre[] {
  const { battle, unit, hints } = situation;
  const paying = hints.manoeuvres(battle, unit, appraiser).filter(({ gain }) => gain > 0);
  const own: Manoeuvre[] = [];
  for (const each of paying.sort((a, b) => b.gain - a.gain)) {
    if (!(onlyBest && own.length) && !refusalOf(dispatch, battle, each.order)) own.push(each);
  }
  return [...own, ...curesOf(situation, appraiser).filter(({ gain }) => gain > 0)];
}
