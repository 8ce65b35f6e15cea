import { newLayout, rowsLayout } from "../../src/engine/boards/editing/presets";
import { painted } from "../../src/engine/boards/editing/terrain-brush";
import { ROWS } from "../../src/engine/rulesets/mecha/board";
import type { SampleBattle } from "./battle";

const SMOKE = [0, 1].flatMap((x) => [2, 3].map((y) => ({ x, y })));

export const railYard: SampleBattle = {
  key: "facing",
  name: ["Rail yard", "操車場"],
  board: ["Mecha facing", "メカ 上級ルール"],
  layout: () => painted(newLayout("facing", { ruleset: "mecha" }), SMOKE, { smoke: true }),
  cast: [
    ["mechaKestrel", "a:4,6"],
    ["mechaBastion", "a:3,7"],
    ["mechaSwallow", "a:6,8"],
    ["mechaLynx", "a:1,7"],
    ["mechaGrunt", "a:3,2", "A"],
    ["mechaGrunt", "a:5,2", "B"],
    ["mechaMortar", "a:4,1"],
    ["mechaStalker", "a:1,2"],
  ],
  stronger: { hp: 15, stats: { accuracy: 15 } },
  story: [
    "Raiders hold the rail yard. Every action costs a point, and the points that a machine keeps pay for breaks in others' turns.",
    "襲撃部隊が操車場を占拠しました。行動には行動力を使い、残した分で他の機体の手番にブレイクできます。",
  ],
  steps: [
    [
      "Initiative is rolled for you, so take these in the tracker's order, and press <b>End turn</b> for the rest.",
      "行動順は自動で決まります。以下をトラッカーの順に試し、ほかの機体は<b>行動終了</b>で送ります。",
    ],
    [
      "Kestrel: fire the <b>Coil rifle</b> at Picket A. The board shows its front, side (+20) and rear (+50). Whoever has a point and a legal break is asked. Keep a point yourself.",
      "ケストレル：<b>コイルライフル</b>でピケット Aを撃ちます。盤面に正面、側面（+20）、背面（+50）が出ます。ブレイクできる機体には確認が出ます。行動力は残しておきましょう。",
    ],
    [
      "Hailstorm: press <b>Lock-on</b>, and fire the <b>Seeker missile</b> at Kestrel. With a point left from its turn, Kestrel can answer with <b>Interception</b>. The last break declared resolves first.",
      "ヘイルストーム：<b>ロックオン</b>を押し、<b>誘導ミサイル</b>でケストレルを撃ちます。行動力を残したケストレルは<b>迎撃</b>できます。ブレイクは後から宣言した順に解決します。",
    ],
    [
      "Swallow: drag it to G3, beside Picket B. It crashes in a turn with no move.",
      "スワロー：ピケット Bの横、G3へドラッグします。移動しない手番があると墜落します。",
    ],
    [
      "Stalker: press <b>Conceal</b>. On a success it vanishes from the players' screens, until their <b>Radar</b> finds it in the smoke.",
      "ストーカー：<b>隠蔽</b>に成功するとプレイヤーの画面から消えます。スモークの中を<b>電探</b>で探しましょう。",
    ],
  ],
};

export const convoy: SampleBattle = {
  key: "abstract",
  name: ["Convoy", "輸送隊"],
  board: ["Mecha abstract", "メカ 抽象ルール"],
  layout: () => rowsLayout("mecha", ROWS),
  cast: [
    ["mechaKestrel", "a:party-forward"],
    ["mechaLynx", "a:party-forward"],
    ["mechaBastion", "a:party-backup"],
    ["mechaGrunt", "a:enemy-forward", "A"],
    ["mechaGrunt", "a:enemy-forward", "B"],
    ["mechaMortar", "a:enemy-backup"],
  ],
  stronger: { hp: 15, stats: { accuracy: 20 } },
  story: [
    "An escort meets raiders on the road. There is no facing: the rows give the range. For a long shot before contact, switch on <b>Opening shot</b> in the tracker first.",
    "護衛隊が街道で襲撃部隊と遭遇します。向きはなく、列が距離を決めます。遠距離の先制攻撃を試すなら、先にトラッカーで<b>接敵前の攻撃</b>を有効にします。",
  ],
  steps: [
    [
      "Initiative is rolled for you, so take these in the tracker's order, and press <b>End turn</b> for the rest.",
      "行動順は自動で決まります。以下をトラッカーの順に試し、ほかの機体は<b>行動終了</b>で送ります。",
    ],
    [
      "Kestrel: fire the <b>Coil rifle</b> at Picket A, and answer your own attack with a <b>Combination</b> from the Point gun.",
      "ケストレル：<b>コイルライフル</b>でピケット Aを撃ち、自分の攻撃に近接機銃の<b>コンビネーション</b>を重ねます。",
    ],
    [
      "Bastion: the <b>Long cannon</b> reaches Hailstorm, from backup to backup. The Point gun does not.",
      "バスティオン：<b>長距離砲</b>なら、バックアップから敵バックアップのヘイルストームに届きます。近接機銃は届きません。",
    ],
    [
      "Lynx: a hit with the <b>Steel claws</b> knocks a Picket down.",
      "リンクス：<b>鋼の爪</b>が命中すると、ピケットは転倒します。",
    ],
    [
      "Hailstorm: press <b>Full salvo</b> and then <b>Use</b>, and its rockets go to random targets. Those with a point left can try to shoot them down.",
      "ヘイルストーム：<b>全弾射撃</b>、続けて<b>使用する</b>を押すと、ロケットがランダムな目標へ飛びます。行動力が残っていれば迎撃できます。",
    ],
  ],
};
