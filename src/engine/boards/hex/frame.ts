import { keptIn, rememberedFor } from "../../basics/remembered";
import type { PlaceId } from "../common/layout";
import type { HexBoard, HexPlace } from "./board";
import { Cells } from "./cells";
import { add, DIRECTIONS, type Hex } from "./hex";

/** Of the tables of where a body fits, since each is as large as the board. */
const MOST_KEPT = 16;

/** The board as a parallelogram of numbered cells, in which a step is one addition. No line leaves it. */
export class Frame {
  readonly size: number;
  /** What a step adds, for each of the `DIRECTIONS`. */
  readonly strides: Int32Array;
  /** What leads from a cell to itself, and to each of the six next to it. */
  readonly ring: number[];
  /** All but the rim, which is off the board. */
  readonly inner: Cells;
  /** The cells that block lines. Terrain at the edge carries on off the board, so that no line bends round its end. */
  readonly terrain: number[];
  /** By cell, 1 for each of those. */
  readonly isTerrain: Uint8Array;
  /** By cell, the hex there, and its id if someone could stand in it. */
  readonly places: (HexPlace | null)[];
  readonly open: (PlaceId | null)[];
  private readonly width: number;
  private readonly origin: number;
  private readonly fitting = new Map<string, Uint8Array>();

  constructor(board: HexBoard) {
    const { places } = board;
    const span = (axis: keyof Hex) => {
      // One more on each side, for the shade of a unit at the edge.
      const first = places.reduce((least, { hex }) => Math.min(least, hex[axis]), 0) - 1;
      return { first, count: places.reduce((most, { hex }) => Math.max(most, hex[axis]), 0) + 2 - first };
    };
    const q = span("q");
    const r = span("r");
    this.size = q.count * r.count;
    this.width = q.count;
    this.origin = -r.first * q.count - q.first;
    this.strides = Int32Array.from(DIRECTIONS, (step) => step.r * q.count + step.q);
    this.ring = [0, ...this.strides];
    this.inner = this.cells();
    this.places = Array.from({ length: this.size }, (_, cell) => {
      const x = cell % q.count;
      const y = Math.floor(cell / q.count);
      if (x > 0 && y > 0 && x < q.count - 1 && y < r.count - 1) this.inner.add(cell);
      return null;
    });
    for (const place of places) this.places[this.cell(place.hex)] = place;
    this.open = this.places.map((place) => (place && !place.blocksMove ? place.id : null));
    this.terrain = [];
    for (let y = 1; y < r.count - 1; y++) {
      for (let x = 1; x < q.count - 1; x++) {
        const cell = y * q.count + x;
        const place = this.places[cell] ?? board.nearest({ q: x + q.first, r: y + r.first });
        if (place?.blocksLine) this.terrain.push(cell);
      }
    }
    this.isTerrain = new Uint8Array(this.size);
    for (const cell of this.terrain) this.isTerrain[cell] = 1;
  }

  /** An empty set. */
  cells(): Cells {
    return new Cells(this.size);
  }

  /** A hex's cell and the six next to it. */
  around(hex: Hex): number[] {
    const cell = this.cell(hex);
    return this.ring.map((step) => cell + step);
  }

  cell({ q, r }: Hex): number {
    return this.origin + r * this.width + q;
  }

  /** By cell, 1 where a body of this shape has open ground under every part. Its leading part is on that cell. */
  fits(board: HexBoard, shape: readonly Hex[]): Uint8Array {
    const isOpenUnder = (lead: HexPlace | null) =>
      !!lead && shape.every((offset) => board.at(add(lead.hex, offset))?.blocksMove === false);
    const key = shape.map(({ q, r }) => `${q},${r}`).join(" ");
    return keptIn(
      this.fitting,
      key,
      () => Uint8Array.from(this.places, (lead) => Number(isOpenUnder(lead))),
      MOST_KEPT,
    );
  }
}

export const frameOf = rememberedFor((board: HexBoard) => new Frame(board));
