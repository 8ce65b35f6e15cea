import { text, who } from "../basics/text";
import type { Act } from "../core/act";
import { isDead, type Lingering, type UnitId } from "../core/unit";
import { setPool } from "./costs";
import { formulaProblem, rolled } from "./formulas";
import { gameOf } from "./game";
import { crossesZero } from "./hp-edits";
import { clearStatuses, endLingering } from "./lingering";
import { MAX_TICKS, type RestRule } from "./rest-rules";
import { poolName, statusName } from "./stats";

export function restoresUses(rest: RestRule, period: string): boolean {
  if (period === "process" || period === "round") return rest.rounds > 0 || rest.sceneUses;
  return { scene: rest.sceneUses, scenario: rest.scenarioUses, refill: rest.refillUses }[period] ?? false;
}

export const restoresCounters = (rest: RestRule, period: string): boolean =>
  ({ scene: rest.sceneCounters, scenario: rest.scenarioCounters, refill: rest.refillCounters })[period] ?? false;

const roundsOf = ({ until, rounds = 1 }: Lingering): number =>
  until === "rounds" ? rounds : until === "scene" ? Infinity : 1;

/** Only a status with rounds left hurts, since one with no end would fell anyone who rested. */
function sufferStatuses(act: Act, id: UnitId, rounds: number, isPreview: boolean): void {
  const { rules } = act.battle;
  const { statuses } = gameOf(act.battle);
  for (const { id: status, damage } of rules.statuses.filter((rule) => rule.damage)) {
    const timers = act.unit(id).lingering.filter((each) => each.status === status && each.until === "rounds");
    const ticks = Math.min(rounds, MAX_TICKS, Math.max(0, ...timers.map(roundsOf)));
    const suffers = () => act.unit(id).statuses.includes(status) && statuses.suffers(act.battle, act.unit(id));
    if (!ticks || !suffers()) continue;
    const source = statusName(rules, status);
    const line = text("JINKEI.rests.line.suffers", { unit: { unit: id }, status: source, rounds: ticks });
    act.note(id, formulaProblem(damage, act.unit(id)) ?? line, "bad");
    for (let tick = 0; !isPreview && tick < ticks && suffers(); tick++) {
      const key = `status:${id}:${status}:${tick}`;
      statuses.wound(act, id, key, rolled(act, key, { formula: damage, unit: act.unit(id), source }));
    }
  }
}

function wearOff(act: Act, id: UnitId, { rounds, endsScene }: RestRule): void {
  const ends = (effect: Lingering) => roundsOf(effect) <= rounds || (endsScene && effect.until !== "rounds");
  for (const effect of act.unit(id).lingering) {
    const values = { unit: { unit: id }, source: effect.source };
    if (ends(effect)) act.note(id, text("JINKEI.rests.line.ends", values));
    else if (effect.until === "rounds" && rounds)
      act.note(id, text("JINKEI.rests.line.lasts", { ...values, rounds: roundsOf(effect) - rounds }));
  }
  endLingering(act, id, ends);
  const left = act
    .unit(id)
    .lingering.map((each) => (each.until === "rounds" ? { ...each, rounds: roundsOf(each) - rounds } : each));
  act.set(["units", id, "lingering"], left);

  const untimed = act.battle.rules.statuses.filter((rule) => !left.some(({ status }) => status === rule.id));
  const ending = untimed.filter((rule) => endsScene || (rounds > 0 && rule.ends === "cleanup"));
  const statuses = ending.map((rule) => rule.id);
  clearStatuses(act, id, statuses);
}

function recover(act: Act, id: UnitId, rest: RestRule): void {
  const unit = act.unit(id);
  if (isDead(unit)) return;
  for (const pool of unit.pools) {
    if (pool.id !== "hp" && pool.id !== "mp") continue;
    const before = pool.value;
    const after = setPool(act, id, pool, before + Math.ceil((pool.max * rest[pool.id]) / 100), before);
    if (after === before) continue;
    act.note(id, text("JINKEI.line.pool", { unit: who(unit), pool: poolName(pool), before, after }), "good");
    if (pool.id === "hp" && crossesZero({ before, after })) gameOf(act.battle).lifecycle.rise(act, id);
  }
}

/** Time passes for every unit, and then HP and MP come back. A preview rolls no damage. */
export function takeRest(act: Act, rest: RestRule, isPreview = false): void {
  for (const { id } of act.units) {
    sufferStatuses(act, id, rest.rounds, isPreview);
    wearOff(act, id, rest);
  }
  for (const { id } of act.units) recover(act, id, rest);
}
