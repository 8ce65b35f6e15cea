import { onPress } from "../../host/press";
import { template } from "../../host/system";
import { isWriting } from "../../state/fight/arrival";
import { combatViewOf, selectedUnit } from "../../state/fight/combat-view";
import { loadRulesetsInUse } from "../../state/fight/in-use";
import { isInBurst } from "../../state/fight/watch";
import { awaitsDice } from "../action-card/dice-so-nice";
import { focusIn } from "../keyboard/focus";
import { trackerContext } from "./context";
import { renderPanels } from "./panels";
import { PRESSES, pressedAt } from "./presses";
import { rowMenu } from "./row-menu";
import { followRows } from "./row-tokens";

type Tracker = foundry.applications.sidebar.tabs.CombatTracker;
type Rendering = Parameters<JinkeiTracker["_preFirstRender"]>;
type MenuEntry = foundry.applications.ux.ContextMenu.Entry<HTMLElement>;

const isHeldBack = (): boolean => game.combats.some(isWriting) || isInBurst() || awaitsDice();

export class JinkeiTracker extends foundry.applications.sidebar.tabs.CombatTracker {
  static override PARTS = {
    header: { template: template("tracker/header") },
    tracker: { template: template("tracker/rows"), scrollable: [""] },
    latest: { template: template("tracker/latest") },
    footer: { template: template("tracker/footer") },
  };

  #byKeyboard = false;
  /** What every part of one render shows, by that render's options. */
  readonly #contexts = new WeakMap<object, ReturnType<typeof trackerContext>>();
  #panelsAskedFor = 0;
  #scrolledTo: string | undefined;

  /** Only the panels depend on which token is selected, so the rows are left as they are. */
  async showSelection(): Promise<void> {
    // Core passes only a whole render on to the tracker's own window.
    if (this.popout instanceof JinkeiTracker) void this.popout.showSelection();
    if (!this.rendered || isHeldBack()) return;
    this.#noteFocus();
    await this.#showPanels();
  }

  protected override _canRender(options: Rendering[1]) {
    // Core would draw it again for each write of a command or a rest.
    return this.rendered && isHeldBack() ? false : super._canRender(options);
  }

  /** Core's own contexts are for core's templates, so each part gets only ours. */
  protected override async _preparePartContext(
    _part: string,
    context: Awaited<ReturnType<Tracker["_prepareContext"]>>,
    options: object,
  ) {
    await loadRulesetsInUse();
    this.#noteFocus();
    const jinkei = this.#contexts.get(options) ?? trackerContext(this.viewed, this.combats);
    this.#contexts.set(options, jinkei);
    return { ...context, jinkei };
  }

  #noteFocus(): void {
    this.#byKeyboard ||= !!document.activeElement?.matches(
      ":is(.jk-tracker-head, .jk-rows, .jk-tracker-foot) :focus-visible",
    );
  }

  protected override async _onFirstRender(...[context, options]: Rendering): Promise<void> {
    await super._onFirstRender(context, options);
    followRows(this.element);
    // The entries are in v13's form or v14's, and the types know only the first.
    const entries = () => rowMenu(() => this.viewed, this._getEntryContextOptions()) as MenuEntry[];
    this._createContextMenu(entries, ".jk-row", { fixed: true, jQuery: false });
  }

  protected override async _onRender(...[context, options]: Rendering): Promise<void> {
    // Core would look in its own markup for the turn that an update names, so it is told of no update.
    const plain = Object.assign({}, options, { renderContext: undefined, renderData: undefined });
    await super._onRender(context, plain);
    const { viewed: combat, element } = this;
    for (const button of element.querySelectorAll<HTMLElement>("[data-press]:not([data-bound])")) {
      button.dataset.bound = "";
      onPress(button, () => PRESSES[button.dataset.press ?? ""]?.(pressedAt(button, combat)));
    }
    await this.#showPanels();
  }

  async #showPanels(): Promise<void> {
    const { viewed: combat, element } = this;
    const asked = ++this.#panelsAskedFor;
    const view = combat && combatViewOf(combat);
    const panels = view?.ok ? await renderPanels(view.value) : [];
    if (asked !== this.#panelsAskedFor) return;
    element.querySelector(".jk-deciding")?.replaceChildren(...panels);
    this.#scrollToWhoIsUp(view?.ok ? selectedUnit(view.value) : null);
    // The button that had the focus is gone, and Tab would otherwise start again from the top of the page.
    if (this.#byKeyboard && document.activeElement === document.body)
      focusIn([".jk-tracker-foot", ".jk-rows"], element);
    this.#byKeyboard = false;
  }

  /** Only when that is someone else, so that a list which the user has scrolled stays where it is. */
  #scrollToWhoIsUp(selected: string | null): void {
    const up = [...this.element.querySelectorAll<HTMLElement>(".jk-row.jk-active")];
    const row = up.find(({ dataset }) => dataset.unit === selected) ?? up[0];
    // A tab that is not on show cannot be scrolled.
    if (row?.dataset.unit === this.#scrolledTo || row?.offsetHeight === 0) return;
    this.#scrolledTo = row?.dataset.unit;
    row?.scrollIntoView({ block: "nearest" });
  }
}
