import { EFFECT_FIELDS, type Ability, type Effect } from "../../battle/ability";
import { formulaProblem } from "../../battle/evaluate";
import { poolOf, type Unit } from "../../battle/unit";
import { parseFormula } from "../../dice/formula";
import { text, type Text } from "../../text";
import { DAMAGE_KINDS, EFFECTS, MODIFIABLE, STATUSES, TIMINGS } from "./fighter";
import { ratedEffect, rowOf } from "./power-row";
import { traitsOf } from "./traits";

/** Below this, even a double one would be a critical. */
export const LOWEST_CRITICAL = 3;

const among = (list: readonly string[], value: string): boolean => list.includes(value);

/** What is wrong with an ability as it was built. It is flagged on its sheet, and refused before any cost is paid. */
export function abilityProblems(ability: Ability, owner?: Unit): Text[] {
  const { rated, critical, shape } = traitsOf(ability);
  const { timing, attack, range, max } = ability;
  const row = rated ? rowOf(ability) : null;
  return [
    row && !row.ok && row.reason,
    rated && !ratedEffect(ability) && text("JINKEI.sw25.problem.rated"),
    rated && critical < LOWEST_CRITICAL && text("JINKEI.sw25.problem.critical", { min: LOWEST_CRITICAL }),
    formulaProblem(ability.bonus, owner),
    ...ability.costs.flatMap(({ formula, pool }) => [
      formulaProblem(formula, owner),
      owner && !poolOf(owner, pool) && text("JINKEI.problem.pool", { pool }),
    ]),
    ...ability.effects.flatMap((effect) => effectProblems(ability, effect, owner)),
    !among(TIMINGS, timing) && text("JINKEI.problem.timing", { timing }),
    (shape === "pierce" || shape === "charge") && (range !== "metres" || max < 2) && text("JINKEI.sw25.problem.route"),
    timing === "declared" && attack !== "none" && text("JINKEI.sw25.problem.declared"),
  ].filter((problem) => !!problem);
}

function effectProblems(ability: Ability, effect: Effect, owner?: Unit): (Text | null | false)[] {
  const { type, formula, status } = effect;
  const reads = (field: string) => among(EFFECT_FIELDS[type], field);
  const parts = parseFormula(reads("formula") ? formula : "");
  const rolls = parts.ok && parts.value.some((part) => part.type === "dice");
  const lasts = (type === "modifier" || type === "setStatus") && !rolls;
  return [
    !among(EFFECTS, type) && text("JINKEI.sw25.problem.effect"),
    reads("formula") && formulaProblem(formula, owner),
    reads("formula") && !formula.trim() && effect !== ratedEffect(ability) && text("JINKEI.problem.noFormula"),
    reads("attribute") && !among(DAMAGE_KINDS, effect.attribute) && text("JINKEI.sw25.problem.kind"),
    reads("status") && (type === "setStatus" || !!status) && !among(STATUSES, status) && text("JINKEI.problem.status"),
    reads("stat") && !among(MODIFIABLE, effect.stat) && text("JINKEI.problem.stat"),
    ability.timing === "always" && !lasts && text("JINKEI.sw25.problem.always"),
  ];
}
