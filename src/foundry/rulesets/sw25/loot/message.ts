import * as v from "valibot";
import { Haul } from "../../../../engine/rulesets/sw25/loot/haul";
import { SYSTEM } from "../../../host/system";

export const FLAG = "loot";
const Stored = v.pipe(v.string(), v.parseJson(), Haul);

/** A player can write anything in a message of their own, so only one that a GM wrote is believed. */
export function haulOf(message: ChatMessage | undefined): Haul | null {
  const stored = message?.author?.isGM && foundry.utils.getProperty(message.flags, `${SYSTEM}.${FLAG}`);
  const read = stored ? v.safeParse(Stored, stored) : null;
  return read?.success ? read.output : null;
}
