import { farCorner, type Size } from "../../../engine/boards/common/geometry";
import type { Layout } from "../../../engine/boards/common/layout";
import { boundsOf } from "../../../engine/boards/registry";
import { legendBox } from "../board-picture/picture";

/** A window, and how much of it is covered at each side. */
export interface Screen {
  width: number;
  height: number;
  left: number;
  right: number;
}

/** Room beside and above a board for the names of its rows and columns. */
const RIM = 80;
/** The scene list, in the window's pixels. */
const SCENE_LIST = 24;
/** The hotbar, the turn bar over it, and the tactician's proposal over that. */
const TURN_BAR = 280;
const SMALLEST = 0.2;

/** The view, in the layout's pixels, that shows a whole board and its legend in the clear part of a window. */
export function viewOf(layout: Layout, scene: Size, screen: Screen): { x: number; y: number; scale: number } | null {
  const board = boundsOf(layout);
  if (!board) return null;
  const { width, height, left, right } = screen;
  const top = board.y - RIM;
  const bottom = farCorner(legendBox(layout, scene) ?? board).y;
  const fit = Math.min(
    (width - left - right) / (board.width + 2 * RIM),
    (height - TURN_BAR - SCENE_LIST) / (bottom - top),
  );
  const scale = Math.max(SMALLEST, Math.floor(100 * fit) / 100);
  const x = board.x + board.width / 2 + (right - left) / 2 / scale;
  const y = (top + bottom) / 2 + (TURN_BAR - SCENE_LIST) / 2 / scale;
  return { x: Math.round(x), y: Math.round(y), scale };
}
