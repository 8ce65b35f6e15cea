import { choiceField, fieldsFor, flagField, intField, stringField, type Fields } from "../../../engine/basics/fields";
import { text } from "../../../engine/basics/text";
import { changeBlock, setEdges } from "../../../engine/boards/block/editing";
import { STRENGTHS } from "../../../engine/boards/block/map";
import { paintSquares } from "../../../engine/boards/block/squares";
import { PATH_TRAITS, squareId, type Layout, type PlaceId } from "../../../engine/boards/common/layout";
import { changeMap } from "../../../engine/boards/common/lists";
import { resizeMap } from "../../../engine/boards/editing/maps";
import { findBlock, findGrid, type Target } from "../../../engine/boards/editing/pick";
import { remove } from "../../../engine/boards/editing/strokes";
import { EDGE_TYPES } from "../../../engine/boards/metric/obstacles";
import { boardOf } from "../../../engine/boards/mixed/build";
import { changeCell, reversePath } from "../../../engine/boards/sugoroku/editing";
import { CELL_KINDS, findCell } from "../../../engine/boards/sugoroku/map";
import { setTraits } from "../../../engine/boards/sugoroku/path-traits";
import { choices, type Choice } from "../../forms/choices";
import { say, t } from "../../host/language";
import type { Draft } from "./draft";
import { openForm, type DetailsForm } from "./form";
import { RANGES } from "./ranges";

type TargetOf<Type extends Target["type"]> = Extract<Target, { type: Type }>;

const customKinds = (kinds: { id: string; name: string }[]): Choice[] =>
  kinds.map(({ id, name }) => ({ id, label: name }));

const placeName = (layout: Layout, id: PlaceId): string => say(boardOf(layout).place(id)?.name ?? "");

const CELL_FIELDS = {
  name: stringField("JINKEI.editor.field.name"),
  kind: choiceField("JINKEI.editor.field.kind", CELL_KINDS, (id) => text(`JINKEI.cell.${id}`)),
  radius: intField("JINKEI.editor.field.radius", RANGES.radius),
  joinsAll: flagField("JINKEI.editor.field.joinsAll"),
  grounded: flagField("JINKEI.editor.field.grounded"),
};

function cellForm(layout: Layout, { id }: TargetOf<"cell">): DetailsForm<typeof CELL_FIELDS> | undefined {
  const cell = findCell(layout, id);
  if (!cell) return undefined;
  return {
    title: t("JINKEI.editor.tool.cell"),
    fields: CELL_FIELDS,
    values: cell,
    save: (current, changes) => changeCell(current, id, changes),
  };
}

const PATH_FIELDS = {
  ...fieldsFor(PATH_TRAITS, (trait) => flagField(`JINKEI.trait.${trait}`)),
  /** The place that it starts from. */
  direction: stringField("JINKEI.editor.field.direction"),
};

function pathForm(layout: Layout, { id }: TargetOf<"path">): DetailsForm<typeof PATH_FIELDS> | undefined {
  const path = layout.paths.find((each) => each.id === id);
  if (!path) return undefined;
  const from = placeName(layout, path.from);
  const to = placeName(layout, path.to);
  const direction = [
    { id: path.from, label: `${from} → ${to}` },
    { id: path.to, label: `${to} → ${from}` },
  ];
  return {
    title: t("JINKEI.editor.tool.path"),
    fields: PATH_FIELDS,
    values: { ...Object.fromEntries(path.traits.map((trait) => [trait, true])), direction: path.from },
    choices: { direction },
    save(current, changes) {
      const latest = current.paths.find((each) => each.id === id) ?? path;
      const traits = PATH_TRAITS.filter((trait) => changes[trait] ?? latest.traits.includes(trait));
      const changed = setTraits(current, id, traits);
      return changes.direction === latest.to ? reversePath(changed, id) : changed;
    },
  };
}

const EDGE_FIELDS = {
  type: choiceField("JINKEI.editor.field.type", EDGE_TYPES, (id) => text(`JINKEI.edge.${id}`)),
  strength: choiceField("JINKEI.editor.field.strength", STRENGTHS, (id) => text(`JINKEI.strength.${id}`)),
  kind: stringField("JINKEI.editor.ownKinds", { none: "JINKEI.editor.noKind" }),
  transparent: flagField("JINKEI.legend.transparent"),
  antiRenegade: flagField("JINKEI.legend.antiRenegade"),
  open: flagField("JINKEI.editor.field.open"),
};

function edgeForm(layout: Layout, target: TargetOf<"edge">): DetailsForm<typeof EDGE_FIELDS> | undefined {
  const map = findBlock(layout, target.map);
  const edge = map?.edges.find(({ id }) => id === target.id);
  if (!edge) return undefined;
  return {
    title: t("JINKEI.editor.edge"),
    fields: EDGE_FIELDS,
    values: edge,
    choices: { kind: customKinds(layout.edgeKinds) },
    save: (current, changes) =>
      changeBlock(current, target.map, (block) => {
        const latest = block.edges.find(({ id }) => id === target.id);
        return latest ? setEdges(block, [latest], { ...latest, ...changes }) : block;
      }),
  };
}

const SQUARE_FIELDS = {
  kind: stringField("JINKEI.editor.field.kind", { initial: "open" }),
  height: intField("JINKEI.editor.field.height", RANGES.height),
};

function squareForm(layout: Layout, target: TargetOf<"square">): DetailsForm<typeof SQUARE_FIELDS> {
  const { x, y } = target;
  const map = findBlock(layout, target.map);
  const painted = map?.squares.find((each) => each.x === x && each.y === y);
  const standard = choices(["open", "filled", "narrow"], (id) => t(`JINKEI.square.${id}`));
  return {
    title: placeName(layout, squareId({ id: target.map }, x, y)),
    fields: SQUARE_FIELDS,
    values: painted ?? {},
    choices: { kind: [...standard, ...customKinds(layout.squareKinds)] },
    save: (current, changes) => changeBlock(current, target.map, (block) => paintSquares(block, [target], changes)),
  };
}

const MAP_FIELDS = {
  name: stringField("JINKEI.editor.field.name"),
  columns: intField("JINKEI.editor.field.columns", RANGES.side),
  rows: intField("JINKEI.editor.field.rows", RANGES.side),
};

const BLOCK_MAP_FIELDS = { ...MAP_FIELDS, openRoof: flagField("JINKEI.editor.field.openRoof") };

function mapForm(layout: Layout, { id }: TargetOf<"map">): DetailsForm<typeof MAP_FIELDS> | undefined {
  const map = findGrid(layout, id);
  if (!map) return undefined;
  return {
    title: t(`JINKEI.editor.tool.${map.kind}Map`),
    fields: map.kind === "block" ? BLOCK_MAP_FIELDS : MAP_FIELDS,
    values: map,
    confirms: true,
    save(current, { columns, rows, ...rest }) {
      const changed = changeMap(current, id, (each) => ({ ...each, ...rest }));
      return columns || rows ? resizeMap(changed, id, columns ?? map.columns, rows ?? map.rows) : changed;
    },
  };
}

/** Opens the form for whatever the GM right-clicked. */
export function editTarget(draft: Draft, target: Target | undefined): void {
  const { layout } = draft;
  if (!layout || !target) return;
  const open = <F extends Fields>(form: DetailsForm<F> | undefined): void =>
    form && openForm(draft, { ...form, remove: (current) => remove(current, target) });
  switch (target.type) {
    case "cell":
      return open(cellForm(layout, target));
    case "path":
      return open(pathForm(layout, target));
    case "edge":
      return open(edgeForm(layout, target));
    case "square":
      return open(squareForm(layout, target));
    case "map":
      return open(mapForm(layout, target));
  }
}
