import type { Ability } from "../../engine/battle/ability";
import type { UseOrder, UsePlan } from "../../engine/battle/ruleset";
import type { Unit, UnitId } from "../../engine/battle/unit";
import type { PlaceId } from "../../engine/boards/layout";
import { planUse } from "../../engine/options";
import type { Table } from "../battle/table";

/** A unit for a single target, or a place for an area. */
export type Mark = { target: UnitId } | { centre: PlaceId };

export interface Prospect {
  unit: Unit;
  mark: Mark;
  plan: UsePlan;
  /** Why this target cannot be chosen, leaving aside what is wrong whatever the target. */
  reason: string | null;
}

/** The choices made so far in using one ability. */
export class Aim {
  mark: Mark | null = null;
  exclude: UnitId[] | undefined;
  modifier = 0;
  finish = false;

  constructor(
    public table: Table,
    readonly unit: UnitId,
    readonly abilityId: string,
  ) {
    if (this.ability?.range === "self") this.mark = { target: unit };
  }

  get ability(): Ability | undefined {
    return this.table.battle.units[this.unit]?.abilities.find((each) => each.id === this.abilityId);
  }

  get isArea(): boolean {
    return this.ability?.area !== "single";
  }

  get order(): UseOrder {
    const { exclude, modifier, finish } = this;
    return { ...this.#orderAt(this.mark), exclude, modifier, finish };
  }

  get plan(): UsePlan | null {
    return this.mark && planUse(this.table.battle, this.order);
  }

  choose(mark: Mark): void {
    if (this.ability?.range === "self") return;
    Object.assign(this, { mark, exclude: undefined, finish: false });
  }

  include(unit: UnitId, included: boolean): void {
    const candidates = this.plan?.candidates ?? [];
    this.exclude = candidates
      .filter((each) => !(each.unit === unit ? included : each.included))
      .map((each) => each.unit);
  }

  planAt(mark: Mark): UsePlan {
    return planUse(this.table.battle, this.#orderAt(mark));
  }

  /** The last refusal is the one about the target, when there is one. */
  reasonIn({ refusals }: UsePlan): string | null {
    const general = planUse(this.table.battle, this.#orderAt(null)).refusals.slice(0, -1).length;
    const reason = refusals[general];
    return reason ? this.table.say(reason) : null;
  }

  /** Everyone who might be aimed at: those that can be first, and of them the enemies first if it is an attack. */
  prospects(): Prospect[] {
    const { ability, table } = this;
    const user = table.battle.units[this.unit];
    if (!ability || !user || ability.range === "self") return [];
    const hostile = ability.attack !== "none";
    const rank = ({ unit, reason }: Prospect) => (reason ? 2 : 0) + Number((unit.side === user.side) === hostile);
    return Object.values(table.battle.units)
      .filter((unit) => unit.place !== null && (unit !== user || !hostile))
      .map((unit): Prospect => {
        const mark = this.isArea ? { centre: unit.place ?? "" } : { target: unit.id };
        const plan = this.planAt(mark);
        return { unit, mark, plan, reason: this.reasonIn(plan) };
      })
      .sort((a, b) => rank(a) - rank(b));
  }

  #orderAt(mark: Mark | null): UseOrder {
    return { type: "use", unit: this.unit, ability: this.abilityId, ...mark };
  }
}
