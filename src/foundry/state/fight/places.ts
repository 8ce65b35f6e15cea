import type { Board, Point } from "../../../engine/boards/common/board";
import type { PlaceId } from "../../../engine/boards/common/layout";
import { originOf } from "../scene/store";

/**
 * A token's centre on the board, if its corner were at `corner`. `x` and `y` lag while it animates, so `_source` is
 * read.
 */
export function centreOf(token: TokenDocument, corner: Point = token._source): Point {
  const origin = token.parent ? originOf(token.parent) : { x: 0, y: 0 };
  const { width, height } = token.getSize();
  return { x: corner.x + width / 2 - origin.x, y: corner.y + height / 2 - origin.y };
}

export function cornerAt(token: TokenDocument, centre: Point): Point {
  const offset = centreOf(token, { x: 0, y: 0 });
  return { x: Math.round(centre.x - offset.x), y: Math.round(centre.y - offset.y) };
}

/** The place that the referee wrote, unless the token has since been moved by hand. */
export function placeOfToken(token: TokenDocument, board: Board): PlaceId | null {
  const at = token.flags.jinkei?.at;
  const written = at && at.x === token._source.x && at.y === token._source.y ? board.place(at.place) : undefined;
  return (written ?? board.placeAt(centreOf(token)))?.id ?? null;
}

/** Marks a write as the referee's own, which our movement and door rules let through. */
export const ownWrite = (): object => ({ jinkei: true });
export const isOwnWrite = (operation: object): boolean =>
  game.user.isGM && "jinkei" in operation && operation.jinkei === true;

let arranging = 0;

/** The referee is writing places, which no native wall may stop, even when undo has left no fight running. */
export const isArranging = (): boolean => arranging > 0;

/** In grid spaces a second. Core's own pace would take seconds over a long move. */
const PACE = 12;

export const alongRoutes = (movement: (readonly [unknown, object])[]): object => ({
  movement: Object.fromEntries(movement),
  animation: { movementSpeed: PACE },
});

/** Puts tokens down where no wall and no rule may stop them. */
export async function placeTokens(
  scene: Scene,
  updates: TokenDocument.UpdateData[],
  animate: boolean,
  options: object = {},
): Promise<void> {
  if (!updates.length) return;
  arranging++;
  try {
    await scene.updateEmbeddedDocuments("Token", updates, { ...ownWrite(), ...options, animate });
  } finally {
    arranging--;
  }
}
