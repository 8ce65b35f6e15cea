import type { Point } from "../../../engine/boards/common/board";
import { followPointer } from "../../host/pointer";
import { originOf } from "../../state/scene/store";
import { fade } from "./regions";

/** The layer has one container for each kind of overlay. The last is on top. */
const OVERLAY_NAMES = [
  "reach",
  "permanent",
  "letters",
  "threats",
  "selection",
  "pointer",
  "threatened",
  "proposal",
  "route",
  "aim",
  "hover",
  "attackPlaces",
  "row",
  "results",
] as const;
type OverlayName = (typeof OVERLAY_NAMES)[number];

const CLICKABLE: OverlayName[] = ["aim", "attackPlaces"];

/** v14 takes this from the layer's options. v13 does so only for a layer that can be activated. */
const OVER_TOKENS = 900;

const RECEDED = 0.25;

/**
 * What is drawn over the board for a moment: reach, a route, an aim. It is handed places and lines, and holds no rule.
 */
export class OverlayLayer extends foundry.canvas.layers.CanvasLayer {
  static current: OverlayLayer | null = null;
  /** Hears where the pointer is, in board coordinates. */
  static onPoint?: (point: Point) => void;

  static override get layerOptions() {
    return { ...super.layerOptions, name: "jinkeiOverlay", zIndex: OVER_TOKENS };
  }

  #containers = new Map<OverlayName, PIXI.Container>();
  #unfollow: (() => void) | undefined;

  protected override async _draw(): Promise<void> {
    this.#containers = new Map(OVERLAY_NAMES.map((name) => [name, this.addChild(new PIXI.Container())]));
    // The aim's hit areas lie over the tokens, and take the clicks that would select them.
    Object.assign(this, { zIndex: OVER_TOKENS, eventMode: "passive", interactiveChildren: true });
    for (const [name, container] of this.#containers)
      container.eventMode = CLICKABLE.includes(name) ? "passive" : "none";
    OverlayLayer.current = this;
    this.#unfollow = followPointer(this.#point);
  }

  #point = ({ global }: PIXI.FederatedPointerEvent): void => {
    if (!canvas.scene) return;
    const { x, y } = this.toLocal(global);
    const origin = originOf(canvas.scene);
    OverlayLayer.onPoint?.({ x: x - origin.x, y: y - origin.y });
  };

  protected override async _tearDown(options: Record<string, never>): Promise<void> {
    OverlayLayer.current = null;
    this.#unfollow?.();
    await super._tearDown(options);
  }

  clear(...names: OverlayName[]): void {
    for (const name of names)
      for (const child of this.#containers.get(name)?.removeChildren() ?? []) child.destroy({ children: true });
  }

  /** Adds something that is placed in canvas coordinates, and that its owner removes. */
  add(name: OverlayName, drawn: PIXI.Container): PIXI.Container | undefined {
    return this.#containers.get(name)?.addChild(drawn);
  }

  /** Lets these recede while something else has the user's attention, or brings them back. */
  recede(receding: boolean, ...names: OverlayName[]): void {
    for (const container of names.flatMap((name) => this.#containers.get(name) ?? [])) {
      fade(container, receding ? RECEDED : 1);
    }
  }

  /** An emptied container to draw on in board coordinates, if this page is looking at that scene. */
  reset(name: OverlayName, scene: Scene): PIXI.Container | null {
    this.clear(name);
    return this.open(name, scene);
  }

  /** The same, with what it already holds. */
  open(name: OverlayName, scene: Scene): PIXI.Container | null {
    const container = this.#containers.get(name);
    if (!container || scene !== canvas.scene) return null;
    container.alpha = 1;
    container.position.copyFrom(originOf(scene));
    return container;
  }
}

export const overlayLayer = (): OverlayLayer | null => OverlayLayer.current;
