import type { Unit } from "../../core/unit";
import type { Feat } from "./abilities";

export const hasFeat = (unit: Unit, feat: Feat): boolean => unit.abilities.some(({ traits }) => traits.feat === feat);
