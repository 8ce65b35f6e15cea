import { demand } from "../fault";
import { abilityIn, atMost, coordinatesOf, has, hpOf, orderIn, said, sawAll, SIDES, since, isFurther } from "./moment";

const isPresent = (unit) =>
  !unit.object && !has(unit, "dead") && (hpOf(unit) > 0 || unit.survives || has(unit, "down"));
const isAble = (unit) => !unit.object && hpOf(unit) > 0 && !has(unit, "down", "dead");

function falling({ units, before }): void {
  for (const unit of units.filter(({ object }) => !object)) {
    const fell = hpOf(unit) === 0 && hpOf(before.units[unit.id]) > 0;
    demand(!fell || has(unit, "down", "dead"), `${unit.id} is at 0 HP, and still up`);
    demand(!has(unit, "down", "dead") || hpOf(unit) === 0, `${unit.id} is down with HP left`);
    demand(!has(unit, "down") || !unit.lingering.length, `${unit.id} is down, and still bears an effect`);
  }
}

/** One character acts in a main process: one minor action, and one major besides the extra attacks that it was given. */
function budget({ history, order, before, was, ability }): void {
  const granted = order.type === "move" && before.state.grants.some(({ unit }) => unit === order.unit);
  if (order.unit && order.type !== "forgo") demand(isAble(was), `${order.unit} acted, though unable`);
  const slot = ability?.timing;
  if (granted || (order.type !== "move" && slot !== "minor" && slot !== "major")) return;
  demand(["initiative", "main"].includes(before.state.process), `${order.unit} acted in ${before.state.process}`);
  const owed = before.state.turn?.extra || before.state.extra.includes(order.unit) || before.state.turn;
  demand(owed || !before.state.acted.includes(order.unit), `${order.unit} began a second main process`);

  const process = since(history, (entry) => ["next", "wait"].includes(orderIn(entry).type));
  const taken = (timing: string) => process.filter((entry) => abilityIn(entry)?.timing === timing && !isFurther(entry));
  const actors = new Set([...taken("minor"), ...taken("major")].map((entry) => orderIn(entry).unit));
  const extra = process.flatMap(({ action }) => said(action, "line.extraAttack")).length;
  const carried = process[0].before.state.turn?.extraAttacks ?? 0;
  demand(actors.size <= 1, `${[...actors]} acted in one main process`);
  demand(taken("minor").length <= 1, `${order.unit} took two minor actions`);
  demand(taken("major").length <= 1 + extra + carried, `${order.unit} took too many major actions`);
}

/** A full move is twice 移動力, and a square is 10 m, with a fraction rounded up. */
function stride({ now, before, order, was, is }): void {
  const plain = order.type === "move" && !order.form && !before.state.grants.length && !before.state.turn?.moving;
  if (now.layout.kind !== "square" || !plain) return;
  const [[x, y], [toX, toY]] = [was.place, is.place].map(coordinatesOf);
  const squares = Math.max(Math.abs(x - toX), Math.abs(y - toY));
  demand(squares <= Math.ceil((2 * atMost(before, was, "movement")) / 10), `${is.id} moved ${squares} squares`);
}

/** Nobody stands in a filled square, and an initiative process leaves at most three able in any. */
function occupancy({ now, units, order, action, settled }): void {
  const thinned = settled && order.type === "next" && now.state.process === "initiative";
  const excused = action.answers.some(({ choice }) => choice === "stay");
  // A trigger at the start of the next turn comes after the thinning.
  const forced = said(action, "forcedMove.moved").map(({ unit }) => unit);
  const counts = (unit) => isAble(unit) && !forced.includes(unit.id);
  for (const map of now.layout.maps.filter(({ kind }) => kind === "block")) {
    const here = units.filter((unit) => isPresent(unit) && unit.place.startsWith(`${map.id}:`));
    for (const { id, place } of here) {
      const kind = map.squares.find(({ x, y }) => place === `${map.id}:${x},${y}`)?.kind;
      const filled = kind === "filled" || now.layout.squareKinds.some((own) => own.id === kind && own.blocksMove);
      demand(!filled, `${id} stands in the filled ${place}`);
      demand(
        !thinned || excused || here.filter((unit) => unit.place === place && counts(unit)).length <= 3,
        `${place} is overfull`,
      );
    }
  }
}

const rowsOf = ({ units }, side: string): number[] =>
  [0, 1, 2].map(
    (row) => Object.values(units).filter((unit) => isAble(unit) && unit.place === `a:${side}-${row}`).length,
  );

const isOrderly = ([front, middle, rear]: number[]) => front >= middle && middle >= rear;

/** 前衛 ≥ 中衛 ≥ 後衛, which only losses may break, and only until cleanup. */
function formation({ now, before, units, order, action, settled }): void {
  if (now.layout.kind !== "ranks" || !settled || now.state.process === "over") return;
  for (const { id, side, place } of units) demand(place.startsWith(`a:${side}`), `${id} is in the other side's row`);
  for (const side of SIDES) {
    const rows = rowsOf(now, side);
    demand(
      rows.every((count, row) => count || !rows[row + 1]),
      `The ${side} has an empty row in ${rows}`,
    );
    const cleaned = now.state.process === "cleanup" && before.state.process !== "cleanup";
    const kept =
      order.type === "move" &&
      sawAll(action, units, side) &&
      isOrderly(rowsOf(before, side)) &&
      units.every((unit) => isAble(unit) === isAble(before.units[unit.id]));
    demand(!(cleaned || kept) || isOrderly(rows), `The ${side} stands ${rows}`);
  }
}

/** 白兵 only within one's engagement, and 射撃 only outside it. The two front rows are one engagement. */
function reach({ now, was, target, ability }): void {
  if (!ability?.weapon || !target) return;
  const fronts = now.layout.kind === "ranks" && [was, target].every(({ place }) => place.endsWith("-0"));
  const engaged = fronts || was.place === target.place;
  demand(ability.attack !== (engaged ? "shot" : "melee"), `${was.id} reached ${target.id} with a ${ability.attack}`);
}

export function dxsrs(moment): void {
  for (const check of [falling, budget, stride, occupancy, formation, reach]) check(moment);
}
