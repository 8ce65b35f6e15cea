import { changeLayout, readLayout } from "../board/store";

/** Call in `init`. */
export function registerBoards(): void {
  // Walls count from the padded canvas, so they must follow when the scene rectangle moves.
  Hooks.on("updateScene", (scene, changes, _options, userId) => {
    const moved = ["width", "height", "padding", "grid"].some((key) => key in changes);
    if (moved && userId === game.user.id && readLayout(scene)?.ok) void changeLayout(scene, (layout) => layout);
  });
}
