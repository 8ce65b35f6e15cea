import { promptsOf } from "../../../engine/core/battle";
import { tokenOf, type UnitId } from "../../../engine/core/unit";
import { isReferee } from "../../referee/seat";
import type { CombatView } from "../../state/fight/combat-view";
import { isDormant } from "../../state/fight/in-use";
import { logOf } from "../../state/fight/record";
import { prefers } from "../orders/preferences";
import { isAtRest, runningViewOf } from "../tactician/waiting";
import { unitsUp } from "../turn/turn-panel";
import { combatantOf, commandedIn, playsItself } from "./commanded";
import { playIn } from "./play";
import { playAndTell } from "./wishes";

/** What this page remembers of one fight. */
interface Memory {
  /** The latest action when it last looked. If that is gone, it was undone. */
  latest: string | undefined;
  /** The moments at which a unit has played by itself, or may not. */
  passed: Set<string>;
  /** It has only looked at the log, and so could pass no moment. */
  wasDormant?: boolean;
}

const memories = new WeakMap<Combat, Memory>();

/** The turns and questions that the fight waits for now, each under a name that no other moment has. */
function momentsIn(view: CombatView): { unit: UnitId; name: string }[] {
  const { battle, overview } = view;
  const prompts = promptsOf(battle);
  const asked = prompts.flatMap(({ id, deciders }) =>
    deciders.map((unit) => ({ unit, name: `${battle.log.at(-1)?.id} ${id}` })),
  );
  const phase = overview.phases.findIndex(({ current }) => current);
  const up = unitsUp(view).map((unit) => ({ unit, name: `${overview.round} ${phase} ${tokenOf(unit)}` }));
  return prompts.length ? asked : up;
}

function pass(memory: Memory, view: CombatView | null): void {
  for (const { name } of view ? momentsIn(view) : []) memory.passed.add(name);
}

const automaticIn = (view: CombatView): UnitId[] => commandedIn(view).filter((unit) => playsItself(view, unit));

function dueIn(view: CombatView, memory: Memory) {
  const automatic = automaticIn(view);
  return momentsIn(view).filter(({ unit, name }) => automatic.includes(unit) && !memory.passed.has(name));
}

async function playDue(view: CombatView, memory: Memory): Promise<void> {
  const due = dueIn(view, memory);
  const [first] = due;
  if (!first) return;
  for (const { name } of due) memory.passed.add(name);
  const tokens = due.map(({ unit }) => tokenOf(unit));
  const units = (now: CombatView) => automaticIn(now).filter((unit) => tokens.includes(tokenOf(unit)));
  const goesOnTo = promptsOf(view.battle).length ? "nothing" : "everything";
  await playAndTell(view, { orders: [], unit: first.unit, goesOnTo, units, answersForSide: false });
}

/** Starts the turn of each unit that the GM has set to play by itself. */
export function playThoseDue(): void {
  for (const combat of game.combats.contents.filter(isAtRest)) {
    if (isDormant(combat)) {
      if (!memories.has(combat))
        memories.set(combat, { latest: logOf(combat).at(-1)?.id, passed: new Set(), wasDormant: true });
      continue;
    }
    const view = combat.started ? runningViewOf(combat) : null;
    const log = view?.battle.log ?? [];
    const known = memories.get(combat);
    const memory = (view && known) || { latest: undefined, passed: new Set<string>() };
    const wasUndone = memory.latest !== undefined && !log.some(({ id }) => id === memory.latest);
    const isAsFound = !known || (known.wasDormant && known.latest === log.at(-1)?.id);
    Object.assign(memory, { latest: log.at(-1)?.id, wasDormant: false });
    memories.set(combat, memory);
    // A page that has just opened, or just become the referee, cannot know whether an Undo came before.
    if (isAsFound || wasUndone || !isReferee() || !prefers("proposals")) pass(memory, view);
    else if (view && !playIn(combat)) void playDue(view, memory);
  }
}

/** Once the GM has stepped in, whoever is up stays theirs. */
export function leaveToGm(combat: Combat.Stored): void {
  const memory = memories.get(combat);
  if (memory) pass(memory, runningViewOf(combat));
}

export async function togglePlaysItself(view: CombatView, unit: UnitId): Promise<void> {
  const passed = memories.get(view.combat)?.passed;
  for (const moment of momentsIn(view)) if (tokenOf(moment.unit) === tokenOf(unit)) passed?.delete(moment.name);
  await combatantOf(view, unit)?.update({ flags: { jinkei: { playsItself: !playsItself(view, unit) } } });
}
