import { text, who, type Text } from "../basics/text";
import type { Ability, Duration, Effect } from "../core/ability";
import type { Act } from "../core/act";
import type { CommonRules } from "../core/battle";
import type { Lingering, UnitId } from "../core/unit";
import { statusName } from "./stats";

/** A status that ends takes its timer with it, which would otherwise run out on a later one. */
export function setStatus(act: Act, id: UnitId, status: string, active: boolean): void {
  act.set(["units", id, "statuses", status], active);
  // The unit whose turn is ending may have been deleted.
  const lingering = act.battle.units[id]?.lingering ?? [];
  const kept = lingering.filter((effect) => active || effect.status !== status);
  if (kept.length < lingering.length) act.set(["units", id, "lingering"], kept);
}

const identityOf = (effect: Lingering): string =>
  JSON.stringify([effect.source, effect.stat, effect.status, effect.type, effect.tag, effect.while]);

/** The same source renews its effect. One that `stacks` is borne so many times, and then the oldest gives way. */
export function linger(act: Act, id: UnitId, effect: Lingering, stacks = 1): void {
  const all = [...act.unit(id).lingering, effect];
  const isRenewed = (each: Lingering) =>
    each === effect || (each.stat === effect.stat && identityOf(each) === identityOf(effect));
  const dropped = all.filter(isRenewed).slice(0, -stacks);
  const kept = all.filter((each) => each === effect || !dropped.includes(each));
  act.set(["units", id, "lingering"], kept);
}

export function endLingering(act: Act, id: UnitId, ends: (effect: Lingering) => boolean): void {
  const { lingering } = act.unit(id);
  if (!lingering.some(ends)) return;
  const kept = lingering.filter((effect) => !ends(effect));
  act.set(["units", id, "lingering"], kept);
  for (const { status } of lingering) {
    if (status && !kept.some((effect) => effect.status === status)) setStatus(act, id, status, false);
  }
}

export function expire(act: Act, ...durations: Duration[]): void {
  for (const unit of act.units) {
    if (unit.lingering.length) endLingering(act, unit.id, (effect) => durations.includes(effect.until));
  }
}

/** One round passes for whatever a unit bears that lasts for a number of them. */
export function countDown(act: Act, id: UnitId, counts: (effect: Lingering) => boolean = () => true): void {
  const counted = (effect: Lingering) => effect.until === "rounds" && counts(effect);
  if (!act.unit(id).lingering.some(counted)) return;
  endLingering(act, id, (effect) => counted(effect) && (effect.rounds ?? 1) <= 1);
  const left = act
    .unit(id)
    .lingering.map((each) => (counted(each) ? { ...each, rounds: (each.rounds ?? 1) - 1 } : each));
  act.set(["units", id, "lingering"], left);
}

/** A game with a lexicon of its own calls a main process a turn. */
export function durationName(
  { duration, rounds = 1 }: { duration: Duration; rounds?: number },
  { lexicon, roundIsTurn }: Pick<CommonRules, "lexicon" | "roundIsTurn">,
): Text {
  if (roundIsTurn && (duration === "round" || duration === "rounds"))
    return text(`JINKEI.duration.turn.${duration}`, { rounds });
  if (duration === "rounds") return text("JINKEI.duration.rounds", { rounds });
  const turn = lexicon && (duration === "main" || duration === "nextMain");
  return text(turn ? `JINKEI.duration.turn.${duration}` : `JINKEI.duration.${duration}`);
}

export const lasting = ({ duration, rounds }: Effect) => ({
  until: duration,
  ...(duration === "rounds" && { rounds }),
});

/** The conditions that go with what an effect leaves behind, if it has any. */
export const whileOf = (effect: Effect, { level }: Ability) =>
  effect.while?.length > 0 && { while: effect.while, level };

export function clearStatuses(act: Act, id: UnitId, statuses: string[]): boolean {
  const unit = act.unit(id);
  const held = statuses.filter((status) => unit.statuses.includes(status));
  endLingering(act, id, (effect) => held.includes(effect.status));
  for (const status of held) {
    setStatus(act, id, status, false);
    act.note(id, text("JINKEI.line.statusEnds", { unit: who(unit), status: statusName(act.battle.rules, status) }));
  }
  return held.length > 0;
}
