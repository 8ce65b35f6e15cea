import * as v from "valibot";
import { t } from "../host/language";
import { CHANNEL } from "../referee/messages";
import { onSigned } from "../referee/signed";
import { expectSame, Skipped } from "./expect";
import type { Check } from "./sandbox";

const echoShape = v.object({ kind: v.literal("echo"), id: v.string(), user: v.string() });

export const SOCKET_CHECKS: Record<string, Check> = {
  async socketSender(sandbox) {
    if (!game.users.some((user) => user.active && user !== game.user)) throw new Skipped(t("JINKEI.selfCheck.alone"));
    const id = foundry.utils.randomID();
    const echo = await new Promise<v.InferOutput<typeof echoShape> & { sender?: string }>((resolve) => {
      const listen = (message: unknown, sender?: string) => {
        if (v.is(echoShape, message) && message.id === id) resolve({ ...message, sender });
      };
      game.socket.on(CHANNEL, listen);
      const hook = onSigned(listen);
      sandbox.onCleanUp(() => game.socket.off(CHANNEL, listen));
      sandbox.onCleanUp(() => Hooks.off("updateUser", hook));
      game.socket.emit(CHANNEL, { kind: "call", id });
    });
    expectSame("senderId", echo.sender, echo.user);
  },
};
