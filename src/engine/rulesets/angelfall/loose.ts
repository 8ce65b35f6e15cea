import { rolled } from "../../battle/evaluate";
import type { LooseRoll } from "../../battle/ruleset";
import { statName } from "../../battle/stats";
import { notBelowZero, sumOf } from "../../battle/sum";
import { text } from "../../text";
import { kindOf, rollCheck, skillOf } from "./check";
import { damageRoll, showDamage } from "./damage";
import { abilityProblems } from "./problems";
import type { AngelAct } from "./state";
import { unableRefusal } from "./states";

export function rollLoose(act: AngelAct, roll: LooseRoll): void {
  const { rules } = act.battle;
  const unit = act.unit(roll.unit);
  // 行動不能 stops exploration too.
  const unable = unableRefusal(unit);
  if (unable) act.refuse(text("JINKEI.angelfall.refusal.unable", { ...unable.values, unit: unit.name }));
  if ("stat" in roll) {
    act.name(statName(roll.stat, rules), unit.id);
    rollCheck(act, { key: "check", unit: unit.id, kind: "plain", skill: roll.stat, extra: [] });
    return;
  }
  const ability = unit.abilities.find(({ id }) => id === roll.ability) ?? act.refuse(text("JINKEI.refusal.noAbility"));
  const [problem] = abilityProblems(ability, rules, unit);
  if (problem) act.refuse(problem);
  act.name(ability.name, unit.id, ability.img);
  act.note(unit.id, text("JINKEI.line.loose"));

  const terms = (key: string, formula: string) => rolled(act, key, { formula, unit, source: ability.name });
  const skill = skillOf(ability);
  if (skill)
    rollCheck(act, { key: "check", unit: unit.id, kind: kindOf(ability), skill, extra: terms("bonus", ability.bonus) });
  const damage = damageRoll(act, "damage", unit.id, ability);
  if (damage) showDamage(act, "damage", unit.id, damage);
  ability.effects.forEach(({ type, formula }, index) => {
    if (type !== "heal" && type !== "revive") return;
    const sum = sumOf(notBelowZero(terms(`effect${index}`, formula)));
    act.write({ text: text("JINKEI.line.healing"), unit: unit.id, sum });
  });
}
