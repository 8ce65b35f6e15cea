import type { RoundBoard, RoundUnit } from "./rounds";

export const unitsOn = (board?: RoundBoard): RoundUnit[] => board?.units.filter((unit) => unit !== null) ?? [];
