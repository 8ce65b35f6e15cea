import type { Point } from "../../../engine/boards/common/board";
import { distance } from "../../../engine/boards/common/geometry";
import type { Layout } from "../../../engine/boards/common/layout";
import type { Stroke } from "../../../engine/boards/editing/brush";
import { targetAt } from "../../../engine/boards/editing/pointing";
import { draw, remove } from "../../../engine/boards/editing/strokes";
import { paintableOf } from "../../../engine/boards/editing/terrain";
import { BOARDS } from "../../../engine/boards/registry";
import { originOf } from "../../state/scene/store";
import { Painting } from "../board-picture/painting";
import { editAsking } from "./confirm";
import { editTarget } from "./details";
import type { Draft } from "./draft";
import { editorState } from "./editor-state";
import { ghostOf, handles, highlight } from "./ghost";
import { brushFor, newId } from "./tool-state";

/** In screen pixels. A press that travels less than this is a click. */
const DRAG_THRESHOLD = 8;
const LEFT = 0;
const RIGHT = 2;

interface Press {
  button: number;
  screen: Point;
  trail: Point[];
  dragged: boolean;
}

/**
 * Turns the pointer into strokes. It listens to PIXI itself, because Foundry's callbacks have no hover, report the
 * start of a drag as a click, and take two quick clicks for a double one.
 */
export class Pen {
  readonly surface = new PIXI.Container();
  readonly #ghost = new Painting();
  #press: Press | undefined;
  #hover: Point | undefined;

  constructor(readonly draft: Draft) {
    const origin = originOf(draft.scene);
    const { width, height } = draft.scene.dimensions;
    this.surface.position.copyFrom(origin);
    this.surface.hitArea = new PIXI.Rectangle(-origin.x, -origin.y, width, height);
    this.surface.eventMode = "static";
    this.surface.cursor = "crosshair";
    this.surface.addChild(this.#ghost.view).alpha = 0.7;
    this.surface
      .on("pointerdown", (event) => this.#down(event))
      .on("pointermove", (event) => this.#move(event))
      .on("pointerup", (event) => this.#up(event))
      .on("pointerupoutside", () => this.cancel())
      .on("pointerout", () => this.#leave());
  }

  /** Null on a board with nothing to draw. */
  get #layout(): Layout | null {
    const { layout } = this.draft;
    return layout && BOARDS[layout.kind].tools.length ? layout : null;
  }

  #pointOf(event: PIXI.FederatedPointerEvent): Point {
    const { x, y } = this.surface.toLocal(event.global);
    return { x, y };
  }

  #stroke(id: string): Stroke | undefined {
    const pressed = this.#press?.button === LEFT ? this.#press : undefined;
    const trail = pressed ? pressed.trail.slice(0, pressed.dragged ? undefined : 1) : this.#hover ? [this.#hover] : [];
    const from = trail[0];
    const to = trail.at(-1);
    return from && to && { from, to, trail, id };
  }

  #down(event: PIXI.FederatedPointerEvent): void {
    const screen = { x: event.global.x, y: event.global.y };
    this.#press = { button: event.button, screen, trail: [this.#pointOf(event)], dragged: false };
  }

  #move(event: PIXI.FederatedPointerEvent): void {
    // PIXI also reports moves over the windows that cover the canvas.
    const over = event.nativeEvent.target instanceof HTMLCanvasElement;
    this.#hover = over ? this.#pointOf(event) : undefined;
    // Pressing the other button in the middle of a drag gives it up.
    if (this.#press?.button === LEFT && event.buttons !== 1) this.#press = undefined;
    if (this.#press) {
      this.#press.trail.push(this.#pointOf(event));
      this.#press.dragged ||= distance(this.#press.screen, event.global) > DRAG_THRESHOLD;
    }
    this.refresh();
  }

  #leave(): void {
    this.#hover = undefined;
    this.refresh();
  }

  #up(event: PIXI.FederatedPointerEvent): void {
    const press = this.#press;
    const stroke = this.#stroke(newId());
    const layout = this.#layout;
    this.#press = undefined;
    if (press && layout && press.button === event.button) {
      // A drag with the right button pans the canvas.
      if (press.button === RIGHT && !press.dragged) editTarget(this.draft, targetAt(layout, this.#pointOf(event)));
      if (press.button === LEFT && stroke) this.#finish(layout, stroke);
    }
    this.refresh();
  }

  #finish(layout: Layout, stroke: Stroke): void {
    const brush = brushFor(layout);
    const change = (current: Layout): Layout => draw(current, brush, stroke);
    const moving = brush.tool === "select";
    editorState.selected = moving ? targetAt(change(layout), stroke.to) : undefined;
    const reshapes = moving || brush.tool === "blockMap";
    void (reshapes ? editAsking(this.draft, change) : this.draft.edit(change));
  }

  /** True if there was a stroke or a selection to give up. */
  cancel(): boolean {
    const busy = !!this.#press || !!editorState.selected;
    this.#press = editorState.selected = undefined;
    this.refresh();
    return busy;
  }

  /** Removes what is selected, or else what the pointer is on. */
  delete(): void {
    const layout = this.#layout;
    const stroke = this.#stroke("");
    if (layout && stroke && paintableOf(layout)) {
      return void this.draft.edit((current) =>
        draw(current, { ...editorState.brush, tool: "erase", spread: 0 }, stroke),
      );
    }
    const target = editorState.selected ?? (layout && this.#hover && targetAt(layout, this.#hover));
    if (!target) return;
    editorState.selected = undefined;
    const change = (current: Layout): Layout => remove(current, target);
    void (target.type === "map" ? editAsking(this.draft, change) : this.draft.edit(change));
  }

  refresh(): void {
    const layout = this.#layout;
    const stroke = this.#stroke("ghost");
    if (!layout) return this.#ghost.show([]);
    const brush = brushFor(layout);
    this.#ghost.show([
      ...highlight(layout, editorState.selected),
      ...(stroke ? ghostOf(layout, brush, stroke) : []),
      ...(brush.tool === "select" ? handles(layout) : []),
    ]);
  }
}
