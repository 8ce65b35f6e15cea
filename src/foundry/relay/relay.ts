import * as v from "valibot";
import { text } from "../../engine/text";
import { CHANNEL, refusal, replyShape, requestShape, type Reply, type Request } from "./messages";
import { recover, referee } from "./referee";
import { isReferee, registerSeat } from "./seat";
import { onSigned, sendSigned } from "./signed";

const PATIENCE_MS = 10_000;

export const NO_ANSWER = "JINKEI.relay.noAnswer";
const NO_SENDER = "JINKEI.relay.noSender";

const awaited = new Map<string, (reply: Reply) => void>();

/** Hands a command to the referee's page. Sending the same one again is harmless. */
export function relay(request: Request): Promise<Reply> {
  if (isReferee()) return referee(request, game.user);
  if (!game.users.activeGM) return Promise.resolve(refusal(text("JINKEI.relay.noGm")));
  return new Promise((resolve) => {
    const timer = setTimeout(() => settle(refusal(text(NO_ANSWER))), PATIENCE_MS);
    const settle = (reply: Reply) => {
      clearTimeout(timer);
      awaited.delete(request.id);
      resolve(reply);
    };
    awaited.set(request.id, (reply) => {
      if (reply.ok || reply.reason.key !== NO_SENDER) return settle(reply);
      awaited.set(request.id, settle);
      void sendSigned(request).then((sent) => sent || settle(reply));
    });
    game.socket.emit(CHANNEL, request);
  });
}

/** The server adds the sender's id outside the message, so it is the one thing here that a page cannot make up. */
async function receive(message: unknown, senderId?: string): Promise<void> {
  const sender = game.users.get(senderId ?? "");
  if (v.is(replyShape, message)) {
    if (!sender || sender.isGM) awaited.get(message.id)?.(message.reply);
    return;
  }
  const request = v.safeParse(requestShape, message);
  if (!request.success || !isReferee()) return;
  const reply = sender ? await referee(request.output, sender) : refusal(text(NO_SENDER));
  game.socket.emit(CHANNEL, { kind: "reply", id: request.output.id, reply });
}

export function registerRelay(): void {
  registerSeat(recover);
  onSigned(receive);
  Hooks.once("ready", () => game.socket.on(CHANNEL, receive));
}
