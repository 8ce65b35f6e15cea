import { EFFECT_FIELDS, type Ability, type Effect } from "../../battle/ability";
import { formulaProblem } from "../../battle/evaluate";
import { DEAD, DOWN, FLYING, poolOf, type Unit } from "../../battle/unit";
import { parseFormula } from "../../dice/formula";
import { text, type Text } from "../../text";
import { CHECK_STATS, MODIFIABLE, OFFERED_TIMINGS, TIMINGS } from "./fighter";
import type { Rules } from "./rules";

const among = (list: readonly string[], value: string): boolean => list.includes(value);

const fells = ({ status }: Effect): boolean => status === DOWN || status === DEAD;

/** What is wrong with an ability as it was built. It is flagged on its sheet, and refused before any cost is paid. */
export function abilityProblems(ability: Ability, rules: Rules, owner?: Unit): Text[] {
  const problems = [
    formulaProblem(ability.bonus, owner),
    ...ability.costs.flatMap((cost) => [
      formulaProblem(cost.formula, owner),
      owner && !poolOf(owner, cost.pool) ? text("JINKEI.problem.pool", { pool: cost.pool }) : null,
    ]),
    ...ability.effects.flatMap((effect) => effectProblems(ability, effect, rules, owner)),
  ];
  if (!among(TIMINGS, ability.timing)) problems.push(text("JINKEI.problem.timing", { timing: ability.timing }));
  if (ability.range === "metres" && ability.min > ability.max) problems.push(text("JINKEI.problem.range"));
  if (ability.attack === "special" && !among(CHECK_STATS, ability.check)) problems.push(text("JINKEI.problem.pair"));
  if (ability.attack === "shot" && (ability.range === "self" || ability.range === "close")) {
    problems.push(text("JINKEI.problem.shotRange"));
  }
  if (among(OFFERED_TIMINGS, ability.timing) && (ability.attack !== "none" || ability.area !== "single")) {
    problems.push(text("JINKEI.problem.offered"));
  }
  return problems.filter((problem) => problem !== null);
}

function effectProblems(ability: Ability, effect: Effect, rules: Rules, owner?: Unit): (Text | null)[] {
  const reads = (field: string) => among(EFFECT_FIELDS[effect.type], field);
  const statuses = [DOWN, DEAD, FLYING, ...rules.statuses.map((rule) => rule.id)];
  const anyStatus = effect.type === "clearStatus" && !effect.status;
  const knownAttribute = rules.attributes.some((attribute) => attribute.id === effect.attribute);
  return [
    reads("formula") ? formulaProblem(effect.formula, owner) : null,
    reads("formula") && !effect.formula.trim() ? text("JINKEI.problem.noFormula") : null,
    reads("attribute") && !knownAttribute ? text("JINKEI.problem.attribute") : null,
    reads("status") && !anyStatus && !statuses.includes(effect.status) ? text("JINKEI.problem.status") : null,
    reads("stat") && !among(MODIFIABLE, effect.stat) ? text("JINKEI.problem.stat") : null,
    reads("pool") && (owner ? !poolOf(owner, effect.pool) : !effect.pool.trim())
      ? text("JINKEI.problem.healPool", { pool: effect.pool })
      : null,
    effect.type === "clearStatus" && fells(effect) ? text("JINKEI.problem.revive") : null,
    timingProblem(ability.timing, effect),
  ];
}

function timingProblem(timing: string, effect: Effect): Text | null {
  if (timing === "always") {
    const holds =
      effect.type === "modifier" ||
      (effect.type === "setStatus" && !fells(effect)) ||
      (effect.type === "move" && effect.form === "high");
    const parts = parseFormula(effect.type === "setStatus" ? "" : effect.formula);
    const rolls = parts.ok && parts.value.some((part) => part.type === "dice");
    return holds && !rolls ? null : text("JINKEI.problem.always");
  }
  if (effect.type === "reroll" || effect.type === "setDie")
    return timing === "check" ? null : text("JINKEI.problem.needsCheck");
  if (effect.type === "negate")
    return timing === "declared" || timing === "damage" ? null : text("JINKEI.problem.negate");
  return null;
}
