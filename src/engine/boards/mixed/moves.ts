import type { PlaceId } from "../common/layout";
import type { BoardRules, Gate, MoveQuery, Reach, Route } from "../metric/board";
import { NONE, STEP } from "../metric/region";
import { ROW_OF } from "../ranks/region";
import { BARRED_TO, PATH_METRES } from "../sugoroku/region";
import { searchStraight } from "./high-speed";
import type { PlaceIndex } from "./place-index";
import { search, stepsTo, type Found } from "./routes";
import { NOTHING, type Terms } from "./search";

/** One move, as its query stands. */
export class Move {
  readonly terms: Terms;
  /** The step that ended the last leg, if the query names it. */
  private readonly arrival: number;

  constructor(
    readonly placeIndex: PlaceIndex,
    private readonly rules: BoardRules,
    readonly query: MoveQuery,
    start: number,
  ) {
    const { graph } = placeIndex;
    this.terms = {
      start,
      weights: graph.cost,
      barred: barredTo(placeIndex, query, start),
      barredSteps: barredFirstSteps(placeIndex, query, start),
      stops: query.stops.size > 0 ? placeIndex.indexesOf(query.stops) : NOTHING,
      limits: placeIndex.regions.map((region) => region.allowance(query) - query.spent),
      pathLimit: this.surePaths * PATH_METRES - query.spent,
      sureStep: query.form === "crawl" && query.spent === 0,
    };
    const steps = query.previous === undefined ? undefined : graph.stepsFrom(placeIndex.indexOf(query.previous));
    this.arrival = steps?.find((step) => graph.end(step) === start) ?? NONE;
  }

  /** 離脱/通常移動なら最低1、全力移動なら最低2パス */
  get surePaths(): number {
    if (this.query.form === "crawl") return this.rules.crawlPaths;
    return this.query.full ? 2 : 1;
  }

  /** A later leg of a high-speed move cannot be kept straight unless the last leg's direction is known. */
  get lostHeading(): boolean {
    return this.query.form === "high" && this.query.spent > 0 && this.arrival === NONE;
  }

  search(terms: Terms = this.terms, costs?: Int32Array): Found {
    if (this.query.form !== "high") return search(this.placeIndex, terms, costs);
    if (this.lostHeading) return { places: [terms.start], stepsTo: (place) => (place === terms.start ? [] : null) };
    return searchStraight(this.placeIndex.graph, terms, this.rules.highSpeedBend, this.arrival);
  }

  stepsTo(goal: number, terms: Terms = this.terms): number[] | null {
    return this.query.form === "high" ? this.search(terms).stepsTo(goal) : stepsTo(this.placeIndex, terms, goal);
  }

  route(steps: number[]): Route {
    const { placeIndex, terms } = this;
    // Sized ahead: an array is slow to grow.
    const places = new Array<PlaceId>(steps.length + 1);
    const costs = new Array<number>(steps.length + 1);
    let cost = (costs[0] = 0);
    places[0] = this.query.from;
    for (let at = 1; at <= steps.length; at++) {
      const step = steps[at - 1] ?? 0;
      places[at] = placeIndex.idOf(placeIndex.graph.end(step));
      costs[at] = cost += terms.weights[step] ?? 0;
    }
    const gate = gatesOf(placeIndex, terms.start).find(({ step }) => step === steps[0]);
    return { places, costs, cost, gate: gate?.id ?? null };
  }
}

function barredFirstSteps(placeIndex: PlaceIndex, query: MoveQuery, start: number): ReadonlySet<number> {
  const { barredGates, wayBack } = query;
  if (!barredGates.size && !wayBack) return NOTHING;
  const { graph } = placeIndex;
  const blockaded = gatesOf(placeIndex, start).flatMap(({ id, step }) => (barredGates.has(id) ? step : []));
  const onward = wayBack ? graph.stepsFrom(start).filter((step) => placeIndex.idOf(graph.end(step)) !== wayBack) : [];
  return new Set([...blockaded, ...onward]);
}

function barredTo(placeIndex: PlaceIndex, { form, flying, side }: MoveQuery, start: number): number {
  let barred = STEP.wall | STEP.filled | BARRED_TO[flying ? "fly" : "walk"];
  if (!flying) barred |= STEP.lowWall;
  if (!flying && form !== "crawl") barred |= STEP.obstacle;
  // 敵側の列に入る事は出来ない. A third side keeps to the half that it stands in.
  const own = side === "party" || side === "enemy" ? side : placeIndex.at(start).rank?.side;
  return barred | ROW_OF[own === "party" ? "enemy" : "party"];
}

/** A drawn path's gate has the path's id. An omitted path's has the id of the cell that it leads to. */
export function gatesOf(placeIndex: PlaceIndex, place: number): (Gate & { step: number })[] {
  if (place === NONE || !placeIndex.regionOf(place).byPathsOnly) return [];
  const { graph } = placeIndex;
  return graph.stepsFrom(place).map((step) => {
    const to = placeIndex.at(graph.end(step)).id;
    return { id: graph.paths.get(step)?.id ?? to, to, step };
  });
}

/** Searches only when asked, since a drag wants one route and an overlay wants every place. */
class LazyReach implements Reach {
  private found: PlaceId[] | undefined;
  private everywhere: Found | undefined;
  private wasAsked = false;

  constructor(private readonly move: Move) {}

  get places(): PlaceId[] {
    return (this.found ??= this.move.placeIndex.idsOf(this.move.search().places));
  }

  route(to: PlaceId): Route | null {
    const { move } = this;
    const goal = move.placeIndex.indexOf(to);
    if (goal === NONE) return null;
    if (this.wasAsked) this.everywhere ??= move.search(move.terms, new Int32Array(move.placeIndex.count));
    this.wasAsked = true;
    const steps = (this.everywhere ?? move).stepsTo(goal);
    return steps && move.route(steps);
  }
}

export function reachOf(placeIndex: PlaceIndex, rules: BoardRules, query: MoveQuery): Reach {
  const start = placeIndex.indexOf(query.from);
  return start === NONE ? { places: [], route: () => null } : new LazyReach(new Move(placeIndex, rules, query, start));
}

const BARRED_ON_FOOT = BARRED_TO.walk | STEP.filled | STEP.wall | STEP.lowWall | STEP.obstacle;

export const canStep = ({ graph }: PlaceIndex, from: number, to: number): boolean =>
  graph.stepsFrom(from).some((step) => graph.end(step) === to && !graph.has(step, BARRED_ON_FOOT));
