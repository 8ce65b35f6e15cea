import { text } from "../../basics/text";
import { DEAD, DOWN } from "../../core/unit";
import { amountOf } from "../../rules/apply-effects";
import { effectRule, type EffectRule } from "../../rules/effect";
import { clearStatusEffect } from "../../rules/effects/clear-status";
import { damageEffect } from "../../rules/effects/damage";
import { setStatusEffect } from "../../rules/effects/set-status";
import { rollsDice } from "../../rules/validate";
import { noEffect } from "../../rules/wounds";
import { afterFall, blastCentreOf, fall } from "./damage";
import { MOVE_EFFECT_FIELDS } from "./special/move-fields";
import type { DxAct, DxBattle } from "./state";
import { beginMain, updateTurn } from "./turn";
import { isAble, isFallen, traitsOf } from "./unit";

const isFalling = (status: string): status is typeof DOWN | typeof DEAD => status === DOWN || status === DEAD;

/** A blast that catches nobody still strikes the walls. */
const damage: EffectRule<DxBattle> = {
  ...damageEffect,
  landsOnNobody: ({ use, effect }) => effect.on === "target" && blastCentreOf(use) !== null,
};

/** Objects have no statuses, and 戦闘不能 or 死亡 comes with all that losing the last HP brings. */
const setStatus: EffectRule<DxBattle> = {
  ...setStatusEffect,
  apply(act, context) {
    const { status } = context.effect;
    const characters = context.targets.filter((id) => !act.unit(id).object);
    if (!isFalling(status)) return setStatusEffect.apply(act, { ...context, targets: characters });
    for (const id of characters) {
      const unit = act.unit(id);
      if (status === DOWN && isFallen(unit)) continue;
      act.observe(id, { fell: !isFallen(unit) });
      fall(act, id, unit.survives ? status : DEAD);
      if (!context.use.answers && isFallen(act.unit(id))) afterFall(act, `${context.key}:${id}`, id);
    }
  },
};

const clearStatus: EffectRule<DxBattle> = {
  ...clearStatusEffect,
  validate: ({ status }) => [isFalling(status) && text("JINKEI.problem.revive")],
};

/** A free move, which its target then makes by dragging. When it is always on, it gives the distance of 高速. */
const move = effectRule({
  type: "move",
  fields: MOVE_EFFECT_FIELDS,
  canBeAlwaysOn: (effect) => effect.form === "high" && !rollsDice(effect),
  apply(act: DxAct, context) {
    const { use, effect, targets } = context;
    const metres = Math.max(0, amountOf(act, context).total);
    // 奥義 enter aerial cells without flight. For anything else the GM decides, by the ability's `passage`.
    const { passage } = traitsOf(use.ability);
    const flying = passage === "ougi" || passage === "fly";
    for (const unit of targets.filter((id) => isAble(act.unit(id)))) {
      const others = act.state.grants.filter((each) => each.unit !== unit);
      act.setState({ grants: [...others, { unit, metres, form: effect.form, flying }] });
      act.note(unit, text("JINKEI.line.grant", { unit: { unit }, metres }), "good");
    }
  },
});

const extraAttack = effectRule({
  type: "extraAttack",
  fields: {},
  apply(act: DxAct, { targets }) {
    for (const unit of targets) {
      beginMain(act, unit);
      const { turn } = act.state;
      if (turn?.unit !== unit) {
        noEffect(act, act.unit(unit));
        continue;
      }
      updateTurn(act, unit, { extraAttacks: turn.extraAttacks + 1 });
      act.note(unit, text("JINKEI.line.extraAttack", { unit: { unit } }));
    }
  },
});

const extraTurn = effectRule({
  type: "extraTurn",
  fields: {},
  apply(act: DxAct, { targets }) {
    for (const unit of targets.filter((id) => isAble(act.unit(id)))) {
      act.setState({ extra: [...act.state.extra, unit] });
      act.note(unit, text("JINKEI.line.extraTurn", { unit: { unit } }), "good");
    }
  },
});

export const OWN_EFFECTS = [damage, setStatus, clearStatus, move, extraAttack, extraTurn];
