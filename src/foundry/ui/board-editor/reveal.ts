import { SYMBOL_RADIUS, symbolsOf } from "../../../engine/boards/editing/pick";
import { liftTrait } from "../../../engine/boards/sugoroku/path-traits";
import { t } from "../../host/language";
import { originOf } from "../../state/scene/store";
import { COLOURS, plate, ring } from "../board-picture/marks";
import { Painting } from "../board-picture/painting";
import { hotspot } from "../overlays/shapes";
import type { Draft } from "./draft";

/** Makes each ┤├ and × a button for the GM on the token layer, as a door's icon is. */
export class PathButtons {
  readonly #view = new PIXI.Container();
  readonly #buttons = this.#view.addChild(new PIXI.Container());
  readonly #hint = new Painting();

  constructor(readonly draft: Draft) {
    this.#view.position.copyFrom(originOf(draft.scene));
    this.#view.eventMode = this.#buttons.eventMode = "passive";
    // Over the token layer, whose hit area covers the whole scene while it is active.
    this.#view.zIndex = 900;
    this.#view.addChild(this.#hint.view);
    canvas.interface?.addChild(this.#view);
  }

  refresh(): void {
    for (const button of this.#buttons.removeChildren()) button.destroy();
    this.#hint.show([]);
    const { layout } = this.draft;
    for (const { path, trait, at } of layout ? symbolsOf(layout) : []) {
      const circle = new PIXI.Circle(at.x, at.y, SYMBOL_RADIUS);
      const contains = (x: number, y: number) => !!canvas.tokens?.active && circle.contains(x, y);
      const button = hotspot(this.#buttons, { contains }, "pointer");
      const hint = plate(t("JINKEI.editor.clickToOpen"), { x: at.x, y: at.y - 84 }, 32, 600, COLOURS.indigo);
      button.on("pointerover", () => this.#hint.show([ring(at, SYMBOL_RADIUS + 6, COLOURS.indigo, 6), ...hint]));
      button.on("pointerout", () => this.#hint.show([]));
      button.on("pointerdown", (event) => {
        if (event.button !== 0) return;
        // The selected token stays selected.
        event.stopPropagation();
        // PIXI is still walking these buttons, and the edit replaces them.
        queueMicrotask(() => void this.draft.edit((current) => liftTrait(current, path, trait)));
      });
    }
  }

  destroy(): void {
    if (!this.#view.destroyed) this.#view.destroy({ children: true });
  }
}
