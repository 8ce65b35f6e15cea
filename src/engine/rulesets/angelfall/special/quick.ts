import { text } from "../../../basics/text";
import type { Ability } from "../../../core/ability";
import type { Answer } from "../../../core/battle";
import type { UnitId } from "../../../core/unit";
import { carryOut } from "../../../rules/carry-out";
import { gameOf } from "../../../rules/game";
import type { TriggerEvent, Use } from "../../../rules/use";
import type { AngelAct, AngelBattle } from "../state";
import type { ActionTrigger } from "./declaration";
import { askQuickTarget, mayBeAwaited, quickOfferTo, type Pause, type QuickOffer } from "./quick-choices";

/** A use that may be a quick action made during a pause. */
export interface SkillUse extends Use {
  during?: { targets: UnitId[]; events: Pause["events"] };
}

/** For each event that a quick action has negated or restored, whose action it was. */
type LastNegators = Map<TriggerEvent, UnitId>;

/** The pause as one side meets it: an enemy's negation is itself an event, which they can negate in turn. */
function pauseFor(act: AngelAct, side: string, pause: Pause, lastNegators: LastNegators) {
  const negations = [...lastNegators]
    .filter(([, user]) => act.unit(user).side !== side)
    .map(([original, user]) => ({ original, user, event: { negated: false } }));
  const events = { ...pause.events, ...Object.fromEntries(negations.map(({ user, event }) => [user, event])) };
  const involves = (ability: Ability) => [
    ...(pause.involves?.(ability) ?? []),
    ...(ability.effects.some(({ type }) => type === "negate") ? negations.map(({ user }) => user) : []),
  ];
  return { ...pause, events, involves: pause.involves && involves, negations };
}

function quickOffers(act: AngelAct, key: string, pause: Pause, lastNegators: LastNegators): QuickOffer[] {
  const offers: QuickOffer[] = [];
  if (!act.waits && !pause.timing) return offers;
  for (const unit of act.units) {
    const own = lastNegators.size ? pauseFor(act, unit.side, pause, lastNegators) : pause;
    // Where play never stops, nobody can break in.
    const offer = (act.waits || mayBeAwaited(act, unit, own)) && quickOfferTo(act, unit, key, own);
    if (offer) offers.push(offer);
  }
  return offers;
}

/**
 * Waits for a pause's questions, and gives their answers. アクションの優先性: each quick action resolves as it is
 * declared, and everyone is then asked afresh. So they resolve first to last, and a later one has the last word.
 */
export function pauseForQuickActions(act: AngelAct, pause: Pause): Answer[] {
  const questions = () => pause.questions?.() ?? [];
  // Odds assume that nobody uses one.
  if (act.isForecast) return act.askAll(questions());

  const lastNegators: LastNegators = new Map();
  for (let count = 0; ; count++) {
    const key = `${pause.key}:quick${count}`;
    const offers = quickOffers(act, key, pause, lastNegators);
    const { unit, chosen } = offers.find((each) => each.chosen) ?? {};
    if (!unit || !chosen) {
      const own = questions();
      const all = [...own, ...offers.map(({ question }) => question)];
      return own.length && !pause.canBeDeclined ? act.askAll(all) : act.offerAll(all);
    }
    act.askHeld();
    pause.beforeUse?.();
    const target = askQuickTarget(act, key, unit.id, chosen);
    if (target) resolve(act, { key, user: unit.id, ability: chosen.ability }, target.targets, pause, lastNegators);
  }
}

function resolve(act: AngelAct, use: Use, targets: UnitId[], pause: Pause, lastNegators: LastNegators): void {
  const { events, negations } = pauseFor(act, act.unit(use.user).side, pause, lastNegators);
  const before = Object.values(pause.events ?? {}).map((event) => ({ event, negated: event.negated }));
  act.note(use.user, text("JINKEI.angelfall.line.quick", { unit: { unit: use.user }, ability: use.ability.name }));
  gameOf(act.battle).attack.spend(act, use);
  carryOut<AngelBattle, SkillUse>(act, { ...use, during: { targets, events } });

  for (const { original, user } of negations.filter(({ event }) => event.negated)) {
    original.negated = !original.negated;
    act.note(user, text("JINKEI.angelfall.line.overridden", { unit: { unit: user } }));
  }
  for (const { event, negated } of before) if (event.negated !== negated) lastNegators.set(event, use.user);
}

/** Any trigger is a pause, since a quick action can be used at any timing. */
export function pauseAtTrigger(act: AngelAct, trigger: ActionTrigger): void {
  const { key, timing, subject, question, event, targets = [] } = trigger;
  pauseForQuickActions(act, {
    key,
    timing,
    happening: () => question,
    involves: () => [subject, ...targets],
    events: { [subject]: event },
  });
}
