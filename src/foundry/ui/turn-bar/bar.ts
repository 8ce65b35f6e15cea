import { onPress } from "../../host/press";
import { renderHtml } from "../../host/templates";
import { isWriting } from "../../state/fight/arrival";
import { runningViewOn } from "../../state/fight/combat-view";
import { awaitsDice } from "../action-card/dice-so-nice";
import { Aiming } from "../aim/aiming";
import { screenBoxOf } from "../aim/keep-clear";
import { declareForm } from "../orders/declared-form";
import { prefers, togglePreference } from "../orders/preferences";
import { send } from "../orders/send";
import { pressButton } from "../turn/buttons";
import { barContext, rowLength, SLOTS, takesKeys } from "./bar-context";
import { contentsOf, type Contents } from "./contents";
import { keepPlaced, place, uncover } from "./placement";
import { selectWhoIsUp } from "./select-up";

/** The tactician's strip comes a moment later, and the board must not move under the pointer then. */
const PROPOSAL_HEIGHT = 68;

let strip: HTMLElement | undefined;
let contents: Contents | null = null;
let isDrawerOpen = false;
let drawn = "";
let drawings = 0;
/** A unit was selected for this user, and the bar has yet to be drawn for it. */
let cameUp = false;

export const barContents = (): Contents | null => contents;

function mounted(): HTMLElement {
  if (strip) return strip;
  strip = document.body.appendChild(Object.assign(document.createElement("div"), { id: "jinkei-turn-bar" }));
  keepPlaced(strip);
  return strip;
}

function pressEntry(index: number): unknown {
  const entry = contents?.entries[index];
  if (!entry) return;
  if (isDrawerOpen) void toggleDrawer();
  return Aiming.isAimingWith(entry.unit, entry.id) ? Aiming.cancel() : entry.press();
}

async function toggleDrawer(): Promise<void> {
  isDrawerOpen = !isDrawerOpen;
  await draw();
  strip?.querySelector<HTMLElement>(".jk-bar-drawer button")?.focus();
}

/** By `data-bar`. Each is given its button's `data-value`, and acts on the fight as it is when pressed. */
const PRESSES: Record<string, (contents: Contents, value: string) => unknown> = {
  entry: (_contents, index) => pressEntry(Number(index)),
  more: toggleDrawer,
  form: ({ view, unit }, form) => unit && declareForm(view, unit, form),
  endTurns: () => togglePreference("endTurns"),
  reopen: ({ view, reopen }) => reopen && send(view.combat, { type: "undo", action: reopen.action }),
  ending({ view, endings }, id) {
    const button = endings.find((each) => each.id === id);
    return button && pressButton(view, button);
  },
};

async function draw(): Promise<void> {
  const drawing = ++drawings;
  const html = contents ? await renderHtml("play/turn-bar", barContext(contents, isDrawerOpen)) : "";
  if (drawing !== drawings || (!html && !strip)) return;
  const root = mounted();
  place(root);
  // A button that is replaced between going down and coming up loses its click.
  if (html !== drawn) fill(root, html);
  const box = cameUp && contents?.unit && screenBoxOf(contents.view, contents.unit);
  if (box) uncover(root, box, game.user.isGM && prefers("proposals") ? PROPOSAL_HEIGHT : 0);
  cameUp = false;
}

function fill(root: HTMLElement, html: string): void {
  const focused = root.querySelector<HTMLElement>(":focus-visible")?.dataset;
  root.innerHTML = drawn = html;
  const buttons = [...root.querySelectorAll<HTMLElement>("[data-bar]")];
  for (const button of buttons) {
    const { bar = "", value = "" } = button.dataset;
    onPress(button, () => contents && PRESSES[bar]?.(contents, value));
  }
  if (!focused) return;
  const same = buttons.find(({ dataset }) => dataset.bar === focused.bar && dataset.value === focused.value);
  (same ?? buttons.at(-1))?.focus();
}

let isDue = false;

/** One click releases one token and selects another, and the bar is drawn once for both. */
export function refreshBar(): void {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => void refresh());
}

async function refresh(): Promise<void> {
  isDue = false;
  if (game.combats.some(isWriting) || awaitsDice()) return;
  const view = prefers("turnBar") && canvas.ready && runningViewOn(canvas.scene);
  if (view && selectWhoIsUp(view)) cameUp = true;
  const before = contents?.unit;
  contents = view ? contentsOf(view) : null;
  if (contents?.unit !== before) isDrawerOpen = false;
  await draw();
}

/** False if the bar has nothing under this key, which is then the hotbar's. */
export function pressSlot(index: number): boolean {
  if (!contents || !takesKeys(contents)) return false;
  if (index < rowLength(contents)) void pressEntry(index);
  else if (contents.entries.length > SLOTS) void toggleDrawer();
  else return false;
  return true;
}

/** False if it was not open. */
export function closeDrawer(): boolean {
  if (!isDrawerOpen) return false;
  void toggleDrawer();
  return true;
}
