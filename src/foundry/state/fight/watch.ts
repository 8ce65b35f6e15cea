import { MIGRATING } from "../versions/held";
import { endWait, hasArrived, isUnfinished, isWriting, noteUpdate } from "./arrival";
import { battleChanged, clearViews } from "./combat-view";
import { loadRulesetsInUse } from "./in-use";
import { stampIn } from "./stamp";
import { outOfSight } from "./viewer";

/** Writes that are stuck must not freeze every fight's display. */
const STUCK_MS = 2000;

/** A blast writes these for each of its targets. */
const SHEET_DOCUMENTS = ["Actor", "Item", "ActiveEffect"] as const;
const BOARD_DOCUMENTS = ["Token", "Combatant", "Wall", "Scene"] as const;
const UNIT_DOCUMENTS = [...SHEET_DOCUMENTS, ...BOARD_DOCUMENTS];

/** A rest or an import writes to one sheet after another. Those that come this close together are drawn once. */
const BURST_MS = 30;

let overdue: ReturnType<typeof setTimeout> | undefined;
let progress = 0;
let inBurst = false;

/** Whether sheets are being written to outside a command, and this page waits for the last before it draws. */
export const isInBurst = (): boolean => inBurst;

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
  inBurst = false;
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
  const endBurst = foundry.utils.debounce(() => void (inBurst && documentChanged()), BURST_MS);
  function sheetChanged(): void {
    if (writingCombats().length) return documentChanged();
    // Whoever reads a fight meanwhile gets it as it is now.
    clearViews();
    inBurst = true;
    endBurst();
  }
  const boardChanged = () => (inBurst ? sheetChanged() : documentChanged());

  for (const verb of ["create", "update", "delete"] as const) {
    for (const name of SHEET_DOCUMENTS) Hooks.on(`${verb}${name}`, sheetChanged);
    for (const name of BOARD_DOCUMENTS) Hooks.on(`${verb}${name}`, boardChanged);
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
    if (now !== seen) boardChanged();
    seen = now;
  });
}
