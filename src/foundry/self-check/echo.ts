import * as v from "valibot";
import { CHANNEL } from "../referee/messages";
import { sendSigned } from "../referee/signed";

const callShape = v.object({ kind: v.literal("call"), id: v.string() });

/** Every page answers, because a page is never sent its own messages. */
export function answerEchoRequests(): void {
  game.socket.on(CHANNEL, (message: unknown, sender?: string) => {
    if (!v.is(callShape, message)) return;
    const echo = { kind: "echo", id: message.id, user: game.user.id };
    // It goes the way that a command would.
    if (sender) game.socket.emit(CHANNEL, echo);
    else void sendSigned(echo);
  });
}
