import { text } from "../../../engine/basics/text";
import { MAX_PARTS } from "../../../engine/boards/hex/part-limit";
import { powerOf } from "../../../engine/rulesets/sw25/class-terms";
import { GUN_SCHOOL } from "../../../engine/rulesets/sw25/classes";
import { EVERY_PART, type LORE_STATS, type STATS } from "../../../engine/rulesets/sw25/stats";
import type { Mapping } from "../../mapping/draft";
import { HP, MP, statSlots, type Slot } from "../../mapping/slots";
import { addPalette, addWeapons, WEAPON } from "./character";
import { hints } from "./hints";
import { LIBRARY_RULES } from "./learned";
import { addLoot, keepingLoot } from "./loot";
import { finishMonster, readCheck, readStrike } from "./monster";
import { readRange } from "./range";
import { addSpecials } from "./specials";
import { addTraining } from "./training";
import { isYtsheet, readYtsheet } from "./ytsheet";

const MONSTER = "sw25Monster";
const OF_PART = ["accuracy", "evasion", "protection"];

const FIXABLE = ["accuracy", "evasion", "magic", "fortitude", "willpower"];

const LABELS: Record<(typeof STATS)[number], string> = {
  accuracy: "命中力 命中",
  evasion: "回避力 回避",
  protection: "防護点 防護",
  damage: "追加ダメージ 追加D extradamage",
  magic: "魔力 magicpower",
  fortitude: "生命抵抗力 生命抵抗",
  willpower: "精神抵抗力 精神抵抗",
  initiative: "先制力 先制",
  lore: "魔物知識 monsterlore",
  movement: "移動力 移動 move",
};
const LORE: Record<(typeof LORE_STATS)[number], string> = { reputation: "知名度", weakPoint: "弱点値" };

const none = { value: 0, max: 0 };

const slotsOf = (labels: Record<string, string>): Slot[] =>
  statSlots(labels, "sw25").map((slot) => ({ ...slot, ofPart: OF_PART.includes(slot.stat ?? "") }));

const character = [HP, MP, ...slotsOf(LABELS)];
const monster: Slot[] = [
  HP,
  { ...MP, absent: none },
  ...slotsOf({ ...LABELS, ...LORE, initiative: "先制値 先制力 先制" }).map((slot) =>
    FIXABLE.includes(slot.stat ?? "") ? { ...slot, read: readCheck } : slot,
  ),
  {
    path: "strike",
    name: text("JINKEI.sw25.sheet.strike"),
    labels: ["打撃点"],
    ofPart: true,
    absent: "",
    read: readStrike,
  },
  { path: "range", name: text("JINKEI.sw25.sheet.range"), labels: ["射程"], ofPart: true, read: readRange },
];

const stats = { accuracy: 0, evasion: 0, protection: 0 };

export const sw25: Mapping = {
  id: "sw25",
  format: { is: isYtsheet, read: readYtsheet },
  types: ["sw25Character", MONSTER],
  slots: (type) => (type === MONSTER ? monster : character),
  parted: {
    type: MONSTER,
    max: MAX_PARTS,
    every: EVERY_PART,
    blank: { part: "", core: false, hp: none, mp: none, strike: "", range: 0, lingering: [], stats, q: 0, r: 0 },
  },
  enemyLabels: /^(?:先制値|知名度|打撃点1?)$/,
  hints,
  library: LIBRARY_RULES,
  rollsInitiative: true,
  ownAttack: "strike",
  addsTo: (type, { gun }, stats): Record<string, string> =>
    type === WEAPON ? { accuracy: "accuracy", damage: gun ? powerOf({ stats }, GUN_SCHOOL) : "damage" } : {},
  finish(draft) {
    if (draft.type === MONSTER) {
      finishMonster(draft);
      addSpecials(draft);
      addLoot(draft);
    } else {
      addTraining(draft);
      addPalette(draft);
    }
    addWeapons(draft);
  },
  settingsOnto: keepingLoot,
};
