import type { Language } from "../../packs";
import { newLayout } from "../../src/engine/boards/editing/presets";
import { painted } from "../../src/engine/boards/paint";
import type { Stage } from "./world";

const cells = (list: string) =>
  list.split(" ").map((cell) => ({ x: Number(cell.split(",")[0]), y: Number(cell.split(",")[1]) }));

/** From Wren's hex, one enemy is behind another, one is behind a rock, and the serpent's head hides the rest of it. */
export function stages(lang: Language): Stage[] {
  const bare = newLayout("hex", { ruleset: "sw25", columns: 15, rows: 11 });
  const rocky = painted(bare, cells("7,0 7,1 7,2"), { blocksLine: true, blocksMove: true });
  const layout = painted(rocky, cells("0,10 1,10 2,10 3,10 0,9 1,9"), { blocksMove: true });
  return [
    {
      name: lang === "ja" ? "古い堰（ヘックス）" : "The old weir (hex)",
      layout,
      cast: [
        ["sw25Knight", "a:4,4"],
        ["sw25Archer", "a:2,5"],
        ["sw25Sorcerer", "a:2,7"],
        ["sw25Priest", "a:1,3"],
        ["sw25Rider", "a:3,1"],
        ["sw25Horse", "a:3,1"],
        ["sw25Brute", "a:8,5"],
        ["sw25Hexer", "a:12,4"],
        ["sw25Slinger", "a:9,1"],
        ["sw25Boar", "a:5,9"],
        ["sw25Serpent", "a:9,9"],
      ],
    },
  ];
}
