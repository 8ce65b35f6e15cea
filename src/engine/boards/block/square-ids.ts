import type { Point } from "../common/board";
import { MAX_SIDE } from "../common/schema";
import type { EdgeSpot } from "./edges";
import { edgeId } from "./map";

export const spotId = ({ x, y, side }: EdgeSpot): string => edgeId(x, y, side);
export const squareKey = ({ x, y }: Point): string => `${x},${y}`;

/** Quicker than `squareKey` over a whole map's squares. */
export const squareNumber = ({ x, y }: Point): number => (y + 1) * (MAX_SIDE + 2) + x + 1;
