import * as v from "valibot";
import { MAX_PARTS } from "../../../engine/boards/hex/parts";
import type { LORE_STATS, STATS } from "../../../engine/rulesets/sw25/fighter";
import { text } from "../../../engine/text";
import { HP, MP, statSlots, type Mapping, type Slot } from "../../mapping";
import { addFeats, addWeapons, WEAPON } from "./character";
import { finishMonster, readStrike } from "./monster";
import { hints } from "./palette";
import { isYtsheet, readYtsheet } from "./ytsheet";

const MONSTER = "sw25Monster";
const OF_PART = ["accuracy", "evasion", "protection"];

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

const slotsOf = (labels: Record<string, string>): Slot[] => [
  HP,
  MP,
  ...statSlots(labels, "sw25").map((slot) => ({ ...slot, ofPart: OF_PART.includes(slot.stat ?? "") })),
];

const character = slotsOf(LABELS);
const monster: Slot[] = [
  ...slotsOf({ ...LABELS, ...LORE, initiative: "先制値 先制力 先制" }),
  { path: "strike", name: text("JINKEI.sw25.sheet.strike"), labels: ["打撃点"], ofPart: true, read: readStrike },
];

const RatedSpell = v.object({ ruleset: v.literal("sw25"), traits: v.object({ rated: v.literal(true) }) });

const none = { value: 0, max: 0 };
const stats = { accuracy: 0, evasion: 0, protection: 0 };

export const sw25: Mapping = {
  id: "sw25",
  format: { is: isYtsheet, read: readYtsheet },
  types: ["sw25Character", MONSTER],
  slots: (type) => (type === MONSTER ? monster : character),
  parted: {
    type: MONSTER,
    max: MAX_PARTS,
    blank: { part: "", core: false, hp: none, mp: none, strike: "", range: 0, lingering: [], stats, q: 0, r: 0 },
  },
  enemyLabels: /^(?:先制値|知名度|打撃点1?)$/,
  hints,
  finish(draft) {
    if (draft.type === MONSTER) finishMonster(draft);
    addWeapons(draft);
    addFeats(draft);
  },
  ratedPath: (type, system) => (type === WEAPON ? "system" : v.is(RatedSpell, system) ? "system.traits" : null),
};
