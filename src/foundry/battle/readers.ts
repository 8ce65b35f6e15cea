import type { CommonRules } from "../../engine/battle/battle";
import type { Unit } from "../../engine/battle/unit";
import { dxsrsReader } from "../data/dxsrs/reader";

export type ActorUnit = Omit<Unit, "id" | "name" | "side" | "place" | "hidden">;

/** How one rule set's units are read from actors, and written back. */
export interface Reader {
  rules(): CommonRules;
  /** Null for an actor of another rule set. */
  unit(actor: Actor): ActorUnit | null;
  /** It is part of the scene, and is in every fight there without being a combatant. */
  isFixture(actor: Actor): boolean;
  defaultSide(token: TokenDocument): string;
  /** The fields that this rule set's battle has beyond the common ones. */
  extras(actors: Actor[]): object;
  /** Writes a field that only this rule set's units have. */
  write(token: TokenDocument, field: string, value: unknown): Promise<unknown>;
}

export const READERS: Record<string, Reader> = { dxsrs: dxsrsReader };
