import * as v from "valibot";
import { publicName } from "./copies";

/** One value of an actor, of an item of it, or of its unlinked token, as something done outside a fight changed it. */
export const SheetChange = v.object({
  /** Its uuid. */
  actor: v.string(),
  of: v.picklist(["actor", "item", "token", "status"]),
  /** Of the item or the status. */
  id: v.string(),
  field: v.string(),
  before: v.optional(v.unknown()),
  after: v.optional(v.unknown()),
});
export type SheetChange = v.InferOutput<typeof SheetChange>;

export function actorAt(uuid: string): Actor | null {
  const found = fromUuidSync(uuid, { strict: false });
  return found instanceof Actor && !found.pack ? found : null;
}

export const nameOfActor = (actor: Actor): string => (actor.token ? publicName(actor.token) : actor.name);
