import { same } from "../../../engine/basics/change";
import type { BoardKind, Layout } from "../../../engine/boards/common/layout";
import { DEFAULT_SETUP, FIRST_HEX_GRID, type HexLayout, type Setup } from "../../../engine/boards/common/setup";
import { covering, defaultSetup, gridFor, setupOf } from "../../../engine/boards/editing/presets";
import { dropped, setUp } from "../../../engine/boards/editing/setup";
import { parseLayout } from "../../../engine/boards/parse";
import { anyBoardOf, BOARDS } from "../../../engine/boards/registry";
import { say, t } from "../../host/language";
import { editLayout } from "../../referee/edit";
import { commonestRuleset } from "../../state/adapter/adapter";
import { hexLayoutOf, onSceneGrid } from "../../state/scene/hexes";
import { suitLighting } from "../../state/scene/lighting";
import { COLOURS, frame, fillBox } from "../board-picture/marks";
import { pictureOf } from "../board-picture/picture";
import { isPainted, sizeOf } from "../board-picture/scene";
import { fitScene, sizeFor } from "../board-picture/scene-fitting";
import { svgSource } from "../board-picture/svg";
import { carryingTokens } from "./carry";
import { mayDrop, mayRegrid } from "./confirm";
import { Draft } from "./draft";
import { editorState } from "./editor-state";

/** For a scene with no board: the rule set of most of its tokens, or else of most of the world's actors. */
function firstRuleset(scene: Scene): string {
  const placed = scene.tokens.contents.flatMap(({ actor }) => actor ?? []);
  return commonestRuleset(placed) ?? commonestRuleset(game.actors.contents) ?? DEFAULT_SETUP.ruleset;
}

/** The choices as they stand on a scene, for a board of this kind. On a painted one, a first board covers the picture. */
export function currentSetup(scene: Scene, chosen: BoardKind | null, hexLayout?: HexLayout): Setup {
  const { layout } = Draft.of(scene);
  const kind = chosen ?? layout?.kind ?? DEFAULT_SETUP.kind;
  if (layout && (layout.kind === kind || [layout.kind, kind].every((each) => BOARDS[each].sharesSetup))) {
    return { ...setupOf(layout), kind, ...(hexLayout && { hexLayout }) };
  }
  const fresh = defaultSetup(kind, {
    ruleset: layout?.ruleset ?? firstRuleset(scene),
    hexLayout: hexLayout ?? hexLayoutOf(scene) ?? DEFAULT_SETUP.hexLayout,
    hexSize: scene.grid.size,
  });
  return isPainted(scene) ? covering(fresh, sizeOf(scene)) : fresh;
}

/** What the set-up shows under its choices: the board that they would make, and what is wrong with it. */
export function previewOf(scene: Scene, setup: Setup | null): object {
  const before = Draft.of(scene).layout;
  const checked = setup && parseLayout(setUp(before, setup));
  if (checked && !checked.ok) return { problems: [say(checked.reason)] };
  const layout = checked?.value ?? null;
  const losses = before ? dropped(before, layout).map((loss) => say(loss)) : [];
  if (!layout) return { losses };

  const size = sizeFor(scene, layout);
  const now = sizeOf(scene);
  const sheet = { x: 0, y: 0, ...size };
  const margin = Math.max(size.width, size.height) / 50;
  const view = { x: -margin, y: -margin, width: size.width + 2 * margin, height: size.height + 2 * margin };
  const marks = [fillBox(sheet, COLOURS.paper, 1), frame(sheet, COLOURS.rule, margin / 8), ...pictureOf(layout, say)];
  const resized = size.width !== now.width || size.height !== now.height;
  return {
    image: svgSource(marks, view),
    problems: anyBoardOf(layout)
      .warnings()
      .map((problem) => say(problem)),
    resize: resized ? t("JINKEI.setup.resize", { ...size }) : "",
    losses,
  };
}

/** Undo would put back neither the scene's grid nor a change of rows that a fight has already answered. */
const isUndoable = (before: Layout, after: Layout): boolean =>
  !BOARDS[after.kind].planned && same(gridFor(before), gridFor(after));

/** Lays a board out, or with null takes it away, and sets the scene to suit. False if the GM thought better of it. */
export async function applySetup(scene: Scene, setup: Setup | null): Promise<boolean> {
  const draft = Draft.of(scene);
  const before = draft.layout;
  const change = (layout: Layout | null): Layout | null => setup && setUp(layout, setup);
  const after = change(before);
  const checked = after && parseLayout(after);
  if (checked && !checked.ok) throw new Error(t("JINKEI.store.invalid", { scene: scene.name, cause: checked.reason }));
  if (before && !(await mayDrop(before, after))) return false;
  if (after && gridFor(after).type >= FIRST_HEX_GRID && !hexLayoutOf(scene) && !(await mayRegrid(scene))) return false;

  // Measured first, because the Walls of the new board would make an empty scene look furnished.
  const size = after && sizeFor(scene, after);
  // Before the board, or its GM would be warned of a darkness that is about to lift.
  if (after) await suitLighting(scene);
  const kept = !!after && before?.kind === after.kind && before.ruleset === after.ruleset;
  const fit = async (): Promise<void> => {
    if (after && size) await fitScene(scene, size, gridFor(after));
  };
  if (setup && kept && isUndoable(before, after)) {
    // The scene grows first, since no token can be carried beyond it.
    await carryingTokens(scene, fit);
    await draft.edit((layout) => onSceneGrid(scene, setUp(layout, setup)));
    return true;
  }
  await carryingTokens(scene, async () => {
    await editLayout(scene, change);
    draft.forget();
    editorState.brush = {
      ...editorState.brush,
      tool: (setup && BOARDS[setup.kind].tools[0]) ?? editorState.brush.tool,
    };
    await fit();
  });
  return true;
}
