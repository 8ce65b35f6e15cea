import type { Order } from "../../engine/core/battle";
import { SOMEONE } from "../../engine/core/redact";
import { chosenPrivacy } from "../host/compat";
import { t } from "../host/language";
import { withRulesets } from "../host/rulesets";
import { relay } from "../referee/relay";
import { combatViewOf, type CombatView } from "../state/fight/combat-view";
import { rollCommand, type RollOptions } from "../ui/dice-commands/roll";
import { commandOf, reasonOf } from "../ui/orders/send";
import type { Whose } from "../ui/proposal/for-scripts";
import { useItem } from "../ui/turn/hotbar";
import { betweenFightsApi } from "./between-fights";
import { checksApi } from "./checks";
import { itemsApi } from "./items";
import type { RehearseOptions } from "./rehearse";
import { battleShape, optionsShape, rollShape } from "./shapes";

interface Where {
  /** A Combat or its id. The default is the one in the tracker. */
  combat?: Combat.Stored | string;
}

function viewAt({ combat = game.combats.viewed ?? "" }: Where): CombatView {
  const stored = typeof combat === "string" ? game.combats.get(combat) : combat;
  if (!stored) throw new Error(t("JINKEI.relay.noCombat"));
  const view = combatViewOf(stored);
  if (!view.ok) throw new Error(t(view.reason.key, view.reason.values));
  return view.value;
}

/** Only this page knows which units its vision hides. It removes their ids, so that a refusal reveals nothing. */
function withoutUnseenIds(order: Order, { viewer, battle }: CombatView): Order {
  const isUnseen = (value: unknown) => viewer.unseen.some((id) => id === value && !battle.units[id]);
  // A prompt's own choices are always open to whoever it asks.
  return JSON.parse(
    JSON.stringify(order, (_key, value) => (order.type !== "answer" && isUnseen(value) ? SOMEONE : value)),
  );
}

/** The tactician reads the whole battle, so it speaks only to a GM. */
function tactician() {
  if (!game.user.isGM) throw new Error(t("JINKEI.refusal.gmOnly"));
  return import("../ui/proposal/for-scripts");
}

/** `game.system.api`. See docs/scripting.md. */
export const api = Object.freeze({
  battle: (where: Where = {}) => battleShape(viewAt(where)),

  options(unit: string, where: Where = {}) {
    const view = viewAt(where);
    if (!Object.hasOwn(view.battle.units, unit)) throw new Error(t("JINKEI.refusal.noUnit"));
    return optionsShape(view, unit);
  },

  async send(order: Order, { force = false, ...where }: Where & { force?: boolean } = {}) {
    const view = viewAt(where);
    const { combat } = view;
    if (typeof order?.type !== "string") throw new TypeError(t("JINKEI.script.noType"));
    const reply = await relay(commandOf(combat, withoutUnseenIds(order, view), force === true));
    return reply.ok
      ? { ok: true }
      : { ok: false, reason: reasonOf(combat, reply.reason), overridable: reply.overridable };
  },

  async roll(command: string, { actor, ruleset }: Pick<RollOptions, "actor" | "ruleset"> = {}) {
    const rolled = await rollCommand(String(command), { actor, ruleset });
    if (!rolled.ok) return { ok: false, reason: t(rolled.reason.key, rolled.reason.values) };
    if (chosenPrivacy() === "blind" && !game.user.isGM) return { ok: true, total: null, outcome: null };
    return { ok: true, ...rollShape(rolled.value) };
  },

  async exportLog({ format = "html", ...where }: Where & { format?: string } = {}) {
    const { exportLog } = await import("../ui/fight-log/export");
    return exportLog(viewAt(where), format);
  },

  async rehearse({ combat, ...options }: Where & RehearseOptions = {}) {
    const { rehearse } = await import("./rehearse");
    return rehearse(viewAt({ combat }).combat, options);
  },

  propose: async (whose: Where & Whose = {}) => (await tactician()).propose(viewAt(whose), whose),
  play: async (wish: Where & Whose & { rank?: number; extent?: string } = {}) =>
    (await tactician()).play(viewAt(wish), wish),
  stopPlay: async (where: Where = {}) => (await tactician()).stop(viewAt(where)),

  byHand: async (order: unknown) => (await import("./by-hand")).byHand(order),
  changePools: async (line: string, who?: { actor?: Actor }) => (await import("./by-hand")).changePools(line, who),

  use: useItem,
  ...checksApi,
  ...betweenFightsApi,
  ...itemsApi,

  giveSpells: async (actor: Actor) => (await withRulesets(import("../ui/imports/library-spells"))).giveSpells(actor),

  setNotes: async (document: Actor | Item, html: string) =>
    (await import("../state/models/notes")).writeNotes(document, String(html)),
});
