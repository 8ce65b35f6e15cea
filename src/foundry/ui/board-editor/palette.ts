import type { Tool } from "../../../engine/boards/common/kind";
import { paintableOf } from "../../../engine/boards/editing/terrain";
import { anyBoardOf, BOARDS } from "../../../engine/boards/registry";
import { say, t } from "../../host/language";
import { template } from "../../host/system";
import { Window } from "../../host/window";
import { gridFault } from "../../state/scene/hexes";
import { readLayout } from "../../state/scene/store";
import { groupsFor } from "./choices";
import { viewedDraft } from "./editor-state";
import { editEdgeKind, editSquareKind } from "./kinds";
import { openSetup } from "./setup-window";
import { brushFor, pick } from "./tool-state";

const ICONS: Record<Tool, string> = {
  select: "fa-solid fa-up-down-left-right",
  squareMap: "fa-solid fa-table-cells-large",
  blockMap: "fa-solid fa-building",
  cell: "fa-regular fa-circle",
  path: "fa-solid fa-share-nodes",
  reveal: "fa-solid fa-key",
  room: "fa-regular fa-square",
  wall: "fa-solid fa-pen",
  gate: "fa-solid fa-door-open",
  paint: "fa-solid fa-paintbrush",
  height: "fa-solid fa-stairs",
  terrain: "fa-solid fa-paintbrush",
  erase: "fa-solid fa-eraser",
};

/** Tells our own closing from the GM's. */
const PUT_AWAY = { animate: false, putAway: true };

function choose(_event: Event, button: HTMLElement): void {
  const layout = viewedDraft()?.layout;
  if (!layout) return;
  const tool = BOARDS[layout.kind].tools.find((each) => each === button.dataset.tool);
  const choices = groupsFor(layout, brushFor(layout)).flatMap((group) => group.choices);
  pick(tool ? { tool } : (choices.find(({ id }) => id === button.dataset.choice)?.sets ?? {}));
}

function editKind(_event: Event, { dataset }: HTMLElement): void {
  const draft = viewedDraft();
  if (draft) (dataset.of === "square" ? editSquareKind : editEdgeKind)(draft, dataset.kind);
}

function contents(): Record<string, unknown> {
  const draft = viewedDraft();
  const layout = draft?.layout;
  if (!layout) {
    const read = draft && readLayout(draft.scene);
    return { hint: t("JINKEI.editor.noBoard"), problems: read?.ok === false ? [say(read.reason)] : [] };
  }
  const brush = brushFor(layout);
  const tools = BOARDS[layout.kind].tools;
  const offGrid = gridFault(draft.scene, layout);
  return {
    tools: tools.map((id) => ({ id, icon: ICONS[id], pressed: id === brush.tool })),
    hint: tools.length ? t(`JINKEI.editor.hint.${brush.tool}`) : t("JINKEI.editor.nothingToDraw"),
    groups: tools.length ? groupsFor(layout, brush) : [],
    problems: [
      ...(offGrid ? [offGrid] : []),
      ...anyBoardOf(layout)
        .warnings()
        .map((problem) => say(problem)),
    ],
    keys: t(paintableOf(layout) ? "JINKEI.editor.terrainKeys" : "JINKEI.editor.keys"),
    canUndo: draft.canUndo,
    canRedo: draft.canRedo,
  };
}

/** The window that goes with the drawing layer. Closing it goes back to the tokens. */
export class Palette extends Window {
  static override DEFAULT_OPTIONS = {
    id: "jinkei-palette",
    classes: ["jinkei", "jk-palette"],
    window: { title: "JINKEI.editor.title", icon: "fa-solid fa-chess-board" },
    actions: {
      choose,
      editKind,
      undo: () => viewedDraft()?.undo(),
      redo: () => viewedDraft()?.redo(),
      setup: () => void (canvas.scene && openSetup(canvas.scene)),
      done: () => ui.controls?.activate({ control: "tokens" }),
    },
  };

  // In parts, so that a write that lands in the middle of a click does not replace the button under the pointer.
  static PARTS = {
    tools: { template: template("editor/palette-tools") },
    history: { template: template("editor/palette-history") },
    problems: { template: template("editor/palette-problems"), scrollable: [""] },
  };

  #shown: Record<string, string> = {};
  #wanted = false;

  refresh(): void {
    const { problems, canUndo, canRedo, keys, ...tools } = contents();
    const parts = { tools, history: { canUndo, canRedo, keys, drawable: !!tools.groups }, problems };
    const shown = Object.fromEntries(Object.entries(parts).map(([id, part]) => [id, JSON.stringify(part)]));
    const changed = Object.keys(shown).filter((id) => !this.#wanted || !this.rendered || shown[id] !== this.#shown[id]);
    this.#shown = shown;
    this.#wanted = true;
    if (changed.length) void this.render({ force: true, parts: changed });
  }

  putAway(): void {
    if (!this.#wanted) return;
    this.#wanted = false;
    void this.close({ ...PUT_AWAY });
  }

  protected override async _prepareContext(): Promise<object> {
    return contents();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    if ("putAway" in options) return;
    this.#wanted = false;
    void ui.controls?.activate({ control: "tokens" });
  }
}
