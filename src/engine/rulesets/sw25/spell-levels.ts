import { nameKey } from "../../core/own-stats";
import { schoolNames } from "./class-terms";
import type { Training } from "./classes";

/** The highest level of a school's spells that these classes can cast. `school` may be the name of its class. */
export function schoolLevel(classes: Training["classes"], school: string): number {
  const names = schoolNames(school);
  const levels = classes.filter(({ name }) => name && names.includes(nameKey(name))).map(({ level }) => level);
  // 深智魔法 has no class of its own: it goes by the lower of ソーサラー and コンジャラー.
  if (names.includes("深智魔法"))
    levels.push(Math.min(schoolLevel(classes, "真語魔法"), schoolLevel(classes, "操霊魔法")));
  return Math.max(0, ...levels);
}
