import { choiceField, countField, defaultsOf, flagField, stringField, type ValuesOf } from "../../basics/fields";
import { remembered } from "../../basics/remembered";
import { accepted, refused, text, type Checked, type Text } from "../../basics/text";
import { hexesIn } from "../../boards/hex/figures";
import { dealsDamage, traitsReader, type Ability } from "../../core/ability";

/** 常時, 主動作, 補助動作 and 宣言特技 */
export const TIMINGS = ["always", "main", "minor", "declared"] as const;
/** 近接攻撃, 遠隔攻撃, 魔法, and a monster's own feat such as a breath. */
export const ATTACKS = ["melee", "ranged", "spell", "special"] as const;

/** A damage effect's `attribute`. */
export const DAMAGE_KINDS = ["physical", "magic"] as const;
export const ELEMENTS = ["fire", "ice", "wind", "earth", "thunder", "energy", "poison", "curse", "silver"] as const;
/** What a 弱点 can add to: the accuracy of attacks on the monster, or damage of one kind or element. */
export const WEAKNESSES = ["accuracy", ...DAMAGE_KINDS, ...ELEMENTS] as const;

/** 形状: 起点指定 on one unit, 射撃, 起点指定 on an area, 貫通 and 突破. */
export const SHAPES = ["single", "shot", "burst", "pierce", "charge"] as const;
/** 抵抗: 消滅, 半減, 短縮, and なし or 必中. */
export const RESISTANCES = ["cancel", "halve", "shorten", "none"] as const;
/** 《鷹の目》, 《ターゲッティング》, 《影走り》, 《かばう》, and shooting or casting after a normal move. */
export const FEATS = ["hawkEye", "targeting", "shadowStep", "guard", "moveAndShoot", "moveAndCast"] as const;
export type Feat = (typeof FEATS)[number];
export const DECLARED_WITH = ["any", "melee", "ranged", "spell"] as const;

const ROW_LENGTH = 10;
const MAX_ROW_TEXT = 200;

/** Reads the results for 3 to 12. The book's `*` for a 2 may come first. */
export function parseRow(typed: string): Checked<number[]> {
  if (typed.length > MAX_ROW_TEXT) return refused(text("JINKEI.sw25.row.tooLong", { max: MAX_ROW_TEXT }));
  return readRow(typed);
}

/** The threat view validates every weapon of every enemy. */
const readRow = remembered((typed): Checked<number[]> => {
  const entries = typed
    .normalize("NFKC")
    .replace(/^\s*\*/, "")
    .split(/[\s,、/|;]+/)
    .filter(Boolean);
  const word = entries.find((each) => !/^\d{1,3}$/.test(each));
  if (word !== undefined) return refused(text("JINKEI.sw25.row.notNumber", { word }));
  if (entries.length !== ROW_LENGTH) return refused(text("JINKEI.sw25.row.count", { count: entries.length }));
  return accepted(entries.map(Number));
});

/** A row can be cleared, but never saved wrong. */
function rowRefusal(typed: string): Text | null {
  const row = parseRow(typed);
  return row.ok || !typed ? null : row.reason;
}

/** What weapons and abilities have in common. */
export const POWER_FIELDS = {
  /** 威力. It only names the row. */
  power: countField("JINKEI.sw25.sheet.power"),
  /** The results for 3 to 12, as they were typed. */
  row: stringField("JINKEI.sw25.sheet.row", { span: 8, refusal: rowRefusal }),
  /** C値; 13 for none. */
  critical: countField("JINKEI.sw25.sheet.critical", { initial: 10 }),
  /** 属性, or empty. */
  element: stringField("JINKEI.sw25.sheet.element", { none: "JINKEI.sheet.none" }),
};

const featName = (id: string) => (id ? text(`JINKEI.sw25.sheet.feats.${id}`) : text("JINKEI.sheet.none"));

export const TRAIT_FIELDS = {
  /** Its first damage or healing is a power roll, and that effect's formula is the bonus. */
  rated: flagField("JINKEI.sw25.sheet.rated", { span: 12 }),
  ...POWER_FIELDS,
  shape: choiceField("JINKEI.sw25.sheet.shape", SHAPES, (id) => text(`JINKEI.sw25.sheet.shapes.${id}`)),
  /** Metres, for a burst. */
  radius: countField("JINKEI.sw25.sheet.radius", { initial: 3, span: 3 }),
  resistance: choiceField("JINKEI.sw25.sheet.resistance", RESISTANCES, (id) =>
    text(`JINKEI.sw25.sheet.resistances.${id}`),
  ),
  /** The school or class whose 魔力 it uses, or empty for its user's one 魔力. */
  school: stringField("JINKEI.classes.school", { placeholder: "真語魔法" }),
  /** The level in its school's class that gives it, or 0 if no level does. */
  spellLevel: countField("JINKEI.library.spells.level", { span: 3 }),
  /** The rule of the game's own that it switches on, or empty. */
  feat: choiceField("JINKEI.sw25.sheet.feat", ["", ...FEATS], featName, { span: 6 }),
  /** 戦闘準備: it can also be used before initiative. */
  prepares: flagField("JINKEI.triggers.preparation.trait", { span: 12 }),
  /** The attacks that a 宣言特技 goes with. */
  declaredWith: choiceField("JINKEI.sw25.sheet.with", DECLARED_WITH, (id) => text(`JINKEI.sw25.sheet.attacks.${id}`), {
    span: 6,
  }),
};
export type SwTraits = ValuesOf<typeof TRAIT_FIELDS>;

const DEFAULT_TRAITS = defaultsOf(TRAIT_FIELDS);

export const traitsOf = traitsReader<SwTraits>(DEFAULT_TRAITS);

/** The stats that a kind of attack always rolls. A spell names its own defence, and the rest name both. */
export function pairOf({ attack, check, against }: Pick<Ability, "attack" | "check" | "against">) {
  if (attack === "melee" || attack === "ranged") return { check: "accuracy", against: "evasion" };
  return attack === "spell" ? { check: "magic", against: against || "willpower" } : { check, against };
}

export const rollsCheck = (ability: Ability): boolean => Object.values(pairOf(ability)).some(Boolean);

export const isWeaponAttack = (ability?: Ability): boolean => ["melee", "ranged"].includes(ability?.attack ?? "");

/** 《かばう》 */
export const isGuard = (ability: Ability): boolean => ability.traits.feat === "guard";

/** 形状: 貫通 or 突破 */
export const isThrust = (ability: Ability): boolean => ["pierce", "charge"].includes(traitsOf(ability).shape);

export const isOnSelf = (ability: Ability): boolean => ability.range === "self" && !isGuard(ability);

export const restoresTarget = ({ effects }: Ability): boolean =>
  effects.some(({ type, on }) => (type === "heal" || type === "revive") && on === "target");

export function isHostile(ability: Ability): boolean {
  if (dealsDamage(ability)) return true;
  return ability.attack !== "none" && traitsOf(ability).resistance !== "none" && !restoresTarget(ability);
}

/** In hexes. 射程: 接触の及ぶ範囲は1マス */
export function rangeOf(ability: Ability): number {
  if (isGuard(ability) || ability.range === "close") return 1;
  return ability.range === "sight" ? Infinity : Math.max(1, hexesIn(ability.max));
}
