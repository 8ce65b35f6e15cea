import { added } from "../../basics/sum";
import type { PlaceId } from "../../boards/common/layout";
import type { Order } from "../../core/battle";
import type { UseOrder, UsePlan } from "../../rules/plans";
import type { Approach, Edge, Readiness } from "../../rules/tactics";
import { orderOf, planFrom } from "./aims";
import { appealOf } from "./appeal";
import type { Figure, Situation } from "./situation";
import type { Stand } from "./stands";
import { drainOf, type Tool } from "./tools";
import { priceOf, worthOn, worthToUser } from "./worth";

/*
 * The search for what to use, on whom, and from where. Each use starts with a cheap and hopeful score. Whichever leads
 * is given a place, and if it still leads it is planned by the rules. So most are never placed, and few are planned.
 */

/** A use that the rules have planned and do not refuse. */
export interface Deed {
  tool: Tool;
  target: Figure;
  stand: Stand;
  edge: number;
  /** What comes between the move and the use. */
  readying: Order[];
  order: UseOrder;
  /** Those whom it would reach. */
  caught: Figure[];
  /** Of one use, less its price. */
  worth: number;
  /** Of the whole turn, with its stand. */
  score: number;
}

/** A tool that its user can pay for and has time for, with what is the same for all its targets. */
export interface Usable {
  tool: Tool;
  readiness: Map<Approach | null, Readiness>;
  mostTimes: number;
  edge?: Edge;
  isRefused?: boolean;
}

export function usableOf({ battle, unit, hints }: Situation, tools: Tool[], approaches: (Approach | null)[]): Usable[] {
  const usable: Usable[] = [];
  for (const tool of tools) {
    if ((!tool.harms && !tool.helps) || drainOf(tool, unit) === Infinity) continue;
    const each: Usable = { tool, readiness: new Map(), mostTimes: 0 };
    for (const approach of approaches) {
      const ready = hints.ready(battle, unit, tool.ability, approach);
      if (ready) each.readiness.set(approach, ready);
      each.mostTimes = Math.max(each.mostTimes, ready?.times ?? 0);
    }
    if (each.mostTimes) usable.push(each);
  }
  return usable;
}

interface Candidate {
  usable: Usable;
  target: Figure;
  price: number;
  /** About what it does to everyone but its target. */
  besides: number;
  /** The most that it could be worth, its stand aside. */
  bound: number;
  score: number;
  placed?: { stand: Stand; edge: number };
  /** The stands from which the rules have refused it. */
  tried: Stand[];
}

/** Those beside a piercing route are caught about so often. */
const IN_THE_WAY = 0.5;
/** What is left of a blow that only wears a shield down. */
const ON_SHIELD = 0.4;
/** How many places are planned from before a use is given up. */
const MOST_TRIES = 3;
/** Once there is a deed, how many more are planned in the hope of a better. */
const MOST_RIVALS = 2;
/** For a list of proposals. */
const MOST_DEEDS = 12;
const MOST_TARGETS = 4;

/** What is left is better spent than kept, however little it does. */
const lessPrice = (gain: number, price: number): number => gain - Math.min(price, gain / 2);

export class DeedSearch {
  readonly #appeals = new Map<Figure, number>();

  /** `stands` are the best first. `bonusOf` is what a tool is worth besides its landing on anyone. */
  constructor(
    private readonly situation: Situation,
    private readonly stands: Stand[],
    private readonly bonusOf: (tool: Tool, target: Figure) => number = () => 0,
  ) {}

  /** The deeds that are worth doing, the best first. With `onlyBest`, the others may be missing. */
  run(usable: Usable[], onlyBest: boolean): Deed[] {
    const open: Candidate[] = [];
    for (const each of usable) open.push(...this.#candidatesOf(each));
    const deeds: Deed[] = [];
    let floor = -Infinity;
    while (open.length && deeds.length < (onlyBest ? 1 + MOST_RIVALS : MOST_DEEDS)) {
      const leader = open.reduce((best, each) => (each.score > best.score ? each : best));
      if (leader.score <= floor) break;
      const result = leader.usable.isRefused ? false : leader.placed ? this.#plan(leader) : this.#place(leader);
      if (result !== true) open.splice(open.indexOf(leader), 1);
      if (typeof result === "boolean") continue;
      deeds.push(result);
      if (onlyBest) floor = Math.max(floor, result.score);
    }
    return deeds.sort((a, b) => b.score - a.score);
  }

  #worthOn(tool: Tool, target: Figure, edge: number): number {
    const { situation } = this;
    const worth = worthOn(situation, tool, target, edge);
    if (target.unit.side === situation.unit.side) return worth;
    let appeal = this.#appeals.get(target);
    if (appeal === undefined) this.#appeals.set(target, (appeal = appealOf(situation, target)));
    return worth * appeal;
  }

  /** Nobody is hurt by a blast that spreads from them. */
  #worthOnTarget(tool: Tool, target: Figure, edge: number): number {
    return target === this.situation.self && !tool.helps ? 0 : this.#worthOn(tool, target, edge);
  }

  #shareLanding({ ability }: Tool, { place }: Stand, { unit }: Figure): number {
    const { battle, hints } = this.situation;
    return hints.meetsShield(battle, ability, place, unit) ? ON_SHIELD : 1;
  }

  #worthToUser(tool: Tool, target: Figure): number {
    return (target.isStanding ? worthToUser(this.situation, tool, target) : 0) + this.bonusOf(tool, target);
  }

  #candidatesOf(usable: Usable): Candidate[] {
    const { self, foes, friends, hints } = this.situation;
    const { tool, mostTimes } = usable;
    const price = priceOf(self, tool);
    const targets = tool.picks === "self" ? [self] : [...(tool.harms ? foes : []), ...(tool.helps ? friends : [])];
    const candidates: Candidate[] = [];
    for (const target of targets) {
      const isSameBlast = (other: Candidate) =>
        other.target.at === target.at && other.target.unit.side === target.unit.side;
      if (tool.picks === "place" && candidates.some(isSameBlast)) continue;
      // Odds are dear the first time, and one who cannot move is soon asked whom it reaches.
      if (!this.stands[1] && this.#edgeOn(usable, this.stands[0]?.place ?? "", target) === null) continue;
      const own = this.#worthOnTarget(tool, target, tool.harms ? hints.bestEdge : 0);
      if (own < 0) continue;
      const besides = this.#worthToUser(tool, target) + this.#worthOnOthers(tool, target, price);
      const bound = lessPrice(own + besides, price) * mostTimes;
      const score = bound + (this.stands[0]?.score ?? 0);
      if (bound > 0) candidates.push({ usable, target, price, besides, bound, score, tried: [] });
    }
    return candidates;
  }

  #edgeOn(usable: Usable, from: PlaceId, target: Figure): number | null {
    const { battle, unit, self, hints } = this.situation;
    return target === self ? 0 : (usable.edge ??= hints.edge(battle, unit, usable.tool.ability))(from, target.unit);
  }

  /** By distance alone. Only a plan knows what the walls and the rules spare. */
  #worthOnOthers(tool: Tool, target: Figure, price: number): number {
    const { foes, friends, terrain, self } = this.situation;
    if (tool.takesMore) return Math.max(0, ...this.#furtherTargets(tool, target).map(({ worth }) => worth - price));
    const isRoute = tool.picks === "route";
    const radius = isRoute ? 1 : tool.radius;
    if (radius === null) return 0;
    const mates = foes.includes(target) || (target === self && !tool.helps) ? foes : friends;
    let worth = 0;
    // In a game of rows, an area takes one side.
    const isOneSided = tool.ability.selective || terrain.isRows;
    for (const other of isOneSided ? mates : [...foes, ...friends]) {
      if (other === target || other === self || terrain.distance(target.at, other.at) > radius) continue;
      const onOther = this.#worthOn(tool, other, 0);
      worth += radius === Infinity ? Math.max(0, onOther) : onOther;
    }
    return worth * (isRoute ? IN_THE_WAY : 1);
  }

  /** The best first. */
  #furtherTargets(tool: Tool, target: Figure): { other: Figure; worth: number }[] {
    const { foes, friends } = this.situation;
    return (foes.includes(target) ? foes : friends)
      .map((other) => ({ other, worth: other === target ? 0 : this.#worthOn(tool, other, 0) }))
      .filter(({ worth }) => worth > 0)
      .sort((a, b) => b.worth - a.worth);
  }

  /** Gives it the best stand from which it reaches, and says whether there is one. */
  #place(candidate: Candidate): boolean {
    const { self } = this.situation;
    const { usable, target, price, besides, bound, tried } = candidate;
    const { tool, readiness } = usable;

    candidate.score = -Infinity;
    for (const stand of this.stands) {
      if (bound + stand.score <= candidate.score) break;
      const ready = readiness.get(stand.approach);
      // What spreads from its user is valued where they stand.
      if (!ready || tried.includes(stand) || (target === self && tool.radius !== null && stand.approach)) continue;
      const edge = this.#edgeOn(usable, stand.place, target);
      if (edge === null) continue;
      const gain = this.#shareLanding(tool, stand, target) * this.#worthOnTarget(tool, target, edge) + besides;
      const score = lessPrice(gain, price) * ready.times + stand.score;
      if (score > candidate.score) Object.assign(candidate, { score, placed: { stand, edge } });
    }
    return !!candidate.placed;
  }

  /** Its deed, or else whether it is worth another try. */
  #plan(candidate: Candidate): Deed | boolean {
    const { situation } = this;
    const { usable, target, price, placed } = candidate;
    const { tool } = usable;
    const ready = placed && usable.readiness.get(placed.stand.approach);
    if (!ready) return false;
    const { stand, edge } = placed;
    const further = tool.takesMore ? this.#furtherTargets(tool, target).map(({ other }) => other) : [];
    const others = further
      .filter((other) => this.#edgeOn(usable, stand.place, other) !== null)
      .slice(0, MOST_TARGETS - 1);
    const planned = planFrom(situation, tool, orderOf(situation, tool, target, others), stand, ready.orders);
    if (typeof planned === "string") {
      usable.isRefused = planned === "anywhere";
      candidate.placed = undefined;
      return candidate.tried.push(stand) < MOST_TRIES;
    }

    const landings = this.#landings(tool, target, planned.plan, edge);
    const [first] = landings;
    // A further target is dropped if a stray shot would more likely hit a friend.
    const more = landings.slice(1).filter(({ gain }) => gain > 0);
    if (!first || (tool.takesMore && !more.length)) return false;
    const moreTargets = more.map(({ aim }) => aim.unit.id);
    const order = tool.takesMore ? { ...planned.order, moreTargets } : planned.order;
    const caught = first.caught.concat(...more.map((each) => each.caught));
    const onFirst = this.#shareLanding(tool, stand, target) * first.gain;
    const gain = this.#worthToUser(tool, target) + onFirst + added(more.map((each) => each.gain));
    const worth = lessPrice(gain, price * (1 + more.length));
    const score = worth * ready.times + stand.score;
    return (
      first.gain >= 0 && gain > 0 && { tool, target, stand, edge, readying: ready.orders, order, caught, worth, score }
    );
  }

  /** For each chosen target, whom the plan would reach and what that is worth. */
  #landings(tool: Tool, target: Figure, whole: UsePlan, edge: number) {
    const { situation } = this;
    return (whole.aims ?? [{ target: target.unit.id, plan: whole }]).map(({ target: id, plan }) => {
      const aim = situation.figureOf(id) ?? target;
      const included = plan.candidates
        .map(({ unit, included }) => included && situation.figureOf(unit))
        .filter((each) => !!each);
      const caught = plan.candidates.length || tool.radius !== null ? included : [aim];
      const shareOf = (each: Figure) =>
        tool.picks === "route" && each !== aim ? IN_THE_WAY : Math.min(1, plan.affects / caught.length);
      return { aim, caught, gain: added(caught.map((each) => shareOf(each) * this.#worthOn(tool, each, edge))) };
    });
  }
}
