import { rememberedFor } from "../../basics/remembered";
import type { Text } from "../../basics/text";
import type { Layout } from "../common/layout";
import { withLines, type BoardBasics } from "../common/lines";
import { DEFAULT_BOARD_RULES, type BoardRules, type Door, type MetricBoard, type MetricPlace } from "../metric/board";
import { areaOf } from "./areas";
import { exposedTo } from "./attack-coverage";
import { canStep, gatesOf, reachOf } from "./moves";
import { PlaceIndex } from "./place-index";
import { warningsOf } from "./warnings";
import { Shots } from "./shots";
import { whyNot } from "./why-not";

const builtOn = rememberedFor((layout: Layout) => {
  const boards: { rules: BoardRules; board: MetricBoard }[] = [];
  return { placeIndex: new PlaceIndex(layout), boards };
});

const alike = (a: BoardRules, b: BoardRules): boolean =>
  a.squareMinimumExceeds === b.squareMinimumExceeds &&
  a.crawlPaths === b.crawlPaths &&
  a.highSpeedBend === b.highSpeedBend &&
  a.sceneMetres === b.sceneMetres;

/** A layout never changes, so its board is built once. Rules are compared by value, as settings are read afresh. */
export function boardOf(layout: Layout, rules: BoardRules = DEFAULT_BOARD_RULES): MetricBoard {
  const known = builtOn(layout);
  for (const each of known.boards) if (alike(each.rules, rules)) return each.board;
  const own = { ...rules };
  const board = build(known.placeIndex, own);
  known.boards.push({ rules: own, board });
  return board;
}

function build(placeIndex: PlaceIndex, rules: BoardRules): MetricBoard {
  const shots = new Shots(placeIndex, rules);
  let places: MetricPlace[] | undefined;
  let doors: Door[] | undefined;
  let warnings: Text[] | undefined;
  return withLines<BoardBasics<MetricBoard>>({
    layout: placeIndex.layout,
    get places() {
      return (places ??= placeIndex.all().map((place) => placeIndex.at(place)));
    },
    place: (id) => (id === null ? undefined : placeIndex.place(placeIndex.indexOf(id))),
    placeAt: (point) => placeIndex.place(placeIndex.indexAt(point)),
    neighbours(id) {
      const { graph } = placeIndex;
      return [...new Set(graph.stepsFrom(placeIndex.indexOf(id)).map((step) => placeIndex.at(graph.end(step)).id))];
    },
    canStep: (from, to) => canStep(placeIndex, placeIndex.indexOf(from), placeIndex.indexOf(to)),
    distance: (from, to, atMost) => shots.distance(from, to, atMost),
    gates: (id) => gatesOf(placeIndex, placeIndex.indexOf(id)).map((gate) => ({ id: gate.id, to: gate.to })),
    doors: () => [...(doors ??= doorsOf(placeIndex))],
    reach: (query) => reachOf(placeIndex, rules, query),
    whyNot: (query, to) => whyNot(placeIndex, rules, query, to),
    shot: (from, to, range) => shots.shot(from, to, range),
    area: (query) => areaOf(placeIndex, rules, query),
    exposedTo: (attacks) => exposedTo(placeIndex, rules, attacks),
    warnings: () => [...(warnings ??= warningsOf(placeIndex))],
  });
}

function doorsOf(placeIndex: PlaceIndex): Door[] {
  const { graph } = placeIndex;
  return placeIndex.blockRegions.flatMap((region) =>
    region.barriers.flatMap((barrier) => {
      const { edge } = barrier;
      if (edge?.type !== "door" && edge?.type !== "locked") return [];
      const near = region.placesBeside(edge);
      // A path that goes through the door leads up to it.
      const steps = graph.hasPaths ? near.flatMap((place) => graph.stepsFrom(place)) : [];
      const far = steps.filter((step) => graph.barriers.get(step) === barrier).map((step) => graph.end(step));
      const beside = placeIndex.idsOf([...new Set([...near, ...far])]);
      const locked = edge.type === "locked";
      return { ...barrier.ref, open: edge.open && !locked, locked, beside };
    }),
  );
}
