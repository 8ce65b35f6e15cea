import type { PlaceId } from "../../boards/common/layout";
import type { Approach } from "../../rules/tactics";
import type { Figure, Situation } from "./situation";
import { lossOf } from "./worth";

/** A place where a unit could end its move. */
export interface Stand {
  place: PlaceId;
  at: number;
  /** Null for where it is. */
  approach: Approach | null;
  /** What it stands to lose there before its next turn. */
  risk: number;
  /** How far it would still have to walk before its usual attack reached anyone. */
  gap: number;
  /** What standing there is worth, whatever it does from there. */
  score: number;
}

type Way = Pick<Stand, "place" | "approach">;

/** Each other place, by the cheapest way that leads there. */
export function waysFrom(own: PlaceId, approaches: Approach[]): Way[] {
  const ways: Way[] = [];
  const seen = new Set([own]);
  for (const approach of approaches) {
    for (const place of approach.places) {
      if (seen.has(place)) continue;
      seen.add(place);
      ways.push({ place, approach });
    }
  }
  return ways;
}

/** An enemy has others to attack as well. */
const SHARE = 0.5;
/** What is left of an attack that needs a move first, or a way round a wall, or that meets a shelter. */
const AFTER_MOVE = 0.7;
const ROUND_A_WALL = 0.5;
const SHELTERED = 0.7;
/** What being a whole turn further from the fight costs, in turns. */
const LAG = 0.5;
/** Of two places that are as good, the nearer is taken. In turns, for a whole stride. */
const FIDGET = 0.02;
/** What being in a melee costs one who is not made for it, in turns, besides the blows that it expects. */
const CLOSE_QUARTERS = 1.2;
/** What sharing a place with a friend costs under an enemy's area, in turns. */
const HUDDLE = 0.4;

/** For each of these places, the damage that the enemies could do there before the unit's next turn. */
function damageAt({ battle, foes, hints, terrain }: Situation, places: number[]): Float64Array {
  const shelters = hints.shelters(battle).map((place) => terrain.indexOf(place));
  const totals = new Float64Array(places.length);
  for (const { unit, at: from, strength } of foes) {
    const stride = hints.stride(battle, unit);
    const distances = terrain.distancesFrom(from, places);
    places.forEach((at, index) => {
      const away = distances[at] ?? Infinity;
      let most = 0;
      let hasLine: boolean | undefined;
      for (const { damage, tool } of strength.attacks) {
        if (damage <= most) break;
        if (away > tool.range + stride) continue;
        const isSheltered = tool.range > stride && shelters.includes(at);
        const cover = !away ? 1 : !(hasLine ??= terrain.hasLine(from, at)) ? ROUND_A_WALL : isSheltered ? SHELTERED : 1;
        most = Math.max(most, damage * cover * (away > tool.range ? AFTER_MOVE : 1));
      }
      totals[index] = (totals[index] ?? 0) + most;
    });
  }
  return totals;
}

/** Whether a place is at the sword's point of an enemy. One who shoots or casts keeps out of those. */
function meleeFinder({ self, foes, terrain }: Situation): (at: number) => boolean {
  const isMelee = ({ strength }: Figure) => strength.weapon?.ability.attack === "melee";
  const brawlers = self.strength.weapon && !isMelee(self) ? foes.filter(isMelee) : [];
  return (at) => brawlers.some((foe) => terrain.distance(foe.at, at) <= (foe.strength.weapon?.range ?? 0));
}

/** Whether a place has a friend in it, where an enemy has an area that would then catch them both. */
function huddleFinder({ self, foes, friends, hints }: Situation): (at: number) => boolean {
  const hasArea = ({ strength }: Figure) => strength.attacks.some(({ tool }) => Number.isFinite(tool.radius));
  const others = hints.huddles && foes.some(hasArea) ? friends.filter((each) => each !== self && each.isStanding) : [];
  return (at) => others.some((each) => each.at === at);
}

/** For any place, how far the unit would have to walk from it to the nearest of these. */
export function walkFinder(situation: Situation, goals: number[]): (at: number) => number {
  const { terrain, battle, unit, hints, self } = situation;
  const doorways = () => hints.doorways(battle, unit);
  const walks = goals.map((goal) => terrain.walkTo(goal, doorways)).filter((walk) => (walk[self.at] ?? 0) < Infinity);
  return (at) => {
    let least = Infinity;
    for (const walk of walks) least = Math.min(least, walk[at] ?? Infinity);
    // A flier goes where no walk leads.
    if (least === Infinity) for (const goal of goals) least = Math.min(least, terrain.distance(goal, at));
    return least;
  };
}

export interface Stands {
  /** The best first. */
  stands: Stand[];
  /** Among them, the one where it is. */
  own: Stand;
}

export function standsOf(situation: Situation, approaches: Approach[]): Stands {
  const { battle, unit, self, foes, hints, terrain, style } = situation;
  const { power, weapon } = self.strength;
  const staying = { place: unit.place ?? "", approach: null };
  const ways = waysFrom(staying.place, approaches);
  const places = [staying, ...ways].map(({ place }) => terrain.indexOf(place));
  const damage = damageAt(situation, places);
  const distances = terrain.distancesFrom(self.at, places);
  const stride = Math.max(1, hints.stride(battle, unit));
  const walkFrom = walkFinder(situation, weapon ? foes.map(({ at }) => at) : []);
  const isInMelee = meleeFinder(situation);
  const isHuddled = huddleFinder(situation);
  const caution = style.caution * situation.patience;
  const standOf = ({ place, approach }: Way, index: number): Stand => {
    const at = places[index] ?? -1;
    const harm = lossOf(self, SHARE * (damage[index] ?? 0) * (1 + (approach?.opening ?? 0)));
    const risk = harm + power * (CLOSE_QUARTERS * Number(isInMelee(at)) + HUDDLE * Number(isHuddled(at)));
    const walk = walkFrom(at);
    const gap = walk === Infinity ? 0 : Math.max(0, walk - (weapon?.range ?? 0));
    const moved = approach ? 1 + Math.min(3, (distances[at] ?? 0) / stride) : 0;
    const score = -caution * risk - power * (LAG * Math.max(0, gap / stride - 1) + FIDGET * moved);
    return { place, at, approach, risk, gap, score };
  };
  const own = standOf(staying, 0);
  const stands = [own, ...ways.map((way, index) => standOf(way, index + 1))];
  return { stands: stands.sort((a, b) => b.score - a.score), own };
}

/** For a unit that cannot move. Its one stand is compared with no other, so its risk is left until it is asked for. */
export function onlyStandOf(situation: Situation): Stands {
  const own = new OnlyStand(situation);
  return { stands: [own], own };
}

class OnlyStand implements Stand {
  readonly place: PlaceId;
  readonly at: number;
  readonly approach = null;
  readonly gap = 0;
  readonly score = 0;
  #risk: number | undefined;

  constructor(private readonly situation: Situation) {
    this.place = situation.unit.place ?? "";
    this.at = situation.self.at;
  }

  get risk(): number {
    return (this.#risk ??= standsOf(this.situation, []).own.risk);
  }
}
