import type { Paint } from "../../../src/engine/boards/common/paint";
import { newLayout } from "../../../src/engine/boards/editing/presets";
import { painted } from "../../../src/engine/boards/editing/terrain-brush";
import type { Order } from "../../../src/engine/core/battle";
import { planMove, planUse } from "../../../src/engine/referee/options";
import type { Fighter } from "../../../src/engine/rulesets/sw25/unit";
import type { SwBattle } from "../../../src/engine/rulesets/sw25/state";
import { Driver, GM, say, type Sending } from "../core/driver";
import { battleOf, monster, type Sheet } from "./units";

const cellOf = (name: string) => ({ x: name.charCodeAt(0) - 65, y: Number(name.slice(1)) - 1 });

/** Rows 2, 4, 6 ... lie half a hex to the right, so C5 touches B4, C4, B5, D5, B6 and C6. */
export const at = (name: string): string => `a:${cellOf(name).x},${cellOf(name).y}`;

/** A monster with a core head, a body and a tail, in these hexes. */
export const serpent = (places: string[], sheet: Sheet = {}): Fighter[] =>
  ["head", "body", "tail"].map((part, index) =>
    monster(index ? `wyrm/${part}` : "wyrm", places[index], { part, core: !index, species: "wyrm", hp: 10, ...sheet }),
  );

interface Setting {
  state?: object;
  rules?: object;
  rocks?: string[];
  paint?: Paint;
}

/** Units are placed by the names of their hexes. */
export function battleWith(units: Fighter[], { state, rules, rocks = [], paint }: Setting = {}): SwBattle {
  const bare = newLayout("hex", { ruleset: "sw25", hexLayout: "oddRows" });
  const layout = painted(bare, rocks.map(cellOf), paint ?? { blocksLine: true, blocksMove: true });
  const placed = units.map((unit) => ({ ...unit, place: unit.place && at(unit.place) }));
  return battleOf(layout, placed, state, rules);
}

export const move = (unit: string, to: string) => ({ type: "move" as const, unit, to: at(to) });
export const use = (unit: string, ability: string, target?: string, more = {}) => ({
  ...{ type: "use" as const, unit, ability, target },
  ...more,
});
export const NEXT: Order = { type: "next" };

export class Fight extends Driver<SwBattle> {
  constructor(units: Fighter[], setting?: Setting) {
    super(battleWith(units, setting));
  }

  /** Ends so many sides' turns. */
  pass(turns = 1): this {
    for (let turn = 0; turn < turns; turn++) this.send(NEXT);
    return this;
  }

  aim(order: ReturnType<typeof use>, viewer = GM) {
    const plan = planUse(this.view(viewer), order);
    return { ...plan, refusals: plan.refusals.map((each) => say(each)), notes: plan.notes?.map((each) => say(each)) };
  }

  route(order: ReturnType<typeof move>) {
    const { route, label, warnings } = planMove(this.battle, order);
    return {
      hexes: route.places.map((id) => this.placeName(id)),
      words: [label, ...warnings].map((each) => say(each)),
    };
  }

  /** The names of the hexes that are offered for each kind of move. */
  reach(unit: string): Record<string, string[]> {
    const moves = this.options(unit).moves.filter(({ refusal, places }) => !refusal && places.length);
    return Object.fromEntries(moves.map(({ kind, places }) => [kind, places.map((id) => this.placeName(id)).sort()]));
  }

  press(unit: string, label: string, sending?: Sending): this {
    const { buttons } = this.options(unit, sending?.by);
    const button = buttons.find((each) => say(each.label) === label);
    if (!button) throw new Error(`${unit} has only: ${buttons.map((each) => say(each.label)).join(", ")}`);
    return this.send(button.order, sending);
  }
}
