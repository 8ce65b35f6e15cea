import { promptsOf } from "../../engine/battle/battle";
import { tableOf } from "../battle/table";
import { onPress } from "../play/element";
import { promptElement } from "../play/prompts";
import { panelFor } from "../play/turn-panel";
import { template } from "../system";
import { trackerContext } from "./context";
import { PRESSES } from "./presses";

type Tracker = foundry.applications.sidebar.tabs.CombatTracker;
type Rendering = Parameters<JinkeiTracker["_onFirstRender"]>;

export class JinkeiTracker extends foundry.applications.sidebar.tabs.CombatTracker {
  static override PARTS = {
    header: { template: template("tracker/header") },
    tracker: { template: template("tracker/rows"), scrollable: [""] },
    footer: { template: template("tracker/footer") },
  };

  /** Core's own contexts are for core's templates, so each part gets only ours. */
  protected override async _preparePartContext(
    _part: string,
    context: Awaited<ReturnType<Tracker["_prepareContext"]>>,
  ) {
    return { ...context, jinkei: trackerContext(this.viewed, this.combats) };
  }

  protected override async _onRender(...args: Rendering): Promise<void> {
    await super._onRender(...args);
    const { viewed: combat, element } = this;
    for (const button of element.querySelectorAll<HTMLElement>("[data-press]:not([data-bound])")) {
      const id = button.closest<HTMLElement>("[data-id]")?.dataset.id ?? "";
      button.dataset.bound = "";
      onPress(button, () => PRESSES[button.dataset.press ?? ""]?.({ combat, id }));
    }

    const table = combat && tableOf(combat);
    if (!table?.ok) return;
    const { battle, overview, viewer } = table.value;
    const asking = { ...table.value, action: battle.log.at(-1)?.id ?? "" };
    const prompts = promptsOf(battle).map((prompt) => promptElement(prompt, asking));
    const { active } = overview;
    const panel =
      active && !prompts.length && (viewer.gm || viewer.owns.includes(active)) && panelFor(table.value, active);
    element.querySelector(".jk-deciding")?.replaceChildren(...prompts, panel || "");
  }
}
