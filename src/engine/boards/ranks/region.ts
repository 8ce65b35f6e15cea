import { text } from "../../basics/text";
import type { Point } from "../common/board";
import type { MetricPlace, MoveQuery } from "../metric/board";
import { NONE, STEP, type AddLink, type Region } from "../metric/region";
import { RANK_ROWS, rankId, type RanksMap } from "./map";

/** From left to right, each with its metres from the centre. */
const ROWS = [
  { side: "party", row: 2, at: -40 },
  { side: "party", row: 1, at: -10 },
  { side: "party", row: 0, at: 0 },
  { side: "enemy", row: 0, at: 0 },
  { side: "enemy", row: 1, at: 10 },
  { side: "enemy", row: 2, at: 40 },
] as const;

const KEYS = ROWS.map(({ side, row }) => `${side}-${row}`);

export const ROW_OF = { party: STEP.partyRow, enemy: STEP.enemyRow };

/** 隊列配置 */
export class RanksRegion implements Region {
  readonly count = ROWS.length;
  readonly byPathsOnly = false;
  readonly sharesEngagements = true;

  constructor(
    readonly map: RanksMap,
    readonly first: number,
  ) {}

  place(index: number): MetricPlace | undefined {
    const rank = ROWS[index - this.first];
    if (!rank) return undefined;
    const { map } = this;
    const { side, row } = rank;
    const id = rankId(map, side, row);
    const width = map.width / ROWS.length;
    return {
      id,
      kind: "ranks",
      name: text(`JINKEI.rank.${side}`, { row: text(`JINKEI.rank.${RANK_ROWS[row]}`) }),
      centre: { x: map.x + (index - this.first + 0.5) * width, y: map.y + map.height / 2 },
      shape: { type: "rect", width, height: map.height },
      engagement: row === 0 ? `${map.id}:fronts` : id,
      aerial: false,
      filled: false,
      evasion: 0,
      capacity: null,
      rank: { side, row },
    };
  }

  indexOf(id: string, start: number): number {
    const offset = KEYS.indexOf(id.slice(start));
    return offset < 0 ? NONE : this.first + offset;
  }

  indexAt(point: Point): number {
    const { x, y, width, height } = this.map;
    const offset = Math.floor(((point.x - x) * ROWS.length) / width);
    return ROWS[offset] && point.y >= y && point.y < y + height ? this.first + offset : NONE;
  }

  link(add: AddLink): void {
    ROWS.forEach((left, offset) => {
      const right = ROWS[offset + 1];
      if (!right) return;
      const from = this.first + offset;
      const there = ROW_OF[right.side];
      const back = ROW_OF[left.side];
      add({ from, to: from + 1, metres: right.at - left.at, cost: 1, heading: 0, there, back });
    });
  }

  metres(from: number, to: number): number {
    return Math.abs((ROWS[from - this.first]?.at ?? 0) - (ROWS[to - this.first]?.at ?? 0));
  }

  furthest(metres: number): number {
    return metres;
  }

  /** In rows. */
  allowance({ form, full }: MoveQuery): number {
    return form === "high" || (full && form !== "crawl") ? 2 : 1;
  }

  placesBetween(from: number, to: number): number[] {
    const length = Math.max(0, Math.abs(to - from) - 1);
    return Array.from({ length }, (_, offset) => from + Math.sign(to - from) * (offset + 1));
  }

  nearest(minimum: number): number {
    return minimum;
  }
}
