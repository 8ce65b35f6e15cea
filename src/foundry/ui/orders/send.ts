import type { Text } from "../../../engine/basics/text";
import type { Order } from "../../../engine/core/battle";
import { laterThan } from "../../../engine/core/undo";
import { chosenPrivacy } from "../../host/compat";
import { confirm } from "../../host/confirm";
import { notify, say, t } from "../../host/language";
import { BLOCKED, NO_ANSWER, type CommandRequest } from "../../referee/messages";
import { isDone, relay } from "../../referee/relay";
import { becomeReferee, isReferee } from "../../referee/seat";
import { combatViewOf } from "../../state/fight/combat-view";
import { wake } from "../../state/fight/in-use";
import { sceneOf } from "../../state/fight/read";
import { logOf } from "../../state/fight/record";
import { outOfSight } from "../../state/fight/viewer";
import { pacing } from "./preferences";
import { showUnderWay } from "./under-way";

/** Orders that would do something else if they arrived twice. */
const NEEDS_LATEST = ["next", "undo"];

/** A refusal in this user's language, with only the names that they may know. */
export function reasonOf(combat: Combat.Stored, reason: Text): string {
  const view = combatViewOf(combat);
  return view.ok ? view.value.say(reason) : say(reason);
}

/** Relaying the result again repeats the command, which the referee carries out only once. */
export function commandOf(combat: Combat.Stored, order: Order, force: boolean): CommandRequest {
  return {
    kind: "command",
    id: foundry.utils.randomID(),
    combat: combat.id,
    order,
    force,
    after: NEEDS_LATEST.includes(order.type) ? (logOf(combat).at(-1)?.id ?? "") : undefined,
    privacy: chosenPrivacy(),
    outOfSight: outOfSight(sceneOf(combat)),
  };
}

const keyOf = ({ combat, order }: CommandRequest): string => JSON.stringify([combat, order]);

/** Orders that await their reply. A second Enter, or a second drop, is not a second order. */
const underWay = new Set<string>();

/**
 * The last command that got no reply. It may only be late, so a retry reuses its id and cannot be carried out twice.
 */
let unanswered: CommandRequest | null = null;

/**
 * Sends an order, and tells the user if it is refused. The GM is offered "do it anyway". True if it was done.
 * With `after`, it is refused unless that is still the latest action.
 */
export async function send(
  combat: Combat.Stored,
  order: Order,
  force = false,
  after?: string,
  privacy = chosenPrivacy(),
): Promise<boolean> {
  const request = {
    ...commandOf(combat, order, force),
    privacy,
    pacing: pacing(),
    ...(after !== undefined && { after }),
  };
  const key = keyOf(request);
  if (underWay.has(key)) return false;
  if (unanswered && keyOf(unanswered) === key) {
    if (!isDone(unanswered)) request.id = unanswered.id;
    unanswered = null;
  }
  underWay.add(key);
  return deliver(combat, request).finally(() => underWay.delete(key));
}

async function deliver(combat: Combat.Stored, request: CommandRequest): Promise<boolean> {
  const reply = await showUnderWay(relay(request));
  if (reply.ok) return true;
  await wake(combat);
  const { key } = reply.reason;
  const message = reasonOf(combat, reply.reason);
  const resend = (permission: Partial<CommandRequest>) =>
    deliver(combat, { ...request, ...permission, id: foundry.utils.randomID() });

  if (key === NO_ANSWER) unanswered = request;
  if (key === NO_ANSWER && game.user.isGM && !isReferee()) {
    if (!(await confirm("JINKEI.relay.takeOverTitle", [t("JINKEI.relay.takeOver")], "JINKEI.relay.takeOverYes")))
      return false;
    await becomeReferee();
    return deliver(combat, request);
  }
  if (key === BLOCKED)
    return (
      (await confirm("JINKEI.relay.blockedTitle", [message], "JINKEI.relay.blockedYes")) && resend({ inPart: true })
    );
  if (reply.overridable && game.user.isGM)
    return (await confirm("JINKEI.overrule.title", [message], "JINKEI.overrule.yes")) && resend({ force: true });
  notify("warn", message);
  return false;
}

/** Sends an undo or an amendment, after asking whether to take back whatever came after that action. */
export async function sendBack(combat: Combat.Stored, order: Order & { action: string }): Promise<boolean> {
  const log = logOf(combat);
  const later = game.user.isGM && log.some((action) => action.id === order.action) ? laterThan(log, order.action) : [];
  const names = later.map(({ title, unit, cast }) => [cast[unit ?? ""]?.name, say(title)].filter(Boolean).join(": "));
  if (
    later.length &&
    !(await confirm("JINKEI.undo.laterTitle", [t("JINKEI.undo.laterAsk"), ...names], "JINKEI.undo.laterYes"))
  )
    return false;
  // The GM agreed to undo the listed actions, but none that came while the dialog was open.
  return send(combat, { ...order, later: later.length > 0 }, false, log.at(-1)?.id);
}
