import { text, type Text } from "../text";
import type { Act } from "./act";
import { renewUses } from "./costs";
import { expire } from "./lingering";

/** How every fight ends: only what lasts for the scene outlasts it. */
export function endFight(act: Act, summary: Text): void {
  act.name(text("JINKEI.title.over"));
  act.note(null, summary);
  expire(act, "action", "main", "nextMain", "round", "rounds");
  renewUses(act, ["process", "round"]);
}
