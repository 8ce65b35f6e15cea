/** 命中力, 回避力, 魔力, 生命抵抗力, 精神抵抗力, 先制力 and 魔物知識. A monster's "initiative" is its 先制値, which is not rolled. */
export const CHECK_STATS = ["accuracy", "evasion", "magic", "fortitude", "willpower", "initiative", "lore"] as const;
/** What every unit has: the checks, 追加ダメージ, 防護点, and 移動力 in metres. */
export const STATS = [...CHECK_STATS, "damage", "protection", "movement"] as const;
/** 知名度 and 弱点値 */
export const LORE_STATS = ["reputation", "weakPoint"] as const;

/** Stands for a part's id, for an ability that every part has. */
export const EVERY_PART = "all";
