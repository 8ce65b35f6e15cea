import * as v from "valibot";
import { same } from "../../basics/change";
import { refused, text, type Checked, type Text } from "../../basics/text";
import type { Pieces } from "../../stored/pieces";
import type { Data } from "../../stored/steps";
import { newer, VERSION, versionOf } from "../../stored/version";
import type { ListDescription } from "../common/kind";
import type { Layout } from "../common/layout";
import { byId } from "../common/lists";
import { parseLayout } from "../parse";
import { BOARDS } from "../registry";
import { StoredList } from "./stored-list";
import { tidy } from "./tidy";

/*
 * A board is stored as a short head and many pieces, so that a stroke sends only what it changed. The head is the layout
 * with `IN_PIECES` in place of each long list. A list that is written out instead is read as it stands, so a whole
 * layout is a stored board too, even one that a macro has merged over old pieces.
 */

const IN_PIECES = "pieces";
const PATHS: ListDescription = { type: "path", idOf: byId };

const isRecord = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const MapHead = v.looseObject({ id: v.string(), kind: v.string() });

/** Where one of the long lists is in a layout. */
interface ListField {
  /** What its pieces' keys begin with. */
  name: string;
  /** As validation gives it. */
  path: string;
  description: ListDescription;
}

/** A copy of a layout, or of what may be one, with each long list replaced. */
function mapLists(layout: object, replace: (value: unknown, field: ListField) => unknown): Data {
  const mapWithLists = (map: unknown, index: number): unknown => {
    if (!v.is(MapHead, map)) return map;
    const lists = Object.entries(BOARDS).find(([kind]) => kind === map.kind)?.[1].map?.lists ?? {};
    const fields = Object.entries(lists).map(([field, description]) => [
      field,
      replace(map[field], { name: `${field}:${map.id}`, path: `maps.${index}.${field}`, description }),
    ]);
    return { ...map, ...Object.fromEntries(fields) };
  };
  const copy: Data = { ...layout };
  if (Array.isArray(copy.maps)) copy.maps = copy.maps.map(mapWithLists);
  copy.paths = replace(copy.paths, { name: "paths", path: "paths", description: PATHS });
  return copy;
}

const numberIn = (key: string): number => Number(key.slice(key.lastIndexOf(":") + 1));
const nameIn = (key: string): string => key.slice(0, key.lastIndexOf(":"));

/** Follows one stored board as it changes. What has not changed is not read again, and keeps its objects. */
export class StoredBoard {
  #headJson = "";
  #head: unknown;
  /** The pieces as they were last read, blank ones too. */
  readonly #pieces = new Map<string, unknown>();
  /** By name, those that the head says are in pieces. */
  #lists = new Map<string, StoredList>();
  #layout: Checked<Layout> | undefined;
  /** Whether any items were written out in the head. */
  isWhole = false;

  /** Gives the same object until the content changes: Foundry may merge an update into the object that it had. */
  read(stored: unknown): Checked<Layout> {
    const { pieces, ...head }: Data = isRecord(stored) ? stored : {};
    const headJson = JSON.stringify(isRecord(stored) ? head : stored) ?? "null";
    const changed = this.#takePieces(isRecord(pieces) ? pieces : {});
    if (this.#layout && headJson === this.#headJson && !changed.length) return this.#layout;
    if (headJson !== this.#headJson) this.#head = JSON.parse(headJson);
    this.#headJson = headJson;
    return (this.#layout = this.#parse(changed));
  }

  /** Gives the keys whose pieces have changed. */
  #takePieces(pieces: Data): string[] {
    const keys = Object.keys(pieces);
    const changed = keys.filter((key) => pieces[key] !== this.#pieces.get(key));
    for (const key of changed) this.#pieces.set(key, pieces[key]);
    if (this.#pieces.size === keys.length) return changed;
    const gone = [...this.#pieces.keys()].filter((key) => !Object.hasOwn(pieces, key));
    for (const key of gone) this.#pieces.delete(key);
    return [...changed, ...gone];
  }

  #parse(changed: string[]): Checked<Layout> {
    const known = this.#lists;
    this.#lists = new Map();
    this.isWhole = false;
    if (!isRecord(this.#head)) return parseLayout(this.#head);
    const version = versionOf(this.#head) ?? VERSION;
    if (version > VERSION) return refused(newer(version));

    const byPath = new Map<string, StoredList>();
    let unreadable: string | undefined;
    const whole = mapLists(this.#head, (value, { name, path, description }) => {
      this.isWhole ||= Array.isArray(value) && value.length > 0;
      if (value !== IN_PIECES) return value;
      const list = known.get(name) ?? new StoredList(name, description);
      const keys = (known.has(name) ? changed : [...this.#pieces.keys()]).filter((key) => nameIn(key) === name);
      const bad = keys.find(
        (key) => key !== list.keyOf(numberIn(key)) || !list.set(numberIn(key), this.#pieces.get(key)),
      );
      if (bad === undefined) this.#lists.set(name, list);
      unreadable ??= bad;
      byPath.set(path, list);
      return list.items;
    });
    if (unreadable) return refused(text("JINKEI.board.invalid.notPiece", { field: `pieces.${unreadable}` }));
    // While the referee changes, two pages can each write a piece: a path, say, and the removal of its cell.
    const layout = parseLayout(whole, this.isWhole ? undefined : tidy);
    return layout.ok ? layout : refused(namingPiece(layout.reason, byPath));
  }

  /** What to merge into the board that was last read, so that it reads as this layout. Empty if it does already. */
  changesTo(layout: Layout): Data {
    const pieces: Pieces = {};
    const kept = new Set<string>();
    const head = mapLists(layout, (items, { name, description }) => {
      const list = this.#lists.get(name);
      if (list) kept.add(name);
      (list ?? new StoredList(name, description)).write(Array.isArray(items) ? items : [], pieces);
      return IN_PIECES;
    });
    const old = isRecord(this.#head) ? this.#head : {};
    const changes = Object.fromEntries(Object.entries(head).filter(([field, value]) => !same(value, old[field])));
    // Pieces lose their list, or gain one, only with a change to the head.
    if (Object.keys(changes).length) {
      for (const [key, json] of this.#pieces) if (json && !kept.has(nameIn(key))) pieces[key] ??= "";
    }
    return Object.keys(pieces).length ? { ...changes, pieces } : changes;
  }
}

/** Points a fault in a list to where it is stored, so that the GM can find it in an exported scene. */
function namingPiece(fault: Text, byPath: Map<string, StoredList>): Text {
  const field = fault.values?.field;
  const [, path = "", index, rest] = /^(paths|maps\.\d+\.\w+)\.(\d+)(.*)$/.exec(String(field)) ?? [];
  const list = byPath.get(path);
  return list ? text(fault.key, { ...fault.values, field: `pieces.${list.keyHolding(Number(index))}${rest}` }) : fault;
}

export const readStoredLayout = (stored: unknown): Checked<Layout> => new StoredBoard().read(stored);

export const layoutInPieces = (layout: Layout): Data => new StoredBoard().changesTo(layout);
