import { statName } from "../../../engine/battle/stats";
import { text } from "../../../engine/text";
import type { Draft, DraftItem } from "../../draft";
import { LARGEST } from "../../numbers";
import type { PieceWeapon } from "../../piece";
import { paletteWeapons } from "./palette";

export const WEAPON = "sw25Weapon";

/** A sheet gives no range, and at 0 a bow would be a melee weapon. */
const ASSUMED_RANGE = 10;
const RANGED = /^(?:ボウ|クロスボウ|ガン|ブロウガン|投擲)/;

const FEATS = { 鷹の目: "hawkEye", ターゲッティング: "targeting", 影走り: "shadowStep", かばう: "guard" };

const nameOf = (stat: string) => statName(stat, { lexicon: "sw25" });

function numberAt(draft: Draft, stat: string): number {
  const value = draft.get(`stats.${stat}`);
  return typeof value === "number" ? value : 0;
}

function itemOf(draft: Draft, weapon: PieceWeapon): DraftItem {
  const { notes, power, critical } = weapon;
  const category = weapon.category.normalize("NFKC");
  const name = weapon.name || text("TYPES.Item.sw25Weapon");
  const gun = category === "ガン";
  const stated = Number(/射程\D{0,3}(\d{1,3})/.exec(notes.normalize("NFKC"))?.[1] ?? 0);
  const range = RANGED.test(category) ? stated || ASSUMED_RANGE : 0;
  if (range && !stated) draft.warnings.push(text("JINKEI.import.warning.range", { name, range }));
  if (power === null) draft.warnings.push(text("JINKEI.import.warning.power", { name }));
  const beyond = (total: number | null, stat: string) => (total === null ? null : total - numberAt(draft, stat));
  const settings = [
    { path: "power", name: text("JINKEI.sw25.sheet.power"), value: power && Math.max(0, power) },
    { path: "critical", name: text("JINKEI.sw25.sheet.critical"), value: critical && Math.max(0, critical) },
    { path: "accuracy", name: nameOf("accuracy"), value: beyond(weapon.accuracy, "accuracy") },
    { path: "damage", name: nameOf("damage"), value: beyond(weapon.damage, gun ? "magic" : "damage") },
  ].flatMap(({ value, ...setting }) => (value === null || Math.abs(value) > LARGEST ? [] : { ...setting, value }));
  return { name, type: WEAPON, settings, fresh: { range, gun, notes } };
}

/** The first weapon's totals are the character's own numbers, and each weapon keeps how far it is from them. */
export function addWeapons(draft: Draft): void {
  const weapons = draft.piece.sheet?.weapons ?? paletteWeapons(draft.piece);
  for (const stat of ["accuracy", "damage"] as const) {
    const value = weapons.find((weapon) => weapon[stat] !== null && weapon.category !== "ガン")?.[stat];
    if (typeof value === "number") draft.set({ part: 0, path: `stats.${stat}`, name: nameOf(stat), value, stat });
  }
  draft.items.push(...weapons.map((weapon) => itemOf(draft, weapon)));
}

/** The feats that switch on a rule of the hex game. The rest are in the notes. */
export function addFeats(draft: Draft): void {
  const listed = draft.labels.peek("戦闘特技").normalize("NFKC");
  for (const [name, feat] of Object.entries(FEATS)) {
    const fresh = { ruleset: "sw25", timing: feat === "guard" ? "minor" : "always", traits: { feat } };
    if (listed.includes(name)) draft.items.push({ name, type: "ability", settings: [], fresh });
  }
}
