import { causeOf, refused, text } from "../../engine/text";
import { MAX_ENTRIES, MAX_FILE } from "../../interchange/limits";
import { readFile, readText, tooLarge, type Reading } from "../../interchange/read";
import { MAPPINGS } from "../../interchange/rulesets/registry";
import { notify, t } from "../language";
import { dataAt, type Value } from "../sheets/form/input";
import { FormWindow } from "../sheets/form/window";
import { Entry, type Wishes } from "./entries";

const ID = "jinkei-import";

async function read(file: File): Promise<Reading> {
  if (file.size > MAX_FILE) return refused(tooLarge(MAX_FILE));
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? readFile(file.name, new Uint8Array(bytes)) : refused(text("JINKEI.import.refusal.unreadable"));
}

/** Takes pasted text and files, shows what each would do, and does it when the user confirms. */
export class ImportWindow extends FormWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    position: { width: 620, height: 720 },
    window: { title: "JINKEI.import.open", icon: "fa-solid fa-file-import" },
    actions: {
      chooseFiles(this: ImportWindow) {
        this.element.querySelector<HTMLInputElement>("[type=file]")?.click();
      },
      discard(this: ImportWindow, _event: Event, target: HTMLElement) {
        this.#finish(this.#entries.find(({ id }) => id === dataAt(target, "key")));
        void this.render();
      },
      confirm(this: ImportWindow) {
        void this.#write();
      },
      show(this: ImportWindow, _event: Event, target: HTMLElement) {
        const made = this.#done[Number(dataAt(target, "index"))]?.made;
        void (made instanceof Scene ? made.view() : made?.sheet?.render(true));
      },
    },
  };

  readonly wishes: Wishes = { ruleset: "", actor: null };
  #entries: Entry[] = [];
  /** Those that were read from the text that is still in the box. */
  #boxed: Entry[] = [];
  #done: { title: string; made: Actor | Scene | null }[] = [];
  #busy = false;

  get #box(): HTMLTextAreaElement | null {
    return this.element?.querySelector("textarea") ?? null;
  }

  #remove(goes: (entry: Entry) => boolean): void {
    const gone = this.#entries.filter(goes);
    for (const entry of gone) entry.release();
    this.#entries = this.#entries.filter((entry) => !gone.includes(entry));
  }

  #add(file: string, reading: Reading): Entry[] {
    const found = reading.ok ? reading.value : [{ kind: "refusal", reason: reading.reason } as const];
    const fits = this.#entries.length + found.length <= MAX_ENTRIES;
    if (!fits) notify("error", t("JINKEI.import.refusal.many", { max: MAX_ENTRIES }));
    const added = fits ? found.map((each) => new Entry(file, each)) : [];
    this.#entries.push(...added);
    return added;
  }

  /** Takes an entry off the list, and with the last of the box's entries its text. */
  #finish(entry: Entry | undefined): void {
    this.#remove((each) => each === entry);
    const emptied = this.#boxed.length && !this.#boxed.some((each) => this.#entries.includes(each));
    if (emptied && this.#box) [this.#box.value, this.#boxed] = ["", []];
  }

  /** A paste that reads well leaves the box, which is then free for more. Other text stays there to be edited. */
  #takeText(box: HTMLTextAreaElement, pasted: boolean): void {
    this.#remove((entry) => this.#boxed.includes(entry));
    const reading = box.value.trim() ? readText(box.value) : null;
    this.#boxed = reading ? this.#add("", reading) : [];
    void this.#show(this.#boxed[0]);
    if (pasted && reading?.ok && this.#boxed.length) [box.value, this.#boxed] = ["", []];
  }

  async #takeFiles(files: File[]): Promise<void> {
    if (files.length > MAX_ENTRIES) return notify("error", t("JINKEI.import.refusal.many", { max: MAX_ENTRIES }));
    const added: Entry[] = [];
    for (const file of files) added.push(...this.#add(file.name, await read(file)));
    await this.#show(added[0]);
  }

  async #show(entry: Entry | undefined): Promise<void> {
    await this.render();
    this.element?.querySelector(`[data-key="${entry?.id}"]`)?.scrollIntoView({ block: "nearest" });
  }

  async #write(): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    void this.render();
    // A table goes last, so that it also fills what came with it.
    const isTable = ({ found }: Entry) => Number(found.kind === "table");
    for (const entry of this.#entries.toSorted((a, b) => isTable(a) - isTable(b))) {
      try {
        const plan = this.#entries.includes(entry) ? entry.plan(this.wishes) : null;
        if (!plan || plan.problem) continue;
        this.#done.push({ title: plan.title, made: await plan.write() });
        this.#finish(entry);
      } catch (error) {
        entry.failure = t("JINKEI.import.failed", { cause: causeOf(error) });
      }
    }
    this.#busy = false;
    await this.render();
  }

  /** A preview compares with the world, so it is redrawn when that changes, though not for each of its own writes. */
  refresh(): void {
    if (!this.#busy) void this.render();
  }

  protected override change(name: string, value: Value): void {
    const [field, id] = name.split(".");
    const entry = this.#entries.find((each) => each.id === id);
    if (entry && field === "target") entry.target = String(value);
    if (entry && field === "overwrite") entry.overwrite = value === true;
    if (field === "ruleset") this.wishes.ruleset = String(value);
  }

  protected view() {
    const entries = this.#entries.map((entry) => entry.view(this.wishes));
    const count = entries.filter(({ ready }) => ready).length;
    const { actor, ruleset } = this.wishes;
    const context = {
      entries,
      onto: actor && t("JINKEI.import.onto", { name: actor.name }),
      rulesets: MAPPINGS.map(({ id }) => ({ id, label: t(`JINKEI.ruleset.${id}`), chosen: id === ruleset })),
      done: this.#done.map(({ title, made }) => ({ title: t("JINKEI.import.done", { name: title }), opens: !!made })),
      status: this.#busy ? t("JINKEI.import.busy") : count ? t("JINKEI.import.ready", { count }) : "",
      idle: this.#busy || !count,
    };
    return { template: "imports/window", context };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const [root, box] = [this.element, this.#box];
    const picker = root.querySelector<HTMLInputElement>("[type=file]");
    box?.addEventListener("input", (event) => {
      this.#takeText(box, "inputType" in event && /^insertFrom(?:Paste|Drop)/.test(String(event.inputType)));
    });
    picker?.addEventListener("change", () => {
      void this.#takeFiles([...(picker.files ?? [])]);
      picker.value = "";
    });
    root.addEventListener("dragover", (event) => event.preventDefault());
    root.addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.length) return;
      event.preventDefault();
      event.stopPropagation();
      void this.#takeFiles(files);
    });
    box?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#remove(() => true);
  }
}

export function redrawImport(): void {
  const open = foundry.applications.instances.get(ID);
  if (open instanceof ImportWindow) open.refresh();
}

/** With an actor, characters go onto it unless the user chooses otherwise. */
export function openImport(actor: Actor | null = null): void {
  const open = foundry.applications.instances.get(ID);
  const app = open instanceof ImportWindow ? open : new ImportWindow();
  app.wishes.actor = actor;
  void app.render({ force: true });
}
