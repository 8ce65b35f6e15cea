import { text, who, type Text } from "../../text";
import type { PlaceId } from "../layout";
import type { HexBoard, HexPlace } from "./board";
import { around, foesOn, type Figure } from "./figures";
import { DIRECTIONS, subtract, type Hex } from "./hex";
import { cross } from "./lines";

export interface Mover {
  from: PlaceId;
  /** The hexes that it has left to move. */
  steps: number;
  /** The hexes that it has already moved in this round. */
  moved?: number;
  /** 《影走り》, or invisibility. */
  unhindered?: boolean;
  /** The other hexes of a monster, which move with it. */
  body?: readonly PlaceId[];
}

export interface Route {
  /** From the start to the end, or to the hex where hindrance stops it. Empty when there is no way at all. */
  places: PlaceId[];
  refusal: Text | null;
  stoppedBy: Figure | null;
}

interface End {
  place: HexPlace;
  steps: number;
}

const AROUND = around({ q: 0, r: 0 });

/** For each hex where a mover is hindered, who hinders it. */
function zonesOf(board: HexBoard, figures: readonly Figure[]): Map<HexPlace | undefined, Figure[]> {
  const zones = new Map<HexPlace | undefined, Figure[]>();
  for (const { figure, hex } of foesOn(board, figures)) {
    for (const each of figure.hinders ? around(hex) : []) {
      const place = board.at(each);
      if (place && !zones.get(place)?.push(figure)) zones.set(place, [figure]);
    }
  }
  return zones;
}

/** 移動妨害: the hexes on and next to each enemy that hinders. */
export function zoneOf(board: HexBoard, figures: readonly Figure[]): PlaceId[] {
  const zone: PlaceId[] = [];
  const isListed = new Uint8Array(board.places.length);
  for (const { figure, hex } of foesOn(board, figures)) {
    for (const { q, r } of figure.hinders ? AROUND : []) {
      const index = board.indexAt(hex.q + q, hex.r + r);
      if (index < 0 || isListed[index]) continue;
      isListed[index] = 1;
      zone.push(board.places[index]?.id ?? "");
    }
  }
  return zone;
}

/** Where one unit can move, by which route, and why not elsewhere. */
export class Walk {
  readonly #board: HexBoard;
  readonly #mover: Mover;
  readonly #start: HexPlace;
  readonly #shape: Hex[];
  readonly #foes: Map<number, Figure>;
  readonly #zones: ReturnType<typeof zonesOf>;
  readonly startsHindered: boolean;
  /** 移動妨害を受けても1ラウンドにのべ1マスまでなら移動できる */
  readonly #most: number;
  #ends?: End[];

  constructor(board: HexBoard, figures: readonly Figure[], mover: Mover) {
    const start = board.place(mover.from);
    if (!start) throw new RangeError(`"${mover.from}" is not on the board.`);
    this.#board = board;
    this.#mover = mover;
    this.#start = start;
    const hexes = [mover.from, ...(mover.body ?? [])].flatMap((id) => board.place(id)?.hex ?? []);
    this.#shape = hexes.map((hex) => subtract(hex, start.hex));
    this.#foes = new Map(foesOn(board, figures).map(({ figure, hex }) => [board.indexAt(hex.q, hex.r), figure]));
    this.#zones = zonesOf(board, mover.unhindered ? [] : figures);
    this.startsHindered = this.#stops(start);
    this.#most = Math.max(0, this.startsHindered ? Math.min(mover.steps, 1 - (mover.moved ?? 0)) : mover.steps);
  }

  /** The hexes that the mover would stand in. One off the board is undefined. */
  #under(place: HexPlace): (HexPlace | undefined)[] {
    return this.#shape.map((offset) => this.#beside(place, offset));
  }

  #beside({ hex }: HexPlace, { q, r }: Hex): HexPlace | undefined {
    const index = this.#board.indexAt(hex.q + q, hex.r + r);
    return index < 0 ? undefined : this.#board.places[index];
  }

  #stops(place: HexPlace): boolean {
    if (!this.#zones.size) return false;
    for (const offset of this.#shape) if (this.#zones.has(this.#beside(place, offset))) return true;
    return false;
  }

  #fits(place: HexPlace): boolean {
    for (const offset of this.#shape) if (this.#beside(place, offset)?.blocksMove !== false) return false;
    return true;
  }

  hinderers(id: PlaceId): Figure[] {
    const place = this.#board.place(id);
    return place ? [...new Set(this.#under(place).flatMap((each) => this.#zones.get(each) ?? []))] : [];
  }

  #whyNotEnd(place: HexPlace): Text | null {
    if (place === this.#start) return null;
    for (const offset of this.#shape) {
      const each = this.#beside(place, offset);
      if (!each) return text("JINKEI.hex.move.overhangs", { place: place.name });
      if (each.blocksMove) return text("JINKEI.hex.move.terrain", { place: each.name });
      const foe = this.#foes.get(each.index);
      if (foe) return text("JINKEI.hex.move.occupied", { place: each.name, unit: who(foe) });
    }
    return null;
  }

  /** The hexes as far as `most` or until `goal` is found, nearest first, and by index the fewest steps to each or -1. */
  #search(from: HexPlace, most: number, heeds: boolean, goal?: HexPlace): { found: HexPlace[]; fewest: Int32Array } {
    const [found, fewest] = [[from], new Int32Array(this.#board.places.length).fill(-1)];
    fewest[from.index] = 0;
    for (const place of found) {
      const steps = fewest[place.index] ?? 0;
      if (steps >= most || place === goal) break;
      if (heeds && steps && this.#stops(place)) continue;
      for (const step of DIRECTIONS) {
        const next = this.#beside(place, step);
        if (!next || fewest[next.index] !== -1 || !this.#fits(next)) continue;
        fewest[next.index] = steps + 1;
        found.push(next);
      }
    }
    return { found, fewest };
  }

  /** The hexes where the move may end, nearest first, with the steps to each. */
  ends(): readonly End[] {
    if (this.#ends) return this.#ends;
    const { found, fewest } = this.#search(this.#start, this.#most, true);
    const open = found.filter((place) => !this.#whyNotEnd(place));
    return (this.#ends = open.map((place) => ({ place, steps: fewest[place.index] ?? 0 })));
  }

  /** Of the shortest ways, the one that keeps closest to a straight line. It leaves out `from`. */
  #leg(from: HexPlace, to: HexPlace, heeds: boolean): HexPlace[] | null {
    const { fewest } = this.#search(from, Infinity, heeds, to);
    const stray = ({ hex }: HexPlace) => Math.abs(cross(subtract(to.hex, from.hex), subtract(hex, from.hex)));
    const leg: HexPlace[] = [];
    for (let at: HexPlace | undefined = to; at !== from;) {
      const steps: number = (at && fewest[at.index]) ?? -1;
      if (!at || steps < 1) return null;
      leg.unshift(at);
      const near: HexPlace[] = around(at.hex).flatMap((hex) => this.#board.at(hex) ?? []);
      const back: HexPlace[] = near.filter((each) => fewest[each.index] === steps - 1);
      at = back.filter((each) => each === from || !heeds || !this.#stops(each)).sort((a, b) => stray(a) - stray(b))[0];
    }
    return leg;
  }

  #way(points: HexPlace[], heeds: boolean): PlaceId[] | null {
    const way = [this.#start];
    for (const point of points) {
      const leg = this.#leg(way.at(-1) ?? this.#start, point, heeds);
      if (!leg) return null;
      way.push(...leg);
    }
    return way.map(({ id }) => id);
  }

  #cut(places: readonly PlaceId[]): PlaceId[] {
    if (this.startsHindered) return places.slice(0, this.#most + 1);
    const stop = places.findIndex((id) => this.hinderers(id).length);
    return places.slice(0, stop < 0 ? undefined : stop + 1);
  }

  /** How far it really gets along a route that was planned without knowing of some enemies. */
  follow(places: readonly PlaceId[]): PlaceId[] {
    const cut = this.#cut(places).flatMap((id) => this.#board.place(id) ?? []);
    return places.slice(0, cut.findLastIndex((place) => !this.#whyNotEnd(place)) + 1);
  }

  route(to: PlaceId, via: readonly PlaceId[] = []): Route {
    const points = [...via, to].flatMap((id) => this.#board.place(id) ?? []);
    const goal = points[via.length];
    if (!goal) return { places: [], refusal: text("JINKEI.board.offBoard"), stoppedBy: null };
    const { steps } = this.#mover;
    const [wary, direct] = [this.#way(points, true), this.#way(points, false)];
    const isFree = wary && this.#cut(wary).length === wary.length;
    // The way round the zones is taken if it is short enough, or if the direct way is too long as well.
    const way = isFree && (wary.length - 1 <= steps || !direct || direct.length - 1 > steps) ? wary : direct;
    const barred = this.#whyNotEnd(goal);
    if (!way) {
      return { places: [], refusal: barred ?? text("JINKEI.hex.move.noRoute", { place: goal.name }), stoppedBy: null };
    }

    const places = this.#cut(way);
    const last = places.at(-1) ?? to;
    const isCut = places.length < way.length && places.length - 1 < steps;
    const stoppedBy = (isCut && this.hinderers(this.startsHindered ? this.#start.id : last)[0]) || null;
    if (stoppedBy) return { places, refusal: barred ?? this.#whyStopped(stoppedBy, last), stoppedBy };
    const far = text("JINKEI.hex.move.tooFar", { place: goal.name, away: way.length - 1, most: steps });
    return { places: way, refusal: barred ?? (way.length - 1 > steps ? far : null), stoppedBy };
  }

  #whyStopped(figure: Figure, at: PlaceId): Text {
    const unit = who(figure);
    if (this.startsHindered) return text(`JINKEI.hex.move.${this.#most ? "oneHex" : "spent"}`, { unit });
    return text("JINKEI.hex.move.hindered", { unit, place: this.#board.place(at)?.name ?? at });
  }
}
