import { squareKindIds } from "../../../engine/boards/block/map";
import type { Layout } from "../../../engine/boards/common/layout";
import { DEFAULT_BRUSH, type Brush } from "../../../engine/boards/editing/brush";
import { paintableOf } from "../../../engine/boards/editing/terrain";
import { BOARDS } from "../../../engine/boards/registry";
import { editorState, viewedDraft, LAYER } from "./editor-state";

/** The brush, less any tool or kind that this board does not have. */
export function brushFor(layout: Layout): Brush {
  const { tool, square, edgeKind, terrain } = editorState.brush;
  const terrains = Object.keys(paintableOf(layout)?.paintwork.terrains ?? {});
  const tools = BOARDS[layout.kind].tools;
  const squares = squareKindIds(layout);
  return {
    ...editorState.brush,
    tool: tools.includes(tool) ? tool : (tools[0] ?? "select"),
    square: squares.includes(square) ? square : DEFAULT_BRUSH.square,
    terrain: terrains.includes(terrain) ? terrain : (terrains[0] ?? terrain),
    edgeKind: layout.edgeKinds.some(({ id }) => id === edgeKind) ? edgeKind : "",
  };
}

export function pick(changes: Partial<Brush>): void {
  editorState.brush = { ...editorState.brush, ...changes };
  editorState.selected = undefined;
  viewedDraft()?.changed();
}

/** Random, so that two GMs who draw at once do not choose the same one. */
export const newId = (): string => foundry.utils.randomID(8);

export async function openTools(scene: Scene): Promise<void> {
  if (canvas.scene !== scene) await scene.view();
  await canvasDrawn();
  await ui.controls?.activate({ control: LAYER, tool: "draw" });
}

/** A change of grid redraws the canvas, which then puts back whichever layer was active before. */
function canvasDrawn(): Promise<void> {
  return canvas.ready ? Promise.resolve() : new Promise((resolve) => Hooks.once("canvasReady", () => resolve()));
}
