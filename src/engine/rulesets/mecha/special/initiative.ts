import { same } from "../../../basics/change";
import { sumOf } from "../../../basics/sum";
import { text, who } from "../../../basics/text";
import { SIDES } from "../../../core/sides";
import { privacyOf } from "../../../rules/privacy";
import { statIn } from "../../../rules/read-stat";
import { actionCommand, actionRefusal, beginAction } from "../actions";
import { dieTerm, passesSkill, rollSkill } from "../check";
import type { MechaAct, Slot } from "../state";
import { isAble, isConcealed, type Machine, type Stat } from "../unit";

/** A tie that lasts for this many d10s is left as it stands. */
const MOST_DRAWS = 20;

const bestAt = (act: MechaAct, stat: Stat) => (a: Machine, b: Machine) =>
  statIn(act, b, stat).total - statIn(act, a, stat).total;

/** Each team's leader is the able machine marked as one, or else its best at 指揮. */
export function chooseLeaders(act: MechaAct): void {
  const bestOf = (team: Machine[]) => {
    const marked = team.filter(({ leads }) => leads);
    const rivals = marked.length ? marked : team;
    if (rivals.length === 1) return rivals[0];
    const commands = rivals.map((unit) => statIn(act, unit, "command").total);
    return rivals[commands.indexOf(Math.max(...commands))];
  };
  const able = act.units.filter(isAble);
  const leaders = SIDES.map((side) => bestOf(able.filter((unit) => unit.side === side))?.id).filter(
    (id) => id !== undefined,
  );
  if (!same(leaders, act.state.leaders)) act.setState({ leaders });
}

export const leaderOf = (act: MechaAct, side: string): Machine | undefined =>
  act.units.find((unit) => unit.side === side && act.state.leaders.includes(unit.id));

/** 【端末操作】の判定を行い、全ての機体に通信回路を開く */
export function tryChannel(act: MechaAct, { id, side }: Machine): void {
  if (!passesSkill(act, `terminal:${id}`, id, "terminal")) return;
  act.setState({ commanded: [...act.state.commanded, side] });
  act.note(id, text("JINKEI.mecha.line.channel", { unit: { unit: id } }), "good");
}

export const channelCommand = actionCommand({
  type: "channel",
  icon: "fa-tower-broadcast",
  isOffered: ({ state }, unit) => state.leaders.includes(unit.id) && !state.commanded.includes(unit.side),
  perform(act, unit) {
    const { commanded, leaders } = act.state;
    if (commanded.includes(unit.side)) act.refuse(text("JINKEI.mecha.refusal.commanded"));
    const follower = leaders.includes(unit.id) ? null : text("JINKEI.mecha.refusal.notLeader");
    act.require(actionRefusal(act.battle, unit), follower);
    beginAction(act, unit, "channel");
    tryChannel(act, unit);
  },
});

function rollSlot(act: MechaAct, { id, side }: Machine, team: boolean): Slot {
  const { grade, target } = rollSkill(act, `initiative:${id}`, id, team ? "command" : "reaction");
  return { units: [id], team: team ? side : "", grade, target, draws: [], ...privacyOf(act.command) };
}

/** A team whose channel is open gives up its own rolls for its leader's 指揮. */
export function regroup(act: MechaAct): void {
  for (const side of act.state.commanded) {
    const leader = leaderOf(act, side);
    const { order } = act.state;
    if (!leader || order.some(({ team }) => team === side)) continue;
    const others = order.filter(({ units }) => units.every((id) => act.battle.units[id]?.side !== side));
    act.setState({ order: [...others, rollSlot(act, leader, true)] });
  }
}

/** Gives a place in the order to everyone who has none: at the start, and to those who come later. */
export function enlist(act: MechaAct): void {
  const slots = act.state.order;
  const isSettled = slots.every((slot, at) => at === 0 || precedence(slots[at - 1] ?? slot, slot) < 0);
  const newcomers = act.units.filter((unit) => isAble(unit) && !slots.some(({ units }) => units.includes(unit.id)));
  if (isSettled && !newcomers.length) return;
  const order = slots.map((slot) => ({ ...slot, units: [...slot.units], draws: [...slot.draws] }));
  const teamOf = (unit: Machine) => order.find(({ team }) => team === unit.side);
  for (const unit of newcomers.toSorted(bestAt(act, "reaction"))) teamOf(unit)?.units.push(unit.id);
  for (const unit of newcomers) if (!teamOf(unit)) order.push(rollSlot(act, unit, false));
  breakTies(act, order);
  act.setState({ order: order.sort(precedence) });
}

/** 達成度, then 目標値, then 1d10. It is 0 while the two are still tied. */
function precedence(a: Slot, b: Slot): number {
  const draw = () => a.draws.map((face, index) => (b.draws[index] ?? face) - face).find(Boolean) ?? 0;
  return b.grade - a.grade || b.target - a.target || draw();
}

function breakTies(act: MechaAct, order: Slot[]): void {
  const rollers = order.flatMap((slot) => {
    const unit = act.battle.units[slot.units[0] ?? ""];
    return unit ? [{ slot, unit }] : [];
  });
  // A line that names someone unseen is not shown, so a tie with them alone tells nothing.
  const unseen = ({ unit }: { unit: Machine }) => Number(unit.hidden || isConcealed(unit));
  const seenFirst = rollers.toSorted((a, b) => unseen(a) - unseen(b));
  for (let count = 0; count < MOST_DRAWS; count++) {
    const tied = new Map<string, Machine[]>();
    const scoreOf = ({ grade, target, draws }: Slot) => [grade, target, ...draws.slice(0, count)].join();
    for (const { slot, unit } of seenFirst) {
      if (!tied.get(scoreOf(slot))?.push(unit)) tied.set(scoreOf(slot), [unit]);
    }
    if (tied.size === rollers.length) return;
    const ties = rollers.flatMap(({ slot, unit }) => {
      const rival = slot.draws.length === count && tied.get(scoreOf(slot))?.find((other) => other !== unit);
      return rival ? [{ slot, unit, rival }] : [];
    });
    for (const { slot, unit, rival } of ties) {
      const sum = sumOf([dieTerm(act.roll(`tie${count}:${unit.id}`, 1, 10))]);
      slot.draws.push(sum.total);
      act.write({ text: text("JINKEI.mecha.line.tie", { unit: who(unit), rival: who(rival) }), unit: unit.id, sum });
    }
  }
}
