import { changeLayout, readLayout } from "../board/store";
import { giveLevel } from "../compat";
import { SYSTEM } from "../system";
import { LAYER, viewedDraft } from "./bench";
import { addControls } from "./controls";
import { Draft, report } from "./draft";
import { BoardLayer, boardLayer } from "./layer";
import { JinkeiSceneConfig } from "./scene-config";

// The types brand the names of the modifier keys.
const REDO_KEYS = [
  { key: "KeyY", modifiers: ["Control"] },
  { key: "KeyZ", modifiers: ["Control", "Shift"] },
] as foundry.helpers.interaction.ClientKeybindings.KeybindingActionBinding[];

function mirrorWalls(scene: Scene): void {
  if (readLayout(scene)?.ok) changeLayout(scene, (layout) => layout).catch(report);
}

function watchDocuments(): void {
  Draft.watchers.add((scene) => boardLayer()?.refresh(scene));

  // One write can bring hundreds of Walls, each with its own hook.
  const stale = new Set<Scene>();
  const changed = (scene: Scene | null): void => {
    if (!scene || stale.has(scene)) return;
    stale.add(scene);
    queueMicrotask(() => stale.delete(scene) && Draft.of(scene).changed());
  };
  Hooks.on("canvasReady", () => {
    // A board that came from a file or a macro has no Walls yet.
    const { scene } = canvas;
    const bare = scene && !scene.walls.some((wall) => !!wall.flags.jinkei);
    if (bare && game.users.activeGM === game.user) mirrorWalls(scene);
  });
  Hooks.on("preCreateScene", giveLevel);
  Hooks.on("createWall", (wall) => changed(wall.parent));
  Hooks.on("updateWall", (wall) => changed(wall.parent));
  Hooks.on("deleteWall", (wall) => changed(wall.parent));
  Hooks.on("updateScene", (scene, changes, _options, userId) => {
    changed(scene);
    // Walls count from the padded canvas, so they must follow when the scene rectangle moves.
    const moved = ["width", "height", "padding", "grid"].some((key) => key in changes);
    if (moved && userId === game.user.id) mirrorWalls(scene);
  });
}

/** Call in `init`. */
export function registerBoards(): void {
  CONFIG.Canvas.layers[LAYER] = { layerClass: BoardLayer, group: "interface" };
  Hooks.on("getSceneControlButtons", addControls);
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Scene, SYSTEM, JinkeiSceneConfig, {
    makeDefault: true,
    label: "JINKEI.setup.sheet",
  });
  game.keybindings.register(SYSTEM, "redoDrawing", {
    name: "JINKEI.editor.redoKey",
    editable: REDO_KEYS,
    restricted: true,
    // Ahead of core's Undo, which would take Ctrl+Shift+Z for Ctrl+Z.
    precedence: CONST.KEYBINDING_PRECEDENCE.PRIORITY,
    onDown: () => {
      if (!boardLayer()?.active) return false;
      void viewedDraft()?.redo();
      return true;
    },
  });
  watchDocuments();
}
