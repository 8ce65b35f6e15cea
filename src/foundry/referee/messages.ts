import * as v from "valibot";
import { USE_FIELDS } from "../../engine/rules/use-ability";
import type { Text } from "../../engine/basics/text";
import { PatchSchema } from "../../engine/boards/editing/patch";
import { MAX_UNITS, PRIVACIES } from "../../engine/core/battle";
import { HandOrder } from "../../engine/rules/by-hand";
import { Asking, MAX_ASKED } from "../../engine/referee/check-request";
import { BREAKS } from "../../engine/rules/intermission";
import { SYSTEM } from "../host/system";

export const CHANNEL = `system.${SYSTEM}`;

export const NO_ANSWER = "JINKEI.relay.noAnswer";
/** Only a GM is given this reason, which names the values. */
export const BLOCKED = "JINKEI.relay.blockedValues";

/** A command's also becomes the id of its action's chat message. */
const id = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/));

/** Enough of a request to answer it. `again` is set when its sender has waited, and repeats it. */
export const envelopeShape = v.object({
  kind: v.picklist(["command", "drawing", "outside", "check"]),
  id: v.string(),
  again: v.optional(v.unknown()),
});

const commandShape = v.object({
  kind: v.literal("command"),
  id,
  combat: v.string(),
  order: v.looseObject({ type: v.string() }),
  force: v.optional(v.boolean(), false),
  /** The GM's permission to keep the rest of a command when one of its writes is refused. */
  inPart: v.optional(v.boolean()),
  /** A GM's order is judged by what its unit's side can see, as a player's would be. */
  asSide: v.optional(v.boolean()),
  after: v.optional(v.string()),
  privacy: v.optional(v.picklist(PRIVACIES), "public"),
  pacing: v.optional(v.object({ endsTurn: v.boolean(), skipsIdle: v.boolean() })),
  outOfSight: v.optional(v.array(v.string()), []),
});
export type CommandRequest = v.InferOutput<typeof commandShape>;

/**
 * An edit to a scene's board. An empty `patch` only has the board put in pieces. Without one, `layout` takes the
 * board's place, and null takes it away.
 */
const drawingShape = v.object({
  kind: v.literal("drawing"),
  id,
  scene: v.string(),
  patch: v.optional(PatchSchema),
  layout: v.optional(v.unknown()),
});
export type DrawingRequest = v.InferOutput<typeof drawingShape>;

const uuid = v.pipe(v.string(), v.maxLength(200));
const uuids = v.pipe(v.array(uuid), v.maxLength(MAX_UNITS));

/** What is done outside a fight. Actors and tokens are named by their uuids. */
const outsideShape = v.object({
  kind: v.literal("outside"),
  id,
  order: v.variant("type", [
    v.object({ type: v.literal("use"), actor: uuid, ability: v.string(), tokens: uuids, options: USE_FIELDS.options }),
    v.object({ type: v.literal("hand"), order: HandOrder }),
    v.object({ type: v.literal("break"), break: v.picklist(BREAKS) }),
    v.object({ type: v.literal("rest"), rest: v.string(), actors: v.array(uuid) }),
    v.object({
      type: v.literal("time"),
      rounds: v.pipe(v.number(), v.integer(), v.minValue(1)),
      actors: v.array(uuid),
    }),
    v.object({ type: v.literal("card"), card: v.string(), press: v.unknown() }),
    v.object({ type: v.literal("undo"), card: v.string() }),
  ]),
  force: v.optional(v.boolean(), false),
  privacy: v.optional(v.picklist(PRIVACIES), "public"),
});
export type OutsideRequest = v.InferOutput<typeof outsideShape>;
export type OutsideOrder<Type = OutsideRequest["order"]["type"]> = Extract<OutsideRequest["order"], { type: Type }>;

const asked = v.pipe(v.array(uuid), v.maxLength(MAX_ASKED));

/** The GM's request for a check, and what is then done on its card. */
const checkShape = v.object({
  kind: v.literal("check"),
  id,
  order: v.variant("type", [
    v.object({ type: v.literal("ask"), asking: Asking, actors: asked, scene: v.string() }),
    v.object({ type: v.literal("roll"), card: v.string(), actors: asked }),
    v.object({ type: v.literal("again"), card: v.string(), actor: uuid }),
    v.object({ type: v.literal("reveal"), card: v.string() }),
  ]),
  privacy: v.optional(v.picklist(PRIVACIES), "public"),
});
export type CheckMessage = v.InferOutput<typeof checkShape>;
export type CheckOrder<Type = CheckMessage["order"]["type"]> = Extract<CheckMessage["order"], { type: Type }>;

export const requestShape = v.variant("kind", [commandShape, drawingShape, outsideShape, checkShape]);
export type Request = CommandRequest | DrawingRequest | OutsideRequest | CheckMessage;

export type Reply = { ok: true; warnings?: Text[] } | { ok: false; reason: Text; overridable: boolean };

const textShape = v.looseObject({ key: v.string() });

export const replyShape = v.object({
  kind: v.literal("reply"),
  id: v.string(),
  reply: v.variant("ok", [
    v.object({ ok: v.literal(true), warnings: v.optional(v.array(textShape)) }),
    v.object({ ok: v.literal(false), reason: textShape, overridable: v.boolean() }),
  ]),
});

export const refusal = (reason: Text): Reply => ({ ok: false, reason, overridable: false });
