import { text, who, type Text } from "../../basics/text";
import type { PlaceId } from "../common/layout";
import type { HexBoard, HexPlace } from "./board";
import { CoverMap, NEAR, type Stop } from "./cover-map";
import { foesOn, type Figure, type Foe } from "./figures";
import { distance, subtract, type Hex } from "./hex";
import { cross, hexOn, trace, zigzagsOver, type Zigzag } from "./lines";

export interface Blocker {
  /** Null for terrain. */
  figure: Figure | null;
  /** The hex of the line that is blocked. */
  at: PlaceId;
  /** The line runs through the blocker's own hex, not just next to it. */
  on: boolean;
}

export interface Line {
  zigzag: Zigzag;
  /** Of all that block it, the one most plainly in the way. */
  blocker: Blocker | null;
}

export interface Cover {
  visible: boolean;
  lines: Line[];
}

/** 遮蔽: what can be seen from one hex, and why not the rest. */
export class Sight {
  readonly #board: HexBoard;
  readonly #from: Hex;
  readonly #foes: Foe[];
  readonly #hawkEye: boolean;
  readonly #coverMap: CoverMap;
  readonly #covers = new Map<PlaceId, Cover>();
  readonly #friendlyCovers = new Map<PlaceId, Cover>();

  constructor(board: HexBoard, figures: readonly Figure[], from: PlaceId, hawkEye = false) {
    const eye = board.place(from);
    if (!eye) throw new RangeError(`"${from}" is not on the board.`);
    this.#board = board;
    this.#from = eye.hex;
    this.#foes = foesOn(board, figures);
    this.#hawkEye = hawkEye;
    this.#coverMap = CoverMap.on(board, hawkEye ? [] : this.#foes.filter((foe) => !this.#isNear(foe)));
  }

  #isNear({ hex }: Foe): boolean {
    return distance(hex, this.#from) <= NEAR;
  }

  #name(place: PlaceId): string {
    return this.#board.place(place)?.name ?? place;
  }

  /** Of the wanted hexes, those where an able enemy would be in cover. */
  unseen(wanted: (place: HexPlace) => boolean = () => true): PlaceId[] {
    return this.#coverMap.hiddenFrom(this.#from, this.#board.places, wanted);
  }

  /** A `friendly` target is no able enemy. It shades nothing, and so is in mutual cover with nobody. */
  to(place: PlaceId, friendly = false): Cover {
    const covers = friendly ? this.#friendlyCovers : this.#covers;
    const cover = covers.get(place) ?? this.#coverOf(place, friendly);
    covers.set(place, cover);
    return cover;
  }

  /** As `to(place).visible`, without making the lines. */
  sees(place: PlaceId, friendly = false): boolean {
    const target = this.#board.place(place)?.hex;
    return friendly || !target ? this.to(place, friendly).visible : !this.#coverMap.hides(this.#from, target);
  }

  #coverOf(place: PlaceId, friendly: boolean): Cover {
    const target = this.#board.place(place)?.hex;
    if (!target) return { visible: false, lines: [] };
    const lines = zigzagsOver(subtract(target, this.#from)).map((zigzag) => this.#lineOn(zigzag, target, friendly));
    return { visible: !lines.length || lines.some(({ blocker }) => !blocker), lines };
  }

  #lineOn(zigzag: Zigzag, target: Hex, friendly: boolean): Line {
    const stops = this.#coverMap.stopsOn(this.#from, zigzag, target, !friendly);
    return { zigzag, blocker: this.#blocker(zigzag, stops, target) };
  }

  /** What blocks the first line to an enemy who is in cover. Null for one who is seen. */
  coverFor(place: PlaceId): Blocker | null {
    const target = this.#board.place(place)?.hex;
    if (!target || !this.#coverMap.hides(this.#from, target)) return null;
    const [first] = zigzagsOver(subtract(target, this.#from));
    return first ? this.#lineOn(first, target, false).blocker : null;
  }

  /** The hexes strictly between a line's ends. At the edge of the board, some can lie off it. */
  hexesOf({ zigzag }: Line): Hex[] {
    return trace(this.#from, zigzag).slice(0, -1);
  }

  #blocker(zigzag: Zigzag, stops: Stop[], target: Hex): Blocker | null {
    if (!stops.length) return null;
    const direction = subtract(target, this.#from);
    const hexOf = ({ passed }: Stop) => hexOn(this.#from, zigzag, passed + 1);
    // Terrain, then whoever stands on the line, then whoever is nearest to where the eye would draw it.
    const rank = (stop: Stop): number => {
      if (!stop.foe) return -2;
      return distance(hexOf(stop), stop.foe.hex) ? Math.abs(cross(direction, subtract(stop.foe.hex, this.#from))) : -1;
    };
    const stop = stops.reduce((a, b) => (rank(b) < rank(a) ? b : a));
    const figure = stop.foe?.figure ?? null;
    const place = figure ? this.#board.at(hexOf(stop)) : this.#board.nearest(hexOf(stop));
    return { figure, at: place?.id ?? figure?.place ?? "", on: rank(stop) < 0 };
  }

  /** One sentence on why the place can be seen, or cannot. */
  reason(place: PlaceId, friendly = false): Text {
    const { visible, lines } = this.to(place, friendly);
    if (visible) return this.#whySeen(place, lines);
    const [first, second] = blockersOf(lines);
    if (!first) return text("JINKEI.board.offBoard");
    const at = this.#name(first.at);
    const reason = first.figure
      ? text(`JINKEI.hex.covered.${first.on ? "through" : "beside"}`, { unit: who(first.figure), place: at })
      : text("JINKEI.hex.covered.terrain", { place: at });
    if (!second) return reason;
    const other = second.figure ? who(second.figure) : text("JINKEI.hex.terrain", { place: this.#name(second.at) });
    return text("JINKEI.hex.covered.also", { reason, other });
  }

  /** Names the exception, where a player would have expected cover. */
  #whySeen(place: PlaceId, lines: Line[]): Text {
    const clear = lines.filter(({ blocker }) => !blocker);
    const others = this.#foes.filter(({ figure }) => figure.place !== place);
    const passed = clear
      .map((line) => this.hexesOf(line))
      .map((hexes) => others.filter((foe) => hexes.some((hex) => distance(hex, foe.hex) <= 1)));
    const fewest = passed.toSorted((a, b) => a.length - b.length)[0] ?? [];
    const far = fewest.find((foe) => !this.#isNear(foe));
    if (far) return text(`JINKEI.hex.seen.${this.#hawkEye ? "hawkEye" : "mutual"}`, { unit: who(far.figure) });
    if (fewest[0]) return text("JINKEI.hex.seen.near", { unit: who(fewest[0].figure) });
    return text(`JINKEI.hex.seen.${clear.length < lines.length ? "oneLine" : "clear"}`);
  }
}

/** Each unit or terrain hex that blocks one of the lines, once. */
export function blockersOf(lines: readonly Line[]): Blocker[] {
  const all = lines.map(({ blocker }) => blocker).filter((blocker) => !!blocker);
  const same = (a: Blocker, b: Blocker) => a.figure === b.figure && (a.figure !== null || a.at === b.at);
  return all.filter((blocker, at) => all.findIndex((other) => same(blocker, other)) === at);
}
