import * as v from "valibot";
import type { Act } from "../../src/engine/battle/act";
import type { Battle, Order } from "../../src/engine/battle/battle";
import { setPool } from "../../src/engine/battle/costs";
import { setStatus } from "../../src/engine/battle/lingering";
import { id, readOrder } from "../../src/engine/battle/orders";
import { BLANK_PLAN } from "../../src/engine/battle/plans";
import type { MoveOrder, Ruleset, UseOrder } from "../../src/engine/battle/ruleset";
import { refusalOf } from "../../src/engine/battle/run";
import { added } from "../../src/engine/battle/sum";
import { DOWN, isDown, poolOf, type Unit } from "../../src/engine/battle/unit";
import { facingBoardOf } from "../../src/engine/boards/facing";
import { text, who } from "../../src/engine/text";

const stateSchema = v.object({
  stage: v.picklist(["unstarted", "running", "over"]),
  round: v.number(),
  up: v.nullable(id),
});
type Bout = Battle<Unit, v.InferOutput<typeof stateSchema>>;

const orderSchema = v.variant("type", [
  v.object({ type: v.picklist(["start", "next", "end"]) }),
  v.object({ type: v.literal("move"), unit: id, to: id }),
  v.object({ type: v.literal("use"), unit: id, ability: id, target: v.optional(id) }),
]);

const words = (key: string, values = {}) => text(`JINKEI.sumo.${key}`, values);
const board = ({ layout }: Bout) => facingBoardOf(layout);
const beside = (bout: Bout, unit: string) => board(bout).neighbours(bout.units[unit].place ?? "");

function pass(act: Act<Bout>) {
  const { up, round } = act.state;
  const standing = act.units.filter((unit) => unit.id === up || !isDown(unit)).map((unit) => unit.id);
  const next = standing[standing.indexOf(up ?? "") + 1];
  act.setState({ stage: "running", up: next ?? standing[0], round: up && next ? round : round + 1 });
}

function step(act: Act<Bout>, { unit, to }: MoveOrder) {
  const free = beside(act.battle, unit).includes(to) && act.units.every(({ place }) => place !== to);
  act.require(free ? null : words("oneStep"));
  act.set(["units", unit, "place"], to);
}

function shove(act: Act<Bout>, order: UseOrder) {
  const [unit, target] = [act.unit(order.unit), act.unit(order.target ?? "")];
  act.require(beside(act.battle, unit.id).includes(target.place ?? "") ? null : words("tooFar"));
  const dice = act.roll("shove", 1, 6);
  const sum = act.amendable("shove", [{ label: "1d6", value: added(dice.faces), dice }]);
  act.write({ text: words("shoves", { unit: who(unit), target: who(target) }), unit: unit.id, sum, key: "shove" });
  const choices = ["brace", "take"].map((choice) => ({ id: choice, label: words(choice) }));
  const { choice } = act.ask({ id: "brace", deciders: [target.id], question: words("question"), choices });
  const hp = poolOf(target, "hp");
  const lost = choice === "brace" ? Math.floor(sum.total / 2) : sum.total;
  if (hp && !setPool(act, target.id, hp, hp.value - lost)) setStatus(act, target.id, DOWN, true);
}

function perform(act: Act<Bout>, unchecked: Order) {
  const order = readOrder(orderSchema, unchecked);
  act.name(words(order.type), "unit" in order ? order.unit : null);
  if (order.type === "end") return act.setState({ stage: "over", up: null });
  if ("unit" in order) act.require(act.commanded(order.unit).id === act.state.up ? null : words("wait"));
  if (order.type === "move") step(act, order);
  if (order.type === "use") shove(act, order);
  pass(act);
}

const refusals = (bout: Bout, order: Order) => [refusalOf(perform, bout, order)].filter((reason) => !!reason);

/** Wrestlers take turns to step one square or to shove a neighbour for 1d6, which bracing halves. */
export const sumo: Ruleset<Bout> = {
  id: "sumo",
  boards: ["facing"],
  sides: ["party", "enemy"],
  firstState: { stage: "unstarted", round: 0, up: null },
  stateSchema,
  board,
  perform,
  rollLoose: (act) => act.refuse(words("wait")),
  veil: (view) => ({ ...view, state: { ...view.state, up: view.units[view.state.up ?? ""]?.id ?? null } }),
  overview: ({ state: { stage, round, up }, units }) => ({
    ...{ stage, round, active: up, phases: [], next: words("next"), notices: [] },
    rows: Object.values(units).map((unit) => ({ unit: unit.id, done: false, able: !isDown(unit), marks: [] })),
  }),
  options(bout, unit) {
    const active = bout.state.up === unit;
    const places = beside(bout, unit).filter((to) => !refusals(bout, { type: "move", unit, to }).length);
    const refusal = active ? null : words("wait");
    const moves = [{ kind: "step", label: words("move"), places, refusal }];
    return { active, budget: [], forms: [], moves, abilities: [{ id: "shove", refusal }], buttons: [] };
  },
  planMove: (bout, order) => ({
    ...{ refusals: refusals(bout, order), kind: "step", label: words("move"), warnings: [] },
    route: { places: [bout.units[order.unit].place ?? order.to, order.to] },
  }),
  aiming: () => ({ name: words("use"), img: "", picks: "unit", hostile: true }),
  planUse: (bout, order) => ({
    ...BLANK_PLAN,
    refusals: order.target ? refusals(bout, order) : [words("whom")],
    candidates: order.target ? [{ unit: order.target, included: true, optional: false }] : [],
  }),
};
