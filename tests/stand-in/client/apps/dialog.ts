import { escapeHTML, mergeObject } from "../../common/objects.ts";
import { cleanHTML, element } from "../dom.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./forms.ts";

function buttonHTML({ action, label, icon, type = "submit", disabled, class: classes = "" }, isDefault) {
  const flags = [isDefault && "autofocus", disabled && "disabled"].filter(Boolean).join(" ");
  return `<button type="${type}" class="${classes}" data-action="${action}" ${flags}>
    ${icon ? `<i class="${icon}" inert></i>` : ""} <span>${escapeHTML(game.i18n.localize(label))}</span></button>`;
}

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  static wait({ rejectClose = false, close, render, ...options } = {}) {
    if (!options.buttons?.length) throw new Error("A dialog needs at least one button.");
    return new Promise((resolve, reject) => {
      const submit = async (result, dialog) => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog) ?? null;
        return rejectClose ? reject(new Error("The dialog was dismissed.")) : resolve(result);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options } = {}) {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", callback: () => false, default: !yes?.default, ...no },
    ];
    return this.wait(mergeObject({ position: { width: 400 }, buttons: [...answers, ...buttons] }, options));
  }

  static prompt({ ok, buttons = [], ...options } = {}) {
    const answer = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait(mergeObject({ position: { width: 400 }, buttons: [answer, ...buttons] }, options));
  }

  static input({ ok, ...options } = {}) {
    const callback = (_event, button) => new FormDataExtended(button.form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }

  async _renderHTML() {
    const { content = "", buttons } = this.options;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    // An element is trusted, but only its markup is used: its listeners are lost.
    const form = element(`<form class="dialog-form standard-form" autocomplete="off">
      <div class="dialog-content standard-form">${content.innerHTML ?? cleanHTML(content)}</div>
      <footer class="form-footer">${buttons.map((b) => buttonHTML(b, b === preferred)).join("")}</footer></form>`);
    form.addEventListener("submit", (event) => this._onSubmit(event.submitter, event));
    return form;
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  _insertElement(dialog) {
    super._insertElement(dialog);
    if (this.options.modal) dialog.showModal();
    else dialog.show();
    dialog.addEventListener("keydown", (event) => event.key === "Escape" && this.close());
  }

  _onClickAction(event, target) {
    if (this.options.buttons.some(({ action }) => action === target.dataset.action)) this._onSubmit(target, event);
  }

  async _onSubmit(target, event) {
    event.preventDefault();
    const button = this.options.buttons.find(({ action }) => action === target?.dataset.action);
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }
}
