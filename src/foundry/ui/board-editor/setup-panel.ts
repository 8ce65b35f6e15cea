import type { BoardKind } from "../../../engine/boards/common/layout";
import { HEX_LAYOUTS } from "../../../engine/boards/common/setup";
import { BOARDS } from "../../../engine/boards/registry";
import { RULESETS } from "../../../engine/rulesets/registry";
import { isElement, isInput, isSelect } from "../../forms/elements";
import { notify, say, t } from "../../host/language";
import { template } from "../../host/system";
import { guardComposition } from "../../host/typed-input";
import { gridFault } from "../../state/scene/hexes";
import { readLayout } from "../../state/scene/store";
import { PICTURES } from "../board-picture/registry";
import { SAMPLE_BOX } from "../board-picture/samples";
import { svgSource } from "../board-picture/svg";
import { layoutSample } from "../board-picture/tool-samples";
import { Draft, report } from "./draft";
import { applySetup, previewOf } from "./setup";
import { readForm, type Chosen, type SetupForm } from "./setup-form";
import { openTools } from "./tool-state";

/** The window that a panel sits in. */
export interface PanelWindow {
  /** Saves whatever the window holds, and has the panel apply its choices. */
  save(): Promise<unknown>;
  close(): Promise<unknown>;
  /** Keeps the window on the screen now that the panel has a new height. */
  fit(): void;
}

/** Chooses a scene's board. Its inputs have no names, so a form around it neither reads nor saves them. */
export class SetupPanel {
  #root: HTMLElement | undefined;
  #chosen: Chosen = { entered: {} };
  /** Counts the previews begun, so that a slow one does not replace a later one. */
  #previews = 0;

  constructor(
    readonly scene: Scene,
    readonly window: PanelWindow,
  ) {}

  get #pending(): boolean {
    const { entered, ...picked } = this.#chosen;
    return Object.keys({ ...picked, ...entered }).length > 0;
  }

  #read(): SetupForm {
    return readForm(this.scene, this.#chosen);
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
    this.#chosen = { entered: {} };
  }

  async #onClick({ target }: Event): Promise<void> {
    const { board, hexes, step } = (isElement(target) && target.closest("button")?.dataset) || {};
    if (board) {
      const kind = RULESETS[this.#read().setup.ruleset]?.boards.find((each) => each === board) ?? null;
      this.#chosen.kind = kind;
      await this.#draw(`[data-board="${kind ?? "none"}"]`);
    } else if (hexes) {
      this.#chosen.hexLayout = HEX_LAYOUTS.find((each) => each === hexes);
      await this.#draw(`[data-hexes="${hexes}"]`);
    } else if (step) {
      // Choosing the same board again is what puts its grid back.
      if (step === "mend") this.#chosen.kind = this.#read().kind;
      await this.window.save().catch(report);
      if (step !== "draw" || this.#pending) return;
      await this.window.close();
      await openTools(this.scene);
    }
  }

  #onInput({ target }: Event): void {
    if (isSelect(target)) {
      const boards = RULESETS[target.value]?.boards ?? [];
      const stored = Draft.of(this.scene).layout?.kind;
      const kind = boards.find((each) => each === stored) ?? boards[0] ?? null;
      this.#chosen = { ruleset: target.value, kind, entered: {} };
      void this.#draw("select");
    } else if (isInput(target) && target.dataset.field) {
      this.#chosen.entered[target.dataset.field] = target.type === "checkbox" ? target.checked : target.value;
      // The inputs are left alone, so that typing and IME are not interrupted.
      void this.#drawPreview();
    }
  }

  async #draw(focus?: string): Promise<void> {
    const stored = readLayout(this.scene);
    const { setup, kind, numbers, switches } = this.#read();
    const ruleset = RULESETS[setup.ruleset];
    const nameOf = (id: BoardKind | "none"): string =>
      id === "rows" && ruleset?.rows ? say(ruleset.rows.name) : t(`JINKEI.setup.kind.${id}`);
    const html = await foundry.applications.handlebars.renderTemplate(template("editor/setup"), {
      malformed: stored?.ok === false && t("JINKEI.store.malformed", { scene: this.scene.name, cause: stored.reason }),
      offGrid: stored?.ok && gridFault(this.scene, stored.value),
      rulesets: Object.keys(RULESETS).map((id) => ({ id, selected: id === setup.ruleset })),
      boards: [
        ...(ruleset?.boards ?? []).map((id) => ({
          id,
          name: nameOf(id),
          icon: PICTURES[id].icon,
          pressed: id === kind,
        })),
        { id: "none", name: nameOf("none"), icon: "fa-solid fa-ban", pressed: !kind },
      ],
      hexLayouts: (kind === "hex" ? HEX_LAYOUTS : []).map((id) => {
        return { id, image: svgSource(layoutSample(id), SAMPLE_BOX), pressed: id === setup.hexLayout };
      }),
      kind: kind ?? "none",
      numbers,
      switches,
      drawable: kind && BOARDS[kind].tools.length > 0,
    });
    if (!this.#root) return;
    this.#root.innerHTML = html;
    if (focus) this.#root.querySelector<HTMLElement>(focus)?.focus();
    await this.#drawPreview();
  }

  async #drawPreview(): Promise<void> {
    const serial = ++this.#previews;
    const { setup, kind, complaints } = this.#read();
    const context = { ...previewOf(this.scene, kind && setup), complaints, pending: this.#pending };
    const html = await foundry.applications.handlebars.renderTemplate(template("editor/preview"), context);
    const preview = this.#root?.querySelector(".jk-preview");
    if (!preview?.isConnected || serial !== this.#previews) return;
    preview.innerHTML = html;
    this.window.fit();
  }
}
