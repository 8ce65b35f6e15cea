import { BOARDS } from "../../engine/boards/registry";
import { CONCEALED } from "../../engine/core/unit";
import { runningViewOn } from "../state/fight/combat-view";
import { isOwnWrite } from "../state/fight/places";
import { readFight, readScene } from "../state/fight/read";
import { readLayout } from "../state/scene/store";
import { enqueue } from "./queue";
import { isReferee } from "./seat";

/** One arrangement serves all the tokens that were put down together. */
const waiting = new WeakSet<Scene>();

/** On a board of rows a token has no position of its own, so one that is put down by hand snaps into its place. */
function snap({ parent: scene }: TokenDocument, operation: object): void {
  const layout = scene && isReferee() && !isOwnWrite(operation) && readLayout(scene);
  if (scene && layout && layout.ok && BOARDS[layout.value.kind].planned) rearrange(scene);
}

/** A hidden token takes no room from visible ones, so tokens are spread out again when one is hidden or revealed. */
function onVisibilityChange(token: TokenDocument, operation: object): void {
  if (!isReferee() || isOwnWrite(operation)) return;
  const view = runningViewOn(token.parent);
  if (view) rearrange(view.scene);
  else snap(token, operation);
}

function rearrange(scene: Scene): void {
  if (waiting.has(scene)) return;
  waiting.add(scene);
  void enqueue(async () => {
    const { arrange } = await import("../state/fight/arrange").finally(() => waiting.delete(scene));
    const view = runningViewOn(scene);
    const read = view ? readFight(view.combat) : readScene(scene);
    if (read.ok) await arrange(scene, "battle" in read.value ? read.value.battle : read.value);
    return { ok: true };
  });
}

export function registerSnapping(): void {
  Hooks.on("createToken", snap);
  Hooks.on("updateToken", (token, changed, operation) => {
    if ("x" in changed || "y" in changed) snap(token, operation);
    if ("hidden" in changed) onVisibilityChange(token, operation);
  });
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, (effect: ActiveEffect, operation: object) => {
      if (!effect.statuses.has(CONCEALED)) return;
      const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
      for (const token of tokens) if (token.actor?.uuid === effect.parent?.uuid) onVisibilityChange(token, operation);
    });
  }
}
