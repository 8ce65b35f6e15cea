import { text } from "../../../engine/basics/text";
import { nameKey } from "../../../engine/core/own-stats";
import { schoolNames } from "../../../engine/rulesets/sw25/class-terms";
import {
  ADVENTURER_NAMES,
  BONUS_NAMES,
  BONUSES,
  castName,
  spellDamageName,
} from "../../../engine/rulesets/sw25/classes";
import { numberIn } from "../../common/numbers";
import type { Doubt, Draft, DraftRow } from "../../mapping/draft";
import { ABILITIES, CRAFTS, LEARNED_CLASSES, PACKAGES, SCHOOLS } from "./classes";
import { bonusOf, rollsOf } from "./rolls";

const MOST_CLASSES = 50;

interface Found {
  value: number;
  doubt?: Doubt;
}

/** Finds a piece's numbers by name: under a label, or else where its palette defines or rolls them. */
class Numbers {
  readonly #fields;

  constructor(private readonly draft: Draft) {
    const stated = draft.labels.unused().filter(({ max }) => max === undefined);
    this.#fields = new Map(stated.reverse().map((field) => [nameKey(field.label), field]));
  }

  peek(label: string): number | null {
    return numberIn(this.#fields.get(nameKey(label))?.value ?? "");
  }

  /** The first of these labels. Any other that says the same is passed over. */
  take(...labels: string[]): Found | null {
    const [value = null] = labels.flatMap((label) => this.peek(label) ?? []);
    if (value !== null) this.passOver(labels, value);
    return value === null ? null : { value };
  }

  passOver(labels: string[], value: number): void {
    for (const label of labels) {
      const field = this.#fields.get(nameKey(label));
      if (field && this.peek(label) === value) this.draft.labels.markUsed(field);
    }
  }

  /** A 0 is what is not learned, and stays a name in the palette. */
  learned(name: string, ...comments: string[]): Found | null {
    const value = this.peek(name);
    const found = value === null ? this.inPalette(name, comments) : value ? this.take(name) : null;
    return found?.value ? found : null;
  }

  inPalette(name: string, comments: string[] = []): Found | null {
    const { piece } = this.draft;
    // A sheet has all its numbers under their own keys, and its palette may be out of date.
    if (piece.sheet) return null;
    const { rolls, valueOf } = rollsOf(piece);
    const line = rolls.find(({ comment }) => comments.some((each) => nameKey(each) === nameKey(comment)));
    const value = numberIn(valueOf(name)) ?? bonusOf(line?.roll ?? "");
    return value === null ? null : { value, doubt: "guessed" };
  }
}

/** ytsheet2's profile lists the classes too, with any that are newer than we are or a site's own. */
function classesInMemo(memo: string): [name: string, level: number][] {
  const [, list = ""] = /^技能:(.{1,1000})$/m.exec(memo.normalize("NFC")) ?? [];
  return list.split("／").flatMap((entry): [string, number][] => {
    const [, name, level] = /^(\D{1,40})([1-9]\d?)$/.exec(entry.trim()) ?? [];
    return name ? [[name, Number(level)]] : [];
  });
}

function rowOf(list: string, name: string, path: string, { value, doubt }: Found): DraftRow {
  const heading = text(`JINKEI.classes.${list}`);
  return { list, heading, name, aliases: [], values: [{ path, name, value, doubt }] };
}

function addClasses(draft: Draft, numbers: Numbers): void {
  const levels = new Map<string, Found>();
  for (const name of Object.values(LEARNED_CLASSES)) {
    const found = numbers.learned(name);
    if (found && found.value > 0) levels.set(name, found);
  }
  for (const [name, value] of classesInMemo(draft.piece.memo).slice(0, MOST_CLASSES)) {
    if (!levels.has(name) && numbers.peek(name) !== 0) levels.set(name, numbers.take(name) ?? { value });
  }
  for (const [name, found] of levels) draft.rows.push(rowOf("classes", name, "level", found));

  // A file that lists only some of its classes keeps its own 冒険者レベル.
  const highest = Math.max(...[...levels.values()].map(({ value }) => value));
  const stated = ADVENTURER_NAMES.flatMap((name) => numbers.peek(name) ?? []);
  if (stated.every((level) => level === highest)) numbers.passOver(ADVENTURER_NAMES, highest);
  else draft.keptNames.push(...ADVENTURER_NAMES);
}

function addBonuses(draft: Draft, numbers: Numbers): void {
  // One or two of these labels could be any game's.
  const hasScores = ABILITIES.every(({ name }) => numbers.peek(name) !== null);
  BONUSES.forEach((id, index) => {
    const label = BONUS_NAMES[id];
    const score = ABILITIES[index]?.name ?? "";
    const value = Math.floor(((numbers.peek(score) ?? 0) + (numbers.peek(`${score}増強`) ?? 0)) / 6);
    const fromScore: Found | null = hasScores ? { value, doubt: "guessed" } : null;
    const found = numbers.take(label, `${id}B`) ?? numbers.inPalette(label) ?? fromScore;
    const name = text("JINKEI.classes.bonusOf", { ability: text(`JINKEI.classes.bonus.${id}`) });
    if (found) draft.set({ part: 0, path: `bonuses.${id}`, name, ...found });
  });
}

function addPowers(draft: Draft, numbers: Numbers): void {
  for (const name of Object.values(SCHOOLS)) {
    const power = numbers.learned(name, `${name}行使`);
    if (!power) continue;
    const row = { ...rowOf("powers", name, "value", power), aliases: schoolNames(name) };
    for (const [path, label] of Object.entries({ cast: castName(name), damage: spellDamageName(name) })) {
      const found = numbers.take(label);
      const field = text(`JINKEI.classes.${path}`);
      if (found) row.values.push({ path, name: text("JINKEI.classes.ofSchool", { name, field }), ...found });
    }
    draft.rows.push(row);
  }
}

/** Class levels, ability bonuses, check packages and each school's 魔力. */
export function addTraining(draft: Draft): void {
  const numbers = new Numbers(draft);
  addClasses(draft, numbers);
  addBonuses(draft, numbers);
  for (const name of [...Object.values(PACKAGES), ...Object.values(CRAFTS)]) {
    const found = numbers.learned(name, name);
    if (found) draft.rows.push(rowOf("packages", name, "value", found));
  }
  addPowers(draft, numbers);
}
