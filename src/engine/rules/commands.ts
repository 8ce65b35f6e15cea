import * as v from "valibot";
import { rememberedFor } from "../basics/remembered";
import { text } from "../basics/text";
import { Act } from "../core/act";
import { MAX_TRIGGER_DEPTH, type Battle, type Order, type UnitOf } from "../core/battle";
import { readOrder } from "../core/orders";
import { refusalOf } from "../core/run";
import type { UnitId } from "../core/unit";
import type { CommandRule, Offer } from "./command";
import { listen, raiseDeferred } from "./events";
import { gameOf, type Game } from "./game";
import { settleGivenStatuses } from "./given-statuses";
import type { Button } from "./plans";

const schemasOf = rememberedFor((commands: Pick<CommandRule<Battle>, "type" | "fields">[]) => {
  const options = commands.map(({ type, fields }) => v.object({ ...fields, type: v.literal(type) }));
  const byType = new Map<unknown, v.GenericSchema<unknown, Order>>(
    options.map((each) => [each.entries.type.literal, each]),
  );
  return { byType, any: v.variant("type", options) };
});

/** The schema of them all tries each in turn, so it is kept for saying that an order is none of them. */
function orderSchemaOf<B extends Battle>({ commands }: Game<B>, { type }: Order): v.GenericSchema<unknown, Order> {
  const { byType, any } = schemasOf(commands);
  return byType.get(type) ?? any;
}

/** Carries out an order, and gives the battle that it started from. */
export function dispatch<B extends Battle>(act: Act<B>, unchecked: Order): B {
  const game = gameOf(act.battle);
  const order = act.step(() => readOrder(orderSchemaOf(game, unchecked), unchecked));
  const rule = game.commands.find(({ type }) => type === order.type);
  if (rule?.gmOnly) act.gmOnly();
  if (rule?.inFight && game.lifecycle.stage(act.battle) !== "running") act.refuse(text("JINKEI.refusal.notRunning"));
  rule?.rewind?.(act, order);
  listen(act);
  const before = act.battle;
  rule?.perform(act, order);
  return before;
}

/** Carries out an order of any game, and then whatever follows it by itself. */
export function perform<B extends Battle>(act: Act<B>, order: Order): void {
  let before = dispatch(act, order);
  const { lifecycle } = gameOf(before);
  raiseDeferred(act, before);
  // Settling can move and hurt, and what that sets off must be settled in its turn.
  for (let rounds = 0; rounds < MAX_TRIGGER_DEPTH; rounds++) {
    const unsettled = act.battle;
    lifecycle.settle(act, before);
    before = act.battle;
    // A trigger at a turn's start raises its own damage, and so leaves none deferred.
    const mayHaveTriggered = !!before.underWay && before.units !== unsettled.units;
    if (raiseDeferred(act, unsettled) || mayHaveTriggered) continue;
    // Whoever has just left an aura may have lost what let them stay where they are.
    settleGivenStatuses(act);
    if (act.battle.units === before.units) return;
  }
  settleGivenStatuses(act);
}

/** What follows an order by itself refuses nothing, so a button tries only the order. */
function buttonsFrom<B extends Battle>(
  battle: B,
  offersOf: (rule: CommandRule<B>) => Offer[] | undefined,
  unit?: UnitId,
): Button[] {
  const offered = gameOf(battle).commands.flatMap((rule) => (offersOf(rule) ?? []).map((offer) => ({ rule, offer })));
  return offered
    .sort((a, b) => (a.offer.rank ?? 0) - (b.offer.rank ?? 0))
    .map(({ rule, offer: { id = rule.type, fields, refusal, rank, ...look } }) => {
      const order = { type: rule.type, ...(unit && "unit" in rule.fields && { unit }), ...fields };
      return { id, ...look, order, refusal: refusal === undefined ? refusalOf(dispatch, battle, order) : refusal };
    });
}

/** Each tries its order, so ask for `only` those that are needed. */
export const buttonsOf = <B extends Battle>(battle: B, unit: UnitOf<B>, only = (_offer: Offer) => true): Button[] =>
  buttonsFrom(battle, (rule) => rule.offers?.(battle, unit).filter(only), unit.id);

export const trackerButtonsOf = <B extends Battle>(battle: B): Button[] =>
  buttonsFrom(battle, (rule) => rule.trackerOffers?.(battle));
