import { EFFECT_FIELDS, type Ability, type Effect, type EffectType } from "../../battle/ability";
import { formulaProblem } from "../../battle/evaluate";
import { poolOf, type Unit } from "../../battle/unit";
import { parseFormula } from "../../dice/formula";
import { text, type Text } from "../../text";
import { CHECKS, MODIFIABLE, PRONE } from "./machine";

/** Equipment is used as an action, for one point, or else is always on. */
export const TIMINGS = ["action", "always"] as const;
/** Only weapons deal damage. */
export const EFFECTS = ["heal", "setStatus", "clearStatus", "modifier"] as const satisfies EffectType[];

const among = (list: readonly string[], value: string): boolean => list.includes(value);

/** What is wrong with a weapon or equipment as it was built. It is flagged on its sheet, and refused unpaid. */
export function abilityProblems(ability: Ability, owner?: Unit): Text[] {
  const { timing, range, min, max, check } = ability;
  return [
    formulaProblem(ability.bonus, owner),
    ...ability.costs.flatMap(({ pool, formula }) => [
      formulaProblem(formula, owner),
      owner && !poolOf(owner, pool) ? text("JINKEI.mecha.problem.pool", { pool }) : null,
    ]),
    ...ability.effects.flatMap((effect) => effectProblems(ability, effect, owner)),
    among(TIMINGS, timing) ? null : text("JINKEI.problem.timing", { timing }),
    range === "metres" && min > max ? text("JINKEI.problem.range") : null,
    check && !among(CHECKS, check) ? text("JINKEI.mecha.problem.check") : null,
  ].filter((problem) => problem !== null);
}

function effectProblems(ability: Ability, effect: Effect, owner?: Unit): (Text | null)[] {
  const { type, formula } = effect;
  const counts = among(EFFECT_FIELDS[type], "formula");
  const parts = parseFormula(formula);
  const fixed = type === "modifier" && parts.ok && parts.value.every((part) => part.type !== "dice");
  return [
    ability.weapon || among(EFFECTS, type) ? null : text("JINKEI.mecha.problem.effect"),
    counts ? formulaProblem(formula, owner) : null,
    counts && !formula.trim() ? text("JINKEI.problem.noFormula") : null,
    type === "setStatus" && effect.status !== PRONE ? text("JINKEI.problem.status") : null,
    type === "modifier" && !among(MODIFIABLE, effect.stat) ? text("JINKEI.problem.stat") : null,
    ability.timing === "always" && !fixed ? text("JINKEI.mecha.problem.always") : null,
  ];
}
