import { accepted, refused, text, type Checked } from "../../../engine/text";
import { MAX_FIELDS } from "../../limits";
import { numberIn } from "../../numbers";
import { tidy, type Field, type Piece, type PieceWeapon } from "../../piece";
import { Sheet } from "./sheet";

/** ytsheet2's keys, and the labels that its own exports to other tools give them. */
const CHARACTER = {
  ...{ hpTotal: "HP", mpTotal: "MP", mobilityTotal: "移動力", initiative: "先制力", monsterLore: "魔物知識" },
  ...{
    vitResistTotal: "生命抵抗力",
    mndResistTotal: "精神抵抗力",
    level: "冒険者レベル",
    playerName: "PL",
    race: "種族",
  },
  ...{ sttDex: "器用度", sttAgi: "敏捷度", sttStr: "筋力", sttVit: "生命力", sttInt: "知力", sttMnd: "精神力" },
  ...{
    mobilityFull: "全力移動",
    mobilityLimited: "制限移動",
    raceAbility: "種族特徴",
    items: "所持品",
    freeNote: "メモ",
  },
};
const MONSTER = {
  ...{ mobility: "移動速度", initiative: "先制値", reputation: "知名度", "reputation+": "弱点値", weakness: "弱点" },
  ...{
    vitResist: "生命抵抗力",
    mndResist: "精神抵抗力",
    coreParts: "コア部位",
    mount: "騎獣",
    lv: "LV",
    parts: "部位",
  },
  ...{ taxa: "分類", intellect: "知能", perception: "知覚", disposition: "反応", language: "言語", habitat: "生息地" },
  ...{ skills: "特殊能力", description: "解説" },
};
const PART = {
  ...{ Hp: "HP", Mp: "MP", Accuracy: "命中力", Damage: "打撃点", Evasion: "回避力", Defense: "防護点" },
  ...{ Vit: "生命抵抗力", Mnd: "精神抵抗力" },
};

/** The site's own settings, and the working behind totals that are read. */
const BOOKKEEPING =
  /^(?:result|ver|lasttimever|gameVersion|type|id|mode|protect|pass|hide|forbidden|group|birthTime|updateTime)$|^(?:color|image|palette|words[XY]|sheetDescription|stt(?:Base|Grow|Hist|Pre)|bonus|defTotal|status\d+-)|(?:Num|Fix|Base|AddTotal)$/;

function monsterFields(sheet: Sheet): Field[] {
  const rows = sheet.rows("status");
  // A mount has its numbers once for each level.
  const steps = sheet.left.get("mount") ? Number(sheet.left.get("lv")) - Number(sheet.take("lvMin")) : 0;
  const level = steps > 0 ? `-${steps + 1}` : "";
  // "牙（胴体）" is the attack, and then the part that makes it.
  const names = rows.map((row) => {
    const style = sheet.take(`status${row}Style`);
    return /[(（]([^()（）]+)[)）]$/.exec(style)?.[1] ?? (style || (rows.length > 1 ? `部位${row}` : ""));
  });
  const parts = rows.flatMap((row, index) => {
    const name = names[index] ?? "";
    const alike = (list: string[]) => list.filter((each) => each === name).length;
    const letter = alike(names) > 1 ? String.fromCharCode(64 + alike(names.slice(0, index + 1))) : "";
    const fields = sheet.fields(PART, `status${row}${level}`, name && `${name}${letter}:`);
    // A part is known by its HP, so one that has none must still say so.
    return fields.map((field, at) => (at || field.value ? field : { ...field, value: "―" }));
  });
  return [...parts, ...sheet.fields(MONSTER)];
}

function weaponOf(sheet: Sheet, row: number): PieceWeapon {
  const take = (key: string) => sheet.take(`weapon${row}${key}`);
  const number = (key: string) => {
    const value = numberIn(sheet.left.get(`weapon${row}${key}`) ?? "");
    if (value !== null) take(key);
    return value;
  };
  const [name, category] = [take("Name"), take("Category")];
  const about = [category, take("Usage"), take("Class"), take("Reqd").replace(/^(?=.)/, "必筋")];
  const notes = tidy(`${about.filter(Boolean).join("／")}\n${take("Note")}`);
  // The weapon's own modifiers are in its totals.
  ["Acc", "Dmg"].forEach(take);
  const totals = { accuracy: number("AccTotal"), damage: number("DmgTotal") };
  return { name, category, notes, ...totals, power: number("Rate"), critical: number("Crit") };
}

function characterFields(sheet: Sheet): Field[] {
  const matching = (keys: RegExp) => [...sheet.left.keys()].filter((key) => keys.test(key));
  const powers = matching(/^magicPower[A-Z][a-z]{2}$/).map((key) => numberIn(sheet.left.get(key) ?? "") ?? 0);
  const feats = matching(/^combatFeats/).map((key) => sheet.take(key));
  const [defence = 1] = sheet.rows("defenseTotal");
  return [
    ...sheet.fields(CHARACTER),
    ...sheet.fields({ Eva: "回避力", Def: "防護点" }, `defenseTotal${defence}`),
    { label: "魔力", value: powers.length ? String(Math.max(...powers)) : "" },
    { label: "戦闘特技", value: feats.filter(Boolean).join("／") },
  ];
}

export const isYtsheet = (json: object): boolean =>
  ["characterName", "monsterName", "hpTotal", "status1Hp"].some((key) => key in json);

/** Reads a Sword World character or monster from ゆとシートⅡ. */
export function readYtsheet(json: object): Checked<Piece> {
  if (Object.keys(json).length > MAX_FIELDS) return refused(text("JINKEI.import.refusal.fields", { max: MAX_FIELDS }));
  const sheet = new Sheet(json);
  const type = sheet.take("type");
  const enemy = type === "m" || "monsterName" in json;
  // The same site keeps sheets of other games, and of items and spells.
  const foreign = type ? type !== "m" : !enemy && "maxHpTotal" in json;
  if (foreign) return refused(text("JINKEI.import.refusal.ytsheet"));
  const name = sheet.take("characterName") || sheet.take("monsterName");
  const weapons = sheet.rows("weapon").map((row) => weaponOf(sheet, row));
  // A second grip of the same weapon is a row with no name.
  weapons.forEach((weapon, index) => (weapon.name ||= weapon.power === null ? "" : (weapons[index - 1]?.name ?? "")));
  const fields = enemy ? monsterFields(sheet) : characterFields(sheet);
  const [palette, memo] = [sheet.take("chatPalette"), enemy ? "" : sheet.take("sheetDescriptionM")];
  const rest = [...sheet.left].filter(([key, value]) => value !== "0" && !BOOKKEEPING.test(key));
  return accepted({
    format: "ytsheet",
    name,
    fields: [...fields, ...rest.map(([label, value]) => ({ label, value }))],
    memo,
    palette,
    sheet: { ruleset: "sw25", enemy, weapons: weapons.filter((weapon) => weapon.name || weapon.power !== null) },
  });
}
