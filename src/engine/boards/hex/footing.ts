import { text, who, type Text } from "../../basics/text";
import type { HexBoard, HexPlace } from "./board";
import type { Cells } from "./cells";
import { foesOn, type Figure, type Foe } from "./figures";
import { frameOf, type Frame } from "./frame";
import { add, distance, subtract, type Hex } from "./hex";
import { hinders } from "./zone";

/** Where one mover fits, is hindered and may end. Each is told by the hex, or the frame's cell, of its leading part. */
export class Footing {
  readonly frame: Frame;
  readonly stops: Cells;
  /** Where some part would be on a foe. */
  readonly taken: Cells;
  private readonly foes: Foe[];
  private readonly zones: Foe[];

  /** `shape` leads from that hex to each of the mover's. */
  constructor(
    private readonly board: HexBoard,
    figures: readonly Figure[],
    private readonly shape: readonly Hex[],
    unhindered: boolean,
  ) {
    const frame = (this.frame = frameOf(board));
    this.foes = foesOn(board, figures);
    this.zones = unhindered ? [] : this.foes.filter(hinders);
    [this.stops, this.taken] = [frame.cells(), frame.cells()];
    for (const { hex } of this.zones) for (const step of frame.ring) this.addLeads(frame.cell(hex) + step, this.stops);
    for (const { hex } of this.foes) this.addLeads(frame.cell(hex), this.taken);
  }

  /** Adds each cell from which some part would be on this one. */
  private addLeads(cell: number, leads: Cells): void {
    if (this.shape.length === 1) return leads.add(cell);
    const under = this.frame.places[cell];
    for (const offset of this.shape) {
      const lead = under && this.board.at(subtract(under.hex, offset));
      if (lead) leads.add(this.frame.cell(lead.hex));
    }
  }

  hinderers({ hex }: HexPlace): Figure[] {
    if (!this.stops.has(this.frame.cell(hex))) return [];
    const under = this.shape.flatMap((offset) => this.board.at(add(hex, offset))?.hex ?? []);
    const near = under.flatMap((each) => this.zones.filter((foe) => distance(each, foe.hex) <= 1));
    return [...new Set(near.map(({ figure }) => figure))];
  }

  whyNotEnd(place: HexPlace): Text | null {
    for (const offset of this.shape) {
      const each = this.board.at(add(place.hex, offset));
      if (!each) return text("JINKEI.hex.move.overhangs", { place: place.name });
      if (each.blocksMove) return text("JINKEI.hex.move.terrain", { place: each.name });
      const foe = this.foes.findLast(({ hex }) => !distance(hex, each.hex));
      if (foe) return text("JINKEI.hex.move.occupied", { place: each.name, unit: who(foe.figure) });
    }
    return null;
  }

  /** The cells at each number of steps, as far as `most` or until `goal` is among them. */
  rings(from: number, most: number, heeds: boolean, goal = -1): number[][] {
    const { frame, stops } = this;
    const { strides, open } = frame;
    const fits = this.shape.length > 1 ? frame.fits(this.board, this.shape) : null;
    const seen = frame.cells();
    const rings = [[from]];
    seen.add(from);
    for (let ring = [from]; rings.length <= most && ring.length && !ring.includes(goal); rings.push(ring)) {
      const inner = ring;
      ring = [];
      for (const cell of inner) {
        if (heeds && cell !== from && stops.has(cell)) continue;
        for (let way = 0; way < 6; way++) {
          const next = cell + (strides[way] ?? 0);
          if (seen.has(next)) continue;
          seen.add(next);
          if (open[next] && (!fits || fits[next])) ring.push(next);
        }
      }
    }
    return rings;
  }
}
