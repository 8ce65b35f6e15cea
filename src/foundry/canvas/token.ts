import type { Point } from "../../engine/boards/board";
import { centreOf, cornerAt, isArranging } from "../battle/places";
import { isConcealed } from "../battle/sides";
import { tableauInView, tableOfToken } from "../battle/table";
import { moveOrder, ruledBy } from "../documents/token";
import { paced } from "./pace";
import { hideRoute, showRoute } from "./reach";
import { hideSurvey, showSurvey } from "./survey";

type Token = foundry.canvas.placeables.Token;
const { Token } = foundry.canvas.placeables;

/** An arrow key takes a neighbour that lies within 60° of it. */
const LEAST_ALIGNMENT = 0.5;

let draggedOver: string | undefined;
const surveyFromDrag = paced(() => draggedOver && showSurvey(draggedOver));

export class JinkeiToken extends Token {
  /** Foundry's own `hidden` would hide a concealed token from its side too. */
  override get isVisible(): boolean {
    return super.isVisible && !isConcealed(this.document);
  }

  /** Core's drag supplies the waypoints, and we draw the route. */
  override findMovementPath(...[waypoints, options]: Parameters<Token["findMovementPath"]>) {
    const table = options?.preview ? ruledBy(this.document) : null;
    const { x: x0, y: y0 } = this.document._source;
    const path = waypoints.slice(1).map(({ x = x0, y = y0 }) => ({ x, y }));
    const end = path.at(-1);
    if (table && end) showRoute(table, moveOrder(table, this.document, path), centreOf(this.document, end));
    const board = options?.preview ? tableauInView()?.board : undefined;
    const over = end && board?.placeAt(centreOf(this.document, end))?.id;
    if (board && over && over !== draggedOver) {
      draggedOver = over;
      hideSurvey();
      surveyFromDrag(board.places.length);
    }
    return super.findMovementPath(waypoints, options);
  }

  /** The board's own walls and costs decide, so the whole drag must reach the referee. */
  override constrainMovementPath(...[waypoints, options]: Parameters<Token["constrainMovementPath"]>) {
    if (!isArranging() && !tableOfToken(this.document)) return super.constrainMovementPath(waypoints, options);
    const free = { preview: false, history: false, ...options, ignoreWalls: true, ignoreCost: true };
    return super.constrainMovementPath(waypoints, free);
  }

  protected override _onDragEnd(): void {
    hideRoute();
    draggedOver = undefined;
    showSurvey();
    super._onDragEnd();
  }

  /** An arrow key steps to the next place, which is seldom the next grid cell. */
  protected override _getShiftedPosition(...args: [dx: number, dy: number]) {
    const shifted = super._getShiftedPosition(...args);
    const [dx, dy] = args;
    const table = ruledBy(this.document);
    const from = table?.board.place(table.battle.units[this.document.id ?? ""]?.place ?? null);
    if (!table || !from || (!dx && !dy)) return shifted;
    const alignment = ({ x, y }: Point) => {
      const [across, down] = [x - from.centre.x, y - from.centre.y];
      return (across * dx + down * dy) / Math.hypot(across, down) / Math.hypot(dx, dy);
    };
    const [next] = table.board
      .neighbours(from.id)
      .flatMap((id) => table.board.place(id)?.centre ?? [])
      .filter((centre) => alignment(centre) >= LEAST_ALIGNMENT)
      .sort((a, b) => alignment(b) - alignment(a));
    const { x, y } = next ? cornerAt(this.document, next) : this.document._source;
    return { ...shifted, x, y };
  }
}
