import { t } from "../host/language";
import { sheetOf } from "../host/lazy-window";
import { withRulesets } from "../host/rulesets";

/** The text form and posting, in `game.system.api`. See docs/scripting.md. */
export const itemsApi = {
  async importText(text: string, { actor = null, ruleset = "" }: { actor?: Actor | null; ruleset?: string } = {}) {
    const { importText } = await withRulesets(import("../ui/imports/import-text"));
    return importText(String(text), { actor, ruleset });
  },

  async exportText(items: Item | Item[]) {
    const { itemsAsText } = await import("../ui/imports/copy-text");
    return itemsAsText([items].flat());
  },

  async postItem(item: Item) {
    const { JinkeiItemSheet } = await import("../ui/sheets/item-sheet");
    const sheet = await sheetOf(item);
    if (!(sheet instanceof JinkeiItemSheet) || !item.testUserPermission(game.user, "OBSERVER")) {
      return { ok: false, reason: t("JINKEI.script.mayNotPost") };
    }
    await sheet.post();
    return { ok: true };
  },
};
