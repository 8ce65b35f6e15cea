import { DEFAULT_BRUSH, type Brush } from "../../../engine/boards/editing/brush";
import type { Target } from "../../../engine/boards/editing/pick";
import { Draft } from "./draft";

/** What the GM has in hand. The palette sets it and the drawing layer uses it. */
export const editorState: { brush: Brush; selected: Target | undefined } = {
  brush: DEFAULT_BRUSH,
  selected: undefined,
};

export const viewedDraft = (): Draft | undefined => (canvas.scene ? Draft.of(canvas.scene) : undefined);

/** The name of our canvas layer and of its scene control. */
export const LAYER = "jinkeiBoard";
