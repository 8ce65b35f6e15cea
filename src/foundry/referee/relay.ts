import * as v from "valibot";
import { text } from "../../engine/basics/text";
import { clearViews } from "../state/fight/combat-view";
import { doneCommandsIn, latestCommandIn, storedIn } from "../state/fight/record";
import { refereeProgress, showArrived } from "../state/fight/watch";
import { watchCommits } from "./last-valid";
import { keepLetters } from "./letters";
import { CHANNEL, envelopeShape, NO_ANSWER, refusal, replyShape, type Reply, type Request } from "./messages";
import { recover, recoverFight } from "./recover";
import { isReferee, pingReferee, registerSeat, WAIT_MS } from "./seat";
import { serve } from "./serve";
import { onSigned, sendSigned } from "./signed";
import { warn } from "./warnings";

const MOST_SILENCES = 4;
const NO_SENDER = "JINKEI.relay.noSender";

/** Null sends the request again at once. */
const awaited = new Map<string, (reply: Reply | null) => void>();

/** The Combat that has committed this command, if one has. */
function committedTo(request: Request): Combat.Stored | null {
  const combat = request.kind === "command" && game.combats.get(request.combat);
  return combat && doneCommandsIn(combat).includes(request.id) ? combat : null;
}

/** The Combat itself shows that a command was carried out, should the reply be lost. */
export function isDone(request: Request): boolean {
  const combat = committedTo(request);
  return !!combat && !storedIn(combat, "pending");
}

/** A script that reads the fight as soon as it is answered must not get the view from before. */
function showResultOf(request: Request): void {
  const combat = committedTo(request);
  if (combat && latestCommandIn(combat) === request.id) showArrived(combat);
  else if (combat) clearViews();
}

/** Hands a request to the referee's page, and repeats it while there is no reply. It is carried out only once. */
export async function relay(request: Request): Promise<Reply> {
  if (!game.users.activeGM) return refusal(text("JINKEI.relay.noGm"));
  let again = false;
  for (let silences = 0; silences < MOST_SILENCES;) {
    const progress = refereeProgress();
    const reply = await post(request, again).finally(() => awaited.delete(request.id));
    if (reply === null) continue;
    if (reply?.ok) {
      warn(reply.warnings);
      showResultOf(request);
    }
    if (reply) return reply;
    // This page's own reply cannot be lost, and may hold a warning.
    if (!isReferee() && isDone(request)) return { ok: true };
    // A referee that is still writing, for this command or one ahead of it, is only slow.
    silences = progress === refereeProgress() ? silences + 1 : 0;
    again = true;
    pingReferee();
  }
  if (!committedTo(request)) return refusal(text(NO_ANSWER));
  warn([text("JINKEI.relay.unfinished")]);
  return { ok: true };
}

/** Undefined if nothing came in time. */
function post(request: Request, again: boolean): Promise<Reply | null | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => settle(undefined), WAIT_MS);
    const settle = (reply: Reply | null | undefined) => {
      clearTimeout(timer);
      resolve(reply);
    };
    const message = { ...request, again };
    awaited.set(request.id, (reply) => {
      if (reply?.ok !== false || reply.reason.key !== NO_SENDER) return settle(reply);
      awaited.set(request.id, settle);
      void sendSigned(message).then((sent) => sent || settle(reply));
    });
    if (isReferee()) void serve(request, game.user).then(settle);
    else game.socket.emit(CHANNEL, message);
  });
}

/** The server adds the sender's id outside the message, so it is the one thing here that a page cannot make up. */
async function receive(message: unknown, senderId?: string): Promise<void> {
  const sender = game.users.get(senderId ?? "");
  if (v.is(replyShape, message)) {
    if (!sender || sender.isGM) awaited.get(message.id)?.(message.reply);
    return;
  }
  if (!v.is(envelopeShape, message)) return;
  if (!isReferee()) return message.again ? pingReferee() : undefined;
  const reply = sender ? await serve(message, sender) : refusal(text(NO_SENDER));
  if (reply) game.socket.emit(CHANNEL, { kind: "reply", id: message.id, reply });
}

export function registerRelay(): void {
  registerSeat(() => {
    if (isReferee()) recover();
    keepLetters();
    for (const settle of [...awaited.values()]) settle(null);
  });
  watchCommits(recoverFight);
  onSigned(receive);
  Hooks.once("ready", () => game.socket.on(CHANNEL, receive));
}
