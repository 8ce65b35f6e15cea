import { text, who, type Text } from "../../../basics/text";
import { MOVE_FORMS, type MoveForm, type MoveQuery } from "../../../boards/metric/board";
import { id } from "../../../core/orders";
import type { UnitId } from "../../../core/unit";
import { alwaysOn } from "../../../rules/always-on";
import { command } from "../../../rules/command";
import { conditionalAlwaysOn } from "../../../rules/passives";
import { statIn } from "../../../rules/read-stat";
import { barRefusal, fixedValue } from "../../../rules/stats";
import { engagementAt, MOVE_KINDS, type DxAct, type DxBattle } from "../state";
import { ableRefusal, actionRefusal, slotRefusal, turnOf, turnRefusal } from "../turn";
import { isFlying, type Fighter } from "../unit";
import { hinders, stopsFor, wayBack } from "./engagement";

/** One kind of move that a unit might make now. */
export interface Allowance {
  kind: (typeof MOVE_KINDS)[number] | "granted";
  query: MoveQuery;
  spendsMinor: boolean;
  refusal: Text | null;
}

/** A move that declares no form is 常速. */
export const formNamed = (name?: string): MoveForm => MOVE_FORMS.find((form) => form === name) ?? "normal";

/** 高速 takes its distance from an ability. */
export function highSpeedOf(battle: DxBattle, unit: Fighter): number {
  const moves = [...alwaysOn(unit, "move"), ...conditionalAlwaysOn({ battle, self: unit }, "move")];
  const ways = moves.filter(({ effect }) => "form" in effect && effect.form === "high");
  return Math.max(0, ...ways.map(({ ability, effect }) => fixedValue({ self: unit, source: ability }, effect.formula)));
}

/** The free move that an ability has given a unit. */
export const grantOf = ({ state }: DxBattle, unit: UnitId) => state.grants.find((grant) => grant.unit === unit);

export function dropGrant(act: DxAct, unit: UnitId): void {
  act.setState({ grants: act.state.grants.filter((grant) => grant.unit !== unit) });
}

/** The kinds of move open to a unit in this form, the cheapest first. A move under way keeps its form. */
export function allowancesOf(battle: DxBattle, unit: Fighter, declared: MoveForm): Allowance[] {
  const others = engagementAt(battle, unit.place).filter((other) => hinders(other, unit));
  const trap = others.find((other) => other.object?.blocksWithdrawal);
  const trapped = trap ? text("JINKEI.refusal.trapped", { object: who(trap) }) : null;
  const base = {
    from: unit.place ?? "",
    flying: isFlying(unit),
    side: unit.side,
    stops: stopsFor(battle, unit),
    barredGates: new Set<string>(),
    wayBack: wayBack(battle, unit),
  };

  const grant = grantOf(battle, unit.id);
  if (grant) {
    const { metres, form, flying } = grant;
    const query = { ...base, metres, form, spent: 0, full: false, flying: flying || base.flying };
    const refusal = ableRefusal(battle, unit) ?? barRefusal(battle, unit, "move") ?? trapped;
    return [{ kind: "granted", query, spendsMinor: false, refusal }];
  }

  const turn = turnOf(battle);
  const moving = turn?.unit === unit.id ? turn.moving : null;
  const form = moving?.form ?? declared;
  const movement = Math.max(0, statIn({ battle }, unit, "movement").total);
  const metres = { crawl: Math.floor(movement / 5), normal: movement, high: highSpeedOf(battle, unit) }[form];
  const unable = moving
    ? (turnRefusal(battle, unit) ?? barRefusal(battle, unit, "move"))
    : actionRefusal(battle, unit, "move");
  const refusal = unable ?? trapped ?? (form === "high" && !metres ? text("JINKEI.refusal.noHighSpeed") : null);

  const allowance = (kind: (typeof MOVE_KINDS)[number]): Allowance => {
    const full = kind === "full" && form !== "crawl";
    const paid = !!moving && moving.kind !== "combat";
    const spendsMinor = kind !== "combat" && battle.rules.longMoveSpendsMinor && !paid;
    const noMinor = spendsMinor && (slotRefusal(battle, unit, "minor") ?? barRefusal(battle, unit, "minor"));
    return {
      kind,
      query: { form, full, metres: full ? metres * 2 : metres, spent: moving?.spent ?? 0, ...base },
      spendsMinor,
      refusal: refusal ?? (noMinor ? text("JINKEI.refusal.needsMinor", { kind: text(`JINKEI.move.${kind}`) }) : null),
    };
  };
  if (moving && moving.kind !== "combat") return [allowance(moving.kind)];
  if (others.length) return [allowance("withdrawal")];
  // A crawl counts as a full move.
  if (form === "crawl") return [allowance("full")];
  return [allowance("combat"), allowance("full")];
}

export function allowanceName({ kind, query }: Allowance): Text {
  const name = text(`JINKEI.move.${kind}`);
  return query.form === "normal"
    ? name
    : text("JINKEI.move.withForm", { kind: name, form: text(`JINKEI.form.${query.form}`) });
}

/** Lets a free move go unused, so that the next drag is an ordinary one. */
export const forgoCommand = command({
  type: "forgo",
  fields: { unit: id },
  perform(act: DxAct, order) {
    const unit = act.commanded(order.unit);
    if (!grantOf(act.battle, unit.id)) act.refuse(text("JINKEI.refusal.noGrant"));
    act.name(text("JINKEI.button.forgo"), unit.id);
    dropGrant(act, unit.id);
  },
  offers: (battle, unit) =>
    grantOf(battle, unit.id) ? [{ icon: "fa-xmark", label: text("JINKEI.button.forgo") }] : [],
});
