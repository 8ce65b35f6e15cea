import { oddsOf } from "../../../engine/analysis/odds";
import type { UseOrder } from "../../../engine/rules/plans";
import { SYSTEM } from "../../host/system";
import type { CombatView } from "../../state/fight/combat-view";
import { oddsInWords } from "./odds-words";

export type OddsView = ReturnType<typeof oddsInWords>;

const oddsContext = ({ battle, viewer, say }: CombatView, order: UseOrder): OddsView =>
  oddsInWords(game.settings.get(SYSTEM, "odds") ? oddsOf(battle, order, viewer) : null, say);

const cache = new WeakMap<CombatView, Map<string, OddsView>>();

/** An order's odds as text. A view lasts until something changes, so each order is worked out once. */
export function oddsView(view: CombatView, order: UseOrder): OddsView {
  const known = cache.get(view) ?? new Map<string, OddsView>();
  const key = JSON.stringify(order);
  if (!known.has(key)) cache.set(view, known.set(key, oddsContext(view, order)));
  return known.get(key) ?? null;
}
