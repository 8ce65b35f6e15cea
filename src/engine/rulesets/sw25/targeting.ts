import { keptIn, rememberedFor } from "../../basics/remembered";
import { text, who, type Text } from "../../basics/text";
import type { PlaceId } from "../../boards/common/layout";
import { placesNear } from "../../boards/common/one-map";
import { isSolid, type HexBoard } from "../../boards/hex/board";
import { CoverMap } from "../../boards/hex/cover-map";
import { hexesIn } from "../../boards/hex/figures";
import { distance } from "../../boards/hex/hex";
import { areaOf, bend, type Bent, type Thrust } from "../../boards/hex/pierce";
import { routeCatching } from "../../boards/hex/thrust-search";
import { dealsDamage, type Ability } from "../../core/ability";
import { isDead, tokenOf } from "../../core/unit";
import type { Overlay } from "../../rules/overlays";
import type { AimedAt, UseOrder } from "../../rules/plans";
import { isGuard, isHostile, isOnSelf, isThrust, rangeOf, restoresTarget, traitsOf } from "./abilities";
import { hasFeat } from "./feats";
import { companyOf, landingRefusal, standRefusal } from "./special/company";
import { hexesBetween, listOf, placeName } from "./special/hexes";
import { eyeOf, lineOverlays, sightRefusal, thrustOverlays, type Eye } from "./special/sight";
import { BLIND } from "./special/thrust";
import type { SwBattle } from "./state";
import { ableUnits, firstPart, isAble, type Fighter } from "./unit";

/** Whom an ability reaches as it is aimed. */
export interface Targets {
  /** Null until something has been chosen. */
  centre: PlaceId | null;
  refusal: Text | null;
  sure: Fighter[];
  /** 誤射: who may be hit instead of the one target. */
  instead: Fighter[];
  /** 巻き込み: who is caught on a die. */
  caught: Fighter[];
  area: PlaceId[];
  /** Without its start. */
  route: PlaceId[];
  notes: Text[];
  overlays: Overlay[];
}

/** `single` is the one target of an ability that is not a burst. */
type AimPoint = Pick<Targets, "centre" | "refusal"> & { single?: Fighter };

export const NO_TARGETS: Targets = {
  centre: null,
  refusal: text("JINKEI.refusal.noTarget"),
  sure: [],
  instead: [],
  caught: [],
  area: [],
  route: [],
  notes: [],
  overlays: [],
};

/** A fallen character can still be hurt. A fallen monster or part can only be healed. */
const isGone = (battle: SwBattle, unit: Fighter, ability: Ability): boolean =>
  isDead(firstPart(battle, unit)) || (unit.monster && !isAble(battle, unit) && !restoresTarget(ability));

/** Nobody is hurt by their own blast. */
export function unitsInArea(battle: SwBattle, user: Fighter, ability: Ability, area: PlaceId[]): Fighter[] {
  const places = new Set(area);
  const spared = isThrust(ability) || (isOnSelf(ability) && isHostile(ability)) ? companyOf(battle, user) : [];
  return Object.values(battle.units).filter(
    (unit) => places.has(unit.place ?? "") && !spared.includes(unit) && !isGone(battle, unit, ability),
  );
}

function rangeRefusal(battle: SwBattle, eye: Eye, ability: Ability, place: PlaceId): Text | null {
  const away = hexesBetween(battle, eye.from, place);
  const range = rangeOf(ability);
  return away > range ? text("JINKEI.sw25.refusal.outOfRange", { away, range }) : null;
}

export function targetRefusal(battle: SwBattle, user: Fighter, ability: Ability, target: Fighter): Text | null {
  if (isGone(battle, target, ability)) return text("JINKEI.refusal.gone", { unit: who(target) });
  if (isGuard(ability) && (target.side !== user.side || target === user)) {
    return text("JINKEI.sw25.refusal.guardWhom");
  }
  const self = tokenOf(target.id) === tokenOf(user.id);
  return self && dealsDamage(ability) && !isOnSelf(ability) ? text("JINKEI.refusal.self") : null;
}

/** 誤射: without 《ターゲッティング》, the shooter's allies next to the target may be hit instead. */
function bystanders(battle: SwBattle, user: Fighter, ability: Ability, target: Fighter): Fighter[] {
  const shoots = ability.attack === "ranged" || (ability.attack === "spell" && traitsOf(ability).shape === "shot");
  if (!shoots || hasFeat(user, "targeting")) return [];
  return Object.values(battle.units).filter(
    (unit) =>
      unit.side === user.side &&
      isAble(battle, unit) &&
      unit !== target &&
      tokenOf(unit.id) !== tokenOf(user.id) &&
      hexesBetween(battle, unit.place, target.place) <= 1,
  );
}

const warningRings = (units: Fighter[]): Overlay[] =>
  units.map(({ id }) => ({ type: "ring", unit: id, tone: "warn", dashed: true }));

const noteNaming = (key: string, units: Fighter[]): Text[] =>
  units.length ? [text(key, { units: listOf(units.map(who)) })] : [];

/** Nothing bursts inside a wall, from where it would reach both sides. */
function centreRefusal(board: HexBoard, centre: PlaceId): Text | null {
  const place = board.place(centre);
  return place && isSolid(place) ? text("JINKEI.sw25.refusal.solid", { place: place.name }) : null;
}

const burstsOn = rememberedFor((_board: HexBoard) => new Map<string, PlaceId[]>());

/** A burst spreads past units, but not through terrain. */
function burstAt(board: HexBoard, centre: PlaceId, radius: number): PlaceId[] {
  return keptIn(burstsOn(board), `${radius} ${centre}`, () => {
    const middle = board.place(centre);
    if (!middle) return [];
    const terrain = CoverMap.on(board, []);
    const inside = placesNear(board, middle.index, radius).filter(
      ({ hex }) => distance(middle.hex, hex) <= radius && !terrain.hides(middle.hex, hex),
    );
    return inside.map(({ id }) => id);
  });
}

/** Where an ability that is no 貫通 or 突破 is aimed, and whether it gets there. */
export function aimedAt(battle: SwBattle, user: Fighter, ability: Ability, order: AimedAt): AimPoint {
  if (user.place === null) return NO_TARGETS;
  const eye = eyeOf(battle, user, user.place);
  const target = isOnSelf(ability) ? user : battle.units[order.target ?? ""];
  if (target?.place === null) return { centre: null, refusal: text("JINKEI.refusal.offBoard", { unit: who(target) }) };

  const bursts = traitsOf(ability).shape === "burst";
  const centre = target?.place ?? (bursts ? eye.board.place(order.centre ?? null)?.id : undefined);
  if (!centre) return NO_TARGETS;
  const single = bursts ? undefined : target;
  const refusal =
    (single ? targetRefusal(battle, user, ability, single) : centreRefusal(eye.board, centre)) ??
    rangeRefusal(battle, eye, ability, centre) ??
    sightRefusal(eye, centre);
  return { centre, refusal, single };
}

/** For every shape but 貫通 and 突破. */
export function targetsOf(battle: SwBattle, user: Fighter, ability: Ability, order: UseOrder): Targets {
  const { centre, refusal, single: target } = aimedAt(battle, user, ability, order);
  if (!centre || user.place === null) return { ...NO_TARGETS, refusal };
  const eye = eyeOf(battle, user, user.place);
  const overlays = centre === eye.from || battle.unwatched ? [] : lineOverlays(eye, centre);
  if (target) {
    const instead = bystanders(battle, user, ability, target);
    return {
      ...NO_TARGETS,
      centre,
      refusal,
      instead,
      sure: [target],
      notes: noteNaming("JINKEI.sw25.note.misfire", instead),
      overlays: [...overlays, ...warningRings(instead)],
    };
  }
  const area = burstAt(eye.board, centre, hexesIn(traitsOf(ability).radius));
  return { ...NO_TARGETS, centre, refusal, area, overlays, sure: unitsInArea(battle, user, ability, area) };
}

/** Says under each hex of the area that holds someone whether they are struck for sure, or on a die. */
function victimLabels(target: Fighter | undefined, caught: Fighter[]): Overlay[] {
  const places = new Set([...(target ? [target] : []), ...caught].flatMap(({ place }) => place ?? []));
  return [...places].map((place) => {
    const isSure = place === target?.place;
    const label = text(`JINKEI.sw25.sight.${isSure ? "sure" : "caught"}`);
    return { type: "label", at: { place }, words: label, tone: isSure ? "good" : "warn" };
  });
}

/** The route of a 貫通 or 突破 whose last point is someone to strike, and not where it is to end. */
function routeAt(battle: SwBattle, user: Fighter, board: HexBoard, thrust: Thrust, points: PlaceId[]): Bent {
  const aim = points.at(-1) ?? "";
  const away = hexesBetween(battle, thrust.from, aim);
  const charges = thrust.kind === "charge";
  // A 突破 runs one hex past them, if it can.
  const past = charges && bend(board, { ...thrust, kind: "pierce", steps: Math.min(thrust.steps, away + 1) }, points);
  const natural = bend(board, thrust, past && past.route.length ? past.route : points);
  const canEnd = (end: PlaceId) => !charges || !landingRefusal(battle, user, end);
  const isFree = (end: PlaceId) => !charges || !standRefusal(battle, user, end);
  const strikes = !natural.refusal && natural.route.includes(aim) && canEnd(natural.route.at(-1) ?? "");
  if (strikes || away > thrust.steps) return natural;
  return routeCatching(board, thrust, points.slice(0, -1), aim, [isFree, canEnd]) ?? natural;
}

/** 形状: 貫通 and 突破. With no hexes clicked, the route leads through the target. */
export function thrustTargets(battle: SwBattle, user: Fighter, ability: Ability, order: UseOrder): Targets {
  const named = battle.units[order.target ?? ""];
  const points = order.via?.length ? order.via : named?.place ? [named.place] : [];
  if (!points.length || user.place === null) return NO_TARGETS;
  const eye = eyeOf(battle, user, user.place);
  const kind = traitsOf(ability).shape === "charge" ? "charge" : "pierce";
  const thrust: Thrust = { from: eye.from, steps: rangeOf(ability), kind };
  const atFoe = () => ableUnits(battle).some((unit) => unit.side !== user.side && unit.place === points.at(-1));
  const isPointed = !order.via?.length || (order.onward && atFoe());
  const bent = isPointed ? routeAt(battle, user, eye.board, thrust, points) : bend(eye.board, thrust, points);
  const { route, refusal: misshapen, endedBy } = bent;
  const end = route.at(-1);
  if (misshapen || !end) {
    return { ...NO_TARGETS, refusal: misshapen ?? NO_TARGETS.refusal, overlays: thrustOverlays(eye, route, []) };
  }

  const area = areaOf(eye.board, thrust, route);
  const inside = unitsInArea(battle, user, ability, area);
  // 確実な攻撃対象にできる目標は、攻撃発起地点から視認できている必要がある
  const whyNot = (unit: Fighter) =>
    targetRefusal(battle, user, ability, unit) ??
    (inside.includes(unit)
      ? sightRefusal(eye, unit.place ?? "")
      : text("JINKEI.sw25.refusal.outside", { unit: who(unit) }));
  const blind = order.with?.includes(BLIND);
  // Until one is chosen, it is the enemy whose hex was clicked, or else the nearest in sight.
  const rank = ({ place }: Fighter) => (points.includes(place ?? "") ? 0 : hexesBetween(battle, eye.from, place));
  const foes = inside
    .filter((unit) => unit.side !== user.side && isAble(battle, unit))
    .sort((a, b) => rank(a) - rank(b));
  const target = blind ? undefined : (named ?? foes.find((unit) => !whyNot(unit)));
  const caught = inside.filter((unit) => unit !== target);
  return {
    area,
    route,
    caught,
    instead: [],
    centre: target?.place ?? end,
    sure: target ? [target] : [],
    refusal:
      (kind === "charge" ? landingRefusal(battle, user, end) : null) ??
      (target ? whyNot(target) : blind ? null : text("JINKEI.sw25.refusal.sureTarget")),
    notes: [
      ...noteNaming("JINKEI.sw25.note.sure", target ? [target] : []),
      ...noteNaming("JINKEI.sw25.note.caught", caught),
      ...(endedBy ? [text("JINKEI.sw25.note.endedBy", { place: placeName(battle, endedBy) })] : []),
      ...(kind === "charge"
        ? [text("JINKEI.sw25.note.carries", { unit: who(user), place: placeName(battle, end) })]
        : []),
    ],
    overlays: battle.unwatched
      ? []
      : [
          ...thrustOverlays(eye, route, area),
          ...warningRings(caught),
          ...victimLabels(target && !whyNot(target) ? target : undefined, caught),
        ],
  };
}
