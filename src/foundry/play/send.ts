import type { Order } from "../../engine/battle/battle";
import { laterThan } from "../../engine/battle/undo";
import type { Text } from "../../engine/text";
import { sceneOf } from "../battle/read";
import { logOf } from "../battle/record";
import { tableOf } from "../battle/table";
import { outOfSight } from "../battle/viewer";
import { chosenPrivacy } from "../compat";
import { notify, say, t } from "../language";
import type { Reply, Request } from "../relay/messages";
import { NO_ANSWER, relay } from "../relay/relay";
import { takeSeat } from "../relay/seat";
import { confirm } from "./confirm";

/** Orders that would do something else if they arrived twice. */
const NEEDS_LATEST = ["next", "undo"];

/** A refusal in this user's language, with only the names that they may know. */
export function reasonOf(combat: Combat.Stored, reason: Text): string {
  const table = tableOf(combat);
  return table.ok ? table.value.say(reason) : say(reason);
}

/** Makes one command. Calling the result again repeats that command, which the referee carries out only once. */
export function ask(combat: Combat.Stored, order: Order, force: boolean): () => Promise<Reply> {
  const request: Request = {
    ...{ kind: "command", id: foundry.utils.randomID(), combat: combat.id, order, force },
    after: NEEDS_LATEST.includes(order.type) ? (logOf(combat).at(-1)?.id ?? "") : undefined,
    privacy: chosenPrivacy(),
    outOfSight: outOfSight(sceneOf(combat)),
  };
  return () => relay(request);
}

/** Sends an order, and tells the user if it is refused. The GM is offered "do it anyway". True if it was done. */
export async function send(combat: Combat.Stored, order: Order, force = false): Promise<boolean> {
  const words = (reason: Text) => reasonOf(combat, reason);
  const attempt = ask(combat, order, force);
  let reply = await attempt();
  if (!reply.ok && reply.reason.key === NO_ANSWER && game.user.isGM) {
    if (!(await confirm("JINKEI.relay.takeOverTitle", [t("JINKEI.relay.takeOver")], "JINKEI.relay.takeOverYes")))
      return false;
    await takeSeat();
    reply = await attempt();
  }
  if (reply.ok) return true;
  if (!reply.overridable || !game.user.isGM) {
    notify("warn", words(reply.reason));
    return false;
  }
  return (
    (await confirm("JINKEI.overrule.title", [words(reply.reason)], "JINKEI.overrule.yes")) && send(combat, order, true)
  );
}

/** Sends an undo or an amendment, first asking leave to take back whatever came after that action. */
export async function sendBack(combat: Combat.Stored, order: Order & { action: string }): Promise<boolean> {
  const log = logOf(combat);
  const later = game.user.isGM && log.some((action) => action.id === order.action) ? laterThan(log, order.action) : [];
  const names = later.map(({ title, unit, cast }) => [cast[unit ?? ""]?.name, say(title)].filter(Boolean).join(": "));
  if (
    later.length &&
    !(await confirm("JINKEI.undo.laterTitle", [t("JINKEI.undo.laterAsk"), ...names], "JINKEI.undo.laterYes"))
  )
    return false;
  return send(combat, { ...order, later: later.length > 0 });
}
