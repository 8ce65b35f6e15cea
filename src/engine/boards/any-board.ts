import { boardOf } from "./build";
import { facingBoardOf } from "./facing";
import { hexBoardOf } from "./hex/board";
import type { Layout } from "./layout";
import type { Board } from "./places";
import { rowsBoardOf } from "./rows-board";

/** The places of any layout. */
export function anyBoardOf(layout: Layout): Board {
  if (layout.kind === "hex") return hexBoardOf(layout);
  if (layout.kind === "facing") return facingBoardOf(layout);
  return layout.kind === "rows" ? rowsBoardOf(layout) : boardOf(layout);
}
