import { getDragEventData } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { track } from "../host.ts";
import { ApplicationV2 } from "./application.ts";

const SLOTS = [1, 2, 3, 4, 5];

/** Offers a drop to the `hotbarDrop` hook, and runs a slot's macro. It makes no macro of its own. */
export class Hotbar extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "hotbar", window: { frame: false } };

  async _renderHTML() {
    return SLOTS.map((slot) => {
      const macro = game.macros.get(game.user.hotbar[slot]);
      const button = Object.assign(document.createElement("button"), { type: "button", textContent: slot });
      button.dataset.slot = slot;
      if (macro) button.replaceChildren(Object.assign(new Image(28, 28), { src: macro.img, alt: macro.name }));
      button.addEventListener("click", () => macro && track(macro.execute()));
      button.addEventListener("dragover", (event) => event.preventDefault());
      button.addEventListener("drop", (event) => {
        event.preventDefault();
        Hooks.call("hotbarDrop", this, getDragEventData(event), slot);
      });
      return button;
    });
  }
  _replaceHTML(slots, content) {
    content.replaceChildren(...slots);
  }
  async _onFirstRender() {
    this.element.style.cssText = "position: fixed; bottom: 34px; left: 8px; display: flex; gap: 2px";
    Hooks.on("updateUser", () => void this.render());
  }
}
