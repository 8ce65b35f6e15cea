import { enqueue } from "../../../referee/queue";
import { isReferee } from "../../../referee/seat";
import type { OwnCard } from "../../../state/adapter/adapter";
import { haulOf } from "./message";

export function lootCardOf(message: ChatMessage): OwnCard | null {
  const haul = haulOf(message);
  if (!haul) return null;
  return {
    draw: async (content) => (await import("./card")).drawLoot(message.id ?? "", haul, content),
    press: async (press, sender, privacy) => (await import("./referee")).pressLoot(message, press, sender, privacy),
  };
}

/** Offers the loot as a fight ends, and takes back what has not been rolled if that is undone. */
export function offerLootAfterFights(): void {
  const ended = new Set<string>();
  Hooks.on("jinkei.phase", ({ combat: id, ruleset, stage }) => {
    const combat = game.combats.get(id);
    if (!combat || ruleset !== "sw25" || !isReferee()) return;
    const isDue = stage === "over" ? !ended.has(id) : game.messages.has(id);
    if (stage === "over") ended.add(id);
    else ended.delete(id);
    if (isDue) void enqueue(async () => (await import("./fight-card")).updateCardOf(combat).then(() => null));
  });
}
