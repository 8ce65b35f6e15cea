import { rolled } from "../../battle/evaluate";
import type { LooseRoll } from "../../battle/ruleset";
import { statName } from "../../battle/stats";
import { notBelowZero, sumOf } from "../../battle/sum";
import { text, who } from "../../text";
import { checkTerms, rollSkill, rollUnder } from "./check";
import { CHECKS } from "./machine";
import { abilityProblems } from "./problems";
import type { MechaAct } from "./state";

/** 非戦闘時の判定 */
export function rollLoose(act: MechaAct, roll: LooseRoll): void {
  const unit = act.unit(roll.unit);
  const { rules } = act.battle;
  if (!unit.piloted) act.refuse(text("JINKEI.mecha.refusal.noPilot", { unit: who(unit) }));
  if ("stat" in roll) {
    const skill = CHECKS.find((each) => each === roll.stat) ?? act.refuse(text("JINKEI.mecha.problem.check"));
    act.name(statName(skill, rules), unit.id);
    rollSkill(act, "check", unit.id, skill);
    return;
  }
  const ability = unit.abilities.find(({ id }) => id === roll.ability) ?? act.refuse(text("JINKEI.refusal.noAbility"));
  const [problem] = abilityProblems(ability, unit);
  if (problem) act.refuse(problem);
  act.name(ability.name, unit.id, ability.img);
  act.note(unit.id, text("JINKEI.line.loose"));

  const terms = (key: string, formula: string) => rolled(act, key, { formula, unit, source: ability.name });
  const skill = CHECKS.find((each) => each === ability.check);
  if (ability.weapon) {
    const hit = [{ label: ability.name, value: Number(ability.traits.hit) }, ...checkTerms(unit, ["accuracy"], rules)];
    rollUnder(act, { key: "check", unit: unit.id, name: text("JINKEI.mecha.hit"), terms: hit });
  } else if (skill) rollSkill(act, "check", unit.id, skill, terms("bonus", ability.bonus));
  ability.effects.forEach(({ type, formula }, index) => {
    if (type !== "damage" && type !== "heal") return;
    const words = text(type === "damage" ? "JINKEI.term.damage" : "JINKEI.line.healing");
    act.write({ text: words, unit: unit.id, sum: sumOf(notBelowZero(terms(`effect${index}`, formula))) });
  });
}
