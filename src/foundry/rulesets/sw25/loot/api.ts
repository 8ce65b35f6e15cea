import { MAX_LOOT_BONUS, slotsOf, totalsOf } from "../../../../engine/rulesets/sw25/loot/haul";
import { chosenPrivacy } from "../../../host/compat";
import { say, t } from "../../../host/language";
import { relay } from "../../../referee/relay";
import { knownOf } from "./known";
import { haulOf } from "./message";

const failure = (reason: string) => ({ ok: false, reason });

/** What this user knows of that card, or of the latest one. */
function lootAt(card?: string) {
  const message = game.messages.contents.findLast(
    (each) => (card ?? each.id) === each.id && each.visible && haulOf(each),
  );
  const haul = haulOf(message);
  return message && haul && { card: message.id, ...knownOf(message.id, haul) };
}

/** Sword World's loot, in `game.system.api`. See docs/sw25-monsters.md. */
export const lootApi = {
  async offerLoot(actor: Actor) {
    if (!game.user.isGM) return failure(t("JINKEI.refusal.gmOnly"));
    const posted = await (await import("./referee")).postLootOf(actor);
    return posted.ok ? { ok: true, card: posted.value } : failure(say(posted.reason));
  },

  async rollLoot({ card, bonus = 0 }: { card?: string; bonus?: number } = {}) {
    const loot = lootAt(card);
    if (!loot) return failure(t("JINKEI.loot.refusal.noCard"));
    if (!Number.isInteger(bonus) || Math.abs(bonus) > MAX_LOOT_BONUS) {
      return failure(t("JINKEI.loot.refusal.bonus", { max: MAX_LOOT_BONUS }));
    }
    const press = { type: "roll", bonus, slots: loot.known.flatMap(slotsOf) };
    const order = { type: "card", card: loot.card, press } as const;
    const id = foundry.utils.randomID();
    const reply = await relay({ kind: "outside", id, order, force: false, privacy: chosenPrivacy() });
    return reply.ok ? { ok: true } : failure(say(reply.reason));
  },

  lootTotals(card?: string) {
    const loot = lootAt(card);
    if (!loot) throw new Error(t("JINKEI.loot.refusal.noCard"));
    return totalsOf(loot.read);
  },
};
