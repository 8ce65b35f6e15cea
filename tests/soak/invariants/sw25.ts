import { demand } from "../fault";
import { abilityIn, atMost, coordinatesOf, has, hpOf, orderIn, said, since, isFurther } from "./moment";

const tokenOf = (id: string) => id.split("/")[0];
const partsOf = ({ units }, unit) => Object.values(units).filter(({ id }) => tokenOf(id) === tokenOf(unit.id));

const isAble = (battle, unit): boolean =>
  hpOf(unit) > 0 &&
  !has(battle.units[tokenOf(unit.id)], "down", "dead") &&
  !partsOf(battle, unit).some((part) => part.core && hpOf(part) <= 0);

const moverOf = (battle, { id }) => battle.state.riders.find(({ unit }) => unit === tokenOf(id))?.on ?? tokenOf(id);

/** In hexes, by way of cube coordinates. */
function apart({ layout }, from: string, to: string): number {
  const kind = layout.maps[0].layout;
  const [[q, r], [toQ, toR]] = [from, to].map((place) => {
    const [along, line] = kind.endsWith("Rows") ? coordinatesOf(place) : coordinatesOf(place).reverse();
    return [along - (kind.startsWith("odd") ? Math.floor(line / 2) : Math.ceil(line / 2)), line];
  });
  return Math.max(Math.abs(q - toQ), Math.abs(r - toR), Math.abs(q + r - toQ - toR));
}

/** No hex beside it is open ground with nobody able on it. */
function isPennedIn(battle, unit): boolean {
  const { id, columns, rows, blocksMove } = battle.layout.maps[0];
  const taken = Object.values(battle.units).flatMap((each) => (isAble(battle, each) ? each.place : []));
  const hexes = Array.from({ length: columns * rows }, (_, at) => `${at % columns},${Math.floor(at / columns)}`);
  const open = hexes.flatMap((hex) => (blocksMove.includes(hex) ? [] : `${id}:${hex}`));
  return open.every((place) => taken.includes(place) || apart(battle, unit.place, place) > 1);
}

/** 1マス1ユニット: no move ends on an enemy, and a side's turn does not end with one of its own in a shared hex. */
function occupancy({ now, before, units, order, action }): void {
  const able = units.filter((unit) => isAble(now, unit));
  for (const unit of able) {
    const was = before.units[unit.id];
    const blocked = now.layout.maps[0].blocksMove.includes(unit.place.slice(2));
    demand(
      !blocked || was.place === unit.place || !isAble(before, was),
      `${unit.id} stands in the blocked ${unit.place}`,
    );
    for (const other of able.filter(({ id, place }) => id !== unit.id && place === unit.place)) {
      const met = was.place !== unit.place && isAble(before, was) && isAble(before, before.units[other.id]);
      demand(!met || other.side === unit.side, `${unit.id} moved onto the enemy ${other.id}`);
      const ended =
        order.type === "next" && !before.state.preparing && action.command.by.gm && unit.side === before.state.side;
      demand(
        !ended || isPennedIn(before, unit) || moverOf(now, unit) === moverOf(now, other),
        `The turn ended with ${unit.id} on ${other.id}`,
      );
    }
  }
}

/** In its side's turn a unit moves, at most three times its 移動力, and then takes one main action. */
function budget({ now, before, history, was, is, ability, action }): void {
  const moves = ({ action: { title, command } }) => command.order.type === "move" && !title.key.endsWith(".free");
  if (!ability && !moves({ action })) return;
  const isPreparing = before.state.preparing && ability?.traits.prepares;
  demand(isPreparing || was.side === before.state.side, `${was.id} acted in the other side's turn`);
  const turn = since(history, (entry) => orderIn(entry).type === "next").filter(
    (entry) => orderIn(entry).unit === was.id,
  );
  const mains = turn.filter((entry) => abilityIn(entry)?.timing === "main" && !isFurther(entry));
  if (ability) {
    demand(isAble(before, was), `${was.id} acted, though unable`);
    demand(
      ability.timing !== "main" || mains.length <= 1 + atMost(before, was, "attacks"),
      `${was.id} took a second main action`,
    );
    return;
  }
  demand(!mains.length, `${was.id} moved after its main action`);
  const hexes = apart(now, was.place, is.place);
  const mover = before.units[moverOf(before, was)];
  const metres = Math.max(atMost(before, mover, "movement"), atMost(before, was, "movement"));
  demand(hexes <= metres, `${is.id} moved ${hexes} hexes of 3 m, with ${metres} m of movement`);
  // A part that a trigger destroys on the way may split the body, which then closes up.
  if (said(action, "line.partMoves").length) return;
  const living = partsOf(before, was).filter((part) => isAble(before, part));
  for (const { id, place } of living) {
    const kept = apart(now, place, living[0].place) === apart(now, now.units[id].place, now.units[living[0].id].place);
    demand(kept, `${id} changed its place in the body as it moved`);
  }
}

function falling({ now, before, units }): void {
  for (const unit of units.filter((each) => hpOf(each) <= 0 && hpOf(before.units[each.id]) > 0)) {
    const whole = unit.core || partsOf(now, unit).every((part) => hpOf(part) <= 0);
    demand(!whole || has(now.units[tokenOf(unit.id)], "down", "dead"), `${unit.id} has no HP, and is still up`);
  }
}

/** 近接攻撃が届くのも周囲1マス */
function reach({ now, was, target, ability }): void {
  if (!ability?.weapon || ability.attack !== "melee" || !target) return;
  demand(apart(now, was.place, target.place) <= 1, `${was.id} struck ${target.id} from afar`);
}

export function sw25(moment): void {
  for (const check of [occupancy, budget, falling, reach]) check(moment);
}
