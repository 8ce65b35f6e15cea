import { showTab } from "../welcome/battles";

const CONTROL = ":is(button, select, input):enabled";
/** What most wants the user's hands, first. */
const PANELS = [".jk-asking .jk-choices", ".jk-aim-body", ".jk-palette-body"];

/** Focuses the first control of the first of these panels that has one. */
export function focusIn(panels: string[], root: ParentNode = document): boolean {
  const control = panels.map((panel) => root.querySelector<HTMLElement>(`${panel} ${CONTROL}`)).find(Boolean);
  control?.focus();
  return !!control;
}

/** Puts the keyboard in the open question, the aim or the drawing tools, or else in the tracker. */
export function focusPanel(): boolean {
  if (focusIn(PANELS)) return true;
  showTab("combat");
  return focusIn([".jk-tracker-foot", ".jk-rows"]);
}

/**
 * Foundry takes Tab to cycle through tokens, unless the focus is in a form or has this mark. Only Tab sets the mark,
 * so that Foundry's other keys and ours still work from a button.
 */
export function freeTabKey(): void {
  const mark = ({ target, key }: KeyboardEvent) => {
    if (!(target instanceof HTMLElement) || !target.closest(".jinkei, .jk")) return;
    target.toggleAttribute("data-keyboard-focus", key === "Tab");
  };
  addEventListener("keydown", mark, { capture: true });
}
