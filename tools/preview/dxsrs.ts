import type { Language } from "../../packs";
import { CELL_RADIUS, newLayout } from "../../src/engine/boards/editing/presets";
import type { Cell, PathTrait } from "../../src/engine/boards/layout";
import { blockMap } from "../../tests/engine/boards/sketch";
import type { Stage } from "./world";

export function stages(lang: Language): Stage[] {
  const say = (english: string, japanese: string) => (lang === "ja" ? japanese : english);
  const cell = (id: string, name: string, x: number, y: number, kind: Cell["kind"] = "normal"): Cell => {
    return { id, name, kind, x, y, radius: CELL_RADIUS[kind], joinsAll: false, grounded: false };
  };
  const path = (from: string, to: string, ...traits: PathTrait[]) => ({
    id: from + to,
    from: `a:${from}`,
    to: `a:${to}`,
    traits,
  });

  const cells = [
    cell("gate", say("Gate", "正門"), 330, 760),
    cell("yard", say("Yard", "中庭"), 800, 760),
    cell("hall", say("Warehouse", "倉庫"), 1270, 760),
    cell("office", say("Office", "事務所"), 1700, 560),
    cell("sky", say("Overhead", "上空"), 650, 320, "aerial"),
    cell("roof", say("Roof", "屋上"), 1200, 300),
    cell("canal", say("Canal", "運河"), 620, 1180),
    cell("dock", say("Dock", "桟橋"), 1200, 1180),
  ];
  const paths = [
    ...[path("gate", "yard"), path("yard", "hall"), path("hall", "office", "closed"), path("roof", "office")],
    ...[path("gate", "sky", "aerial"), path("sky", "roof", "aerial"), path("roof", "yard", "oneWay")],
    ...[path("gate", "canal"), path("canal", "dock"), path("dock", "hall", "hidden"), path("hall", "roof")],
  ];
  const floor = blockMap(
    `
    +h+h+h+h+h+h+h+h+
    h. . .|. .|. . .h
    + + + + + + + + +
    h. . .D. .g. . .h
    + + + + + + + + +
    h. n .|. .D. . .h
    +-+o+-+ + +f+f+f+
    h. . . . . . .h#h
    + + + +~+ + + + +
    h# n . . . . .h#h
    +h+h+h+h+h+h+h+h+`,
    { id: "a", x: 200, y: 200, size: 200 },
  );

  return [
    {
      name: say("Harbour warehouse (sugoroku)", "港の倉庫（スゴロク式）"),
      layout: { ...newLayout("sugoroku"), maps: [{ kind: "sugoroku", id: "a", cells }], paths },
      cast: [
        ["swordsman", "a:gate"],
        ["shooter", "a:gate"],
        ["caster", "a:canal"],
        ["flier", "a:sky"],
        ["trooper", "a:yard"],
        ["hound", "a:hall"],
        ["seer", "a:hall"],
        ["boss", "a:office"],
      ],
    },
    {
      name: say("Crossroads (square)", "交差点（スクエア）"),
      layout: newLayout("square"),
      cast: [
        ["swordsman", "a:2,3"],
        ["shooter", "a:1,2"],
        ["caster", "a:1,4"],
        ["car", "a:4,2"],
        ["trooper", "a:6,2"],
        ["drone", "a:5,0"],
        ["hound", "a:5,4"],
        ["seer", "a:5,4"],
      ],
    },
    {
      name: say("Laboratory (block)", "研究所（ブロック式）"),
      layout: { ...newLayout("block"), maps: [floor] },
      cast: [
        ["swordsman", "a:2,1"],
        ["shooter", "a:1,1"],
        ["caster", "a:2,3"],
        ["trooper", "a:4,1"],
        ["seer", "a:5,1"],
        ["boss", "a:6,2"],
      ],
    },
    {
      name: say("Ambush (ranks)", "待ち伏せ（隊列）"),
      layout: newLayout("ranks"),
      cast: [
        ["swordsman", "a:party-0"],
        ["shooter", "a:party-1"],
        ["caster", "a:party-2"],
        ["hound", "a:enemy-0"],
        ["trooper", "a:enemy-1"],
        ["seer", "a:enemy-2"],
      ],
    },
  ];
}
