import { keptIn, rememberedFor } from "../../../basics/remembered";
import { text, who, type Text } from "../../../basics/text";
import type { PlaceId } from "../../../boards/common/layout";
import { isSolid, type HexBoard } from "../../../boards/hex/board";
import type { Figure } from "../../../boards/hex/figures";
import { distance } from "../../../boards/hex/hex";
import { blockersOf, Sight, type Blocker, type Line } from "../../../boards/hex/sight";
import { zoneOf } from "../../../boards/hex/zone";
import { tokenOf, type UnitId } from "../../../core/unit";
import type { Overlay, Spot } from "../../../rules/overlays";
import { hasFeat } from "../feats";
import type { SwBattle } from "../state";
import { slipsBy, type Fighter } from "../unit";
import { carrierOf } from "./company";
import { boardIn, figuresFor } from "./hexes";

/** Someone looking at the board from one hex. */
export interface Eye {
  board: HexBoard;
  /** Everyone else, allies too. */
  figures: Figure[];
  unit: UnitId;
  from: PlaceId;
  hawkEye: boolean;
  unhindered: boolean;
  /** `from` is under the cursor, and the unit is not there yet. */
  dragged?: boolean;
}

/** The same unit looks from hex after hex, at target after target. Of a battle, only these parts matter. */
let latest: { battle: SwBattle; unit: Fighter; eyes: Map<PlaceId, Eye> } | undefined;
/** A drag may cross a whole board, and each sight is as large as that. */
const MOST_EYES = 64;

const looksAlike = (a: SwBattle, b: SwBattle): boolean =>
  a.units === b.units && a.layout === b.layout && a.state === b.state;

export function eyeOf(battle: SwBattle, unit: Fighter, from: PlaceId): Eye {
  if (latest?.unit !== unit || !looksAlike(latest.battle, battle)) latest = { battle, unit, eyes: new Map() };
  const { eyes } = latest;
  const look = (): Eye => {
    const [earlier] = eyes.values();
    return {
      board: boardIn(battle),
      figures: earlier?.figures ?? figuresFor(battle, unit),
      unit: unit.id,
      from,
      hawkEye: earlier?.hawkEye ?? hasFeat(unit, "hawkEye"),
      unhindered: earlier?.unhindered ?? slipsBy(battle, carrierOf(battle, unit) ?? unit),
      dragged: from !== unit.place,
    };
  };
  return keptIn(eyes, from, look, MOST_EYES);
}

const sightOf = rememberedFor((eye: Eye) => new Sight(eye.board, eye.figures, eye.from, eye.hawkEye));

function holdsOnlyAllies({ figures }: Eye, place: PlaceId): boolean {
  let isHeld = false;
  for (const figure of figures) {
    if (figure.place !== place) continue;
    if (figure.foe) return false;
    isHeld = true;
  }
  return isHeld;
}

/** For those who need no reason. */
export const canSee = (eye: Eye, place: PlaceId): boolean => sightOf(eye).sees(place, holdsOnlyAllies(eye, place));

/** 遮蔽 */
export const sightRefusal = (eye: Eye, place: PlaceId): Text | null =>
  canSee(eye, place) ? null : sightOf(eye).reason(place, holdsOnlyAllies(eye, place));

const originOf = ({ unit, from, dragged }: Eye): Spot => (dragged ? { place: from } : { unit });
const placeOf = ({ figure, at }: Blocker): PlaceId => figure?.place ?? at;

/** What is written under an enemy. One that covers others is named, so that "behind" it needs no searching. */
function labelOf({ id, place, part }: Figure, cover: Blocker | null, covers: boolean): Overlay {
  const figure = cover?.figure;
  const named = covers && part === undefined;
  if (!cover) {
    const words = text(`JINKEI.sw25.sight.${named ? "named" : "visible"}`, { unit: who({ id }) });
    return { type: "label", at: { place }, words, tone: "good" };
  }
  const sibling = figure && tokenOf(figure.id) === tokenOf(id) ? figure.part : undefined;
  const blocker = sibling ?? (figure ? who(figure) : text("JINKEI.sw25.sight.terrain"));
  return { type: "label", at: { place }, words: text("JINKEI.sw25.sight.behind", { blocker }), tone: "bad" };
}

/** Of the hexes that a unit can reach, those in which its move would end. */
export function hindranceOverlays({ board, figures, unhindered }: Eye, reach: ReadonlySet<PlaceId>): Overlay[] {
  const places = unhindered ? [] : zoneOf(board, figures).filter((place) => reach.has(place));
  return places.length ? [{ type: "zone", places, tone: "warn" }] : [];
}

/** The hexes out of sight, and for each enemy whether it is seen or who covers it. */
export function sightOverlays(eye: Eye): Overlay[] {
  const { board, figures, from } = eye;
  const sight = sightOf(eye);
  const foes = figures.filter(({ foe }) => foe).map((figure) => ({ figure, blocker: sight.coverFor(figure.place) }));
  // Parts that share a hex share its answer, which is written once.
  const hexes = [...new Map(foes.map((foe) => [foe.figure.place, foe])).values()];
  const covering = new Set(foes.map(({ blocker }) => blocker?.figure?.place));
  const coverLines = hexes.flatMap(({ figure, blocker }): Overlay[] => {
    // A blocker that is a neighbour, or a part of the same monster, is plain enough without one.
    const near = blocker && board.place(placeOf(blocker));
    const far = board.place(figure.place);
    if (!blocker || (near && far && distance(near.hex, far.hex) === 1)) return [];
    if (tokenOf(blocker.figure?.id ?? "") === tokenOf(figure.id)) return [];
    const through = [{ place: placeOf(blocker) }, { place: figure.place }];
    return [{ type: "line", through, tone: "shade", arrow: true, rims: true }];
  });
  const count = { seen: foes.filter(({ blocker }) => !blocker).length, all: foes.length };
  const tally: Overlay = {
    type: "label",
    at: { place: from },
    words: text("JINKEI.sw25.sight.tally", count),
    tone: "info",
  };
  return [
    { type: "fill", places: sight.unseen((place) => !isSolid(place)), tone: "shade" },
    ...coverLines,
    ...foes.map(({ figure, blocker }): Overlay => ({
      type: "ring",
      unit: figure.id,
      tone: blocker ? "bad" : "good",
      dashed: !!blocker,
    })),
    ...hexes.map(({ figure, blocker }) => labelOf(figure, blocker, covering.has(figure.place))),
    ...(foes.length ? [tally] : []),
  ];
}

/** The candidate lines to one hex, the clear one solid, with whatever blocks the others and the reason in words. */
export function lineOverlays(eye: Eye, at: PlaceId): Overlay[] {
  const { board } = eye;
  if (at === eye.from || !board.place(at)) return [];
  const friendly = holdsOnlyAllies(eye, at);
  const sight = sightOf(eye);
  const { visible, lines } = sight.to(at, friendly);
  const drawn = (line: Line): Overlay => {
    const { blocker } = line;
    const through = [
      originOf(eye),
      ...sight
        .hexesOf(line)
        .flatMap((hex) => board.at(hex) ?? [])
        .map(({ id }) => ({ place: id })),
      { place: at },
    ];
    return {
      type: "line",
      through,
      tone: blocker ? "bad" : "good",
      dashed: !!blocker,
      arrow: !blocker,
      rims: !!blocker,
    };
  };
  const blockers = blockersOf(lines);
  const units = blockers.flatMap(({ figure }) => figure ?? []);
  // 敵性ユニットが存在しているマスと、その周囲1マスが遮蔽として機能する
  const shaded = new Set(units.flatMap(({ place }) => [place, ...board.neighbours(place)]));
  return [
    { type: "fill", places: [...shaded], tone: "bad" },
    { type: "outline", places: blockers.map(placeOf), tone: "bad" },
    ...units.map((figure) => labelOf(figure, sight.coverFor(figure.place), true)),
    ...lines.filter(({ blocker }) => blocker).map(drawn),
    ...lines.filter(({ blocker }) => !blocker).map(drawn),
    ...lines.flatMap(({ blocker }): Overlay[] => (blocker ? [{ type: "cross", at: { place: blocker.at } }] : [])),
    { type: "tag", at: { place: at }, words: sight.reason(at, friendly), tone: visible ? "good" : "bad" },
  ];
}

/** A 貫通 or a 突破: its route, and the area that it sweeps. */
export function thrustOverlays(eye: Eye, route: readonly PlaceId[], area: readonly PlaceId[]): Overlay[] {
  const through = [originOf(eye), ...route.map((place) => ({ place }))];
  const isLegal = area.length > 0;
  return [
    { type: "fill", places: [...area], tone: "warn" },
    { type: "line", through, tone: isLegal ? "warn" : "bad", dashed: !isLegal, arrow: true },
  ];
}
