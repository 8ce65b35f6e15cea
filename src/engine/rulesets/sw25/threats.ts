import type { PlaceId } from "../../boards/common/layout";
import { AttackCoverage } from "../../boards/hex/attack-coverage";
import { isSolid, type HexBoard, type HexPlace } from "../../boards/hex/board";
import { Cells } from "../../boards/hex/cells";
import { foesOn, hexesIn, type Foe } from "../../boards/hex/figures";
import { Frame, frameOf } from "../../boards/hex/frame";
import { add, distance, subtract } from "../../boards/hex/hex";
import type { Thrust } from "../../boards/hex/pierce";
import { thrustReach } from "../../boards/hex/thrust-reach";
import { Walk } from "../../boards/hex/walk";
import type { Ability } from "../../core/ability";
import type { UnitId } from "../../core/unit";
import { byEnemy } from "../../rules/next-turn";
import { barRefusal } from "../../rules/stats";
import { readinessRefusals } from "../../rules/validate";
import { isGuard, isHostile, isOnSelf, isThrust, rangeOf, traitsOf } from "./abilities";
import { hasFeat } from "./feats";
import { companyOf, landingRefusal, leadOf } from "./special/company";
import { boardIn, figuresFor } from "./special/hexes";
import { hexesFor } from "./special/stride";
import type { SwBattle } from "./state";
import { heldRefusal, longestMoveFor } from "./turn";
import { isAble, slipsBy, type Fighter } from "./unit";

const isReady = (battle: SwBattle, unit: Fighter, ability: Ability): boolean =>
  isHostile(ability) &&
  ["main", "minor"].includes(ability.timing) &&
  !isGuard(ability) &&
  !barRefusal(battle, unit, ability.timing === "main" ? "major" : "minor") &&
  !readinessRefusals(battle, unit, ability).length;

/** The hexes of a unit's company that can be hindered. */
const bodyOf = (battle: SwBattle, unit: Fighter): HexPlace[] =>
  companyOf(battle, unit).flatMap((part) => (isAble(battle, part) && boardIn(battle).place(part.place)) || []);

/**
 * Gives the hexes from which a unit could use an ability after the longest move that it allows.
 * `alone` is the battle with nobody but the unit's company in it.
 */
function standsFinder(alone: SwBattle, unit: Fighter, foes: Foe[]): (ability: Ability) => HexPlace[] {
  const board = boardIn(alone);
  const leader = leadOf(alone, unit);
  const own = board.place(unit.place);
  const lead = board.place(leader.place);
  if (!own || !lead) return () => [];

  const body = bodyOf(alone, unit);
  const girth = Math.max(...body.map(({ hex }) => distance(hex, lead.hex)));
  const held = !!heldRefusal(alone, leader);
  const hexes = hexesFor(alone, leader);
  const mover = { from: lead.id, unhindered: slipsBy(alone, leader), body: body.map(({ id }) => id) };
  const walks = new Map<number, Walk>();
  const walkOf = (steps: number): Walk => {
    const near = foes.filter(({ hex }) => distance(hex, lead.hex) <= steps + girth + 1).map(({ figure }) => figure);
    return new Walk(board, near, { steps, ...mover });
  };

  return (ability) => {
    const charges = traitsOf(ability).shape === "charge";
    const longest = longestMoveFor(unit, ability);
    const kind = longest === "full" && ability.timing === "main" ? "normal" : longest;
    const steps = held ? 0 : hexes[kind];
    const walk = walks.get(steps) ?? walkOf(steps);
    walks.set(steps, walk);
    if (charges && (held || walk.startsHindered)) return [];
    // A step out of hindrance is a normal move.
    const rings = walk.endPlaces(kind === "limited" && walk.startsHindered ? 0 : Infinity);
    const stands: HexPlace[] = [];
    for (const ring of rings) {
      for (const end of ring) {
        if (charges && walk.hinderers(end.id).length) continue;
        const stand = own === lead ? end : board.at(add(own.hex, subtract(end.hex, lead.hex)));
        if (stand) stands.push(stand);
      }
    }
    return stands;
  };
}

/** Marks where one enemy's attacks could strike someone. */
class StrikeMarker {
  private readonly board: HexBoard;
  private readonly frame: Frame;
  readonly struck: Cells;

  constructor(
    private readonly battle: SwBattle,
    private readonly unit: Fighter,
    /** What the enemy can see, and what only the terrain hides. */
    private readonly sight: AttackCoverage,
    private readonly terrain: AttackCoverage,
  ) {
    this.board = boardIn(battle);
    this.frame = frameOf(this.board);
    this.struck = this.frame.cells();
  }

  mark(ability: Ability, stands: HexPlace[]): void {
    const { shape, radius } = traitsOf(ability);
    const range = isOnSelf(ability) ? 0 : rangeOf(ability);
    if (shape === "burst") {
      const centres = this.inSight(stands, range).filter((place) => !isSolid(place));
      this.terrain.mark(centres, hexesIn(radius), this.struck);
    } else if (isThrust(ability)) {
      this.markThrust(shape === "charge" ? "charge" : "pierce", stands, range);
    } else if (!isOnSelf(ability)) {
      this.sight.mark(stands, range, this.struck);
    }
  }

  /** Only a sure target counts, who must be in sight as well as beside a route. */
  private markThrust(kind: Thrust["kind"], stands: HexPlace[], range: number): void {
    const { battle, board, unit } = this;
    const own = board.place(unit.place);
    if (!own) return;
    // Someone who stood next to the charger would hinder it, and there would be no charge.
    const hindered =
      kind === "pierce" || slipsBy(battle, leadOf(battle, unit))
        ? []
        : bodyOf(battle, unit).map(({ hex }) => subtract(hex, own.hex));
    const stops = new Map<HexPlace, boolean>();
    const canStop = (end: HexPlace): boolean => {
      const can = stops.get(end) ?? !landingRefusal(battle, unit, end.id);
      stops.set(end, can);
      return can;
    };
    // The furthest stands go first, since they leave the least for the others to find.
    for (const stand of stands.toReversed()) {
      const targets = this.inSight([stand], range).filter(
        ({ hex }) =>
          !this.struck.has(this.frame.cell(hex)) &&
          hindered.every((offset) => distance(add(stand.hex, offset), hex) > 1),
      );
      if (!targets.length) continue;
      const caught = thrustReach(board, { from: stand.id, steps: range, kind }, canStop);
      for (const place of targets) if (caught.has(place)) this.struck.add(this.frame.cell(place.hex));
    }
  }

  private inSight(stands: HexPlace[], range: number): HexPlace[] {
    const seen = this.frame.cells();
    this.sight.mark(stands, range, seen);
    return seen.pick(this.frame.places);
  }
}

export function threats(now: SwBattle, side: string): Record<UnitId, PlaceId[]> {
  const battle = { ...now, state: { ...now.state, turns: [] } };
  const board = boardIn(battle);
  const terrain = new AttackCoverage(board, []);
  const foesBySide = new Map<string, { foes: Foe[]; coverage: AttackCoverage }>();

  return byEnemy(battle, side, (unit) => {
    const attacks = isAble(battle, unit) ? unit.abilities.filter((each) => isReady(battle, unit, each)) : [];
    if (!attacks.length) return [];
    const known = foesBySide.get(unit.side);
    const foes = known?.foes ?? foesOn(board, figuresFor(battle, unit));
    const coverage = known?.coverage ?? new AttackCoverage(board, foes);
    foesBySide.set(unit.side, { foes, coverage });

    const company = companyOf(battle, battle.units[unit.id] ?? unit);
    const alone = { ...battle, units: Object.fromEntries([...company, unit].map((each) => [each.id, each])) };
    const standsFor = standsFinder(alone, unit, foes);
    const marker = new StrikeMarker(battle, unit, hasFeat(unit, "hawkEye") ? terrain : coverage, terrain);
    for (const ability of attacks) marker.mark(ability, standsFor(ability));
    return marker.struck.pick(frameOf(board).open);
  });
}
