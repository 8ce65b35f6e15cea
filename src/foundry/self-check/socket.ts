import * as v from "valibot";
import { t } from "../language";
import { CHANNEL } from "../relay/messages";
import { expectSame, Skipped, type Check } from "./check";

const callShape = v.object({ kind: v.literal("call"), id: v.string() });
/** `user` is who answers, and `heard` is who Foundry told them had called. */
const echoShape = v.object({
  kind: v.literal("echo"),
  id: v.string(),
  user: v.string(),
  heard: v.nullable(v.string()),
});

/** Every page answers, because a page is never sent its own messages. */
export function answerCalls(): void {
  game.socket.on(CHANNEL, (message: unknown, sender?: string) => {
    if (v.is(callShape, message))
      game.socket.emit(CHANNEL, { kind: "echo", id: message.id, user: game.user.id, heard: sender ?? null });
  });
}

export const SOCKET_CHECKS: Record<string, Check> = {
  async socketSender(stage) {
    if (!game.users.some((user) => user.active && user !== game.user)) throw new Skipped(t("JINKEI.selfCheck.alone"));
    const id = foundry.utils.randomID();
    const echo = await new Promise<v.InferOutput<typeof echoShape> & { sender?: string }>((resolve) => {
      const listen = (message: unknown, sender?: string) => {
        if (v.is(echoShape, message) && message.id === id) resolve({ ...message, sender });
      };
      game.socket.on(CHANNEL, listen);
      stage.afterwards(() => game.socket.off(CHANNEL, listen));
      game.socket.emit(CHANNEL, { kind: "call", id });
    });
    expectSame("game.socket.on: senderId", [echo.heard, echo.sender], [game.user.id, echo.user]);
  },
};
