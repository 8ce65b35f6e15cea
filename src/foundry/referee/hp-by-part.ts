import { poolOf } from "../../engine/core/unit";
import { readSoloBattleInParts } from "../state/fight/solo-battle";

export function hpByPart(actor: Actor): Map<string, number> {
  const units = Object.values(readSoloBattleInParts(actor)?.units ?? {});
  return new Map(units.map((unit) => [unit.id.slice(actor.uuid.length), poolOf(unit, "hp")?.value ?? 1]));
}
