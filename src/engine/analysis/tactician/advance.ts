import type { Order } from "../../core/battle";
import { refusalOf } from "../../core/run";
import { dispatch } from "../../rules/commands";
import { isSideBlind } from "../side-view";
import { standingAt } from "./hints";
import type { Figure, Situation } from "./situation";
import { walkFinder, type Stand } from "./stands";
import { drainOf, isAimed, toolsOf, type Tool } from "./tools";
import { worthOn } from "./worth";

/*
 * Where to go with a turn that has no use in it.
 */

export interface Advance {
  stand: Stand;
  /** Whom it makes for. Nobody, when it searches or has nothing to attack with. */
  quarry?: Figure;
  /** Its attack reached someone already, so it moves only to stand better. */
  isInRange?: boolean;
  /** It then opens this door. */
  door?: Order;
  score: number;
}

/** Until this round, a unit would rather be charged at from afar than walk into reach. */
const WARY_ROUNDS = 3;
/** What a stride nearer to the enemy is worth, in turns. */
const EAGERNESS = 0.4;
/** How many rounds a search keeps to one goal. */
const SEARCH_ROUNDS = 4;
/** Of the stands that are near enough, how many are asked whether the attack would really reach from them. */
const MOST_LOOKS = 40;

/** The attack that it can still afford and that is worth most, with those whom it could hurt. */
function huntOf(situation: Situation): { tool: Tool; prey: Figure[] } | undefined {
  const { self, unit, foes } = situation;
  const hunts = toolsOf(self.build).flatMap((tool) => {
    if (!tool.harms || !tool.isMain || !isAimed(tool) || tool.fields.options || drainOf(tool, unit) === Infinity)
      return [];
    const worths = foes.map((foe) => worthOn(situation, tool, foe));
    return { tool, prey: foes.filter((_, at) => (worths[at] ?? 0) > 0), worth: Math.max(0, ...worths) };
  });
  return hunts.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth)[0];
}

/** The door beside this stand that leads on towards the goal, if it can be opened. */
function doorAt(situation: Situation, stand: Stand, walkFrom: (at: number) => number): Order | undefined {
  const { battle, unit, hints, terrain } = situation;
  const leadsOn = (place: string) => walkFrom(terrain.indexOf(place)) < walkFrom(stand.at);
  const canOpen = (order: Order) => !refusalOf(dispatch, standingAt(battle, unit.id, stand.place), order);
  return hints
    .doorways(battle, unit)
    .find(({ between, order }) => between.includes(stand.place) && between.some(leadsOn) && canOpen(order))?.order;
}

function bestOf(
  situation: Situation,
  stands: Stand[],
  own: Stand,
  walkFrom: (at: number) => number,
  gapOf: (stand: Stand) => number,
) {
  const { battle, unit, self, hints, style, round } = situation;
  const stride = Math.max(1, hints.stride(battle, unit));
  const wariness = style.caution * Math.max(0, 1 - (round - 1) / WARY_ROUNDS);
  const scoreOf = (stand: Stand) =>
    -wariness * stand.risk - (EAGERNESS * self.strength.power * gapOf(stand)) / stride + stand.score / 1000;
  const { stand } = stands
    .map((each) => ({ stand: each, score: scoreOf(each) }))
    .reduce((best, each) => (each.score > best.score ? each : best));

  const doorHere = doorAt(situation, own, walkFrom);
  if (doorHere) return { stand: own, door: doorHere, score: own.score + EAGERNESS * self.strength.power };
  const progress = Math.min(1, (gapOf(own) - gapOf(stand)) / stride) || 0;
  return { stand, score: stand.score + 0.1 * self.strength.power * progress };
}

/** Each unit has its own round of places, spread over the board by the golden ratio. */
function search(situation: Situation, stands: Stand[], own: Stand): Advance {
  const { battle, unit, self, terrain, hints, round } = situation;
  const leg =
    Math.floor(round / SEARCH_ROUNDS) +
    7 *
      Object.values(battle.units)
        .filter(({ side }) => side === unit.side)
        .indexOf(unit);
  const goals = Array.from({ length: 8 }, (_, miss) =>
    Math.floor((((leg + 1 + miss * 3) * 0.618034) % 1) * terrain.ids.length),
  );
  const isOpen = (goal: number) => (terrain.walkTo(goal, () => hints.doorways(battle, unit))[self.at] ?? 0) < Infinity;
  const walkFrom = walkFinder(situation, [goals.find(isOpen) ?? self.at]);
  return bestOf(situation, stands, own, walkFrom, ({ at }) => walkFrom(at));
}

/** The way to the places from which an attack reaches, for prey that no walk leads to. */
function walkToVantage({ battle, unit, terrain, hints }: Situation, reaches: (at: number) => boolean) {
  const vantages = terrain.ids.flatMap((_, at) => (reaches(at) ? at : []));
  const walks = terrain.walkToAny(vantages, () => hints.doorways(battle, unit));
  return (at: number) => walks[at] ?? Infinity;
}

export function advanceOf(situation: Situation, stands: Stand[], own: Stand): Advance {
  const { battle, unit, self, foes, hints, terrain } = situation;
  const [safest = own] = stands;
  if (isSideBlind(battle, unit.side)) return { stand: own, score: own.score };
  if (!foes.length) return search(situation, stands, own);
  const hunt = huntOf(situation);
  if (!hunt) return { stand: safest, score: safest.score };

  const { tool, prey } = hunt;
  const edgeFrom = hints.edge(battle, unit, tool.ability);
  const reaches = (at: number) =>
    prey.some(
      (foe) => terrain.distance(foe.at, at) <= tool.range + 1 && edgeFrom(terrain.ids[at] ?? "", foe.unit) !== null,
    );
  const doorways = () => hints.doorways(battle, unit);
  const isCutOff = prey.every(({ at }) => terrain.walkTo(at, doorways)[self.at] === Infinity);
  const toVantage = isCutOff && walkToVantage(situation, reaches);
  const walkFrom =
    toVantage && toVantage(self.at) < Infinity
      ? toVantage
      : walkFinder(
          situation,
          prey.map(({ at }) => at),
        );
  const inRange = stands.filter(({ at }) => prey.some((foe) => terrain.distance(foe.at, at) <= tool.range));
  const vantages = new Set(inRange.slice(0, MOST_LOOKS).filter(({ at }) => reaches(at)));
  const far = (at: number) => Math.min(walkFrom(at), Number.MAX_SAFE_INTEGER) + 1;
  const advance = bestOf(situation, stands, own, walkFrom, (stand) => (vantages.has(stand) ? 0 : far(stand.at)));
  const away = ({ at }: Figure) => terrain.distance(at, advance.stand.at);
  return {
    ...advance,
    isInRange: vantages.has(own),
    quarry: prey.reduce((nearest, foe) => (away(foe) < away(nearest) ? foe : nearest)),
  };
}
