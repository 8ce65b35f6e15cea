import { filtered, firstWord, MAX_PALETTE } from "../../../engine/dice/palette";
import { Editor } from "../../forms/editor";
import { dataAt, type Value } from "../../forms/input";
import { FormWindow } from "../../forms/window";
import { defuseMarkup, t } from "../../host/language";
import { isComposing } from "../../host/typed-input";
import { numbersOf, paletteOf, paletteText } from "../../state/palette/names";
import { sendLine } from "./send-line";

const idOf = (actor: Actor) => `jinkei-chat-palette-${actor.uuid.replaceAll(".", "-")}`;

/** One actor's chat palette. Its owners send and edit, and its observers read. */
class PaletteWindow extends FormWindow {
  static override DEFAULT_OPTIONS = {
    position: { width: 400, height: 520 },
    window: { icon: "fa-solid fa-comment-dots" },
    actions: {
      send(this: PaletteWindow, event: MouseEvent, target: HTMLElement) {
        // A double click is one roll.
        if (event.detail < 2) this.#send(dataAt(target, "line"));
      },
      async toggleEditing(this: PaletteWindow) {
        this.#editing = !this.#editing;
        await this.render();
        this.#focus();
      },
    },
  };

  readonly #editor: Editor;
  #filter = "";
  #editing = false;

  constructor(private readonly actor: Actor) {
    super({ id: idOf(actor) });
    this.#editor = new Editor(actor, this);
  }

  override get title(): string {
    return t("JINKEI.palette.of", { name: defuseMarkup(this.actor.name) });
  }

  get isEditable(): boolean {
    return this.actor.isOwner && !(this.actor.pack && game.packs.get(this.actor.pack)?.locked);
  }

  protected view() {
    const { actor } = this;
    const mayRead = actor.testUserPermission(game.user, "OBSERVER");
    const source = mayRead ? paletteText(actor) : "";
    const editing = this.#editing && this.isEditable;
    const split = (line: string) => ({ line, command: firstWord(line), comment: line.slice(firstWord(line).length) });
    const groups = source ? filtered(paletteOf(actor), this.#filter) : [];
    const context = {
      source,
      editing,
      filter: this.#filter,
      editable: this.isEditable,
      locked: !actor.isOwner,
      groups: groups.map(({ heading, lines }) => ({ heading, lines: lines.map(split) })),
      numbers: editing && numbersOf(actor).map(({ names: [name], value }) => ({ name: `{${name}}`, value })),
      tooLong: source.length > MAX_PALETTE && t("JINKEI.palette.tooLong", { max: MAX_PALETTE }),
    };
    return { template: "dice/palette", context };
  }

  protected override change(_name: string, value: Value): void {
    this.#editor.set("system.palette", value);
  }

  #send(line: string | undefined): void {
    if (line && this.actor.isOwner) void sendLine(line, this.actor);
  }

  #focus(): void {
    this.element.querySelector<HTMLElement>("textarea, [data-slot=filter]")?.focus();
  }

  #onKey(event: KeyboardEvent): void {
    const stops = [...this.element.querySelectorAll<HTMLElement>("[data-slot=filter], [data-line]")];
    const at = stops.findIndex((stop) => stop === event.target);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    // Safari reports the key that confirms IME text only by its code.
    if (at < 0 || isComposing(event) || !(step || event.key === "Enter")) return;
    event.preventDefault();
    event.stopPropagation();
    if (step) stops[at + step]?.focus();
    else if (event.repeat) return;
    else if (at) this.#send(stops[at]?.dataset.line);
    else if (this.#filter.trim()) this.#send(filtered(paletteOf(this.actor), this.#filter)[0]?.lines[0]);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    // A document redraws its apps when it changes, and closes them when it is deleted.
    Object.assign(this.actor.apps, { [this.id]: this });
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.element.addEventListener("input", () => {
      const box = this.element.querySelector<HTMLInputElement>("[data-slot=filter]");
      if (!box) return;
      this.#filter = box.value;
      void this.render();
    });
    this.#focus();
  }

  protected override async _preClose(options: object): Promise<void> {
    await super._preClose(options);
    // Leaving the box saves it, which closing by keyboard would skip.
    this.element.querySelector("textarea")?.blur();
    Reflect.deleteProperty(this.actor.apps, this.id);
  }
}

export function openPalette(actor: Actor): void {
  void (foundry.applications.instances.get(idOf(actor)) ?? new PaletteWindow(actor)).render({ force: true });
}
