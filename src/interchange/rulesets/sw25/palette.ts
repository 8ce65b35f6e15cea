import { expand, MAX_PALETTE, plainName, readPalette } from "../../../engine/dice/palette";
import { numberIn } from "../../numbers";
import type { Field, Piece, PieceWeapon } from "../../piece";

const LONGEST_LINE = 500;

/** Each line that rolls, with its `{names}` filled in: `2d+6 命中力／剣` is a roll, a purpose and a subject. */
function rollsOf({ palette, fields }: Piece) {
  const { groups, values } = readPalette(palette.slice(0, MAX_PALETTE));
  const all = new Map([...fields.map(({ label, value }) => [plainName(label), value] as const), ...values]);
  const lines = groups.flatMap((group) => group.lines).slice(0, 1000);
  return lines.flatMap((line) => {
    const filled = expand(line, all);
    const match = filled.ok && /^(\S+)\s+([^/／]+)[/／]?(.*)$/.exec(filled.value.slice(0, LONGEST_LINE));
    const [, roll = "", purpose = "", subject = ""] = match || [];
    return match ? { roll: plainName(roll), purpose: plainName(purpose), subject: subject.trim() } : [];
  });
}

function bonusOf(roll: string): number | null {
  const [, bonus] = /^2d6?((?:[+-].*)?)$/.exec(roll) ?? [];
  return bonus === undefined ? null : numberIn(`0${bonus}`);
}

/** The weapons that ytsheet2 writes into a palette: `2d+6 命中力／剣`, and then `k13[(10)]+6 ダメージ／剣`. */
export function paletteWeapons(piece: Piece): PieceWeapon[] {
  const rolls = rollsOf(piece);
  return rolls.flatMap(({ roll, purpose, subject }, index) => {
    const aim = rolls[index - 1];
    const match = /^k(\d+)(?:\[([^\]]*)\])?([^@$#]*)(?:@(\d+))?/.exec(roll);
    if (!match || purpose !== "ダメージ" || !aim?.purpose.startsWith("命中")) return [];
    const [, power = "", bracketed, bonus, critical = bracketed ?? ""] = match;
    const numbers = { power: numberIn(power), critical: numberIn(critical), damage: numberIn(`0${bonus}`) };
    // The grip is written after the name, and is kept only where it tells two weapons apart.
    const stem = (name: string) => name.replace(/(?<=.)[12]H[両投拳騎#＃]*$/, "");
    const twin = rolls.some((other) => other.subject !== aim.subject && stem(other.subject) === stem(aim.subject));
    return {
      name: (twin ? aim.subject : stem(aim.subject)) || subject,
      accuracy: bonusOf(aim.roll),
      ...numbers,
      category: "",
      notes: "",
    };
  });
}

/** The numbers that ytsheet2's exports give only in the palette, in the memo, or all in one value. */
export function hints(piece: Piece): Field[] {
  const rolls = rollsOf(piece);
  const checks = rolls.flatMap(({ roll, purpose, subject }) => {
    const bonus = subject ? null : bonusOf(roll);
    return bonus === null ? [] : { label: purpose, value: String(bonus) };
  });
  const strikes = rolls
    .filter(({ roll, purpose }) => purpose === "ダメージ" && /^\d*d/.test(roll))
    .map(({ roll }, index) => ({ label: `打撃点${index + 1}`, value: roll }));
  const memo = [...piece.memo.matchAll(/(先制値|弱点|生命抵抗力|精神抵抗力)[:：](\S+)/g)].map(
    ([, label = "", value = ""]) => ({ label, value }),
  );
  // 防護:胴体5／翼A3／翼B3
  const list = piece.fields.find(({ label, value }) => /^(?:メモ)?防護[^／]+／/.test(label + value));
  const protections = (list?.value.slice(0, LONGEST_LINE).split("／") ?? []).map((each, index) => ({
    label: `防護${index + 1}`,
    value: /\d+$/.exec(each)?.[0] ?? "",
  }));
  return [...memo, ...checks, ...strikes, ...protections].slice(0, 1000);
}
