import { STRENGTHS } from "../../../engine/boards/block/map";
import type { Tool } from "../../../engine/boards/common/kind";
import { PATH_TRAITS, type Layout } from "../../../engine/boards/common/layout";
import type { Brush } from "../../../engine/boards/editing/brush";
import { edgeStyle } from "../../../engine/boards/editing/strokes";
import { paintableOf, type Paintable } from "../../../engine/boards/editing/terrain";
import { SPREADS } from "../../../engine/boards/editing/terrain-brush";
import { CELL_KINDS } from "../../../engine/boards/sugoroku/map";
import { t } from "../../host/language";
import type { Mark } from "../board-picture/marks";
import { PICTURES } from "../board-picture/registry";
import { cellSample, edgeSample, pathSample, SAMPLE_BOX, squareSample, terrainSample } from "../board-picture/samples";
import { svgSource } from "../board-picture/svg";
import type { TerrainPatterns } from "../board-picture/terrain";
import { spreadSample } from "../board-picture/tool-samples";

/** One button of the palette. */
export interface Choice {
  /** Such as "strength:hard". */
  id: string;
  label: string;
  image: string;
  pressed: boolean;
  sets: Partial<Brush>;
}

export interface Group {
  title: string;
  choices: Choice[];
  /** The GM's own kinds can join this group. `id` is the one on the brush, if any. */
  own?: { of: "square" | "edge"; id: string };
}

type Grouper = (layout: Layout, brush: Brush) => Group;

const choice = (id: string, label: string, marks: Mark[], pressed: boolean, sets: Partial<Brush>): Choice => ({
  id,
  label,
  pressed,
  sets,
  image: svgSource(marks, SAMPLE_BOX),
});

const cells: Grouper = (_layout, brush) => ({
  title: t("JINKEI.editor.tool.cell"),
  choices: CELL_KINDS.map((cell) =>
    choice(`cell:${cell}`, t(`JINKEI.cell.${cell}`), cellSample(cell), brush.cell === cell, { cell }),
  ),
});

const traits: Grouper = (_layout, { traits }) => ({
  title: t("JINKEI.editor.traits"),
  choices: [
    choice("trait:none", t("JINKEI.legend.path.normal"), pathSample([]), !traits.length, { traits: [] }),
    ...PATH_TRAITS.map((trait) => {
      const toggled = traits.includes(trait) ? traits.filter((each) => each !== trait) : [...traits, trait];
      const label = t(`JINKEI.trait.${trait}`);
      return choice(`trait:${trait}`, label, pathSample([trait]), traits.includes(trait), { traits: toggled });
    }),
  ],
});

const gates: Grouper = (layout, brush) => ({
  title: t("JINKEI.editor.tool.gate"),
  choices: (["door", "locked", "open", "obstacle", "broken"] as const).map((gate) => {
    const marks = edgeSample(layout, edgeStyle(brush, gate));
    return choice(`gate:${gate}`, t(`JINKEI.edge.${gate}`), marks, brush.gate === gate, { gate });
  }),
});

const strengths: Grouper = (layout, brush) => ({
  title: t("JINKEI.editor.field.strength"),
  own: { of: "edge", id: brush.edgeKind },
  choices: [
    ...STRENGTHS.map((strength) => {
      const label = t(`JINKEI.strength.${strength}`);
      const marks = edgeSample(layout, { strength });
      const pressed = brush.strength === strength && !brush.edgeKind;
      return choice(`strength:${strength}`, label, marks, pressed, { strength, edgeKind: "" });
    }),
    ...layout.edgeKinds.map(({ id, name }) =>
      choice(`edge:${id}`, name, edgeSample(layout, { kind: id }), brush.edgeKind === id, {
        edgeKind: id,
        strength: "soft",
      }),
    ),
  ],
});

const attributes: Grouper = (layout, brush) => ({
  title: t("JINKEI.editor.attributes"),
  choices: (["transparent", "antiRenegade"] as const).map((name) =>
    choice(name, t(`JINKEI.legend.${name}`), edgeSample(layout, { [name]: true }), brush[name], {
      [name]: !brush[name],
    }),
  ),
});

const squares: Grouper = (layout, brush) => {
  const standard = ["filled", "narrow", "open"].map((id) => ({ id, name: t(`JINKEI.square.${id}`) }));
  const kinds = layout.squareKinds;
  return {
    title: t("JINKEI.editor.tool.paint"),
    own: { of: "square", id: kinds.some(({ id }) => id === brush.square) ? brush.square : "" },
    choices: [...standard, ...kinds].map(({ id, name }) =>
      choice(`square:${id}`, name, squareSample(layout, id), brush.square === id, { square: id }),
    ),
  };
};

const heights: Grouper = (layout, brush) => ({
  title: t("JINKEI.editor.field.height"),
  choices: [1, 2, 3, 4, 5, 0, -1, -2, -3].map((height) =>
    choice(`height:${height}`, `${height} m`, squareSample(layout, "open", height), brush.height === height, {
      height,
    }),
  ),
});

function terrainGroups(paintable: Paintable, patterns: TerrainPatterns, brush: Brush): Group[] {
  const terrains = Object.keys(paintable.paintwork.terrains).map((terrain) => {
    const label = t(`JINKEI.terrain.${terrain}`);
    return choice(`terrain:${terrain}`, label, terrainSample(paintable, patterns, terrain), brush.terrain === terrain, {
      terrain,
    });
  });
  const spreads = SPREADS.map((spread) => {
    const label = t("JINKEI.editor.across", { count: 2 * spread + 1 });
    return choice(`spread:${spread}`, label, spreadSample(paintable, spread), brush.spread === spread, { spread });
  });
  return [
    ...(brush.tool === "erase" ? [] : [{ title: t("JINKEI.editor.tool.terrain"), choices: terrains }]),
    { title: t("JINKEI.editor.spread"), choices: spreads },
  ];
}

const WALLS = [strengths, attributes];

const GROUPS: Partial<Record<Tool, Grouper[]>> = {
  cell: [cells, traits],
  path: [traits],
  blockMap: WALLS,
  room: WALLS,
  wall: WALLS,
  gate: [gates, ...WALLS],
  paint: [squares],
  height: [heights],
};

/** What the palette offers for the tool in hand. */
export function groupsFor(layout: Layout, brush: Brush): Group[] {
  const paintable = paintableOf(layout);
  if (paintable) return terrainGroups(paintable, PICTURES[layout.kind].terrains ?? {}, brush);
  return (GROUPS[brush.tool] ?? []).map((group) => group(layout, brush));
}
