import { TOOLS } from "../../engine/boards/editing/brush";
import { boundsOf } from "../../engine/boards/editing/geometry";
import { isSized, type Setup } from "../../engine/boards/editing/presets";
import { setUp } from "../../engine/boards/editing/setup";
import type { BoardKind } from "../../engine/boards/layout";
import { RULESETS } from "../../engine/rulesets/registry";
import { readLayout } from "../board/store";
import { notify, t } from "../language";
import { template } from "../system";
import { openTools } from "./bench";
import { Draft, report } from "./draft";
import { RANGES } from "./ranges";
import { applySetup, currentSetup, previewOf } from "./setup";
import { guardComposition, wholeNumber } from "./window";

const NUMBERS = { columns: RANGES.side, rows: RANGES.side, x: RANGES.corner, y: RANGES.corner };
const NUMBER_FIELDS = ["columns", "rows", "x", "y"] as const;

const ICONS: Record<BoardKind, string> = {
  hex: "fa-solid fa-circle-nodes",
  facing: "fa-solid fa-location-arrow",
  rows: "fa-solid fa-bars",
  square: "fa-solid fa-table-cells-large",
  sugoroku: "fa-solid fa-circle-nodes",
  block: "fa-solid fa-dungeon",
  ranks: "fa-solid fa-people-line",
  mixed: "fa-solid fa-shapes",
};

/** The window that a panel sits in. */
export interface Host {
  /** Saves whatever the window holds, and has the panel apply its choices. */
  save(): Promise<unknown>;
  close(): Promise<unknown>;
  /** Keeps the window on the screen now that the panel has a new height. */
  fit(): void;
}

/** Chooses a scene's board. Its inputs have no names, so a form around it neither reads nor saves them. */
export class SetupPanel {
  #root: HTMLElement | undefined;
  /** What has been chosen and not yet applied. A kind of null takes the board away. */
  #chosen: { ruleset?: string; kind?: BoardKind | null } = {};
  #typed: Partial<Record<keyof typeof NUMBERS, string>> = {};
  #drawings = 0;

  constructor(
    readonly scene: Scene,
    readonly host: Host,
  ) {}

  get #pending(): boolean {
    return Object.keys({ ...this.#chosen, ...this.#typed }).length > 0;
  }

  /** The choices with the numbers that can be read, and a complaint for each of the rest. */
  #read(): { setup: Setup; kind: BoardKind | null; complaints: string[] } {
    const setup = { ...currentSetup(this.scene) };
    const { ruleset = setup.ruleset, kind = Draft.of(this.scene).layout?.kind ?? null } = this.#chosen;
    const complaints = NUMBER_FIELDS.flatMap((field) => {
      const [typed, { min, max }] = [this.#typed[field], NUMBERS[field]];
      const number = typed === undefined ? setup[field] : wholeNumber(typed, min, max);
      if (number === null)
        return [t("JINKEI.editor.badNumber", { label: t(`JINKEI.editor.field.${field}`), min, max })];
      setup[field] = number;
      return [];
    });
    return { setup: { ...setup, ruleset, kind: kind ?? setup.kind }, kind, complaints };
  }

  async mount(root: HTMLElement): Promise<void> {
    if (root !== this.#root) {
      guardComposition(root);
      root.addEventListener("click", (event) => this.#onClick(event));
      root.addEventListener("input", (event) => this.#onInput(event));
      root.addEventListener("change", (event) => event.stopPropagation());
    }
    this.#root = root;
    await this.#draw();
  }

  /** Applies what has been chosen. The choices stay if that fails or is called off. */
  async apply(): Promise<void> {
    if (!this.#pending) return;
    const { setup, kind, complaints } = this.#read();
    if (complaints[0]) return notify("warn", complaints[0]);
    try {
      if (await applySetup(this.scene, kind && setup)) this.reset();
    } catch (error) {
      report(error);
    }
    await this.#draw();
  }

  reset(): void {
    this.#chosen = {};
    this.#typed = {};
  }

  async #onClick({ target }: Event): Promise<void> {
    const { board, step } = (target instanceof Element && target.closest("button")?.dataset) || {};
    if (board) {
      const kind = RULESETS[this.#read().setup.ruleset]?.boards.find((each) => each === board) ?? null;
      this.#chosen.kind = kind;
      // A number that cannot be read must not stand in the way once its input is gone.
      if (this.#read().complaints.length) this.#typed = {};
      await this.#draw(`[data-board="${kind ?? "none"}"]`);
    } else if (step) {
      await this.host.save().catch(report);
      if (step !== "draw" || this.#pending) return;
      await this.host.close();
      await openTools(this.scene);
    }
  }

  #onInput({ target }: Event): void {
    if (target instanceof HTMLSelectElement) {
      const boards = RULESETS[target.value]?.boards ?? [];
      const { kind } = this.#read();
      this.#chosen = { ruleset: target.value, kind: kind && !boards.includes(kind) ? boards[0] : kind };
      void this.#draw("select");
    } else if (target instanceof HTMLInputElement) {
      const field = NUMBER_FIELDS.find((each) => each === target.dataset.field);
      if (field) this.#typed[field] = target.value;
      // The inputs are left alone, so that typing and IME are not interrupted.
      void this.#drawPreview();
    }
  }

  async #draw(focus?: string): Promise<void> {
    const stored = readLayout(this.scene);
    const { setup, kind } = this.#read();
    // A board with nothing on it yet has no corner to move.
    const placed = kind && boundsOf(setUp(Draft.of(this.scene).layout, setup));
    const fields = !placed ? [] : isSized(kind) ? NUMBER_FIELDS : (["x", "y"] as const);
    const html = await foundry.applications.handlebars.renderTemplate(template("editor/setup"), {
      malformed: stored?.ok === false && t("JINKEI.store.malformed", { scene: this.scene.name, cause: stored.reason }),
      rulesets: Object.keys(RULESETS).map((id) => ({ id, selected: id === setup.ruleset })),
      boards: [
        ...(RULESETS[setup.ruleset]?.boards ?? []).map((id) => ({ id, icon: ICONS[id], pressed: id === kind })),
        { id: "none", icon: "fa-solid fa-ban", pressed: !kind },
      ],
      kind: kind ?? "none",
      numbers: fields.map((field) => ({ field, value: this.#typed[field] ?? setup[field] })),
      drawable: kind && TOOLS[kind].length > 0,
    });
    if (!this.#root) return;
    this.#root.innerHTML = html;
    if (focus) this.#root.querySelector<HTMLElement>(focus)?.focus();
    await this.#drawPreview();
  }

  async #drawPreview(): Promise<void> {
    const drawing = ++this.#drawings;
    const { setup, kind, complaints } = this.#read();
    const context = { ...previewOf(this.scene, kind && setup), complaints, pending: this.#pending };
    const html = await foundry.applications.handlebars.renderTemplate(template("editor/preview"), context);
    const preview = this.#root?.querySelector(".jk-preview");
    if (!preview?.isConnected || drawing !== this.#drawings) return;
    preview.innerHTML = html;
    this.host.fit();
  }
}
