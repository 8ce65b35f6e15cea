import { same } from "../../../engine/basics/change";
import { keptIn, rememberedFor } from "../../../engine/basics/remembered";
import type { PlaceId } from "../../../engine/boards/common/layout";
import type { Unit, UnitId } from "../../../engine/core/unit";
import { aimOptions, withOptionTaken, type AimOptions } from "../../../engine/referee/aim-options";
import { aboutTarget, aiming, planUse, previewer, targetPreview } from "../../../engine/referee/options";
import { battleWithOptions } from "../../../engine/rules/chosen-options";
import type { Aiming, TargetPreview, UseOrder, UsePlan } from "../../../engine/rules/plans";
import { isFixture } from "../../state/adapter/adapter";
import type { CombatView } from "../../state/fight/combat-view";
import { actorOf } from "../../state/fight/viewer";

/** A unit for a single target, or a place for the centre of an area or a waypoint of a route. */
export type AimTarget = { target: UnitId } | { centre: PlaceId };

type Relation = "ally" | "enemy" | "object";

function relationOf({ scene }: CombatView, user: Unit, { id, side }: Unit): Relation {
  if (isFixture(actorOf(scene, id) ?? null)) return "object";
  return side === user.side ? "ally" : "enemy";
}

export interface TargetOption {
  unit: Unit;
  relation: Relation;
  target: AimTarget;
  plan: TargetPreview;
  /** Why this target cannot be chosen, leaving aside what is wrong whatever the target. */
  reason: string | null;
}

/** A view lasts until something changes, so each list is made once for each set of choices, however often it is drawn. */
const listsIn = rememberedFor((_view: CombatView) => new Map<string, TargetOption[]>());

/** The choices made so far in using one ability. */
export class AimState {
  target: AimTarget | null = null;
  /** The targets after the first. */
  moreTargets: UnitId[] = [];
  /** How many times each option is taken. */
  taken: Record<string, number> = {};
  via: PlaceId[] = [];
  exclude: UnitId[] | undefined;
  toggled: string[] | undefined;
  modifier = 0;
  damageModifier = 0;
  /** The plan's declarations, by their fields. */
  declared: Record<string, boolean> = {};
  /** The list keeps the order in which it was first shown, so that no row moves under the pointer. */
  #rowOrder: UnitId[] = [];

  constructor(
    public view: CombatView,
    readonly unit: UnitId,
    readonly abilityId: string,
  ) {
    if (this.picks === "self") this.target = { target: unit };
  }

  get aiming(): Aiming | null {
    // An option can change its shape, and so what a click chooses.
    return aiming(battleWithOptions(this.view.battle, this.#bareOrder), this.unit, this.abilityId);
  }

  get picks(): Aiming["picks"] | undefined {
    return this.aiming?.picks;
  }

  get order(): UseOrder {
    const { exclude, modifier, declared } = this;
    return { ...this.#orderAt(this.target), ...this.#andOthers(this.moreTargets), exclude, modifier, ...declared };
  }

  get plan(): UsePlan | null {
    return this.target || this.via.length ? planUse(this.view.battle, this.order) : null;
  }

  /** They can change what is in range, so they are offered before any target is chosen. */
  get toggles(): NonNullable<UsePlan["toggles"]> {
    return planUse(this.view.battle, this.order).toggles ?? [];
  }

  get options(): AimOptions | null {
    return aimOptions(this.view.battle, this.order);
  }

  /** Whether a click adds a target, or takes one away, instead of replacing it. */
  get picksSeveral(): boolean {
    const choices = aimOptions(this.view.battle, this.#bareOrder)?.choices ?? [];
    return this.picks === "unit" && choices.some(({ allowsMoreTargets, times }) => allowsMoreTargets && times > 0);
  }

  /** In the order that they were chosen. */
  get chosenUnits(): UnitId[] {
    return this.target && "target" in this.target ? [this.target.target, ...this.moreTargets] : [];
  }

  choose(target: AimTarget): void {
    if (this.picks === "self") return;
    if ("target" in target && this.picksSeveral) return this.#toggleTarget(target.target);
    if (this.picks !== "route" || "target" in target) {
      this.target = target;
      this.exclude = undefined;
      this.declared = {};
      return;
    }
    this.via = this.#routeVia(target.centre);
    // A route that is led through someone is most likely meant for them.
    this.target ??=
      this.targetOptions().find(({ unit, reason }) => unit.place === target.centre && !reason)?.target ?? null;
  }

  /** As a click on that unit would. */
  chooseUnit({ id, place }: Unit): void {
    this.choose(this.picks === "place" ? { centre: place ?? "" } : { target: id });
  }

  /** Whether choosing this would change nothing. Among several targets, it would take one away. */
  isChosen(target: AimTarget): boolean {
    if (!this.target || this.picksSeveral) return false;
    if (this.picks === "route" && "centre" in target) return this.via.at(-1) === target.centre;
    return same(target, this.target);
  }

  include(unit: UnitId, included: boolean): void {
    const candidates = this.plan?.candidates ?? [];
    this.exclude = candidates
      .filter((each) => !(each.unit === unit ? included : each.included))
      .map((each) => each.unit);
  }

  toggle(id: string, on: boolean): void {
    const { picks } = this;
    this.toggled = this.toggles.filter((each) => (each.id === id ? on : each.on)).map((each) => each.id);
    this.#dropStale(picks);
  }

  take(id: string, times: number): void {
    const { picks } = this;
    Object.assign(this.taken, withOptionTaken(this.taken, this.options?.choices ?? [], id, times));
    this.#dropStale(picks);
  }

  /** The order that would be sent, if this were chosen. */
  orderFor(target: AimTarget | null): UseOrder {
    const chosen = !target || JSON.stringify(target) === JSON.stringify(this.target);
    if (chosen) return this.order;
    const others = "target" in target && this.picksSeveral ? this.chosenUnits.filter((id) => id !== target.target) : [];
    return { ...this.#orderAt(target), ...this.#andOthers(others), modifier: this.modifier };
  }

  reasonIn(plan: UsePlan, { moreTargets }: UseOrder): string | null {
    return this.#reason(aboutTarget(this.view.battle, { ...this.#orderAt(null), moreTargets }, plan));
  }

  /** Everyone who might be aimed at: those that can be first, and for an attack the enemies, then objects, then allies. */
  targetOptions(): TargetOption[] {
    const { aiming, view } = this;
    const user = view.battle.units[this.unit];
    if (!aiming || !user || aiming.picks === "self") return [];
    const order = this.#orderAt(null, aiming.picks);
    const key = JSON.stringify(order);
    const options = [...keptIn(listsIn(view), key, () => this.#rankedTargets(user, aiming, order))];
    const ids = options.map(({ unit }) => unit.id);
    const isFirst = !this.#rowOrder.length;
    this.#rowOrder = isFirst ? ids : [...new Set([...this.#rowOrder, ...ids])];
    if (isFirst) return options;
    const rows = new Map(this.#rowOrder.map((id, row) => [id, row]));
    return options.sort((a, b) => (rows.get(a.unit.id) ?? 0) - (rows.get(b.unit.id) ?? 0));
  }

  #rankedTargets(user: Unit, { hostile, picks }: Aiming, order: UseOrder): TargetOption[] {
    const { view } = this;
    const wanted: Relation[] = hostile ? ["enemy", "object", "ally"] : ["ally", "object", "enemy"];
    const legal = wanted.map((): TargetOption[] => []);
    const refused = wanted.map((): TargetOption[] => []);
    const preview = previewer(view.battle, order);
    for (const unit of Object.values(view.battle.units)) {
      if (unit.place === null || (unit === user && hostile)) continue;
      const target = picks === "place" ? { centre: unit.place } : { target: unit.id };
      const plan = preview(target);
      const option = { unit, target, plan, relation: relationOf(view, user, unit), reason: this.#reason(plan) };
      (option.reason ? refused : legal)[wanted.indexOf(option.relation)]?.push(option);
    }
    // Far quicker than `flat`.
    return new Array<TargetOption>().concat(...legal, ...refused);
  }

  /** The unit that this stands for, if it cannot be aimed at from where the user is. */
  outOfReach(target: AimTarget | null): UnitId | null {
    const { picks, view, unit: user } = this;
    if (!target || picks === "route" || picks === "self") return null;
    const others = Object.values(view.battle.units).filter(({ id }) => id !== user);
    const unit = others.find(({ id, place }) => ("target" in target ? id === target.target : place === target.centre));
    return unit && targetPreview(view.battle, this.#orderAt(target, picks)).refusals.length ? unit.id : null;
  }

  #reason({ refusals: [reason] }: TargetPreview): string | null {
    return reason ? this.view.say(reason) : null;
  }

  #toggleTarget(unit: UnitId): void {
    const units = this.chosenUnits;
    const [first, ...rest] = units.includes(unit) ? units.filter((each) => each !== unit) : [...units, unit];
    this.target = first === undefined ? null : { target: first };
    this.moreTargets = rest;
    this.exclude = undefined;
    this.declared = {};
  }

  /** Forgets the choices that a change of options has made meaningless. */
  #dropStale(pickedBefore: AimState["picks"]): void {
    const offered = (this.options?.choices ?? []).map(({ id }) => id);
    this.taken = Object.fromEntries(Object.entries(this.taken).filter(([id]) => offered.includes(id)));
    if (!this.picksSeveral) this.moreTargets = [];
    if (this.picks === pickedBefore) return;
    this.target = this.picks === "self" ? { target: this.unit } : null;
    this.via = [];
  }

  #andOthers(moreTargets: UnitId[]): Pick<UseOrder, "moreTargets"> {
    return moreTargets.length ? { moreTargets } : {};
  }

  get #bareOrder(): UseOrder {
    const { unit, abilityId: ability, toggled, taken } = this;
    const options = Object.keys(taken).length > 0 && { options: { ...taken } };
    return { type: "use", unit, ability, ...(toggled && { with: toggled }), ...options };
  }

  #routeVia(place: PlaceId): PlaceId[] {
    return this.via.at(-1) === place ? this.via : [...this.via, place];
  }

  #orderAt(target: AimTarget | null, picks = this.picks): UseOrder {
    const order = { ...this.#bareOrder, ...(!!this.damageModifier && { damageModifier: this.damageModifier }) };
    if (picks !== "route") return Object.assign(order, target);
    if (target && "centre" in target)
      return { ...order, ...this.target, via: this.#routeVia(target.centre), onward: true };
    return { ...order, ...target, via: this.via, onward: true };
  }
}
