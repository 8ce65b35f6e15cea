import { text, who, type Text } from "../../text";
import type { PlaceId } from "../layout";
import type { HexBoard } from "./board";
import { foesOn, type Figure, type Foe } from "./figures";
import { distance, subtract, type Hex } from "./hex";
import { cross, trace, zigzagsOver } from "./lines";
import { Shade, type Stop } from "./shade";

/** 自分から2マス以内の距離にいるユニットが作り出す遮蔽は完全に無視する */
const NEAR = 2;

export interface Blocker {
  /** Null for terrain. */
  figure: Figure | null;
  /** The hex of the line that is blocked. */
  at: PlaceId;
  /** The line runs through the blocker's own hex, not just next to it. */
  on: boolean;
}

export interface Line {
  /** Strictly between the ends. At the edge of the board, some can lie off it. */
  hexes: Hex[];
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
  readonly #shade: Shade;
  readonly #covers = new Map<string, Cover>();

  constructor(board: HexBoard, figures: readonly Figure[], from: PlaceId, hawkEye = false) {
    const eye = board.place(from);
    if (!eye) throw new RangeError(`"${from}" is not on the board.`);
    this.#board = board;
    this.#from = eye.hex;
    this.#foes = foesOn(board, figures);
    this.#hawkEye = hawkEye;
    this.#shade = new Shade(board, eye.hex, hawkEye ? [] : this.#foes.filter((foe) => !this.#isNear(foe)));
  }

  #isNear({ hex }: Foe): boolean {
    return distance(hex, this.#from) <= NEAR;
  }

  #name(place: PlaceId): string {
    return this.#board.place(place)?.name ?? place;
  }

  /** The hexes where an able enemy would be in cover. */
  unseen(): PlaceId[] {
    const unseen: PlaceId[] = [];
    for (const { id, hex } of this.#board.places) if (this.hides(hex)) unseen.push(id);
    return unseen;
  }

  /** An able enemy there would be in cover. */
  hides(hex: Hex): boolean {
    const zigzags = zigzagsOver(subtract(hex, this.#from));
    for (const zigzag of zigzags) if (!this.#shade.blocks(zigzag, hex, true)) return false;
    return zigzags.length > 0;
  }

  /** A `friendly` target is no able enemy. It shades nothing, and so is in mutual cover with nobody. */
  to(place: PlaceId, friendly = false): Cover {
    const key = `${place} ${friendly}`;
    const cover = this.#covers.get(key) ?? this.#coverOf(place, friendly);
    this.#covers.set(key, cover);
    return cover;
  }

  #coverOf(place: PlaceId, friendly: boolean): Cover {
    const target = this.#board.place(place)?.hex;
    if (!target) return { visible: false, lines: [] };
    const lines = zigzagsOver(subtract(target, this.#from)).map((zigzag) => {
      const hexes = trace(this.#from, zigzag).slice(0, -1);
      const stops: Stop[] = [];
      this.#shade.blocks(zigzag, target, !friendly, stops);
      return { hexes, blocker: this.#blocker(hexes, stops, target) };
    });
    return { visible: !lines.length || lines.some(({ blocker }) => !blocker), lines };
  }

  #blocker(hexes: Hex[], stops: Stop[], target: Hex): Blocker | null {
    const aim = subtract(target, this.#from);
    // Terrain, then whoever stands on the line, then whoever is nearest to where the eye would draw it.
    const rank = ({ passed, foe }: Stop): number => {
      if (!foe) return -2;
      const hex = hexes[passed];
      return hex && !distance(hex, foe.hex) ? -1 : Math.abs(cross(aim, subtract(foe.hex, this.#from)));
    };
    const [stop] = stops.sort((a, b) => rank(a) - rank(b));
    if (!stop) return null;
    const [hex, figure] = [hexes[stop.passed], stop.foe?.figure ?? null];
    return { figure, at: (hex && this.#board.at(hex)?.id) ?? figure?.place ?? "", on: rank(stop) < 0 };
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
    const passed = clear.map(({ hexes }) => others.filter((foe) => hexes.some((hex) => distance(hex, foe.hex) <= 1)));
    const fewest = passed.toSorted((a, b) => a.length - b.length)[0] ?? [];
    const far = fewest.find((foe) => !this.#isNear(foe));
    if (far) return text(`JINKEI.hex.seen.${this.#hawkEye ? "hawkEye" : "mutual"}`, { unit: who(far.figure) });
    if (fewest[0]) return text("JINKEI.hex.seen.near", { unit: who(fewest[0].figure) });
    return text(`JINKEI.hex.seen.${clear.length < lines.length ? "oneLine" : "clear"}`);
  }
}

/** Each unit or terrain hex that blocks one of the lines, once. */
export function blockersOf(lines: readonly Line[]): Blocker[] {
  const all = lines.flatMap(({ blocker }) => blocker ?? []);
  const same = (a: Blocker, b: Blocker) => a.figure === b.figure && (a.figure !== null || a.at === b.at);
  return all.filter((blocker, at) => all.findIndex((other) => same(blocker, other)) === at);
}
