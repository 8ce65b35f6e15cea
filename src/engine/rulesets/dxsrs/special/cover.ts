import { text, who } from "../../../basics/text";
import type { Question } from "../../../core/act";
import type { UnitId } from "../../../core/unit";
import { barRefusal } from "../../../rules/stats";
import { standingChoice } from "../../../rules/triggers";
import { engagementAt, type DxAct } from "../state";
import { isAble, type Fighter } from "../unit";

/**
 * Cover: an ally in the same engagement who has not acted takes the damage, and counts as having acted.
 * Gives who is struck in the end, and which of them take it twice.
 */
export function cover(act: DxAct, attacker: UnitId, hit: UnitId[]): { targets: UnitId[]; doubled: UnitId[] } {
  const coverers = new Map<UnitId, UnitId>();
  const sides = hit.map((id) => act.unit(id).side);
  const canCover = (unit: Fighter) =>
    sides.includes(unit.side) &&
    isAble(unit) &&
    unit.id !== attacker &&
    !act.state.acted.includes(unit.id) &&
    !barRefusal(act.battle, unit, "reaction");
  const question = (unit: Fighter): Question[] => {
    // Nobody is both covered and covering.
    const busy = [...coverers.keys(), ...coverers.values()];
    const allies = engagementAt(act.battle, unit.place).filter(
      (ally) => hit.includes(ally.id) && ally.id !== unit.id && ally.side === unit.side && !ally.object,
    );
    const open = allies.filter((ally) => !busy.includes(ally.id) && (!ally.hidden || !unit.pc));
    if (busy.includes(unit.id) || !open.length) return [];
    const choices = open.map((ally) => ({
      id: ally.id,
      label: text("JINKEI.choice.cover", { unit: who(ally) }),
      effect: text("JINKEI.questions.effect.dxsrsCover"),
      cost: text("JINKEI.questions.cost.turn"),
    }));
    return [
      {
        id: `cover:${unit.id}`,
        deciders: [unit.id],
        question: text(hit.includes(unit.id) ? "JINKEI.prompt.coverDouble" : "JINKEI.prompt.cover"),
        choices: [...choices, { id: "pass", label: text("JINKEI.choice.noCover") }],
        standing: standingChoice(unit, "cover", choices[0]?.id, "pass"),
      },
    ];
  };

  // Answers already given come first, so that nobody is still asked about an ally who has been covered.
  const units = act.units.filter(canCover);
  for (const unit of units) {
    const choice = question(unit).map((each) => act.answerTo(each)?.choice)[0];
    if (choice && choice !== "pass") coverers.set(unit.id, choice);
  }
  act.offerAll(units.flatMap(question));
  if (coverers.size) act.askHeld();

  for (const [unit, ally] of coverers) {
    act.setState({ acted: [...act.state.acted, unit] });
    act.note(unit, text("JINKEI.line.covers", { unit: { unit }, ally: { unit: ally } }));
  }
  const covered = [...coverers.values()];
  return {
    targets: [...new Set([...hit.filter((id) => !covered.includes(id)), ...coverers.keys()])],
    doubled: hit.filter((id) => coverers.has(id)),
  };
}
