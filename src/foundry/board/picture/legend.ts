import type { Point } from "../../../engine/boards/board";
import type { Box } from "../../../engine/boards/editing/geometry";
import { cellsOf } from "../../../engine/boards/editing/pick";
import { terrainOf } from "../../../engine/boards/editing/terrain";
import { CELL_KINDS, EDGE_TYPES, type Layout, PATH_TRAITS, STRENGTHS } from "../../../engine/boards/layout";
import { isPaintable, type PaintableMap } from "../../../engine/boards/paint";
import { t } from "../../language";
import { isSolid } from "./edges";
import { COLOURS, fitted, FLOOR, frame, label, type Mark, wash } from "./marks";
import { cellSample, edgeSample, pathSample, SAMPLE_BOX, squareSample, terrainSample } from "./samples";

export interface Entry {
  name: string;
  /** Within `SAMPLE_BOX`. */
  marks: Mark[];
}

const entry = (used: boolean, name: string, marks: Mark[]): Entry[] => (used ? [{ name, marks }] : []);

function sugorokuEntries(layout: Layout): Entry[] {
  const cells = cellsOf(layout).map(({ cell }) => cell);
  const { paths } = layout;
  return [
    ...CELL_KINDS.flatMap((kind) =>
      entry(
        cells.some((cell) => cell.kind === kind && !cell.grounded),
        t(`JINKEI.cell.${kind}`),
        cellSample(kind),
      ),
    ),
    ...entry(
      cells.some((cell) => cell.grounded),
      t("JINKEI.legend.grounded"),
      cellSample("omitted", { grounded: true }),
    ),
    ...entry(
      cells.some((cell) => cell.joinsAll),
      t("JINKEI.legend.joinsAll"),
      cellSample("normal", { joinsAll: true }),
    ),
    ...entry(paths.length > 0, t("JINKEI.legend.path.normal"), pathSample([])),
    ...PATH_TRAITS.flatMap((trait) =>
      entry(
        paths.some(({ traits }) => traits.includes(trait)),
        t(`JINKEI.legend.path.${trait}`),
        pathSample([trait]),
      ),
    ),
  ];
}

function edgeEntries(layout: Layout): Entry[] {
  const edges = layout.maps.flatMap((map) => (map.kind === "block" ? map.edges : []));
  const solid = edges.filter(isSolid);
  const sample = edgeSample.bind(null, layout);
  return [
    ...STRENGTHS.flatMap((strength) =>
      entry(
        solid.some((edge) => edge.strength === strength && !edge.kind),
        t(`JINKEI.legend.wall.${strength}`),
        sample({ strength }),
      ),
    ),
    ...EDGE_TYPES.filter((type) => type !== "wall").flatMap((type) =>
      entry(
        edges.some((edge) => edge.type === type && !edge.open),
        t(`JINKEI.edge.${type}`),
        sample({ type }),
      ),
    ),
    ...entry(
      edges.some((edge) => edge.open),
      t("JINKEI.legend.openDoor"),
      sample({ type: "door", open: true }),
    ),
    ...entry(
      solid.some((edge) => edge.transparent),
      t("JINKEI.legend.transparent"),
      sample({ transparent: true }),
    ),
    ...entry(
      solid.some((edge) => edge.antiRenegade),
      t("JINKEI.legend.antiRenegade"),
      sample({ antiRenegade: true }),
    ),
    ...layout.edgeKinds.flatMap(({ id, name }) =>
      entry(
        edges.some(({ kind }) => kind === id),
        name,
        sample({ kind: id }),
      ),
    ),
  ];
}

function squareEntries(layout: Layout): Entry[] {
  const squares = layout.maps.flatMap((map) => (map.kind === "block" ? map.squares : []));
  const standard = ["filled", "narrow"].map((id) => ({ id, name: t(`JINKEI.square.${id}`) }));
  const grids = (["square", "block"] as const).filter((kind) => layout.maps.some((map) => map.kind === kind));
  return [
    ...grids.map((kind) => ({ name: t(`JINKEI.legend.scale.${kind}`), marks: squareSample(layout, "open") })),
    ...[...standard, ...layout.squareKinds].flatMap(({ id, name }) =>
      entry(
        squares.some(({ kind }) => kind === id),
        name,
        squareSample(layout, id),
      ),
    ),
    ...entry(
      squares.some(({ height }) => height !== 0),
      t("JINKEI.legend.height"),
      squareSample(layout, "open", 1),
    ),
  ];
}

function terrainEntries(map: PaintableMap): Entry[] {
  return [
    ...entry(map.kind === "hex", t("JINKEI.legend.scale.hex"), terrainSample(map)),
    ...terrainOf(map).flatMap(([terrain, keys]) =>
      entry(keys.length > 0, t(`JINKEI.terrain.${terrain}`), terrainSample(map, terrain)),
    ),
  ];
}

/** The symbols that this board uses. */
export const legendOf = (layout: Layout): Entry[] => [
  ...sugorokuEntries(layout),
  ...squareEntries(layout),
  ...edgeEntries(layout),
  ...layout.maps.filter(isPaintable).flatMap(terrainEntries),
];

function placed(mark: Mark, scale: number, origin: Point): Mark {
  const move = ({ x, y }: Point): Point => ({ x: origin.x + x * scale, y: origin.y + y * scale });
  // The legend's own paper is on the floor, and a sample's floor must lie over it.
  const layer = mark.layer + 0.5;
  if (mark.type === "label") return { ...mark, at: move(mark.at), size: mark.size * scale };
  if (mark.type === "polygon") return { ...mark, layer, points: mark.points.map(move) };
  const pen = { layer, width: mark.width * scale };
  if (mark.type === "line") return { ...mark, ...pen, points: mark.points.map(move) };
  if (mark.type === "circle") return { ...mark, ...pen, at: move(mark.at), radius: mark.radius * scale };
  return {
    ...mark,
    ...pen,
    box: { ...move(mark.box), width: mark.box.width * scale, height: mark.box.height * scale },
  };
}

const [SCALE, COLUMN, ROW, PADDING] = [0.5, 390, 66, 16];

const columnsIn = (entries: Entry[], width: number): number =>
  Math.max(1, Math.min(entries.length, Math.floor((width - 2 * PADDING) / COLUMN)));

export const legendHeight = (entries: Entry[], width: number): number =>
  Math.ceil(entries.length / columnsIn(entries, width)) * ROW + 2 * PADDING;

/** A sheet with its corner at `x` and `y`, in as many columns as fit the width. */
export function legendMarks(entries: Entry[], { x, y, width }: Omit<Box, "height">): Mark[] {
  if (!entries.length) return [];
  const columns = columnsIn(entries, width);
  const column = Math.min(COLUMN * 1.3, (width - 2 * PADDING) / columns);
  const sheet = { x, y, width: columns * column + 2 * PADDING, height: legendHeight(entries, width) };
  const sample = SAMPLE_BOX.width * SCALE;
  const rows = entries.flatMap(({ name, marks }, index) => {
    const left = x + PADDING + (index % columns) * column;
    const middle = y + PADDING + (Math.floor(index / columns) + 0.5) * ROW;
    const [text, size] = fitted(name, 28, column - sample - 16);
    return [
      ...marks.map((mark) => placed(mark, SCALE, { x: left + sample / 2, y: middle })),
      label(text, { x: left + sample + 8, y: middle }, size, { anchor: 0, halo: false }),
    ];
  });
  return [wash(sheet, COLOURS.paper, 0.94, 14), frame(sheet, COLOURS.rule, 3, 14, FLOOR), ...rows];
}
