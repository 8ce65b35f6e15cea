import { farCorner, type Size } from "../../../engine/boards/common/geometry";
import type { Layout } from "../../../engine/boards/common/layout";
import { TOKEN, type SceneGrid } from "../../../engine/boards/common/setup";
import { BOARDS, boundsOf } from "../../../engine/boards/registry";
import { t } from "../../host/language";
import { PICTURES } from "./registry";
import { sizeOf, isPainted } from "./scene";

const FOUNDRY_DEFAULT: Size = { width: 4000, height: 3000 };
const DRAWING_ROOM: Size = { width: 2400, height: 1800 };
/** Right of a board, and under it, where the legend goes.  */
const MARGIN: Size = { width: 200, height: 400 };

function isUntouched(scene: Scene): boolean {
  const { width, height } = sizeOf(scene);
  const furnished = Object.entries(scene._source).some(
    ([key, list]) => key !== "levels" && Array.isArray(list) && list.length,
  );
  return !furnished && !isPainted(scene) && width === FOUNDRY_DEFAULT.width && height === FOUNDRY_DEFAULT.height;
}

/** A scene grows to hold its board. Only a new, empty one is cut down to it. */
export function sizeFor(scene: Scene, layout: Layout): Size {
  const bounds = boundsOf(layout);
  const far = bounds ? farCorner(bounds) : { x: 0, y: 0 };
  const least = !isUntouched(scene)
    ? sizeOf(scene)
    : BOARDS[layout.kind].freehand
      ? DRAWING_ROOM
      : { width: 0, height: 0 };
  // Growing stretches a picture, so a painted scene grows only for the board itself.
  const margin = isPainted(scene) ? { width: 0, height: 0 } : MARGIN;
  const below = PICTURES[layout.kind].legend ? margin.height : margin.width;
  const side = (has: number, needs: number, spare: number): number =>
    needs <= has ? has : Math.ceil((needs + spare) / TOKEN) * TOKEN;
  return { width: side(least.width, far.x, margin.width), height: side(least.height, far.y, below) };
}

export async function fitScene(scene: Scene, size: Size, grid: SceneGrid): Promise<void> {
  const wanted = { ...size, grid };
  if (foundry.utils.isEmpty(foundry.utils.diffObject(scene._source, wanted))) return;
  // Marked as ours, because the caller brings the tokens along.
  const ours: object = { jinkei: true };
  // The types brand the grid's type, which we hold as a plain number.
  const updated = await scene.update(wanted as Scene.UpdateData, ours);
  if (!updated) throw new Error(t("JINKEI.store.vetoed", { scene: scene.name }));
}
