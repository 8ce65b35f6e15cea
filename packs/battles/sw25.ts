import { newLayout } from "../../src/engine/boards/editing/presets";
import { painted } from "../../src/engine/boards/editing/terrain-brush";
import type { SampleBattle } from "./battle";

const cells = (list: string) =>
  list.split(" ").map((cell) => ({ x: Number(cell.split(",")[0]), y: Number(cell.split(",")[1]) }));

export const weir: SampleBattle = {
  key: "hex",
  name: ["The old weir", "古い堰"],
  board: ["Sword World hex", "ソード・ワールド ヘックス"],
  layout() {
    const bare = newLayout("hex", { ruleset: "sw25", columns: 15, rows: 11 });
    const rocky = painted(bare, cells("7,0 7,1 7,2"), { blocksLine: true, blocksMove: true });
    return painted(rocky, cells("0,10 1,10 2,10 3,10 0,9 1,9"), { blocksMove: true });
  },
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
  stronger: { hp: 20, damage: 8, stats: { accuracy: 6, magic: 4 } },
  story: [
    "A witch and her beasts hold the weir. A hex is 3 m. Sides take turns, and a side's units act in any order.",
    "魔女と獣たちが堰に陣取っています。1マスは3m。陣営ごとに交互に動き、陣営内の順番は自由です。",
  ],
  steps: [
    [
      "Initiative is rolled for you. If the enemy wins it, press <b>End side's turn</b>.",
      "先制判定は自動です。敵が先攻なら<b>ターンを終了</b>を押します。",
    ],
    [
      "Select Wren, and press <kbd>Shift+L</kbd> for the cover view. The board shades what she cannot see, and says who is behind what. Point at the Fen Witch to see the blocked line, then shoot the Bog Brute with her <b>Yew Bow</b>.",
      "レンを選択して<kbd>Shift+L</kbd>を押すと、見えないマスが暗くなり、誰が何の陰にいるかが示されます。沢の魔女を指して遮られた射線を確かめ、<b>イチイの弓</b>で沼鬼を撃ちましょう。",
    ],
    [
      "Drag Berta to H6. The hatched hexes round an enemy end a move. Strike with her <b>Ferry Sword</b>, and tick <b>Heaving Blow</b>.",
      "ベルタをH6へドラッグします。敵の周りの斜線のマスで移動は終わります。<b>渡し守の剣</b>を押し、<b>渾身の一振り</b>にチェックを入れて攻撃します。",
    ],
    [
      "Aim Osric's <b>Ember Dart</b> at the brute, and you are warned that it may hit Berta. His <b>Storm Needle</b> pierces: click hexes to bend it.",
      "オズリックの<b>熾火の礫</b>で沼鬼を狙うと、ベルタへの誤射を警告されます。<b>嵐の縫い針</b>は貫通です。マスをクリックして経路を曲げましょう。",
    ],
    [
      "The Weir Serpent has three parts, and its head hides the rest from here. Find a line, destroy its Coils, and the GM is asked how the rest rejoin.",
      "堰の大蛇は3部位で、ここからは頭部がほかを隠しています。射線を探して胴体を壊すと、残りの部位をどう寄せるかをＧＭが聞かれます。",
    ],
  ],
};
