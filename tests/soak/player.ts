import { withValue } from "../../src/engine/battle/change";
import { dqLayout } from "./generate/dq";
import type { Offers } from "./offers";
import { GM, type Sending, type Table } from "./table";

/** Anything that is not listed weighs 3. */
const WEIGHTS = {
  attack: 12,
  ability: 6,
  move: 4,
  answer: 5,
  next: 1,
  done: 0.5,
  hinder: 0.5,
  retreat: 0.3,
  grapple: 12,
};

/** Picks among what is offered, and leans towards whatever it has not yet done in this battle. */
export class RandomPlayer {
  readonly #done = new Map<string, number>();

  constructor(private readonly table: Table) {}

  /** `wayOn` ends the turn or passes on every prompt. `haste` is the odds of taking it, whatever else is offered. */
  choose({ open }: Offers, wayOn: Sending | null, haste: number): Sending | null {
    const { random } = this.table;
    if (wayOn && (!open.length || random.chance(haste))) return wayOn;
    if (!open.length) return null;
    const weight = (kind: string) => (WEIGHTS[kind] ?? 3) * (this.#done.has(kind) ? 1 : 3);
    const kind = random.weighted([...new Set(open.map((offer) => offer.kind))], weight);
    this.#done.set(kind, 1);
    const { order, by } = random.pick(open.filter((offer) => offer.kind === kind));
    return { order, by: random.chance(0.1) ? GM : by, after: this.table.battle.log.at(-1)?.id ?? "" };
  }

  /** Now and then the GM takes back an action or a few, or changes a die or a sum of the latest. */
  secondThought(): Sending | null {
    const { random, history } = this.table;
    const { action } = history.at(-1) ?? {};
    if (!action || !random.chance(0.04)) return null;
    const thrown = random.pick(action.dice);
    if (!thrown || random.chance(0.3)) {
      return { order: { type: "undo", action: random.pick(history.slice(-3)).action.id, later: true }, by: GM };
    }
    const key = random.pick(action.lines.flatMap((line) => line.key ?? []));
    const dice = { [thrown.key]: thrown.faces.map(() => random.dice(thrown.sides)) };
    const adjustments = key && random.chance() ? { [key]: random.int(-9, 9) } : {};
    return { order: { type: "amend", action: action.id, dice, adjustments }, by: GM };
  }

  /** What a GM does outside the rules: types a unit's HP, hides or shows a token, or changes the formation's limit. */
  handEdit(): { what: string; battle } {
    const { battle, random } = this.table;
    if (battle.ruleset === "dq" && random.chance()) {
      const layout = dqLayout(random, 1);
      return { what: `lays ${JSON.stringify(layout.maps[0].choices)}`, battle: { ...battle, layout } };
    }
    const units = Object.values(battle.units).filter((unit) => !unit.object);
    const { id, hidden, pools, part, side } = random.pick(units);
    if (side === "enemy" && !part && random.chance(0.3)) {
      return {
        what: `${hidden ? "shows" : "hides"} ${id}`,
        battle: withValue(battle, ["units", id, "hidden"], !hidden),
      };
    }
    const hp = pools[0].value > 0 ? random.pick([0, 0, 1, pools[0].max]) : pools[0].value;
    return { what: `types ${hp} HP for ${id}`, battle: withValue(battle, ["units", id, "pools", "hp", "value"], hp) };
  }
}
