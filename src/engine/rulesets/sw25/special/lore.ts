import { modifierTerms, sumOf, termIf, type Term } from "../../../basics/sum";
import { text, who, type Text } from "../../../basics/text";
import type { UnitId } from "../../../core/unit";
import type { Offer } from "../../../rules/command";
import { BLANK_PLAN, type UseOrder, type UsePlan } from "../../../rules/plans";
import { statIn } from "../../../rules/read-stat";
import { poolName, statName } from "../../../rules/stats";
import { knownTo } from "../../../rules/use-ability";
import { found } from "../../../rules/validate";
import { checkTerms, reaches, rollCheck } from "../check";
import type { SwAct, SwBattle } from "../state";
import { ableRefusal } from "../turn";
import { firstPart, partsOf, type Fighter } from "../unit";
import { listOf } from "./hexes";

/** The id that 魔物知識判定 is aimed by. It takes no action, and needs no turn. */
export const LORE = "lore";

/** What a success shows of each part, and of the whole monster. */
const SHOWN = ["accuracy", "evasion", "protection"];
const SHOWN_ONCE = ["fortitude", "willpower", "initiative", "movement"];

export const hasLearned = ({ state }: SwBattle, unit: Fighter, what: "known" | "weakness"): boolean =>
  unit.monster && state.lore.some((each) => each.species === unit.species && each[what]);

export const disclosed = (battle: SwBattle): UnitId[] =>
  Object.values(battle.units).flatMap((unit) => (hasLearned(battle, unit, "known") ? [unit.id] : []));

/** What a monster's 弱点 adds, once it has been found, to something of these kinds. */
export function weaknessTerms(battle: SwBattle, unit: Fighter, kinds: readonly string[]): Term[] {
  const { weakness } = unit;
  const applies = weakness?.to && kinds.includes(weakness.to) && hasLearned(battle, unit, "weakness");
  return applies ? termIf(text("JINKEI.sw25.term.weakness"), weakness.amount) : [];
}

/** Only a weakness to 命中力 adds to a check. One to "magic" is to that damage, not to 魔力. */
export const checkWeakness = (battle: SwBattle, unit: Fighter, stat: string): Term[] =>
  stat === "accuracy" ? weaknessTerms(battle, unit, [stat]) : [];

function loreRefusal(battle: SwBattle, unit: Fighter, target: Fighter): Text | null {
  const values = { unit: who(unit), target: who(firstPart(battle, target)) };
  if (!target.monster || target.side === unit.side) return text("JINKEI.sw25.refusal.notMonster", values);
  const tried = battle.state.lore.some((each) => each.unit === unit.id && each.species === target.species);
  return tried ? text("JINKEI.sw25.refusal.loreTried", values) : null;
}

export function planLore(battle: SwBattle, unit: Fighter, order: UseOrder): UsePlan {
  const target = battle.units[order.target ?? ""];
  const refusals = found([
    unit.side === "party" && !unit.monster ? ableRefusal(battle, unit) : text("JINKEI.sw25.refusal.loreSide"),
    target ? loreRefusal(battle, unit, target) : text("JINKEI.refusal.noTarget"),
  ]);
  const check = sumOf([...checkTerms({ battle }, unit, LORE), ...modifierTerms(order)]);
  const candidates = target ? [{ unit: target.id, included: true, optional: false }] : [];
  return { ...BLANK_PLAN, refusals, check, candidates, centre: target?.place ?? null };
}

/** Its button, while there is a monster that this unit may try to recall. */
export function loreOffers(battle: SwBattle, unit: Fighter): Offer[] {
  const canTry = (target: UnitId) =>
    !planLore(battle, unit, { type: "use", unit: unit.id, ability: LORE, target }).refusals.length;
  if (!Object.keys(battle.units).some(canTry)) return [];
  const label = statName(LORE, battle.rules);
  const fields = { unit: unit.id, ability: LORE };
  return [{ id: LORE, icon: "fa-book-skull", label, fields, aims: LORE, refusal: null }];
}

export function recall(act: SwAct, order: UseOrder): void {
  const { battle } = act;
  const unit = act.commanded(order.unit);
  const { refusals, candidates } = planLore(knownTo(battle, act.command.by), unit, order);
  const target = firstPart(battle, act.unit(candidates[0]?.unit ?? act.refuse(text("JINKEI.refusal.noTarget"))));
  act.require(...refusals);
  act.name(statName(LORE, battle.rules), unit.id);
  const check = rollCheck(act, { key: "check", unit, stat: LORE, extra: modifierTerms(order) });
  const known = reaches(check, target.stats.reputation ?? 0);
  const weakness = known && reaches(check, target.stats.weakPoint ?? 0);
  act.setState({ lore: [...act.state.lore, { unit: unit.id, species: target.species, known, weakness }] });
  act.reveal();

  const values = { unit: who(unit), target: who(target) };
  act.note(unit.id, text(`JINKEI.sw25.line.${known ? "knows" : "knowsNot"}`, values), known ? "good" : "bad");
  if (!known) return;
  for (const part of partsOf(battle, target)) act.note(null, numbersOf(battle, part, part === target));
  if (!target.weakness?.to) return;
  const { to, amount } = target.weakness;
  const kind = to === "accuracy" ? statName(to, battle.rules) : text(`JINKEI.sw25.kind.${to}`);
  const revealed = text("JINKEI.sw25.line.weakness", { ...values, kind, amount });
  act.note(unit.id, weakness ? revealed : text("JINKEI.sw25.line.noWeakness", values), weakness ? "good" : undefined);
}

function numbersOf(battle: SwBattle, part: Fighter, first: boolean): Text {
  const number = (name: string | Text, value: number | string) => text("JINKEI.sw25.line.number", { name, value });
  const numbers = listOf([
    ...part.pools.flatMap((pool) => (pool.max ? [number(poolName(pool), `${pool.value}/${pool.max}`)] : [])),
    ...[...SHOWN, ...(first ? SHOWN_ONCE : [])].map((stat) =>
      number(statName(stat, battle.rules), statIn({ battle }, part, stat).total),
    ),
  ]);
  return text("JINKEI.sw25.line.numbers", { unit: who(part), numbers });
}
