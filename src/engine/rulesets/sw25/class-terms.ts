import { termIf, type Term } from "../../basics/sum";
import type { Ability } from "../../core/ability";
import { familyOf, nameKey, ownNameOf, ownStat, ownStatNamed } from "../../core/own-stats";
import type { Unit } from "../../core/unit";
import type { StatContext } from "../../rules/game";
import { castName, spellDamageName } from "./classes";

/** The names that mean the same 魔力: its school's, its class's, and those in English. */
const SAME_SCHOOL = [
  "真語魔法 ソーサラー sorcery sorcerer truespeech",
  "操霊魔法 コンジャラー conjury conjurer spiritualism",
  "深智魔法 ウィザード wizardry wizard",
  "神聖魔法 プリースト divine priest",
  "魔動機術 マギテック magitech artificer",
  "妖精魔法 フェアリーテイマー fairy fairytamer",
  "森羅魔法 ドルイド nature druid",
  "召異魔法 デーモンルーラー summoning demonruler",
  "奈落魔法 アビスゲイザー abyssal abyssgazer",
  "秘奥魔法 グリモワール arcane grimoire",
].map((names) => names.split(" "));

const SUM = "sum";
const PLUS = "＋";
/** A class's level and an ability bonus, rolled together. No unit stores it. */
export const sumStat = (className: string, bonus: string): string => ownStat(SUM, className + PLUS + bonus);

/** Every name that this school goes by, as `nameKey` gives them. */
export function schoolNames(school: string): string[] {
  const wanted = nameKey(school);
  return SAME_SCHOOL.find((names) => names.includes(wanted)) ?? [wanted];
}

/** The stat that holds a school's 魔力. A unit that does not list that school has only its one 魔力. */
export function powerOf({ stats }: Pick<Unit, "stats">, school: string): string {
  if (!school.trim()) return "magic";
  const names = schoolNames(school);
  const isIt = (stat: string) => familyOf(stat) === "magic" && names.includes(nameKey(ownNameOf(stat) ?? ""));
  return Object.keys(stats).find(isIt) ?? "magic";
}

const powerFor = (unit: Unit, ability?: Ability): string => powerOf(unit, String(ability?.traits.school ?? ""));

/** While a unit uses an ability that names a school, its 魔力 is that school's. */
export function statInUse({ ability }: StatContext, unit: Unit, stat: string): string {
  const isOwn = stat === "magic" && unit.abilities.some(({ id }) => id === ability?.id);
  return isOwn ? powerFor(unit, ability) : stat;
}

const namedTerms = (unit: Unit, name: string): Term[] => termIf(name, unit.stats[ownStatNamed(unit, name) ?? ""] ?? 0);

/** The two numbers of a `sumStat`. */
export function sumTerms(_context: StatContext, unit: Unit, stat: string): Term[] {
  if (familyOf(stat) !== SUM) return [];
  const both = ownNameOf(stat) ?? "";
  const at = both.lastIndexOf(PLUS);
  return [both.slice(0, at), both.slice(at + 1)].flatMap((each) => namedTerms(unit, each));
}

/** What a school adds to a check that is rolled on its 魔力. */
export function castTerms(context: StatContext, unit: Unit, stat: string): Term[] {
  const school = familyOf(stat) === "magic" && ownNameOf(statInUse(context, unit, stat));
  return school ? namedTerms(unit, castName(school)) : [];
}

/** What a school adds to the damage of its spells. */
export function spellDamageTerms(unit: Unit, ability: Ability): Term[] {
  const school = ability.attack === "spell" && ownNameOf(powerFor(unit, ability));
  return school ? namedTerms(unit, spellDamageName(school)) : [];
}
