import type { Sum } from "../basics/sum";
import { text, who, type Text } from "../basics/text";
import { NO_EFFECT, type Act } from "../core/act";
import { tokenOf, type Pool, type Unit } from "../core/unit";
import { setPool } from "./costs";
import { defer } from "./events";
import { clearStatuses } from "./lingering";
import { poolName } from "./stats";

interface Wound {
  /** Under which the GM can amend it. */
  key: string;
  sum: Sum;
  floor?: number;
  /** The rule set's own line, where HP has another name. */
  line?: string;
  /** What those who may not know its HP read instead. */
  veiled?: Text;
}

/** Takes the damage off, tells it on the card, and gives what is left. */
export function loseHp(act: Act, unit: Unit, hp: Pool, { key, sum, floor, line, veiled }: Wound): number {
  const after = setPool(act, unit.id, hp, hp.value - sum.total, floor);
  act.observe(unit.id, { damage: sum.total, fell: hp.value > 0 && after <= 0 });
  if (act.isForecast) {
    if (sum.total > 0) endStatusesOnDamage(act, unit);
    return after;
  }
  if (sum.total > 0) defer(act, { type: "damaged", unit: unit.id, damage: sum.total });
  if (hp.value > 0 && after <= 0) defer(act, { type: "fall", unit: unit.id });
  if (act.hasCard) {
    act.write({
      text: text(line ?? "JINKEI.line.damage", { unit: who(unit), before: hp.value, after }),
      unit: unit.id,
      sum,
      key,
      ...(sum.total > 0 && { tone: "bad" }),
      veiled: veiled ?? text(sum.total ? "JINKEI.line.wounded" : "JINKEI.line.unharmed", { unit: who(unit) }),
    });
  }
  if (sum.total > 0) endStatusesOnDamage(act, unit);
  return after;
}

function endStatusesOnDamage(act: Act, unit: Unit): void {
  const bearer = act.battle.units[tokenOf(unit.id)] ?? unit;
  if (!bearer.statuses.length) return;
  const ending = act.battle.rules.statuses.flatMap(({ id, endsOnDamage }) => (endsOnDamage ? id : []));
  clearStatuses(act, bearer.id, ending);
}

/** Raises a pool, tells it on the card, and gives its new value. */
export function regain(act: Act, unit: Unit, pool: Pool, amount: number, floor?: number): number {
  const after = setPool(act, unit.id, pool, pool.value + amount, floor);
  const words = text("JINKEI.line.pool", { unit: who(unit), pool: poolName(pool), before: pool.value, after });
  act.write({ text: words, unit: unit.id, tone: "good", veiled: text("JINKEI.line.recovers", { unit: who(unit) }) });
  return after;
}

export const noEffect = (act: Act, unit: Unit): void => act.note(unit.id, text(NO_EFFECT, { unit: who(unit) }));
