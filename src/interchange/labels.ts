import type { Mapping } from "./mapping";
import { plainLabel } from "./numbers";
import type { Field, Piece } from "./piece";

export interface Part {
  index: number;
  /** Empty for a body that is not in parts. */
  name: string;
  hp?: Field;
}

interface Entry {
  field: Field;
  /** The name of a part, as it was written. */
  owner: string;
  label: string;
}

/** `胴体:HP` and `HP（胴体）` both give a part and a label. */
function entryOf(field: Field): Entry {
  const short = field.label.slice(0, 200);
  const { owner = "", label = short } =
    (/^(?<owner>.+)[:：](?<label>[^:：]+)$/.exec(short) ?? /^(?<label>[^(（]+)[(（](?<owner>.+)[)）]$/.exec(short))
      ?.groups ?? {};
  return { field, owner: owner.trim(), label: plainLabel(label) };
}

/** A piece's values by label and part. Each is handed out once, so what is left is what could not be mapped. */
export class Labels {
  /** One for each HP, and at least one. */
  readonly parts: Part[];
  readonly #entries: Entry[];
  readonly #spent = new Set<Field>();
  readonly #own: Set<Field>;

  constructor(piece: Piece, mapping: Mapping) {
    const { fields, initiative } = piece;
    this.#own = new Set(fields);
    const order = Number(initiative) ? [{ label: "initiative", value: initiative ?? "" }] : [];
    this.#entries = [...fields, ...order, ...(mapping.hints?.(piece) ?? [])].map(entryOf);
    const names = mapping.slots(mapping.types[0]).find(({ path }) => path === "hp")?.labels ?? [];
    const hps = names.flatMap((name) => this.#entries.filter(({ label }) => label === plainLabel(name)));
    const bodies = [...hps.filter(({ owner }) => !owner).slice(0, 1), ...hps.filter(({ owner }) => owner)];
    const parts = bodies.map(({ field, owner }, index) => ({ index, name: owner, hp: field }));
    this.parts = parts.length ? parts : [{ index: 0, name: "" }];
  }

  /**
   * The first value under one of `labels` that `read` accepts. A part's is labelled with its name, as in `翼:命中`, or
   * with its number, as in `命中2`. With no part, any part's will do.
   */
  take<T>(labels: string[], part: Part | null, read: (field: Field) => T | null): T | null {
    const number = (part?.index ?? 0) + 1;
    const fits = ({ owner, label }: Entry, wanted: string) =>
      owner
        ? label === wanted && (part ? [part] : this.parts).some(({ name }) => name === owner)
        : label === wanted + number || (label === wanted && number === 1);
    const wanted = labels.map(plainLabel);
    const found = wanted.flatMap((each) => this.#entries.filter((entry) => fits(entry, each)));
    // What is labelled comes before what is only hinted at.
    for (const { field } of found.sort((a, b) => Number(this.#own.has(b.field)) - Number(this.#own.has(a.field)))) {
      const value = this.#spent.has(field) ? null : read(field);
      if (value === null) continue;
      this.spend(field);
      // The same number under another of its labels says nothing new, unless it is another part's.
      for (const other of found) if (!other.owner && other.field.value === field.value) this.spend(other.field);
      return value;
    }
    return null;
  }

  /** The text under a label, which stays among those that go into the notes. */
  peek(label: string): string {
    return this.#entries.find((entry) => !entry.owner && entry.label === plainLabel(label))?.field.value ?? "";
  }

  spend(field: Field): void {
    this.#spent.add(field);
  }

  left(): Field[] {
    return [...this.#own].filter((field) => !this.#spent.has(field));
  }
}
