import { colourField, defaultsOf, flagField, intField, stringField } from "../../../engine/basics/fields";
import type { Layout } from "../../../engine/boards/common/layout";
import { byId, upsert } from "../../../engine/boards/common/lists";
import { removeKind } from "../../../engine/boards/editing/maps";
import { t } from "../../host/language";
import type { Draft } from "./draft";
import { openForm } from "./form";
import { RANGES } from "./ranges";
import { newId, pick } from "./tool-state";

const SQUARE_KIND_FIELDS = {
  name: stringField("JINKEI.editor.field.name"),
  colour: colourField("JINKEI.editor.field.colour", "#4f9d69"),
  cost: intField("JINKEI.editor.squareCost", RANGES.cost),
  evasion: intField("JINKEI.editor.field.evasion", RANGES.evasion),
  blocksMove: flagField("JINKEI.editor.field.blocksMove"),
  blocksSight: flagField("JINKEI.editor.field.blocksSight"),
};

const EDGE_KIND_FIELDS = {
  name: stringField("JINKEI.editor.field.name"),
  colour: colourField("JINKEI.editor.field.colour", "#b5651d"),
  cost: intField("JINKEI.editor.edgeCost", RANGES.cost),
  armour: intField("JINKEI.editor.field.armour", { ...RANGES.armour, initial: 5 }),
  breakingPoint: intField("JINKEI.editor.field.breakingPoint", { ...RANGES.breakingPoint, initial: 50 }),
  blocksMove: flagField("JINKEI.editor.field.blocksMove", { initial: true }),
  blocksSight: flagField("JINKEI.editor.field.blocksSight", { initial: true }),
  blocksFire: flagField("JINKEI.editor.field.blocksFire", { initial: true }),
};

function withKind<Kind extends { id: string }>(kinds: Kind[], kind: Kind, changes: Partial<NoInfer<Kind>>): Kind[] {
  const latest = kinds.find(({ id }) => id === kind.id) ?? kind;
  return upsert(kinds, [{ ...latest, ...changes }], byId);
}

const remover = (kind: { id: string } | undefined) => kind && ((layout: Layout) => removeKind(layout, kind.id));

/** Defines a kind of square of the GM's own, or with its id edits one. A new kind goes straight onto the brush. */
export function editSquareKind(draft: Draft, id = newId()): void {
  const old = draft.layout?.squareKinds.find((kind) => kind.id === id);
  const values = old ?? { id, ...defaultsOf(SQUARE_KIND_FIELDS), name: t("JINKEI.editor.newKindName") };
  pick({ square: id });
  openForm(draft, {
    title: t("JINKEI.editor.squareKind"),
    fields: SQUARE_KIND_FIELDS,
    values,
    save: (layout, changes) => ({ ...layout, squareKinds: withKind(layout.squareKinds, values, changes) }),
    remove: remover(old),
    confirms: true,
  });
}

export function editEdgeKind(draft: Draft, id = newId()): void {
  const old = draft.layout?.edgeKinds.find((kind) => kind.id === id);
  const values = old ?? { id, ...defaultsOf(EDGE_KIND_FIELDS), name: t("JINKEI.editor.newKindName") };
  pick({ edgeKind: id });
  openForm(draft, {
    title: t("JINKEI.editor.edgeKind"),
    fields: EDGE_KIND_FIELDS,
    values,
    save: (layout, changes) => ({ ...layout, edgeKinds: withKind(layout.edgeKinds, values, changes) }),
    remove: remover(old),
    confirms: true,
  });
}
