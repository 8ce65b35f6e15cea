import { text, type Say } from "../../../engine/basics/text";
import { edgeEnds } from "../../../engine/boards/block/edges";
import { STRENGTHS, type BlockMap } from "../../../engine/boards/block/map";
import { squareBox } from "../../../engine/boards/common/geometry";
import { mapsOf, type Layout } from "../../../engine/boards/common/layout";
import { hostOf } from "../../../engine/boards/editing/hosts";
import { EDGE_TYPES } from "../../../engine/boards/metric/obstacles";
import { bareMap } from "../../../engine/boards/registry";
import { entriesFor, type BoardPicture, type LegendEntry } from "./description";
import { edgeMarks, isSolid } from "./edges";
import { floorMarks, namesSquares, ruleMarks, squareMarks } from "./grids";
import { partOf, tiledParts, type Part } from "./parts";
import { edgeSample, squareSample } from "./samples";

function blockMapParts(layout: Layout, map: BlockMap, say: Say): Part[] {
  const { squareKinds, edgeKinds } = layout;
  const bare = bareMap(map);
  const nested = !!hostOf(layout, map);
  const unnamed = namesSquares(map) ? map.squares.filter(({ kind }) => kind === "filled") : [];
  const rules = () =>
    ruleMarks(map, {
      nested,
      title: [map.name, map.openRoof ? say(text("JINKEI.picture.openRoof")) : ""].filter(Boolean).join(" · "),
      titleSize: 28,
      nameInset: 22,
      isNamed: ({ x, y }) => !unnamed.some((square) => square.x === x && square.y === y),
    });
  return [
    partOf(`floor:${map.id}`, floorMarks(map, { nested, floor: [] })),
    ...tiledParts(`squares:${map.id}`, {
      items: map.squares,
      squareOf: (square) => square,
      inputs: [bare, squareKinds],
      marksOf: (square) => squareMarks(squareBox(map, square), square, squareKinds),
    }),
    ...tiledParts(`edges:${map.id}`, {
      items: map.edges,
      squareOf: (edge) => edge,
      inputs: [bare, edgeKinds],
      marksOf: (edge) => edgeMarks(edgeEnds(map, edge), edge, edgeKinds),
    }),
    { key: `rules:${map.id}`, inputs: [bare, nested, unnamed], marks: rules },
  ];
}

/** Over thousands of items, `flat` is many times slower. */
const joined = <Item>(lists: Item[][]): Item[] => new Array<Item>().concat(...lists);

function squareEntries(layout: Layout): LegendEntry[] {
  const square = entriesFor(joined(mapsOf(layout, "block").map((map) => map.squares)));
  const standard = ["filled", "narrow"].map((id) => ({ id, name: text(`JINKEI.square.${id}`) }));
  // Beside a 10 m square, a 5 m one is half as wide.
  const side = mapsOf(layout, "square").length ? 52 : 104;
  return [
    { name: text("JINKEI.legend.scale.block"), marks: squareSample(layout, "open", 0, side) },
    ...[...standard, ...layout.squareKinds].flatMap(({ id, name }) =>
      square(name, squareSample(layout, id), ({ kind }) => kind === id),
    ),
    ...square(text("JINKEI.legend.height"), squareSample(layout, "open", 1), ({ height }) => height !== 0),
  ];
}

function edgeEntries(layout: Layout): LegendEntry[] {
  const edges = joined(mapsOf(layout, "block").map((map) => map.edges));
  const edge = entriesFor(edges);
  const solid = entriesFor(edges.filter(isSolid));
  const sample = edgeSample.bind(null, layout);
  return [
    ...STRENGTHS.flatMap((strength) =>
      solid(
        text(`JINKEI.legend.wall.${strength}`),
        sample({ strength }),
        (each) => each.strength === strength && !each.kind,
      ),
    ),
    ...EDGE_TYPES.filter((type) => type !== "wall").flatMap((type) =>
      edge(text(`JINKEI.edge.${type}`), sample({ type }), (each) => each.type === type && !each.open),
    ),
    ...edge(text("JINKEI.legend.openDoor"), sample({ type: "door", open: true }), (each) => each.open),
    ...solid(text("JINKEI.legend.transparent"), sample({ transparent: true }), (each) => each.transparent),
    ...solid(text("JINKEI.legend.antiRenegade"), sample({ antiRenegade: true }), (each) => each.antiRenegade),
    ...layout.edgeKinds.flatMap(({ id, name }) => edge(name, sample({ kind: id }), ({ kind }) => kind === id)),
  ];
}

export const BLOCK_PICTURE = {
  icon: "fa-solid fa-dungeon",
  parts: (layout, say) => mapsOf(layout, "block").flatMap((map) => blockMapParts(layout, map, say)),
  legend: (layout) => (mapsOf(layout, "block").length ? [...squareEntries(layout), ...edgeEntries(layout)] : []),
} satisfies BoardPicture;
