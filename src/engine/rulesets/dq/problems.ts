import { EFFECT_FIELDS, type Ability, type Effect } from "../../battle/ability";
import { formulaProblem } from "../../battle/evaluate";
import { FLYING, poolOf, type Unit } from "../../battle/unit";
import { parseFormula } from "../../dice/formula";
import { text, type Text } from "../../text";
import { EFFECTS, isHarmful, TIMINGS } from "./abilities";
import { ATTRIBUTES, MODIFIABLE } from "./fighter";
import { BAD_STATUSES } from "./rules";

export const GIVEN_STATUSES = [...BAD_STATUSES, FLYING] as const;

const among = (list: readonly string[], value: string): boolean => list.includes(value);

/** What is wrong with an ability as it was built. It is flagged on its sheet, and refused before any cost is paid. */
export function abilityProblems(ability: Ability, owner?: Unit): Text[] {
  const { timing, attack, bonus, costs, effects, range } = ability;
  return [
    !among(TIMINGS, timing) && text("JINKEI.problem.timing", { timing }),
    timing === "action" && attack === "none" && isHarmful(ability) && text("JINKEI.dq.problem.noReach"),
    timing === "action" && attack !== "none" && range === "self" && text("JINKEI.refusal.self"),
    formulaProblem(bonus, owner),
    ...costs.flatMap(({ pool, formula }) => [
      formulaProblem(formula, owner),
      owner && !poolOf(owner, pool) && text("JINKEI.problem.pool", { pool }),
    ]),
    ...effects.flatMap((effect) => effectProblems(timing, effect, owner)),
  ].filter((problem) => !!problem);
}

function effectProblems(timing: string, { type, formula, attribute, status, stat }: Effect, owner?: Unit) {
  const reads = (field: string) => among(EFFECT_FIELDS[type], field);
  const parts = parseFormula(reads("formula") ? formula : "");
  const rolls = parts.ok && parts.value.some((part) => part.type === "dice");
  const anyStatus = type === "clearStatus" && !status;
  return [
    !among(EFFECTS, type) && text("JINKEI.dq.problem.effect"),
    reads("formula") && (formula.trim() ? formulaProblem(formula, owner) : text("JINKEI.problem.noFormula")),
    reads("attribute") && !among(ATTRIBUTES, attribute) && text("JINKEI.problem.attribute"),
    reads("status") && !anyStatus && !among(GIVEN_STATUSES, status) && text("JINKEI.problem.status"),
    reads("stat") && !among(MODIFIABLE, stat) && text("JINKEI.problem.stat"),
    timing === "always" && (rolls || !among(["modifier", "setStatus"], type)) && text("JINKEI.dq.problem.always"),
    timing === "action" && type === "negate" && text("JINKEI.problem.negate"),
  ];
}
