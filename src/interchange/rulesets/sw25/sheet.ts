import { numberIn } from "../../numbers";
import { tidy, type Field } from "../../piece";

const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };

function unescaped(value: string): string {
  const plain = value.replace(/&(?:(lt|gt|amp|quot|apos)|#(\d{1,5}));/g, (_whole, name?: string, code?: string) =>
    name ? (ENTITIES[name] ?? "") : String.fromCodePoint(Number(code)),
  );
  return tidy(plain.replace(/<br ?\/?>/gi, "\n"));
}

/** Hands out each value once, so that what nobody asked for is known at the end. */
export class Sheet {
  readonly left = new Map<string, string>();

  constructor(json: object) {
    for (const [key, value] of Object.entries(json)) {
      if (typeof value === "string" || typeof value === "number") this.left.set(key, unescaped(String(value)));
    }
  }

  take(key: string): string {
    const value = this.left.get(key) ?? "";
    this.left.delete(key);
    return value;
  }

  fields(labels: Record<string, string>, stem = "", part = ""): Field[] {
    return Object.entries(labels).map(([key, label]) => ({ label: part + label, value: this.take(stem + key) }));
  }

  /** The numbers of the rows of a list, such as 1 and 2 for `weapon1Name` and `weapon2Name`. */
  rows(list: string): number[] {
    const row = new RegExp(`^${list}(\\d{1,3})[A-Z]`);
    // A row that was taken off the sheet can leave its values behind.
    const last = numberIn(this.take(`${list}Num`)) ?? Infinity;
    const numbers = [...this.left].flatMap(([key, value]) => (value && Number(row.exec(key)?.[1])) || []);
    return [...new Set(numbers)].filter((number) => number <= last).sort((a, b) => a - b);
  }
}
