import { arrange, isOurs } from "../battle/places";
import { readFight, readScene } from "../battle/read";
import { runningTables } from "../battle/table";
import { readLayout } from "../board/store";
import { inTurn } from "./referee";
import { isReferee } from "./seat";

/** One arrangement serves all the tokens that were put down together. */
const waiting = new WeakSet<Scene>();

/** On a board of rows a token has no position of its own, so one that is put down by hand snaps into its place. */
function snap({ parent: scene }: TokenDocument, operation: object): void {
  const layout = scene && isReferee() && !isOurs(operation) && readLayout(scene);
  if (!scene || !layout || !layout.ok || layout.value.kind !== "rows" || waiting.has(scene)) return;
  waiting.add(scene);
  void inTurn(async () => {
    waiting.delete(scene);
    const table = runningTables().find((each) => each.scene === scene);
    const read = table ? readFight(table.combat) : readScene(scene);
    if (read.ok) await arrange(scene, "battle" in read.value ? read.value.battle : read.value);
    return { ok: true };
  });
}

export function registerSnapping(): void {
  Hooks.on("createToken", snap);
  Hooks.on("updateToken", (token, changed, operation) => {
    if ("x" in changed || "y" in changed) snap(token, operation);
  });
}
