import { Hooks } from "../hooks.ts";
import { beginWork, track } from "../host.ts";
import { PreciseText } from "./layers.ts";
import { loadTexture } from "./scenery.ts";

const DISPOSITION_COLOURS = { "-2": 0xa06bd6, "-1": 0xe0483d, 0: 0xe8d04a, 1: 0x4ad0d8 };
const ANIMATION_TIME = 200;

/** Refreshes are batched: a flag takes effect after the current task. */
class RenderFlags extends Set {
  constructor(token) {
    super();
    this.token = token;
  }
  set(flags) {
    if (!this.size) track(new Promise((resolve) => setTimeout(resolve)).then(() => this.token.applyRenderFlags()));
    for (const [flag, wanted] of Object.entries(flags)) if (wanted) this.add(flag);
  }
}

/** How a token looks and animates. `Token` adds what can be done with it. */
export class PlaceableObject extends PIXI.Container {
  renderFlags = new RenderFlags(this);
  #shown = null;
  #animation = null;

  constructor(document) {
    super();
    Object.assign(this, { document, scene: document.parent, hover: false });
    this.position.set(document.x, document.y);
  }

  get w() {
    return this.document.getSize().width;
  }
  get h() {
    return this.document.getSize().height;
  }
  get center() {
    const { x, y } = this.document.getCenterPoint();
    return new PIXI.Point(x, y);
  }
  get bounds() {
    return new PIXI.Rectangle(this.document.x, this.document.y, this.w, this.h);
  }
  /** Where the token is drawn while it animates, or null. */
  get shownPosition() {
    return this.#shown;
  }
  get movementAnimationPromise() {
    return this.#animation;
  }

  async draw() {
    await track(this._draw());
    if (this.destroyed) return this;
    Hooks.callAll("drawToken", this);
    this.renderFlags.set({ refresh: true, redrawEffects: true });
    return this;
  }

  async _draw() {
    const texture = await loadTexture(this.document.texture.src ?? "icons/svg/mystery-man.svg");
    if (this.destroyed) return;
    for (const child of [...this.children, this.mesh]) child?.destroy({ children: true });
    this.mesh = canvas.primary.addChild(Object.assign(new PIXI.Sprite(texture ?? undefined), { sortLayer: 700 }));
    this.mesh.anchor.set(0.5);
    this.border = this.addChild(new PIXI.Graphics());
    this.bars = this.addChild(new PIXI.Graphics());
    this.effects = this.addChild(new PIXI.Container());
    this.nameplate = this.addChild(new PreciseText("", PreciseText.getTextStyle({ fontSize: 20 })));
    this.nameplate.anchor.set(0.5, 0);
  }

  destroy() {
    if (this.destroyed) return;
    if (!this.mesh?.destroyed) this.mesh?.destroy();
    super.destroy({ children: true });
  }

  refresh() {
    this.renderFlags.set({ refresh: true });
    return this;
  }

  applyRenderFlags() {
    const flags = Object.fromEntries([...this.renderFlags].map((flag) => [flag, true]));
    this.renderFlags.clear();
    if (this.destroyed || !this.mesh) return;
    if (flags.redraw) return void this.draw();
    if (flags.refresh) Object.assign(flags, { refreshState: true, refreshPosition: true, refreshBars: true });
    if (flags.refreshState || flags.refreshPosition) flags.refreshVisibility = true;
    this._applyRenderFlags(flags);
    Hooks.callAll("refreshToken", this, flags);
  }

  _applyRenderFlags(flags) {
    if (flags.refreshState) this._refreshState();
    if (flags.refreshVisibility) this._refreshVisibility();
    if (flags.refreshPosition) this._refreshPosition();
    if (flags.refreshBars) this.drawBars();
    if (flags.redrawEffects) track(this._drawEffects());
  }

  _canViewMode(mode) {
    const { controlled, hover, isOwner } = this;
    return { 10: controlled, 20: hover && isOwner, 30: hover, 40: isOwner, 50: true }[mode] ?? false;
  }

  _refreshVisibility() {
    this.visible = this.mesh.visible = this.isVisible;
    if (!this.visible) this.release();
  }

  _refreshState() {
    const { name, hidden, alpha, disposition, displayName, displayBars } = this.document;
    const colour = this.controlled ? 0xff9829 : DISPOSITION_COLOURS[disposition];
    this.border.clear().lineStyle(3, colour).drawRoundedRect(0, 0, this.w, this.h, 4);
    this.border.visible = this.controlled || this.hover;
    this.bars.visible = this._canViewMode(displayBars);
    Object.assign(this.nameplate, { text: name, visible: this._canViewMode(displayName), x: this.w / 2, y: this.h });
    this.mesh.alpha = alpha * (hidden || this.isPreview ? 0.5 : 1);
    this.hitArea = new PIXI.Rectangle(0, 0, this.w, this.h);
  }

  _refreshPosition() {
    const { x, y } = this.#shown ?? this.document;
    const { texture, lockRotation, rotation, elevation, sort } = this.document;
    const fit = Math.min(this.w / this.mesh.texture.width, this.h / this.mesh.texture.height);
    this.position.set(x, y);
    this.mesh.position.set(x + this.w / 2, y + this.h / 2);
    this.mesh.scale.set(fit * texture.scaleX, fit * texture.scaleY);
    Object.assign(this.mesh, { angle: lockRotation ? 0 : rotation, tint: texture.tint, elevation, sort });
    this.zIndex = sort;
    canvas.primary.sortDirty = true;
  }

  drawBars() {
    this.bars.clear();
    for (const [name, y, colour] of [
      ["bar1", this.h - 8, 0x5cb85c],
      ["bar2", 0, 0x5b8bd0],
    ]) {
      const bar = this.document.getBarAttribute(name);
      if (!bar?.max) continue;
      const width = (this.w - 2) * Math.clamp(bar.value / bar.max, 0, 1);
      this.bars.beginFill(0, 0.6).drawRect(0, y, this.w, 8);
      this.bars.beginFill(colour).drawRect(1, y + 1, width, 6);
    }
  }

  async _drawEffects() {
    const textures = await Promise.all((this.actor?.temporaryEffects ?? []).map(({ img }) => img && loadTexture(img)));
    if (this.destroyed) return;
    for (const icon of this.effects.removeChildren()) icon.destroy();
    const size = canvas.grid.size / 5;
    textures.filter(Boolean).forEach((texture, n) => {
      const place = { x: Math.floor(n / 5) * size, y: (n % 5) * size, width: size, height: size };
      Object.assign(this.effects.addChild(new PIXI.Sprite(texture)), place);
    });
  }

  /** Slides along a path in a fixed, short time. A newer slide takes over from an older one. */
  slide(waypoints) {
    const path = [(this.#shown ??= { x: this.x, y: this.y }), ...waypoints];
    const start = performance.now();
    const done = beginWork();
    const { promise, resolve } = Promise.withResolvers();
    const step = () => {
      const progress = ((performance.now() - start) / ANIMATION_TIME) * waypoints.length;
      const current = !this.destroyed && this.#animation === promise;
      const [from, to] = path.slice(Math.floor(progress));
      if (current) {
        const between = (axis) => from[axis] + (to[axis] - from[axis]) * (progress % 1);
        this.#shown = to ? { x: between("x"), y: between("y") } : null;
        if (!to) this.#animation = null;
        this.document.reset();
        this.renderFlags.set({ refreshPosition: true });
      }
      if (current && to) return setTimeout(step, 30);
      resolve();
      done();
    };
    this.#animation = promise;
    step();
  }

  stopAnimation() {
    this.#shown = this.#animation = null;
    this.document.reset();
    this.refresh();
  }
}
