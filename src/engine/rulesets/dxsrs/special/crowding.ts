import { text, who } from "../../../basics/text";
import type { MetricPlace } from "../../../boards/metric/board";
import { ableUnits, boardIn, type DxAct } from "../state";
import type { Fighter } from "../unit";
import { arrive } from "./engagement";

const occupants = (act: DxAct, place: MetricPlace): Fighter[] =>
  ableUnits(act.battle).filter((unit) => unit.place === place.id);

const hasRoom = (act: DxAct, place: MetricPlace): boolean =>
  !place.filled && occupants(act, place).length < (place.capacity ?? Infinity);

/** At an initiative process, the latest to enter an overfull square go back to where they came from. */
export function thinCrowds(act: DxAct): void {
  const board = boardIn(act.battle);
  for (const id of new Set(act.units.map(({ place }) => place))) {
    const place = board.place(id);
    if (!place || place.capacity === null) continue;
    while (occupants(act, place).length > place.capacity) {
      if (!sendBack(act, place)) break;
    }
  }
}

/** False when the GM lets the crowd stand. */
function sendBack(act: DxAct, place: MetricPlace): boolean {
  const board = boardIn(act.battle);
  const crowd = occupants(act, place);
  const key = `crowd:${place.id}:${crowd.length}`;
  const stay = { id: "stay", label: text("JINKEI.choice.stay") };
  const arrivals = act.state.arrivals.filter(
    (each) => each.to === place.id && crowd.some((unit) => unit.id === each.unit),
  );

  // Someone who was put there by hand, or stood there from the start, came at no known time.
  const latest = arrivals.length === crowd.length && arrivals.at(-1)?.from ? arrivals.at(-1)?.unit : undefined;
  const names = crowd.map((each) => ({ id: each.id, label: text("JINKEI.choice.unit", { unit: who(each) }) }));
  const question = text("JINKEI.prompt.crowdWho", { place: place.name });
  const unit = latest ?? act.ask({ id: `${key}:who`, deciders: [], question, choices: [...names, stay] }).choice;
  if (unit === stay.id) return false;

  const from = board.place(arrivals.find((each) => each.unit === unit)?.from ?? null);
  const ways = board.neighbours(place.id).flatMap((id) => board.place(id) ?? []);
  const where = () => {
    const choices = ways.filter((way) => hasRoom(act, way)).map(({ id, name }) => ({ id, label: name }));
    const question = text("JINKEI.prompt.crowdWhere", { unit: { unit }, place: place.name });
    return board.place(act.ask({ id: `${key}:where`, deciders: [], question, choices: [...choices, stay] }).choice);
  };
  const to = from && hasRoom(act, from) ? from : where();
  if (!to) return false;
  arrive(act, unit, to.id, place.id);
  act.note(unit, text("JINKEI.line.sentBack", { unit: { unit }, from: place.name, to: to.name }));
  return true;
}
