import type { Point } from "../../../engine/boards/common/board";
import { renderFragment } from "../../host/templates";
import { originOf } from "../../state/scene/store";

/** In canvas pixels. Small enough to reach the middle and the edges of any square, and every sugoroku cell. */
const STEP = 50;
const STRIDE = 4;
/** The canvas pans when the cursor is this near the window's edge or the sidebar, in screen pixels. */
const RIM = 40;
const SIDEBAR = 350;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const NONE = -1;
const LEFT = 0;
const RIGHT = 2;

/**
 * A pointer that the arrow keys move. It sends the canvas a mouse's events, so it draws, drags and aims as one does.
 */
export class Cursor {
  readonly #crosshair: HTMLElement | null;
  readonly #nodes: ChildNode[];
  readonly #listening = new AbortController();
  #held = false;

  static async start(at: Point): Promise<Cursor> {
    return new Cursor(at, await renderFragment("play/cursor"));
  }

  private constructor(
    private at: Point,
    fragment: DocumentFragment,
  ) {
    this.#crosshair = fragment.querySelector(".jk-cursor");
    this.#nodes = [...fragment.childNodes];
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    document.body.append(fragment);
    const options = { capture: true, signal: this.#listening.signal };
    addEventListener("keydown", (event) => this.#onKey(event), options);
    addEventListener("focusin", () => this.end(), options);
    addEventListener("pointerdown", ({ isTrusted }) => isTrusted && this.end(), options);
    this.#step(0, 0);
  }

  get ended(): boolean {
    return this.#listening.signal.aborted;
  }

  end(): void {
    // A right click cancels a drag.
    if (this.#held) this.#click(RIGHT);
    this.#listening.abort();
    for (const node of this.#nodes) node.remove();
  }

  #onKey(event: KeyboardEvent): void {
    const { code, key, shiftKey, repeat } = event;
    const arrow = ARROWS[code];
    const times = shiftKey ? STRIDE : 1;
    if (!arrow && ![" ", "Enter", "Escape"].includes(key)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (arrow) return this.#step(arrow[0] * times, arrow[1] * times);
    if (repeat) return;
    if (key === "Escape") return this.end();
    if (key === "Enter" && !this.#held) return this.#click(shiftKey ? RIGHT : LEFT);
    this.#held = !this.#held;
    this.#crosshair?.classList.toggle("jk-held", this.#held);
    this.#send(this.#held ? "pointerdown" : "pointerup", LEFT);
  }

  #step(across: number, down: number): void {
    this.at = { x: this.at.x + across * STEP, y: this.at.y + down * STEP };
    const { x, y } = canvas.clientCoordinatesFromCanvas(this.at);
    if (Math.min(x, y, innerWidth - SIDEBAR - x, innerHeight - y) < RIM) canvas.pan(this.at);
    this.#send("pointermove", NONE);
  }

  #click(button: number): void {
    this.#held = false;
    this.#send("pointerdown", button, button === LEFT ? 1 : 2);
    this.#send("pointerup", button);
  }

  #send(type: string, button: number, buttons = Number(this.#held)): void {
    const { x: clientX, y: clientY } = canvas.clientCoordinatesFromCanvas(this.at);
    this.#crosshair?.style.setProperty("translate", `${clientX}px ${clientY}px`);
    const mouse = { pointerType: "mouse", pointerId: 1, isPrimary: true, bubbles: true, cancelable: true };
    canvas.app?.view.dispatchEvent(new PointerEvent(type, { ...mouse, clientX, clientY, button, buttons }));
  }
}

let cursor: Cursor | undefined;

/** It starts on the selected token, or else in the middle of the view. */
export function toggleCursor(): void {
  if (cursor && !cursor.ended) cursor.end();
  else if (canvas.scene && canvas.stage) {
    const origin = originOf(canvas.scene);
    const { pivot } = canvas.stage;
    const snap = (axis: "x" | "y") => origin[axis] + STEP * Math.round((pivot[axis] - origin[axis]) / STEP);
    const at = canvas.tokens?.controlled[0]?.center ?? { x: snap("x"), y: snap("y") };
    void Cursor.start(at).then((started) => {
      // The key may have been pressed twice while the template was loading.
      cursor?.end();
      cursor = started;
    });
  }
}
