import { text, type Text } from "../../basics/text";
import type { Point } from "../common/board";
import type { PlaceId } from "../common/layout";
import type { BoardRules, RangeQuery, Shot } from "../metric/board";
import type { Obstacle } from "../metric/obstacles";
import { NONE } from "../metric/region";
import { BARRED_TO, PATH_METRES } from "../sugoroku/region";
import { Courses, legsOf, type Leg, type Way } from "./courses";
import { placesBetween, readLine } from "./lines";
import type { PlaceIndex } from "./place-index";
import { whyBarred } from "./why-not";

/** 射程外への攻撃: -2 for each further multiple of the maximum range, down to -10. */
const MOST_MULTIPLES = 6;
const PENALTY = 2;

const ANY_PATH: Way = { key: "any", barred: 0, clear: () => true };

export const stops = (obstacle: Obstacle, range: RangeQuery): boolean =>
  obstacle.rules.blocksSight ||
  (obstacle.rules.blocksFire && !range.sightOnly) ||
  (obstacle.antiRenegade && range.renegade === true);

/** The gates at the ends of a path, but for those that the line goes over. */
export const gatesMet = ({ graph }: PlaceIndex, step: number, range: RangeQuery): Obstacle[] =>
  graph.barriersOn(step).filter((gate) => !(range.overhead && gate.low));

const noShot = (refusal: Text, line: Point[] = [], stoppedBy: Shot["stoppedBy"] = null): Shot => ({
  metres: null,
  sight: false,
  fire: false,
  modifier: null,
  refusal,
  line,
  stoppedBy,
  through: () => [],
});

export class Shots {
  private readonly courses: Courses;

  constructor(
    private readonly placeIndex: PlaceIndex,
    private readonly rules: BoardRules,
  ) {
    this.courses = new Courses(placeIndex);
  }

  /** As a range is measured, over any path and through any wall. */
  distance(fromId: PlaceId, toId: PlaceId, atMost?: number): number | null {
    const from = this.placeIndex.indexOf(fromId);
    const to = this.placeIndex.indexOf(toId);
    if (from === NONE || to === NONE) return null;
    if (atMost !== undefined && this.courses.isSurelyBeyond(from, to, atMost)) return null;
    return this.courses.find(from, to, ANY_PATH)?.metres ?? null;
  }

  shot(fromId: PlaceId, toId: PlaceId, range: RangeQuery): Shot {
    const { placeIndex } = this;
    const from = placeIndex.indexOf(fromId);
    const to = placeIndex.indexOf(toId);
    if (from === NONE) return noShot(text("JINKEI.board.startsOffBoard"));
    if (to === NONE) return noShot(text("JINKEI.board.offBoard"));
    const course = this.bestCourse(from, to, range);
    if (!course) return this.cutOff(from, to, range);

    const legs = legsOf(course);
    const met: Obstacle[] = [];
    const line = [placeIndex.at(from).centre];
    for (const leg of legs) {
      met.push(...this.obstacles(leg.from, leg.to, leg.step, range));
      line.push(placeIndex.at(leg.to).centre);
    }
    const obstacle = met.find((each) => stops(each, range));
    const verdict = this.judge(from, course, range, obstacle);
    return {
      metres: course.metres,
      sight: !met.some(({ rules }) => rules.blocksSight),
      fire: !met.some(({ rules }) => rules.blocksFire),
      modifier: typeof verdict === "number" ? verdict : null,
      refusal: typeof verdict === "number" ? null : verdict,
      line,
      stoppedBy: obstacle?.ends ?? null,
      // Only the target that is finally chosen needs this.
      through() {
        return legs
          .flatMap((leg) => [...(leg.step === NONE ? placesBetween(placeIndex, leg.from, leg.to) : []), leg.to])
          .slice(0, -1)
          .map((place) => placeIndex.at(place).id);
      },
    };
  }

  /** Up to the first that blocks both sight and fire, beyond which nothing matters. */
  private obstacles(from: number, to: number, step: number, range: RangeQuery): Obstacle[] {
    if (step !== NONE) return gatesMet(this.placeIndex, step, range);
    const met: Obstacle[] = [];
    if (!this.placeIndex.blockRegions.length) return met;
    readLine(this.placeIndex, from, to, (crossing) => {
      for (const side of crossing) for (const each of side) if (!(range.overhead && each.low)) met.push(each);
      return !met.some(({ rules }) => rules.blocksSight && rules.blocksFire);
    });
    return met;
  }

  /** The shortest course that is clear, or failing that one that gives sight, or failing that any. */
  private bestCourse(from: number, to: number, range: RangeQuery): Leg | undefined {
    const { courses } = this;
    if (courses.isStraight(from, to)) return courses.find(from, to, ANY_PATH);
    const { passage, sightOnly, renegade, overhead } = range;
    const avoiding = (name: string, blocks: (obstacle: Obstacle) => boolean) =>
      courses.find(from, to, {
        key: [name, passage, sightOnly, renegade, overhead].join(),
        barred: BARRED_TO[passage],
        clear: (a, b, step) => !this.obstacles(a, b, step, range).some(blocks),
      });
    return (
      avoiding("everything", (obstacle) => stops(obstacle, range)) ??
      avoiding("blinds", (obstacle) => obstacle.rules.blocksSight) ??
      avoiding("nothing", () => false)
    );
  }

  /** パスが繋がっていない場合、｢届かない｣｢視界に入っていない｣として扱う. Names the path that would have led there. */
  private cutOff(from: number, to: number, range: RangeQuery): Shot {
    const { placeIndex } = this;
    const centre = (place: number) => placeIndex.at(place).centre;
    const barred = BARRED_TO[range.passage];
    const course = this.courses.find(from, to, ANY_PATH);
    const legs = course ? legsOf(course) : [];
    const leg = legs.find(({ step }) => step !== NONE && placeIndex.graph.has(step, barred));
    if (!leg)
      return noShot(text("JINKEI.board.shot.noPath", { place: placeIndex.at(to).name }), [centre(from), centre(to)]);
    const line = [centre(from), ...legs.map((each) => centre(each.to))];
    return noShot(whyBarred(placeIndex, leg.step, barred), line, [centre(leg.from), centre(leg.to)]);
  }

  /** The beyond-range modifier, or why there is no shot. */
  private judge(from: number, course: Leg, range: RangeQuery, obstacle: Obstacle | undefined): number | Text {
    const { metres } = course;
    const { name: place, engagement } = this.placeIndex.at(course.place);
    const engaged = engagement === this.placeIndex.at(from).engagement;
    if (engaged && range.apart) return text("JINKEI.board.shot.engaged");
    if (!engaged && range.max <= 0) return text("JINKEI.board.shot.notEngaged", { place });
    if (obstacle) return blockedBy(obstacle, range);

    const region = this.placeIndex.regionOf(course.place);
    const least = range.min > 0 ? region.nearest(range.min, this.rules) : 0;
    if (metres < least) return text("JINKEI.board.shot.tooClose", { place, metres, min: range.min, least });

    // Any range above 0 crosses one path.
    if (engaged || (course.step !== NONE && metres <= PATH_METRES)) return 0;
    const multiples = range.stretch ? MOST_MULTIPLES : 1;
    for (let multiple = 1; multiple <= multiples; multiple++) {
      if (metres <= region.furthest(range.max * multiple)) return PENALTY * (1 - multiple);
    }
    const key = range.stretch ? "JINKEI.board.shot.beyondStretch" : "JINKEI.board.shot.tooFar";
    return text(key, { place, metres, max: range.max, most: range.max * multiples });
  }
}

function blockedBy({ rules, label: what }: Obstacle, range: RangeQuery): Text {
  if (rules.blocksFire && !range.sightOnly) return text("JINKEI.board.shot.noFire", { what });
  return text(rules.blocksSight ? "JINKEI.board.shot.noSight" : "JINKEI.board.shot.antiRenegade", { what });
}
