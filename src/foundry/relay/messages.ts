import * as v from "valibot";
import { PRIVACIES } from "../../engine/battle/battle";
import type { Text } from "../../engine/text";
import { SYSTEM } from "../system";

export const CHANNEL = `system.${SYSTEM}`;

export const requestShape = v.object({
  kind: v.literal("command"),
  /** It also becomes the id of the action's chat message. */
  id: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/)),
  combat: v.string(),
  order: v.looseObject({ type: v.string() }),
  force: v.optional(v.boolean(), false),
  after: v.optional(v.string()),
  privacy: v.optional(v.picklist(PRIVACIES), "public"),
  outOfSight: v.optional(v.array(v.string()), []),
});
export type Request = v.InferOutput<typeof requestShape>;

export type Reply = { ok: true } | { ok: false; reason: Text; overridable: boolean };

export const replyShape = v.object({
  kind: v.literal("reply"),
  id: v.string(),
  reply: v.variant("ok", [
    v.object({ ok: v.literal(true) }),
    v.object({ ok: v.literal(false), reason: v.looseObject({ key: v.string() }), overridable: v.boolean() }),
  ]),
});

export const refusal = (reason: Text): Reply => ({ ok: false, reason, overridable: false });
