import { expect } from "vitest";
import { apply } from "../../../src/engine/battle/apply";
import type { Battle, Order, Viewer } from "../../../src/engine/battle/battle";
import { added, type Sum } from "../../../src/engine/battle/sum";
import { decide } from "../../../src/engine/decide";
import { aiming, options, planMove, planUse } from "../../../src/engine/options";
import { rulesetOf } from "../../../src/engine/rulesets/registry";
import { Driver, GM, player, say, seeded } from "./driver";

function expectToAddUp(sum: Sum | null | undefined): void {
  if (sum) expect(added(sum.terms.map((term) => term.value))).toBe(sum.total);
  if (sum && !Number.isInteger(sum.total)) throw new Error(`${sum.total} is not a whole number`);
}

/**
 * Plays any rule set by picking among what `options`, the plans, the prompts and the tracker offer.
 * A player commands the first side from their own view, and the GM the rest. Every step checks that what was offered
 * is accepted, that undo restores the battle exactly, that sums add up, and that every card can be read.
 */
export class RandomPlayer<B extends Battle> {
  readonly table: Driver<B>;
  /** How many orders of each type were accepted, and how many lines of each key were written. */
  readonly tally: Record<string, number> = {};
  readonly #random: () => number;
  readonly #player: Viewer;
  /** The battle before the latest action. */
  #before: B;

  constructor(battle: B, seed: number) {
    this.#random = seeded(seed);
    this.table = new Driver(battle, (sides) => 1 + Math.floor(this.#random() * sides));
    const [side] = rulesetOf(battle).sides;
    this.#player = player(...Object.values(battle.units).flatMap((unit) => (unit.side === side ? unit.id : [])));
    this.#before = battle;
  }

  /** From the start, for so many steps or until the fight is over. `check` is a rule set's own invariant. */
  play(steps: number, check?: (battle: B) => void): this {
    for (let step = 0; step < steps && this.table.overview().stage !== "over"; step++) {
      const { order, ...sending } = this.#choose();
      if (order.type !== "answer") this.#before = this.table.battle;
      this.table.send(order, sending);
      for (const key of [order.type, ...this.table.action.lines.map((line) => line.text.key)]) {
        this.tally[key] = (this.tally[key] ?? 0) + 1;
      }
      this.#checkAction();
      check?.(this.table.battle);
    }
    return this;
  }

  #pick<T>(list: readonly T[]): T | undefined {
    return list[Math.floor(this.#random() * list.length)];
  }

  #chance = (odds: number) => this.#random() < odds;

  #owner = (unit: string | undefined) => (this.#player.owns.includes(unit) ? this.#player : GM);

  #choose(): { order: Order; by: Viewer; force?: boolean } {
    const { table } = this;
    const prompt = this.#pick(table.prompts);
    if (prompt) {
      const choice = this.#pick(prompt.choices);
      expect(choice, `"${say(prompt.question)}" has an answer`).toBeDefined();
      const formula = prompt.formula && "1d6";
      const order = { type: "answer", action: table.action.id, prompt: prompt.id, choice: choice.id, formula };
      return { order, by: this.#owner(this.#pick(prompt.deciders)) };
    }
    const { stage, active, rows, buttons = [] } = table.overview();
    if (stage === "unstarted") return { order: { type: "start" }, by: GM };

    const up = rows.filter((row) => row.up || row.unit === active);
    for (let tries = 0; tries < 3; tries++) {
      const unit = this.#pick(up.length && this.#chance(0.85) ? up : rows)?.unit;
      const order = unit && this.#offer(unit);
      if (order) return { order, by: this.#owner(unit) };
    }
    // With nothing else to do, the GM can always move the fight on.
    const orders = buttons.filter((button) => !button.refusal && !button.aims).map((button) => button.order);
    const held = table.refusal({ type: "next" });
    if (held && !orders.length) return { order: { type: "next" }, by: GM, force: true };
    return { order: this.#pick(held ? orders : [{ type: "next" }, ...orders]), by: GM };
  }

  #offer(unit: string): Order | undefined {
    const seen = this.table.view(this.#owner(unit));
    const form = this.#chance(0.7) ? undefined : this.#pick(options(seen, unit).forms);
    const { moves, abilities, buttons } = options(seen, unit, form);
    const open = <T extends { refusal: unknown }>(list: T[]) => this.#pick(list.filter((each) => !each.refusal));
    for (const { refusal } of [...moves, ...abilities, ...buttons]) if (refusal) say(refusal);

    const button = this.#chance(0.2) && open(buttons);
    if (button) return button.aims ? this.#aim(seen, unit, button.aims) : button.order;
    const to = this.#chance(0.5) && this.#pick(open(moves)?.places ?? []);
    if (to) {
      const order = { type: "move" as const, unit, to, form };
      expect(planMove(seen, order).refusals, `${unit} was offered ${to}`).toEqual([]);
      return order;
    }
    const ability = open(abilities);
    return ability && this.#aim(seen, unit, ability.id);
  }

  #aim(seen: B, unit: string, ability: string): Order | undefined {
    const { picks } = aiming(seen, unit, ability);
    for (let tries = 0; tries < 4; tries++) {
      const other = this.#pick(Object.values(seen.units));
      const at = picks === "place" && other.place && this.#chance(0.5) ? { centre: other.place } : { target: other.id };
      const aimed = { type: "use" as const, unit, ability, ...at };
      const { candidates, canFinish, toggles = [] } = planUse(seen, aimed);
      const exclude = candidates.filter((each) => each.optional && this.#chance(0.5)).map((each) => each.unit);
      const on = toggles.filter(() => this.#chance(0.5)).map((toggle) => toggle.id);
      const order = { ...aimed, finish: canFinish, with: on, ...(this.#chance(0.3) && { exclude }) };
      const { refusals, check } = planUse(seen, order);
      expectToAddUp(check);
      if (!refusals.length) return order;
      for (const reason of refusals) say(reason);
      expect(this.table.refusal(order, { by: this.#owner(unit) }), "a refused plan").not.toBeNull();
    }
  }

  #checkAction(): void {
    const { battle, action } = this.table;
    for (const line of action.lines) expectToAddUp(line.sum);
    for (const viewer of [GM, this.#player]) this.table.card(viewer);

    const undo = decide(battle, { id: "undo", by: GM, order: { type: "undo" } }, () => 1);
    if (!undo.ok) throw new Error(`Undo was refused: ${say(undo.reason)}`);
    const undone = apply(battle, undo.events);
    expect([undone.units, undone.state]).toEqual([this.#before.units, this.#before.state]);
    if (undone.layout !== this.#before.layout) expect(undone.layout).toEqual(this.#before.layout);
  }
}
