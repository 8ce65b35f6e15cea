import { text, type Text } from "../../basics/text";
import { sharedArea } from "../block/nesting";
import type { BlockRegion } from "../block/region";
import { onBorder } from "../block/squares";
import { farCorner, gridBox } from "../common/geometry";
import { squareName, squareOf } from "../common/grid";
import { mapsOf, type Grid } from "../common/layout";
import type { Barrier } from "../metric/obstacles";
import { cellsOf } from "../sugoroku/map";
import { connectionsOf, type Group } from "./connected";
import type { PlaceIndex } from "./place-index";

/** A heap of cells overlaps in thousands of pairs, and the first few are enough to show it. */
const MOST_OF_A_KIND = 10;

/** What the GM probably did not intend. None of it stops play. */
export function warningsOf(placeIndex: PlaceIndex): Text[] {
  if (isEmpty(placeIndex)) return [text("JINKEI.board.problem.empty")];
  const { groups, crossed } = connectionsOf(placeIndex);
  const others = [lostPaths, overlappingCells, overlappingMaps, misfits, duplicateNames].map((check) =>
    check(placeIndex),
  );
  const kinds = [cutOff(placeIndex, groups), ...others, gatesToNowhere(placeIndex, crossed)];
  return kinds.flatMap((warnings) => warnings.slice(0, MOST_OF_A_KIND));
}

function isEmpty(placeIndex: PlaceIndex): boolean {
  for (let index = 0; index < placeIndex.count; index++) if (placeIndex.place(index)?.filled === false) return false;
  return true;
}

const gridsOf = ({ layout }: PlaceIndex) => mapsOf(layout, "square", "block");

const labelledCells = (placeIndex: PlaceIndex) =>
  cellsOf(placeIndex.layout).map(({ id, cell }) => ({ ...cell, label: placeIndex.at(placeIndex.indexOf(id)).name }));

function mapName(placeIndex: PlaceIndex, map: Grid): string | Text {
  const number = gridsOf(placeIndex).findIndex(({ id }) => id === map.id) + 1;
  return map.name || text("JINKEI.board.label.map", { number });
}

function cutOff(placeIndex: PlaceIndex, groups: Group[]): Text[] {
  const parts = groups.map(({ first, size }) => ({
    size,
    place: placeIndex.at(first),
    region: placeIndex.regionOf(first),
  }));
  const alone = ({ size, region: { map, count } }: (typeof parts)[number]) =>
    map.kind === "sugoroku" ? size === 1 : map.kind === "block" && size === count && parts.length > 1;
  const main = parts.find((part) => !alone(part));
  return parts.flatMap((part) => {
    const { map } = part.region;
    const place = part.place.name;
    if (!alone(part)) {
      return main && part !== main ? text("JINKEI.board.problem.cutOff", { place, other: main.place.name }) : [];
    }
    if (map.kind === "block") return text("JINKEI.board.problem.noWayIn", { map: mapName(placeIndex, map) });
    return text("JINKEI.board.problem.noPath", { place });
  });
}

function lostPaths(placeIndex: PlaceIndex): Text[] {
  const ends = new Set(placeIndex.layout.paths.flatMap(({ from, to }) => [from, to]));
  const replaced = placeIndex.nests.map(({ host }) => host);
  return [...ends].flatMap((id) => {
    const place = placeIndex.place(placeIndex.indexOf(id));
    if (place) return place.filled ? text("JINKEI.board.problem.pathToFilled", { place: place.name }) : [];
    const host = replaced.find((map) => id.startsWith(`${map.id}:`));
    const square = host && squareOf(host, id.slice(host.id.length + 1));
    return text("JINKEI.board.problem.pathToReplaced", { place: square ? squareName(host, square.x, square.y) : id });
  });
}

const pairsOf = <T>(items: T[], test: (a: T, b: T) => boolean): [T, T][] =>
  items.flatMap((a, position) =>
    items
      .slice(position + 1)
      .filter((b) => test(a, b))
      .map((b): [T, T] => [a, b]),
  );

function overlappingCells(placeIndex: PlaceIndex): Text[] {
  const cells = labelledCells(placeIndex);
  const onCells = pairsOf(cells, (a, b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < (a.radius + b.radius) ** 2);
  const onMaps = gridsOf(placeIndex).flatMap((map) => {
    const end = farCorner(gridBox(map));
    const gap = (at: number, low: number, high: number) => Math.max(low - at, 0, at - high);
    return cells
      .filter(({ x, y, radius }) => Math.hypot(gap(x, map.x, end.x), gap(y, map.y, end.y)) < radius)
      .map((cell) => ({ a: cell.label, b: mapName(placeIndex, map) }));
  });
  const names = [...onCells.map(([a, b]) => ({ a: a.label, b: b.label })), ...onMaps];
  return names.map((values) => text("JINKEI.board.problem.overlap", values));
}

function overlappingMaps(placeIndex: PlaceIndex): Text[] {
  const nested = (a: Grid, b: Grid) => placeIndex.nests.some(({ host, block }) => host === a && block === b);
  return pairsOf(gridsOf(placeIndex), (a, b) => sharedArea(a, b) > 0 && !nested(a, b) && !nested(b, a)).map(([a, b]) =>
    text("JINKEI.board.problem.overlap", { a: mapName(placeIndex, a), b: mapName(placeIndex, b) }),
  );
}

function misfits(placeIndex: PlaceIndex): Text[] {
  return placeIndex.nests.flatMap(({ block, host, aligned }) => {
    const values = { map: mapName(placeIndex, block), host: mapName(placeIndex, host) };
    if (block.size * 2 !== host.size) return text("JINKEI.board.problem.scale", values);
    return aligned ? [] : text("JINKEI.board.problem.misaligned", values);
  });
}

function duplicateNames(placeIndex: PlaceIndex): Text[] {
  const repeated = (names: string[]) => [...new Set(names.filter((name, position) => names.indexOf(name) < position))];
  const cells = repeated(labelledCells(placeIndex).flatMap(({ name }) => name || []));
  const maps = repeated(gridsOf(placeIndex).map(({ name }) => name));
  return [
    ...cells.map((name) => text("JINKEI.board.problem.sameCellName", { name })),
    ...maps.map((name) => text(name ? "JINKEI.board.problem.sameMapName" : "JINKEI.board.problem.noMapName", { name })),
  ];
}

function gatesToNowhere(placeIndex: PlaceIndex, crossed: Set<Barrier>): Text[] {
  const leadsNowhere = (region: BlockRegion) =>
    region.barriers.filter((barrier) => {
      const { edge } = barrier;
      return (
        !!edge && edge.type !== "wall" && edge.type !== "broken" && onBorder(region.map, edge) && !crossed.has(barrier)
      );
    });
  return placeIndex.blockRegions
    .flatMap(leadsNowhere)
    .map(({ label }) => text("JINKEI.board.problem.gateToNowhere", { what: label }));
}
