import { linger } from "../../battle/lingering";
import type { MoveOrder } from "../../battle/ruleset";
import { text, who } from "../../text";
import { allowanceName, type Allowance } from "./allowance";
import { slipsAway } from "./blockade";
import { boardIn, stopsFor } from "./field";
import { put } from "./put";
import { planMove } from "./route";
import type { DxAct } from "./state";
import { beginMain, updateTurn } from "./turn";
import { knownTo } from "./veil";

export const CRAWL_PENALTY = -4;

export function move(act: DxAct, order: MoveOrder): void {
  const { id } = act.commanded(order.unit);
  if (!act.state.grants.some((grant) => grant.unit === id)) beginMain(act, id);
  const board = boardIn(act.battle);
  const { refusals, route, allowance, label } = planMove(knownTo(act.battle, act.command.by), order);
  const goal = board.place(order.to) ?? act.refuse(text("JINKEI.refusal.noPlace"));
  act.require(...refusals);
  act.name(allowance ? allowanceName(allowance) : text("JINKEI.move.combat"), id);
  const unit = act.unit(id);

  // The route was planned on what the mover knows. It stops short only where something unseen is really in the way.
  const planned = route?.places ?? [unit.place ?? goal.id, goal.id];
  const stops = stopsFor(act.battle, unit);
  const stop = planned.findIndex((place, index) => index > 0 && stops.has(place));
  const places = stop < 0 ? planned : planned.slice(0, stop + 1);
  const cut = places.length < planned.length;

  const leaves = !route || slipsAway(act, id, route.gate);
  if (allowance) {
    const goesOn = leaves && !!route && !cut && !allowance.query.stops.has(goal.id) && allowance.query.form !== "high";
    spendOn(act, id, allowance, goesOn ? route.cost : null);
  }
  if (!leaves) return;

  const end = board.place(places.at(-1) ?? null) ?? goal;
  put(act, id, end.id, route ? places.at(-2) : undefined);
  const values = { unit: who(unit), from: board.place(unit.place)?.name ?? "—", to: end.name };
  act.write({ text: text("JINKEI.line.moves", values), unit: id, ...(route && !cut && { verdict: label }) });
  if (cut) {
    act.reveal();
    act.note(id, text("JINKEI.line.stopsShort"));
  }
}

/** `cost` is null when nothing more of the move may follow. */
function spendOn(act: DxAct, id: string, { kind, query, spendsMinor }: Allowance, cost: number | null): void {
  const { form, spent } = query;
  if (form === "crawl") {
    linger(act, id, {
      source: text("JINKEI.form.crawl"),
      stat: "checks",
      amount: CRAWL_PENALTY,
      status: "",
      until: "nextMain",
    });
  }
  if (kind === "granted") return act.setState({ grants: act.state.grants.filter((grant) => grant.unit !== id) });
  const moving = cost === null ? null : { kind, form, spent: spent + cost };
  updateTurn(act, id, { move: true, moving, ...(spendsMinor && { minor: true }) });
}
