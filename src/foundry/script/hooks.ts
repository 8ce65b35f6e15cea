import { same } from "../../engine/basics/change";
import type { Action } from "../../engine/core/battle";
import { readStoredFight } from "../../engine/referee/stored-fight";
import { isUnfinished } from "../state/fight/arrival";
import { combatViewOf, readCombatView, type CombatView } from "../state/fight/combat-view";
import { isDormant, storedAtOpening } from "../state/fight/in-use";
import { holds, logOf } from "../state/fight/record";
import { actionShape, phaseShape } from "./shapes";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "jinkei.action": (action: ReturnType<typeof actionShape>) => void;
      "jinkei.undo": (action: { combat: string; id: string }) => void;
      "jinkei.phase": (phase: ReturnType<typeof phaseShape>) => void;
    }
  }
}

/** What this page has already told its scripts about one Combat. */
interface Announced {
  /** The outcome of each finished action, so that one which the GM amends is announced again. */
  actions: Map<string, string>;
  /**
   * The actions that this user could see. One that they missed is not announced later, when its unit comes into sight.
   */
  known: Set<string>;
  phase: unknown;
}

const announced = new WeakMap<Combat, Announced>();

function announce(view: CombatView, log: Action[], first: boolean): void {
  const { combat, battle } = view;
  const finished = log.filter((action) => !action.prompts.length);
  const now: Announced = {
    actions: new Map(finished.map(({ id, dice, adjustments }) => [id, JSON.stringify([dice, adjustments])])),
    known: new Set(battle.log.map(({ id }) => id)),
    phase: phaseShape(view),
  };
  const before =
    announced.get(combat) ?? (first ? now : { actions: new Map<string, string>(), known: new Set(), phase: null });
  const isNew = (id: string) => now.actions.has(id) && before.actions.get(id) !== now.actions.get(id);
  const known = [...now.actions.keys()].filter((id) => before.known.has(id) || (isNew(id) && now.known.has(id)));
  announced.set(combat, { ...now, known: new Set(known) });

  // The log is bounded, so an action that is gone was undone only if it came after one that is still there.
  const ids = [...before.actions.keys()];
  const kept = ids.findLastIndex((id) => log.some((action) => action.id === id));
  for (const id of ids.slice(kept + 1).reverse()) {
    if (before.known.has(id)) Hooks.callAll("jinkei.undo", { combat: combat.id, id });
  }
  for (const action of battle.log) {
    if (isNew(action.id)) Hooks.callAll("jinkei.action", actionShape(view, action));
  }
  if (!same(before.phase, now.phase)) Hooks.callAll("jinkei.phase", phaseShape(view));
}

/** A dormant fight is first read late. What it held when the page opened is no news, and what came since is. */
function catchUp(combat: Combat.Stored): void {
  const stored = storedAtOpening(combat);
  if (!stored) return;
  const record = stored.record ? readStoredFight(stored) : null;
  const view = holds(combat, stored) ? combatViewOf(combat) : readCombatView(combat, record);
  if (view.ok) announce(view.value, record?.ok ? record.value.log : [], true);
}

/** Every page tells its own scripts what happened, as its user may know it, once the documents have been written. */
export function announceBattles(): void {
  let first = true;
  const unread = new WeakSet<Combat>();
  Hooks.on("jinkei.battleChanged", () => {
    for (const combat of game.combats.contents) {
      if (isDormant(combat)) {
        if (!announced.has(combat)) unread.add(combat);
        continue;
      }
      if (unread.delete(combat)) catchUp(combat);
      const view = first || !isUnfinished(combat) ? combatViewOf(combat) : null;
      if (view?.ok) announce(view.value, logOf(combat), first);
    }
    first = false;
  });
}
