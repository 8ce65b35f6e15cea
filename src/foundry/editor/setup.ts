import { boardOf } from "../../engine/boards/build";
import { TOOLS } from "../../engine/boards/editing/brush";
import { DEFAULT_SETUP, gridFor, type Setup, SQUARE } from "../../engine/boards/editing/presets";
import { dropped, setUp, setupOf } from "../../engine/boards/editing/setup";
import { clamp } from "../../engine/boards/editing/geometry";
import type { Layout } from "../../engine/boards/layout";
import { parseLayout } from "../../engine/boards/parse";
import { COLOURS, frame, wash } from "../board/picture/marks";
import { pictureOf } from "../board/picture/picture";
import { fitScene, isPainted, sizeFor, sizeOf } from "../board/scene";
import { changeLayout } from "../board/store";
import { svgSource } from "../board/svg";
import { say, t } from "../language";
import { bench } from "./bench";
import { mayDrop } from "./confirm";
import { Draft } from "./draft";
import { RANGES } from "./ranges";

/** The choices as they stand on a scene. On a painted one, a first board covers the picture. */
export function currentSetup(scene: Scene): Setup {
  const { layout } = Draft.of(scene);
  if (layout) return setupOf(layout);
  if (!isPainted(scene)) return DEFAULT_SETUP;
  const { width, height } = sizeOf(scene);
  const squares = (length: number): number => clamp(Math.floor(length / SQUARE), 1, RANGES.side.max);
  return { ...DEFAULT_SETUP, x: 0, y: 0, columns: squares(width), rows: squares(height) };
}

/** What the set-up shows under its choices: the board that they would make, and what is wrong with it. */
export function previewOf(scene: Scene, setup: Setup | null): object {
  const before = Draft.of(scene).layout;
  const checked = setup && parseLayout(setUp(before, setup));
  if (checked && !checked.ok) return { problems: [say(checked.reason)] };
  const layout = checked?.value ?? null;
  const losses = before ? dropped(before, layout).map((loss) => say(loss)) : [];
  if (!layout) return { losses };

  const [size, now] = [sizeFor(scene, layout), sizeOf(scene)];
  const sheet = { x: 0, y: 0, ...size };
  const margin = Math.max(size.width, size.height) / 50;
  const view = { x: -margin, y: -margin, width: size.width + 2 * margin, height: size.height + 2 * margin };
  const marks = [wash(sheet, COLOURS.paper, 1), frame(sheet, COLOURS.rule, margin / 8), ...pictureOf(layout)];
  const resized = size.width !== now.width || size.height !== now.height;
  return {
    image: svgSource(marks, view),
    problems: boardOf(layout)
      .problems()
      .map((problem) => say(problem)),
    resize: resized ? t("JINKEI.setup.resize", { ...size }) : "",
    losses,
  };
}

/** Lays a board out, or with null takes it away, and sets the scene to suit. False if the GM thought better of it. */
export async function applySetup(scene: Scene, setup: Setup | null): Promise<boolean> {
  const draft = Draft.of(scene);
  const before = draft.layout;
  const change = (layout: Layout | null): Layout | null => setup && setUp(layout, setup);
  const after = change(before);
  const checked = after && parseLayout(after);
  if (checked && !checked.ok) throw new Error(t("JINKEI.store.invalid", { scene: scene.name, cause: checked.reason }));
  if (before && !(await mayDrop(before, after))) return false;

  // Measured first, because the Walls of the new board would make an empty scene look furnished.
  const size = after && sizeFor(scene, after);
  if (setup && before?.kind === setup.kind) {
    await draft.edit((layout) => setUp(layout, setup));
  } else {
    await changeLayout(scene, change);
    draft.forget();
    bench.brush = { ...bench.brush, tool: (setup && TOOLS[setup.kind][0]) ?? bench.brush.tool };
  }
  if (after && size) await fitScene(scene, size, gridFor(after.kind));
  return true;
}
