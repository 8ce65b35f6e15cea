import { intField } from "../../basics/fields";
import { text, who } from "../../basics/text";
import { COMMON_EFFECT_FIELDS } from "../../core/ability";
import { isDead, isDown } from "../../core/unit";
import { amountOf } from "../apply-effects";
import { effectRule } from "../effect";
import { durationName, lasting, linger, whileOf } from "../lingering";
import { statName } from "../stats";
import { rollsDice } from "../validate";

const { stat, formula, duration, rounds } = COMMON_EFFECT_FIELDS;
const stacks = intField("JINKEI.conditions.stacks", { initial: 1, min: 1, max: 99 });

export const modifierEffect = effectRule({
  type: "modifier",
  fields: { stat, formula, duration, rounds, stacks },
  readInContext: true,
  canBeAlwaysOn: (effect) => !rollsDice(effect),
  apply(act, context) {
    const { key, use, effect, targets } = context;
    const { rules } = act.battle;
    const sum = amountOf(act, context);
    if (sum.terms.length > 1 || sum.terms[0]?.dice) {
      act.write({ text: text("JINKEI.line.amount"), unit: use.user, sum, key });
    }
    const bonus = {
      source: use.ability.name,
      stat: effect.stat,
      amount: sum.total,
      status: "",
      ...lasting(effect),
      ...whileOf(effect, use.ability),
    };
    const values = {
      stat: statName(effect.stat, rules),
      amount: sum.total < 0 ? `−${-sum.total}` : `+${sum.total}`,
      duration: durationName(effect, rules),
    };
    for (const unit of targets.map((id) => act.unit(id))) {
      if (isDown(unit) || isDead(unit)) continue;
      linger(act, unit.id, { ...bonus }, effect.stacks);
      act.note(unit.id, text("JINKEI.line.modifier", { unit: who(unit), ...values }));
    }
  },
});
