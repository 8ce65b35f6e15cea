import type { Sign, Spot } from "../../battle/signs";
import type { UnitId } from "../../battle/unit";
import type { HexBoard } from "../../boards/hex/board";
import type { Figure } from "../../boards/hex/figures";
import { blockersOf, Sight, type Blocker, type Line } from "../../boards/hex/sight";
import { zoneOf } from "../../boards/hex/walk";
import type { PlaceId } from "../../boards/layout";
import { text } from "../../text";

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

const sightOf = ({ board, figures, from, hawkEye }: Eye) => new Sight(board, figures, from, hawkEye);
const originOf = ({ unit, from, dragged }: Eye): Spot => (dragged ? { place: from } : { unit });
const spotOf = ({ figure, at }: Blocker): Spot => (figure ? { unit: figure.id } : { place: at });

/** The hexes out of sight, the hindrance, and for each enemy whether it is seen or who covers it. */
export function surveySigns(eye: Eye): Sign[] {
  const sight = sightOf(eye);
  const foes = eye.figures.filter(({ foe }) => foe);
  const marks = foes.flatMap(({ id: unit, place }): Sign[] => {
    const { visible, lines } = sight.to(place);
    const blockers = blockersOf(lines);
    const ring: Sign = { type: "ring", unit, tone: visible ? "good" : "bad", dashed: !visible };
    // Parts that share a hex share its answer, which is written once.
    if (foes.find((each) => each.place === place)?.id !== unit) return [ring];
    if (visible || !blockers[0]) {
      return [ring, { type: "label", at: { place }, words: text("JINKEI.sw25.sight.visible"), tone: "good" }];
    }
    const words = text("JINKEI.sw25.sight.behind", { blocker: sight.nameOf(blockers[0]) });
    return [
      ...blockers.map((each): Sign => ({ type: "line", through: [spotOf(each), { unit }], tone: "bad", arrow: true })),
      ring,
      { type: "label", at: { place }, words, tone: "bad" },
    ];
  });
  return [
    { type: "wash", places: sight.unseen(), tone: "shade" },
    { type: "zone", places: eye.unhindered ? [] : zoneOf(eye.board, eye.figures), tone: "warn" },
    ...marks,
  ];
}

/** The candidate lines to one hex, the clear one solid, with whatever blocks the others and the reason in words. */
export function lineSigns(eye: Eye, at: PlaceId): Sign[] {
  const { board } = eye;
  if (at === eye.from || !board.place(at)) return [];
  const there = eye.figures.filter(({ place }) => place === at);
  const friendly = there.length > 0 && !there.some(({ foe }) => foe);
  const sight = sightOf(eye);
  const { visible, lines } = sight.to(at, friendly);
  const drawn = ({ hexes, blocker }: Line): Sign => {
    const through = [
      originOf(eye),
      ...hexes.flatMap((hex) => board.at(hex) ?? []).map(({ id }) => ({ place: id })),
      { place: at },
    ];
    return { type: "line", through, tone: blocker ? "bad" : "good", dashed: !!blocker, arrow: !blocker };
  };
  const blockers = blockersOf(lines);
  return [
    { type: "outline", places: blockers.map(({ figure, at }) => figure?.place ?? at), tone: "bad" },
    ...lines.filter(({ blocker }) => blocker).map(drawn),
    ...lines
      .filter(({ blocker }) => !blocker)
      .slice(0, 1)
      .map(drawn),
    ...lines.flatMap(({ blocker }): Sign[] => (blocker ? [{ type: "cross", at: { place: blocker.at } }] : [])),
    { type: "tag", at: { place: at }, words: sight.reason(at, friendly), tone: visible ? "good" : "bad" },
  ];
}

/** A 貫通 or a 突破: its route, and the area that it sweeps. */
export function thrustSigns(eye: Eye, route: readonly PlaceId[], area: readonly PlaceId[]): Sign[] {
  const through = [originOf(eye), ...route.map((place) => ({ place }))];
  const isLegal = area.length > 0;
  return [
    { type: "wash", places: [...area], tone: "warn" },
    { type: "line", through, tone: isLegal ? "warn" : "bad", dashed: !isLegal, arrow: true },
  ];
}
