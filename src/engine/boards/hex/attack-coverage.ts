import type { HexBoard, HexPlace } from "./board";
import type { Cells } from "./cells";
import { CoverMap, NEAR } from "./cover-map";
import type { Foe } from "./figures";
import { frameOf, type Frame } from "./frame";
import { distance } from "./hex";
import { Sweep } from "./sweep";

/** What can be seen from any of many stands, where `Sight` looks from one. */
export class AttackCoverage {
  private readonly frame: Frame;
  private readonly coverMap: CoverMap;
  /** For each hex that is near any foe, which they are. */
  private readonly near = new Map<HexPlace, Foe[]>();
  private readonly sweeps = new Map<string, Sweep>();

  /** `foes` are those that give cover against the shooters. */
  constructor(
    private readonly board: HexBoard,
    private readonly foes: readonly Foe[],
  ) {
    this.frame = frameOf(board);
    this.coverMap = CoverMap.on(board, foes);
    for (const foe of foes) {
      for (let r = -NEAR; r <= NEAR; r++) {
        for (let q = -NEAR - Math.min(0, r); q <= NEAR - Math.max(0, r); q++) {
          const place = board.at({ q: foe.hex.q + q, r: foe.hex.r + r });
          if (place && !this.near.get(place)?.push(foe)) this.near.set(place, [foe]);
        }
      }
    }
  }

  /** Marks each hex that is within `range` of a stand, and in sight from it. */
  mark(stands: readonly HexPlace[], range: number, marked: Cells): void {
    const { frame } = this;
    const most = Math.min(range, this.board.map.columns + this.board.map.rows);
    const groups = new Map<Sweep, Cells>();
    const usual = this.sweepWithout([]);
    for (const stand of stands) {
      const ignored = most > 1 && this.near.get(stand);
      const sweep = ignored ? this.sweepWithout(ignored) : usual;
      let eyes = groups.get(sweep);
      if (!eyes) groups.set(sweep, (eyes = frame.cells()));
      eyes.add(frame.cell(stand.hex));
      marked.add(frame.cell(stand.hex));
    }
    for (const [sweep, eyes] of groups) sweep.from(eyes, most, marked);
    if (most > 1) this.markExceptions(stands, most, marked);
  }

  private sweepWithout(ignored: readonly Foe[]): Sweep {
    const { frame, foes } = this;
    const key = ignored.map(({ figure }) => figure.id).join();
    let sweep = this.sweeps.get(key);
    if (sweep) return sweep;
    const shaded = foes.flatMap((foe) => (ignored.includes(foe) ? [] : frame.around(foe.hex)));
    this.sweeps.set(key, (sweep = new Sweep(frame, [...frame.terrain, ...shaded])));
    return sweep;
  }

  /** A foe does not cover itself, and may be in mutual cover with a hex that is near it and just as far from the eye. */
  private markExceptions(stands: readonly HexPlace[], range: number, marked: Cells): void {
    const middle = stands[0]?.hex;
    if (!middle || !this.near.size) return;
    const furthest = range + stands.reduce((most, { hex }) => Math.max(most, distance(hex, middle)), 0);
    this.near.forEach((foes, { hex }) => {
      const cell = this.frame.cell(hex);
      if (distance(hex, middle) > furthest || marked.has(cell)) return;
      for (const { hex: foe } of foes) {
        for (const { hex: eye } of stands) {
          const away = distance(eye, hex);
          if (away <= range && distance(eye, foe) === away && !this.coverMap.hides(eye, hex)) return marked.add(cell);
        }
      }
    });
  }
}
