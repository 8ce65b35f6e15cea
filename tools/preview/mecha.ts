import type { Language } from "../../packs";
import { newLayout, rowsLayout } from "../../src/engine/boards/editing/presets";
import { painted } from "../../src/engine/boards/paint";
import { ROWS } from "../../src/engine/rulesets/mecha/bands";
import type { Stage } from "./world";

export function stages(lang: Language): Stage[] {
  const say = (english: string, japanese: string) => (lang === "ja" ? japanese : english);
  const picket = (letter: string) => ({ name: say(`Picket ${letter}`, `ピケット${letter}`) });
  const smoke = [0, 1].flatMap((x) => [2, 3].map((y) => ({ x, y })));
  return [
    {
      name: say("Rail yard (mecha, facing)", "操車場（メカ・上級ルール）"),
      layout: painted(newLayout("facing", { ruleset: "mecha" }), smoke, { smoke: true }),
      cast: [
        ["mechaKestrel", "a:4,6"],
        ["mechaBastion", "a:3,7"],
        ["mechaSwallow", "a:6,8"],
        ["mechaLynx", "a:1,7"],
        ["mechaGrunt", "a:3,2", picket("A")],
        ["mechaGrunt", "a:5,2", picket("B")],
        ["mechaMortar", "a:4,1"],
        ["mechaStalker", "a:1,2"],
      ],
    },
    {
      name: say("Convoy (mecha, abstract)", "輸送隊（メカ・抽象ルール）"),
      layout: rowsLayout("mecha", ROWS),
      cast: [
        ["mechaKestrel", "a:party-forward"],
        ["mechaLynx", "a:party-forward"],
        ["mechaBastion", "a:party-backup"],
        ["mechaGrunt", "a:enemy-forward", picket("A")],
        ["mechaGrunt", "a:enemy-forward", picket("B")],
        ["mechaMortar", "a:enemy-backup"],
      ],
    },
  ];
}
