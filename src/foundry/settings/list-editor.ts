import { DEFAULT_RULES, type Rules } from "../../engine/rulesets/dxsrs/rules";
import { notify, say, t } from "../language";
import type { Field } from "../sheets/form/fields";
import { dataAt, type Value } from "../sheets/form/input";
import { pickImage } from "../sheets/form/view";
import { FormWindow } from "../sheets/form/window";
import { SYSTEM } from "../system";
import { writeList, type ListName } from "./lists";
import { currentRules, storedList } from "./rules";

export interface ListRow {
  id: string;
  name: string;
  img?: string;
}

const indexAt = (target: HTMLElement) => Number(dataAt(target, "index"));

/** Edits a draft of the attributes or the bad statuses. Nothing is stored until Save. */
export abstract class ListEditor<Row extends ListRow> extends FormWindow {
  static override DEFAULT_OPTIONS: object = {
    actions: {
      addRow(this: ListEditor<ListRow>) {
        this.#edit([...this.rows, this.blank(foundry.utils.randomID())]);
      },
      removeRow(this: ListEditor<ListRow>, _event: Event, target: HTMLElement) {
        this.#edit(this.rows.toSpliced(indexAt(target), 1));
      },
      restore(this: ListEditor<ListRow>) {
        this.#edit(structuredClone(DEFAULT_RULES[this.list]));
      },
      pickImage(this: ListEditor<ListRow>, _event: Event, target: HTMLElement) {
        const row = this.rows[indexAt(target)];
        const withImage = (img: string) => this.rows.map((each) => (each.id === row?.id ? { ...each, img } : each));
        pickImage(row?.img ?? "", (img) => this.#edit(withImage(img)));
      },
      async save(this: ListEditor<ListRow>) {
        const [problem] = this.rows.flatMap((row) => this.#problems(row));
        if (problem) return notify("error", problem);
        await game.settings.set(SYSTEM, this.list, writeList(this.rows));
        await this.close();
      },
    },
  };

  protected abstract readonly list: ListName;
  #draft: Row[] | undefined;

  protected abstract pick(rules: Rules): Row[];
  protected abstract blank(id: string): Row;
  /** `name` is the translated name of a shipped row, and empty for one of the user's. */
  protected abstract fields(row: Row, path: string, name: string): Field[];
  protected abstract shippedName(id: string): string;
  protected rowProblems?(row: Row): string[];

  protected get rows(): Row[] {
    return (this.#draft ??= structuredClone(this.pick(currentRules())));
  }

  #edit(rows: Row[]): void {
    this.#draft = rows;
    void this.render();
  }

  #fallbackName({ id }: Row): string {
    return this.pick(DEFAULT_RULES).some((row) => row.id === id) ? this.shippedName(id) : "";
  }

  #problems(row: Row): string[] {
    const unnamed = row.name || this.#fallbackName(row) ? [] : [t("JINKEI.settings.unnamed")];
    return [...unnamed, ...(this.rowProblems?.(row) ?? [])];
  }

  protected changed(row: Row, key: string, value: Value): Row {
    return { ...row, [key]: value };
  }

  protected override change(name: string, value: Value): void {
    const [, index, key = ""] = /^rows\.(\d+)\.(.+)$/.exec(name) ?? [];
    this.#draft = this.rows.map((row, at) => (at === Number(index) ? this.changed(row, key, value) : row));
  }

  protected view() {
    const stored = storedList(this.list);
    const rows = this.rows.map((row, index) => ({
      id: row.id,
      img: row.img,
      pictured: "img" in row,
      fields: this.fields(row, `rows.${index}`, this.#fallbackName(row)),
      problems: this.#problems(row),
    }));
    const malformed = stored.ok ? "" : say(stored.reason);
    return { template: "settings/list", context: { hint: t(`JINKEI.settings.${this.list}.help`), rows, malformed } };
  }
}
