import * as v from "valibot";
import { text, who, type Text } from "../../basics/text";
import type { PlaceId } from "../../boards/common/layout";
import { id, ids } from "../../core/orders";
import { tokenOf } from "../../core/unit";
import { command } from "../../rules/command";
import { noteRoute } from "../../rules/events";
import { linger } from "../../rules/lingering";
import type { Overlay, Tone } from "../../rules/overlays";
import type { MoveOrder, MovePlan, Options } from "../../rules/plans";
import { knownTo } from "../../rules/use-ability";
import { found } from "../../rules/validate";
import { companyOf, landingRefusal, othersThan, placeUnit } from "./special/company";
import { freeStepOffers, freeSteps, stepAside } from "./special/crowding";
import { boardIn, hexesName, placeName, shifted } from "./special/hexes";
import { moveRefusal, strideOf, type Stride } from "./special/stride";
import { MOVE_KINDS, type MoveKind, type SwAct, type SwBattle, type Turn } from "./state";
import { isInFight, isLonger, kindName, updateTurn } from "./turn";
import { firstPart, type Fighter } from "./unit";

const FULL_MOVE_EVASION = -4;
const TONES: Record<MoveKind, Tone> = { limited: "info", normal: "info", full: "warn" };
const FREE = { kind: "free", label: text("JINKEI.sw25.move.free"), tone: "good" } as const;

const kindRefusal = ({ atMost }: Stride, kind: MoveKind): Text | null =>
  isLonger(kind, atMost) ? text("JINKEI.sw25.refusal.steadied", { most: kindName(atMost) }) : null;

/** The hexes of one part's route, as another part of its company follows it. */
const shiftAll = (battle: SwBattle, places: PlaceId[], from: Fighter, to: Fighter): PlaceId[] =>
  from.place === to.place ? places : places.flatMap((place) => shifted(battle, place, from.place, to.place)?.id ?? []);

/** `flat` is many times slower. */
const joined = (rings: PlaceId[][]): PlaceId[] => ([] as PlaceId[]).concat(...rings);

export function movesOf(battle: SwBattle, unit: Fighter, longest: MoveKind = "full"): Options["moves"] {
  const free = freeSteps(battle, unit);
  if (free.length) return [{ ...FREE, places: free, refusal: null }];
  const stride = strideOf(battle, unit);
  if (!stride) return [];
  const rings = stride.walk.ends(stride.hexes[longest] - stride.moved);
  const reached = (kind: MoveKind) => joined(rings.filter((_, steps) => steps && stride.kindAfter(steps) === kind));
  const refusal = moveRefusal(battle, unit);
  return MOVE_KINDS.map((kind) => ({
    kind,
    label: kindName(kind),
    tone: TONES[kind],
    places: shiftAll(battle, reached(kind), stride.lead, unit),
    refusal: refusal ?? kindRefusal(stride, kind),
  })).filter(({ places }) => places.length);
}

export function planMove(battle: SwBattle, order: MoveOrder): MovePlan {
  const { to, via = [] } = order;
  const refused = (reason: Text): MovePlan => {
    return { refusals: [reason], route: null, kind: "normal", label: kindName("normal"), warnings: [] };
  };
  const unit = battle.units[order.unit];
  const stride = unit && strideOf(battle, unit);
  if (!unit) return refused(text("JINKEI.refusal.noUnit"));
  if (!stride || unit.place === null) return refused(text("JINKEI.refusal.offBoard", { unit: who(unit) }));
  if (!boardIn(battle).place(to)) return refused(text("JINKEI.refusal.noPlace"));
  if (to === unit.place) return refused(text("JINKEI.refusal.alreadyThere", { place: placeName(battle, to) }));
  if (freeSteps(battle, unit).includes(to)) {
    return { ...FREE, refusals: [], route: { places: [unit.place, to] }, warnings: [] };
  }

  const { lead, walk } = stride;
  const [goal = ""] = shiftAll(battle, [to], unit, lead);
  const { places, refusal, stoppedBy } = walk.route(goal, shiftAll(battle, via, unit, lead));
  const steps = Math.max(1, places.length - 1);
  const kind = stride.kindAfter(steps);
  const body = companyOf(battle, unit).flatMap((part) => shifted(battle, part.place, unit.place, to)?.id ?? []);
  const ally = othersThan(battle, unit).find((each) => body.includes(each.place ?? ""));
  const [hinderer] = stoppedBy ? [stoppedBy] : walk.hinderers(walk.startsHindered ? (lead.place ?? "") : goal);
  const overlays: Overlay[] = hinderer ? [{ type: "ring", unit: hinderer.id, tone: "warn" }] : [];
  if (new Set(body).size > 1) overlays.push({ type: "outline", places: body, tone: refusal ? "bad" : TONES[kind] });
  return {
    refusals: found([moveRefusal(battle, unit), refusal, kindRefusal(stride, kind)]),
    route: places.length ? { places: shiftAll(battle, places, lead, unit) } : null,
    kind,
    tone: TONES[kind],
    overlays,
    label: text("JINKEI.sw25.move.hexes", { kind: kindName(kind), hexes: hexesName(stride.moved + steps) }),
    warnings: found([
      hinderer && text("JINKEI.sw25.move.hindered", { unit: who(hinderer) }),
      kind === "full" && text("JINKEI.sw25.move.fullCost"),
      ally && text("JINKEI.sw25.move.shares", { unit: who(ally) }),
    ]),
  };
}

/** The hex that looked empty holds an unseen enemy. If all that were offered do, the unit takes one that is really empty. */
function bumpInto(act: SwAct, known: SwBattle, unit: Fighter, title: Text): void {
  const { battle } = act;
  act.name(title, unit.id);
  act.note(unit.id, text("JINKEI.line.stopsShort"));
  act.reveal();
  const [to] = freeSteps(battle, unit);
  if (!to || freeSteps(known, unit).some((place) => !landingRefusal(battle, unit, place))) return;
  stepAside(act, unit, to);
}

function move(act: SwAct, order: MoveOrder): void {
  const unit = act.commanded(order.unit);
  const { battle } = act;
  if (!boardIn(battle).place(order.to)) act.refuse(text("JINKEI.refusal.noPlace"));
  const known = knownTo(battle, act.command.by);
  const plan = planMove(known, order);
  act.require(...plan.refusals);

  // The route was planned on what the mover knows. It stops short only where something unseen really hinders it.
  const stride = plan.kind === "free" ? null : strideOf(battle, unit);
  const planned = stride ? shiftAll(battle, plan.route?.places ?? [], unit, stride.lead) : [];
  const walked = stride && !plan.refusals.length ? stride.walk.follow(planned) : planned;
  const cut = walked.length < planned.length;
  if (plan.kind === "free" && landingRefusal(battle, unit, order.to)) return bumpInto(act, known, unit, plan.label);
  const to = (stride && cut && shiftAll(battle, walked, stride.lead, unit).at(-1)) || order.to;
  const kind = stride?.kindAfter(walked.length - 1);
  act.name(kind ? kindName(kind) : plan.label, unit.id);
  placeUnit(act, unit.id, to);
  const line = text("JINKEI.line.moves", { from: placeName(battle, unit.place), to: placeName(battle, to) });
  act.write({ text: line, unit: unit.id, ...(kind && !cut && { verdict: plan.label }) });
  if (!stride || !kind) return;

  for (const part of companyOf(battle, unit))
    noteRoute(act, part.id, shiftAll(battle, walked, stride.lead, part).slice(1));
  const [hinderer] = stride.walk.hinderers(walked.at(stride.walk.startsHindered ? 0 : -1) ?? "");
  if (hinderer) act.note(unit.id, text("JINKEI.sw25.move.hindered", { unit: who(hinderer) }));
  if (cut) act.note(unit.id, text("JINKEI.line.stopsShort"));
  if (cut || (hinderer && !known.units[hinderer.id])) act.reveal();
  if (kind === "full") act.note(unit.id, text("JINKEI.sw25.move.fullCost"), "bad");
  const moved = stride.moved + Math.max(1, walked.length - 1);
  spendMove(act, companyOf(battle, unit), { moved, kind, stopped: !!hinderer });
}

/** A move counts for all who are carried along. 全力移動 lowers their evasion until their next turn. */
function spendMove(act: SwAct, company: Fighter[], spent: Pick<Turn, "moved" | "kind" | "stopped">): void {
  for (const unit of company) {
    if (unit.id === tokenOf(unit.id)) updateTurn(act, unit.id, spent);
    if (spent.kind !== "full") continue;
    const source = kindName(spent.kind);
    linger(act, unit.id, { source, stat: "evasion", amount: FULL_MOVE_EVASION, status: "", until: "nextMain" });
  }
}

/** The hexes clicked to bend a route. */
export const waypoints = v.optional(v.pipe(ids, v.maxLength(50)));

export const moveCommand = command({
  type: "move",
  fields: { unit: id, to: id, via: waypoints },
  perform: move,
  offers: (battle, unit) => (isInFight(battle, unit) ? freeStepOffers(battle, firstPart(battle, unit)) : []),
});

/** 移動妨害を行うことができる: so its owner may also choose not to, at any time. */
export const hinderCommand = command({
  type: "hinder",
  fields: { unit: id, on: v.boolean() },
  perform(act: SwAct, order) {
    const unit = tokenOf(act.commanded(order.unit).id);
    const others = act.state.yielding.filter((each) => each !== unit);
    act.setState({ yielding: order.on ? others : [...others, unit] });
    act.name(text("JINKEI.sw25.title.hindrance"), unit);
    act.note(unit, text(`JINKEI.sw25.line.${order.on ? "hinders" : "yields"}`, { unit: { unit } }));
  },
  offers(battle, unit) {
    if (!isInFight(battle, unit)) return [];
    const first = firstPart(battle, unit);
    const on = battle.state.yielding.includes(first.id);
    const label = text(`JINKEI.sw25.button.${on ? "hinder" : "yield"}`, { unit: who(first) });
    return [{ icon: on ? "fa-hand" : "fa-person-walking-arrow-right", label, fields: { unit: first.id, on } }];
  },
});
