import { accepted, refused, text, type Checked } from "../text";

export const MAX_FORMULA_LENGTH = 200;
export const MAX_DICE = 100;
export const MAX_SIDES = 1000;
/** Keeps every total exact. */
export const MAX_FACTOR = 999_999;

/** One signed part of a sum. `times` carries the sign, and a fraction rounds down. */
export type Part = { times: number; over: number } & (
  { type: "number" } | { type: "dice"; count: number; sides: number } | { type: "name"; name: string }
);

const PART = /^(?:(\d{1,6})\*)?(?:(\d{0,6})d(\d{0,6})|(\d{1,6})|@([^*/@]+))(?:\*(\d{1,6}))?(?:\/([1-9]\d{0,5}))?$/i;

/** Reads sums such as `2d6 + @attack + 3` or `@will * 2`, typed in half or full width. An empty one is 0. */
export function parseFormula(formula: string): Checked<Part[]> {
  if (formula.length > MAX_FORMULA_LENGTH) return refused(text("JINKEI.formula.tooLong", { max: MAX_FORMULA_LENGTH }));
  const typed = formula.normalize("NFKC");
  // Without its space, "2d6 3" would quietly be 2d63.
  const [gap] = /\d+\s+\d+/.exec(typed) ?? [];
  if (gap) return refused(text("JINKEI.formula.unreadable", { formula, piece: gap }));
  const plain = typed
    .replace(/\s/g, "")
    .replace(/[−–]|(?<![\p{sc=Katakana}\p{sc=Hiragana}])ー/gu, "-")
    .replace(/×/g, "*")
    .replace(/÷/g, "/");
  const parts: Part[] = [];
  for (const piece of plain ? plain.split(/(?=[+-])/) : []) {
    const match = PART.exec(piece.replace(/^[+-]/, ""));
    if (!match) return refused(text("JINKEI.formula.unreadable", { formula, piece }));
    const [, before, count, sides, number, name, after, over] = match;
    const times = (piece.startsWith("-") ? -1 : 1) * Number(before ?? 1) * Number(after ?? 1);
    if (Math.abs(times) > MAX_FACTOR) return refused(text("JINKEI.limits.factor", { piece, limit: MAX_FACTOR }));
    const scale = { times, over: Number(over ?? 1) };
    if (number !== undefined) parts.push({ type: "number", ...scale, times: times * Number(number) });
    else if (name !== undefined) parts.push({ type: "name", name, ...scale });
    // "2D" means 2d6 at a Japanese table.
    else parts.push({ type: "dice", count: Number(count || 1), sides: Number(sides || 6), ...scale });
  }
  const dice = parts.filter((part) => part.type === "dice");
  const count = dice.reduce((sum, part) => sum + part.count, 0);
  if (count > MAX_DICE || dice.some((part) => part.count < 1 || part.sides < 1 || part.sides > MAX_SIDES)) {
    return refused(text("JINKEI.formula.badDice", { formula, dice: MAX_DICE, sides: MAX_SIDES }));
  }
  return accepted(parts);
}

export function scaled(part: Part, value: number): number {
  const size = Math.floor((Math.abs(part.times) * value) / part.over);
  return part.times < 0 ? 0 - size : size;
}
