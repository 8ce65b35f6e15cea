import { rolled } from "../../battle/evaluate";
import type { LooseRoll } from "../../battle/ruleset";
import { statName } from "../../battle/stats";
import { notBelowZero, sumOf } from "../../battle/sum";
import { text, who } from "../../text";
import { pairOf } from "./aim";
import { rollCheck } from "./check";
import { abilityProblems } from "./problems";
import { attributeName } from "./rules";
import type { DxAct } from "./state";

const noInterlude = () => {};

export function rollLoose(act: DxAct, roll: LooseRoll): void {
  const unit = act.unit(roll.unit);
  if ("stat" in roll) {
    act.name(statName(roll.stat), unit.id);
    rollCheck(act, { key: "check", unit: unit.id, stat: roll.stat }, noInterlude);
    return;
  }
  const { rules } = act.battle;
  const ability =
    unit.abilities.find((each) => each.id === roll.ability) ?? act.refuse(text("JINKEI.refusal.noAbility"));
  const [problem] = abilityProblems(ability, rules, unit);
  if (problem) act.refuse(problem);
  act.name(ability.name, unit.id, ability.img);
  act.note(unit.id, text("JINKEI.line.loose", { unit: who(unit) }));

  const terms = (key: string, formula: string) => rolled(act, key, { formula, unit, source: ability.name });
  const { check: stat } = pairOf(ability);
  if (stat) rollCheck(act, { key: "check", unit: unit.id, stat, extra: terms("bonus", ability.bonus) }, noInterlude);
  ability.effects.forEach(({ type, formula, attribute }, index) => {
    if (type !== "damage" && type !== "heal" && type !== "revive") return;
    const words =
      type === "damage"
        ? text("JINKEI.line.damageRoll", { attribute: attributeName(rules, attribute) })
        : text("JINKEI.line.healing");
    act.write({ text: words, unit: unit.id, sum: sumOf(notBelowZero(terms(`effect${index}`, formula))) });
  });
}
