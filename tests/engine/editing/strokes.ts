import { DEFAULT_BRUSH } from "../../../src/engine/boards/editing/brush";
import { draw } from "../../../src/engine/boards/editing/strokes";

let strokes = 0;

/** One stroke of a tool through points given as [x, y]. */
export function stroke(layout, brush, ...points) {
  const trail = points.map(([x, y]) => ({ x, y }));
  const full = { ...DEFAULT_BRUSH, ...(typeof brush === "string" ? { tool: brush } : brush) };
  return draw(layout, full, { from: trail[0], to: trail.at(-1), trail, id: `id${++strokes}` });
}

/** Each step is the arguments of a stroke. */
export const drawn = (layout, ...steps) => steps.reduce((each, step) => stroke(each, ...step), layout);

export const edgesOf = (map) => Object.fromEntries(map.edges.map(({ id, type }) => [id, type]));
