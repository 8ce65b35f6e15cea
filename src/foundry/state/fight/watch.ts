import { MIGRATING } from "../versions/held";
import { endWait, hasArrived, isUnfinished, isWriting, noteUpdate } from "./arrival";
import { battleChanged, clearViews } from "./combat-view";
import { loadRulesetsInUse } from "./in-use";
import { stampIn } from "./stamp";
import { outOfSight } from "./viewer";

/** Writes that are stuck must not freeze every fight's display. */
const STUCK_MS = 2000;

/** A blast writes these for each of its targets. */
const UNIT_DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Token", "Combatant", "Wall", "Scene"] as const;

let overdue: ReturnType<typeof setTimeout> | undefined;
let progress = 0;

/** Rises with every commit, with every write that follows one, and with every document that is migrated. */
export const refereeProgress = (): number => progress;

const writingCombats = (): Combat.Stored[] => (game.ready ? game.combats.filter(isWriting) : []);
const unfinishedCombats = (): Combat.Stored[] => (game.ready ? game.combats.filter(isUnfinished) : []);

/** Draws a fight whose writes are known to be in. */
export function showArrived(combat: Combat): void {
  if (!isUnfinished(combat)) return;
  endWait(combat, true);
  documentChanged();
}

function showOverdue(): void {
  for (const combat of writingCombats()) endWait(combat, false);
  battleChanged();
}

/** While a command's writes come in, the views are kept: reading every unit again for each write would be quadratic. */
function documentChanged(): void {
  clearTimeout(overdue);
  if (!writingCombats().length) return battleChanged();
  progress++;
  overdue = setTimeout(showOverdue, STUCK_MS);
}

/** The commit is a command's first write, and its card is the last. */
function firstOrLastWrite(): void {
  clearViews();
  for (const combat of unfinishedCombats()) if (hasArrived(combat)) endWait(combat, true);
  documentChanged();
}

export function watchBattles(): void {
  for (const verb of ["create", "update", "delete"] as const) {
    for (const name of UNIT_DOCUMENTS) Hooks.on(`${verb}${name}`, documentChanged);
    Hooks.on(`${verb}ChatMessage`, () => void (unfinishedCombats().length && firstOrLastWrite()));
  }
  Hooks.on("updateCombat", (combat, _changes, options) => {
    progress++;
    void loadRulesetsInUse();
    if (!noteUpdate(combat, stampIn(options))) firstOrLastWrite();
  });
  for (const name of UNIT_DOCUMENTS) {
    Hooks.on(`update${name}`, (_document: unknown, _changes: unknown, options: object) => {
      if (MIGRATING in options) progress++;
    });
  }
  // A page can open on writes that no referee is there to finish.
  Hooks.on("ready", firstOrLastWrite);
  Hooks.on("createCombat", firstOrLastWrite);
  Hooks.on("deleteCombat", firstOrLastWrite);
  for (const hook of ["jinkei.rulesChanged", "userConnected", "canvasReady", "ready"] as const) {
    Hooks.on(hook, battleChanged);
  }

  let seen = "";
  Hooks.on("canvasReady", () => {
    seen = outOfSight(canvas.scene).join();
  });
  Hooks.on("sightRefresh", () => {
    const now = outOfSight(canvas.scene).join();
    if (now !== seen) documentChanged();
    seen = now;
  });
}
