import { PreciseText } from "./layers.ts";

/** Draws the path of a drag on the dragging page only. Labels are canvas text, not the label template. */
export class TokenRuler {
  #drawing;

  constructor(token) {
    this.token = token;
  }

  get isVisible() {
    return this.token.isVisible;
  }

  clear() {
    if (!this.#drawing?.destroyed) this.#drawing?.destroy({ children: true });
  }

  refresh({ plannedMovement }) {
    this.clear();
    const planned = plannedMovement[game.userId];
    if (!planned || !this.isVisible) return;
    this.#drawing = canvas.tokens.addChild(Object.assign(new PIXI.Graphics(), { eventMode: "none" }));
    const state = {};
    for (const waypoint of this.#link(planned)) this.#draw(waypoint, state);
  }

  #link({ foundPath, unreachableWaypoints }) {
    const { document } = this.token;
    const path = [...foundPath, ...unreachableWaypoints];
    const measured = document.measureMovementPath(path).waypoints;
    const linked = path.map((waypoint, index) => ({
      ...waypoint,
      ...{ index, stage: "planned", hidden: false, unreachable: index >= foundPath.length },
      actionConfig: CONFIG.Token.movement.actions[waypoint.action ?? "walk"],
      center: document.getCenterPoint(waypoint),
      size: document.getSize(waypoint),
      measurement: measured[index],
    }));
    return linked.map((w, i) => Object.assign(w, { previous: linked[i - 1] ?? null, next: linked[i + 1] ?? null }));
  }

  #draw(waypoint, state) {
    const { center, previous } = waypoint;
    const graphics = this.#drawing;
    if (!canvas.grid.isGridless) {
      const { color, alpha = 0.5 } = this._getGridHighlightStyle(waypoint, canvas.grid.getOffset(center));
      graphics.beginFill(color, alpha).drawPolygon(canvas.grid.getVertices(center)).endFill();
    }
    const line = previous && this._getSegmentStyle(waypoint);
    if (line?.width) graphics.lineStyle(line).moveTo(previous.center.x, previous.center.y).lineTo(center.x, center.y);
    const { radius, color, alpha = 1 } = this._getWaypointStyle(waypoint);
    graphics.lineStyle(0);
    if (radius) graphics.beginFill(color, alpha).drawCircle(center.x, center.y, radius).endFill();
    const label = this._getWaypointLabelContext(waypoint, state);
    if (!label) return;
    const text = new PreciseText(
      `${(label.cost ?? label.distance).total} ${label.cost?.units ?? ""}`,
      CONFIG.canvasTextStyle,
    );
    graphics.addChild(text).position.set(center.x + waypoint.size.width / 2, center.y);
  }

  _getSegmentStyle({ unreachable }) {
    return { width: 4, color: game.user.color, alpha: unreachable ? 0.3 : 1 };
  }
  _getWaypointStyle({ explicit }) {
    return { radius: explicit ? 6 : 0, color: game.user.color, alpha: 1 };
  }
  _getGridHighlightStyle({ unreachable }) {
    return { color: game.user.color, alpha: unreachable ? 0 : 0.3 };
  }
  _getWaypointLabelContext({ previous, next, explicit, measurement }) {
    if (!previous || (next && !explicit)) return undefined;
    const { units } = canvas.grid;
    const total = (value) => String(Math.round(value * 100) / 100);
    return { units, distance: { total: total(measurement.distance) }, cost: { total: total(measurement.cost), units } };
  }
}
