import type { Layout, PlaceId } from "../../boards/common/layout";
import { boardOf } from "../../boards/mixed/build";
import type { Rules } from "./rules";

const LOOK = { min: 0, max: Infinity, passage: "ougi", stretch: false, apart: false, sightOnly: true } as const;

/** Whether one place can be seen from another, however far off. */
export const inSight = (layout: Layout, rules: Rules, from: PlaceId, to: PlaceId): boolean =>
  boardOf(layout, rules).shot(from, to, LOOK).sight;
