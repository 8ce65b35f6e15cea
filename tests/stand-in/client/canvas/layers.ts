import { Hooks } from "../hooks.ts";
import { host } from "../host.ts";

export class PreciseText extends PIXI.Text {
  static getTextStyle(options = {}) {
    return Object.assign(CONFIG.canvasTextStyle.clone(), options);
  }
  constructor(...args) {
    super(...args);
    this.resolution = 2;
  }
}

export class CanvasLayer extends PIXI.Container {
  static get layerOptions() {
    return { name: "", ...(host.generation >= 14 && { zIndex: 0 }) };
  }

  options = this.constructor.layerOptions;
  /** As in Foundry, a layer's children get no pointer events until this is set. */
  interactiveChildren = false;
  #drawn = false;

  async draw(options = {}) {
    await this.tearDown();
    await this._draw(options);
    if (host.generation >= 14) this.zIndex = this.options.zIndex;
    this.#drawn = true;
    return this;
  }
  async tearDown(options = {}) {
    if (this.#drawn) await this._tearDown(options);
    this.#drawn = false;
    return this;
  }
  async _draw() {}
  async _tearDown() {
    for (const child of this.removeChildren()) child.destroy({ children: true });
  }
}

export class InteractionLayer extends CanvasLayer {
  static get layerOptions() {
    return { ...super.layerOptions, zIndex: 0 };
  }
  static prepareSceneControls() {
    return null;
  }

  eventMode = "passive";
  #active = false;

  get active() {
    return this.#active;
  }

  activate({ tool } = {}) {
    const wasActive = this.#active;
    this.#active = true;
    for (const layer of canvas.layers) if (layer !== this && layer.active) layer.deactivate();
    const control = this.options.name;
    if (ui.controls.controls[control] && (tool || ui.controls.control.name !== control))
      ui.controls.activate({ control, tool });
    if (wasActive) return this;
    Object.assign(this, { eventMode: "static", interactiveChildren: true });
    this._activate();
    Hooks.callAll("activateCanvasLayer", this);
    return this;
  }

  deactivate() {
    if (!this.#active) return this;
    this.#active = false;
    Object.assign(this, { eventMode: "passive", interactiveChildren: false });
    this._deactivate();
    return this;
  }

  async _draw() {
    Object.assign(this, { hitArea: canvas.dimensions.rect, zIndex: this.options.zIndex });
  }
  _activate() {}
  _deactivate() {}
  _canDragLeftStart() {
    return true;
  }
}

const POINTER = ["ClickLeft", "ClickLeft2", "ClickRight", "ClickRight2", "MouseWheel"];
const DRAG = ["DragLeftStart", "DragLeftMove", "DragLeftDrop", "DragLeftCancel"];
for (const name of [...POINTER, ...DRAG]) InteractionLayer.prototype[`_on${name}`] = () => {};
for (const name of ["Undo", "Delete", "Dismiss"]) InteractionLayer.prototype[`_on${name}Key`] = () => false;

export class PrimaryCanvasGroup extends PIXI.Container {
  static SORT_LAYERS = { SCENE: 0, TILES: 500, DRAWINGS: 600, TOKENS: 700, WEATHER: 1000 };

  sortableChildren = true;
  eventMode = "none";

  sortChildren() {
    const by = (key, a, b) => (a[key] || 0) - (b[key] || 0);
    this.children.sort(
      (a, b) => by("elevation", a, b) || by("sortLayer", a, b) || by("sort", a, b) || by("zIndex", a, b),
    );
    this.sortDirty = false;
  }
}
