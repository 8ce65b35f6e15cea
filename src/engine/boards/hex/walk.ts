import { text, who, type Text } from "../../basics/text";
import type { PlaceId } from "../common/layout";
import type { HexBoard, HexPlace } from "./board";
import type { Figure } from "./figures";
import { Footing } from "./footing";
import { subtract } from "./hex";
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

/** Where one unit can move, by which route, and why not elsewhere. */
export class Walk {
  readonly #board: HexBoard;
  readonly #mover: Mover;
  readonly #start: HexPlace;
  readonly #footing: Footing;
  readonly startsHindered: boolean;
  /** 移動妨害を受けても1ラウンドにのべ1マスまでなら移動できる */
  readonly #most: number;

  constructor(board: HexBoard, figures: readonly Figure[], mover: Mover) {
    const start = board.place(mover.from);
    if (!start) throw new RangeError(`"${mover.from}" is not on the board.`);
    this.#board = board;
    this.#mover = mover;
    this.#start = start;
    const hexes = [mover.from, ...(mover.body ?? [])].flatMap((id) => board.place(id)?.hex ?? []);
    const shape = hexes.map((hex) => subtract(hex, start.hex));
    this.#footing = new Footing(board, figures, shape, !!mover.unhindered);
    this.startsHindered = this.hinderers(start.id).length > 0;
    this.#most = Math.max(0, this.startsHindered ? Math.min(mover.steps, 1 - (mover.moved ?? 0)) : mover.steps);
  }

  hinderers(id: PlaceId): Figure[] {
    const place = this.#board.place(id);
    return place ? this.#footing.hinderers(place) : [];
  }

  #whyNotEnd(place: HexPlace): Text | null {
    return place === this.#start ? null : this.#footing.whyNotEnd(place);
  }

  /** For each number of steps, up to `most`, the hexes where the move may end after so many. */
  ends(most = Infinity): PlaceId[][] {
    return this.#endsAs(most, this.#footing.frame.open, this.#start.id);
  }

  /** The same, as places. */
  endPlaces(most = Infinity): HexPlace[][] {
    return this.#endsAs(most, this.#footing.frame.places, this.#start);
  }

  #endsAs<T>(most: number, byCell: readonly (T | null)[], start: T): T[][] {
    const { frame, taken } = this.#footing;
    const rings = this.#footing.rings(frame.cell(this.#start.hex), Math.min(most, this.#most), true);
    return rings.map((ring, steps) =>
      steps ? ring.filter((cell) => !taken.has(cell)).map((cell) => byCell[cell] ?? start) : [start],
    );
  }

  /** Of the shortest ways, the one that keeps closest to a straight line. It leaves out `from`. */
  #leg(from: HexPlace, to: HexPlace, heeds: boolean): HexPlace[] | null {
    const { frame, stops } = this.#footing;
    const rings = this.#footing.rings(frame.cell(from.hex), Infinity, heeds, frame.cell(to.hex));
    if (!rings.pop()?.length) return null;
    const stray = ({ hex }: HexPlace) => Math.abs(cross(subtract(to.hex, from.hex), subtract(hex, from.hex)));
    const leg = from === to ? [] : [to];
    for (const ring of rings.slice(1).reverse()) {
      const near = frame
        .around((leg[0] ?? to).hex)
        .filter((cell) => ring.includes(cell) && !(heeds && stops.has(cell)));
      const [back = to] = near.flatMap((cell) => frame.places[cell] ?? []).sort((a, b) => stray(a) - stray(b));
      leg.unshift(back);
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
    const wary = this.#way(points, true);
    const isFree = wary && this.#cut(wary).length === wary.length;
    // The way round the zones is taken if it is short enough, or if the direct way is too long as well.
    const direct = isFree && wary.length - 1 <= steps ? null : this.#way(points, false);
    const way = isFree && (!direct || direct.length - 1 > steps) ? wary : direct;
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
