import { rememberedFor } from "../../../basics/remembered";
import { text, who, type Text } from "../../../basics/text";
import type { MetricBoard, MetricPlace } from "../../../boards/metric/board";
import { SIDES } from "../../../core/sides";
import { ableUnits, boardIn, placeOf, present, type DxAct, type DxBattle } from "../state";
import { isAble, type Fighter } from "../unit";
import { arrive } from "./engagement";

const frontFirst = rememberedFor((board: MetricBoard) =>
  board.places.toSorted((a, b) => (a.rank?.row ?? 0) - (b.rank?.row ?? 0)),
);

/** A side's three rows, front first, with those in each who can act. Empty off a ranks board. */
function rowsOf(battle: DxBattle, side: string): { place: MetricPlace; able: Fighter[] }[] {
  if (battle.layout.kind !== "ranks") return [];
  const able = ableUnits(battle);
  return frontFirst(boardIn(battle))
    .filter((place) => place.rank?.side === side)
    .map((place) => ({ place, able: able.filter((unit) => unit.place === place.id) }));
}

const countsOf = (battle: DxBattle, side: string): number[] => rowsOf(battle, side).map((row) => row.able.length);

/** By how many the rows break front ≥ middle ≥ rear. */
const excess = ([front = 0, middle = 0, rear = 0]: number[]): number =>
  Math.max(0, middle - front) + Math.max(0, rear - middle);

const broken = ([front = 0, middle = 0, rear = 0]: number[]): Text =>
  text("JINKEI.refusal.formation", { front, middle, rear });

/** Casualties may leave a formation broken until cleanup. A move may then mend it, but not make it worse. */
export function formationRefusal(battle: DxBattle, unit: Fighter, to: MetricPlace): Text | null {
  if (!to.rank) return null;
  const rows = rowsOf(battle, unit.side);
  const after = rows.map(
    ({ place, able }) => able.filter(({ id }) => id !== unit.id).length + Number(place.id === to.id && isAble(unit)),
  );
  const back = to.rank.row > (placeOf(battle, unit)?.rank?.row ?? 0);
  const before = excess(rows.map(({ able }) => able.length));
  return excess(after) > before || (back && excess(after) > 0 && excess(after) === before) ? broken(after) : null;
}

/** What must be put right before a fight in ranks begins. */
export function deploymentRefusals(battle: DxBattle): Text[] {
  const strays = present(battle).filter(
    (unit) => !unit.object && (placeOf(battle, unit)?.rank?.side ?? unit.side) !== unit.side,
  );
  const counts = SIDES.map((side) => countsOf(battle, side));
  return [
    ...strays.map((unit) => text("JINKEI.refusal.enemyRow", { unit: who(unit) })),
    ...counts.filter(excess).map(broken),
  ];
}

/** When a row has nobody able, the rows behind it advance at once. */
export function closeRanks(act: DxAct): void {
  if (act.battle.layout.kind !== "ranks") return;
  for (const side of SIDES) {
    for (;;) {
      const rows = rowsOf(act.battle, side);
      const gap = rows.findIndex(
        (row, index) => !row.able.length && rows.slice(index).some((behind) => behind.able.length),
      );
      if (gap < 0) break;
      rows.slice(gap + 1).forEach((row, index) => {
        const ahead = rows[gap + index]?.place ?? row.place;
        const marching = present(act.battle).filter((unit) => !unit.object && unit.place === row.place.id);
        for (const unit of marching) arrive(act, unit.id, ahead.id);
      });
      act.note(null, text("JINKEI.line.advance", { row: rows[gap]?.place.name ?? "" }));
    }
  }
}

/** At cleanup each side chooses who steps forward, until no row outnumbers the one before it. */
export function stepForward(act: DxAct): void {
  for (const side of SIDES) {
    for (let step = 0; ; step++) {
      const rows = rowsOf(act.battle, side);
      const index = rows.findIndex((row, at) => row.able.length < (rows[at + 1]?.able.length ?? 0));
      const ahead = rows[index];
      const behind = rows[index + 1];
      if (!ahead || !behind) break;
      const { choice } = act.ask({
        id: `forward:${side}:${step}`,
        deciders: rows.flatMap((row) => row.able.map((unit) => unit.id)),
        question: text("JINKEI.prompt.forward", { row: ahead.place.name }),
        choices: behind.able.map((unit) => ({ id: unit.id, label: text("JINKEI.choice.unit", { unit: who(unit) }) })),
      });
      arrive(act, choice, ahead.place.id);
      act.note(choice, text("JINKEI.line.stepsForward", { unit: { unit: choice }, row: ahead.place.name }));
    }
  }
}
