import type { Point } from "../../../engine/boards/common/board";
import { runningViewOn, type CombatView } from "../../state/fight/combat-view";
import { loadRulesetsInUse } from "../../state/fight/in-use";
import { cornerAt } from "../../state/fight/places";
import { fightRuling } from "../documents/token";
import { send } from "../orders/send";

interface Shift {
  dx?: number;
  dy?: number;
  rotate?: boolean;
  ids?: string[];
}

interface KeyedLayer {
  readonly controlled: foundry.canvas.placeables.Token[];
  _draw(options: object): Promise<void>;
  moveMany(options?: Shift): Promise<unknown> | undefined;
  _onUndoKey(event: KeyboardEvent): boolean;
}

// The types do not list a layer's key handlers.
const TokenLayer = foundry.canvas.layers.TokenLayer as unknown as new () => KeyedLayer;

/** An arrow key takes a neighbour that lies within 60° of it. */
const LEAST_ALIGNMENT = 0.5;

async function step({ board, battle }: CombatView, token: TokenDocument, dx: number, dy: number): Promise<void> {
  const from = board.place(battle.units[token.id ?? ""]?.place ?? null);
  if (!from) return;
  const alignment = ({ x, y }: Point) => {
    const across = x - from.centre.x;
    const down = y - from.centre.y;
    return (across * dx + down * dy) / Math.hypot(across, down) / Math.hypot(dx, dy);
  };
  const [next] = board
    .neighbours(from.id)
    .flatMap((id) => board.place(id)?.centre ?? [])
    .filter((centre) => alignment(centre) >= LEAST_ALIGNMENT)
    .sort((a, b) => alignment(b) - alignment(a));
  if (next) await token.move(cornerAt(token, next), { method: "keyboard" });
}

export class JinkeiTokenLayer extends TokenLayer {
  /** Tokens are the first thing on the canvas to read a fight. */
  override async _draw(options: object): Promise<void> {
    await loadRulesetsInUse();
    await super._draw(options);
  }

  /** In a fight an arrow key steps to the next place, which is seldom the next grid cell. */
  override async moveMany(options: Shift = {}): Promise<unknown> {
    const { dx = 0, dy = 0, rotate, ids } = options;
    if (rotate || ids || (!dx && !dy)) return super.moveMany(options);
    const free: string[] = [];
    for (const { id, document } of this.controlled) {
      const view = fightRuling(document);
      const placed = view?.battle.units[id]?.place;
      if (view && placed) await step(view, document, dx, dy);
      else free.push(id);
    }
    return free.length ? super.moveMany({ ...options, ids: free }) : [];
  }

  /** The referee wrote the move, so it is in nobody else's native history: Ctrl+Z is our Undo. */
  override _onUndoKey(event: KeyboardEvent): boolean {
    const view = runningViewOn(canvas.scene);
    if (!view) return super._onUndoKey(event);
    void send(view.combat, { type: "undo" });
    return true;
  }
}
