import type { Language } from "../../packs";
import { rowsLayout } from "../../src/engine/boards/editing/presets";
import { ROWS } from "../../src/engine/rulesets/dq/field";
import type { Stage } from "./world";

export function stages(lang: Language): Stage[] {
  const say = (english: string, japanese: string) => (lang === "ja" ? japanese : english);
  const row = (id: string, ...keys: string[]) => keys.map((key): Stage["cast"][number] => [`dq-${key}`, `a:${id}`]);
  const lettered = (id: string, key: string, name: string, letters: string) =>
    [...letters].map((letter): Stage["cast"][number] => [`dq-${key}`, `a:${id}`, { name: `${name} ${letter}` }]);
  return [
    {
      name: say("Moor road (formation battle)", "荒野の街道（簡易抽象バトル）"),
      layout: rowsLayout("dq", ROWS, { limit: 8, outdoors: true }),
      cast: [
        ...row("party-front", "guard", "scout"),
        ...row("party-back", "mage", "healer"),
        ...row("enemy-front", "ox", "bandit"),
        ...lettered("enemy-front", "burr", say("Burrling", "イガ小僧"), "ABC"),
        ...row("enemy-back", "crone"),
        ...lettered("enemy-back", "toadstool", say("Capling", "笠かぶり"), "AB"),
        ...row("enemy-air", "kite"),
      ],
    },
  ];
}
