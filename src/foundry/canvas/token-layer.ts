import { runningTables } from "../battle/table";
import { send } from "../play/send";

interface Undoing {
  _onUndoKey(event: KeyboardEvent): boolean;
}

// The types do not list a layer's key handlers.
const TokenLayer = foundry.canvas.layers.TokenLayer as unknown as new () => Undoing;

/** The referee wrote the move, so it is in nobody else's native history: Ctrl+Z is our Undo. */
export class JinkeiTokenLayer extends TokenLayer {
  override _onUndoKey(event: KeyboardEvent): boolean {
    const table = runningTables().find((each) => each.scene === canvas.scene);
    if (!table) return super._onUndoKey(event);
    void send(table.combat, { type: "undo" });
    return true;
  }
}
