import type { Size } from "../../../engine/boards/common/geometry";

export const sizeOf = (scene: Scene): Size => ({
  width: scene.dimensions.sceneWidth,
  height: scene.dimensions.sceneHeight,
});

/** Whether the scene has a background picture. v13 keeps it on the scene, and v14 on the scene's levels. */
export function isPainted(scene: Scene): boolean {
  const { getProperty } = foundry.utils;
  const levels = getProperty(scene._source, "levels");
  const holders: object[] = Array.isArray(levels) ? levels : [scene._source];
  return holders.some((holder) => !!getProperty(holder, "background.src"));
}
