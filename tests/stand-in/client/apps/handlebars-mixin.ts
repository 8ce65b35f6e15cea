import { deepClone } from "../../common/objects.ts";
import { parseHTML } from "../dom.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

const within = (root, selector) => (selector ? root.querySelector(selector) : root);

/** Focus survives a render only on an element with an id or a name. */
function focusSelector(root) {
  const focused = root.querySelector(":focus");
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  return focused?.name && `${focused.tagName}[name="${CSS.escape(focused.name)}"]`;
}

export const HandlebarsApplicationMixin = (Base) =>
  class HandlebarsApplication extends Base {
    static PARTS = {};

    #descriptors = {};
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      if (options.isFirstRender) this.#parts = {};
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preparePartContext(partId, context) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    async _renderHTML(context, options) {
      const parts = Object.values(this.#descriptors);
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
      const rendered = {};
      for (const id of options.parts) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`${this.constructor.name} has no part "${id}".`);
        const html = parseHTML(
          await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
        );
        if (!part.root && html.children.length !== 1)
          throw new Error(`The template part "${id}" of ${this.constructor.name} must render a single HTML element.`);
        rendered[id] = part.root ? html : html.firstElementChild;
        if (part.root) continue;
        rendered[id].dataset.applicationPart = id;
        rendered[id].classList.add(...(part.classes ?? []));
      }
      return rendered;
    }

    _replaceHTML(rendered, content, options) {
      for (const [id, html] of Object.entries(rendered)) {
        const part = this.#descriptors[id];
        const prior = this.#parts[id];
        const current = (this.#parts[id] = part.root ? content : html);
        const state = {};
        if (prior) this._preSyncPartState(id, current, prior, state);
        if (part.root) content.replaceChildren(html);
        else if (prior?.isConnected) prior.replaceWith(html);
        else content.append(html);
        if (prior) this._syncPartState(id, current, prior, state);
        this._attachPartListeners(id, current, options);
      }
    }

    _preSyncPartState(id, _current, prior, state) {
      state.focus = focusSelector(prior);
      state.scrollPositions = (this.#descriptors[id].scrollable ?? []).map((selector) => {
        const { scrollTop = 0, scrollLeft = 0 } = within(prior, selector) ?? {};
        return [selector, scrollTop, scrollLeft];
      });
    }

    _syncPartState(_id, current, _prior, { focus, scrollPositions }) {
      if (focus) current.querySelector(focus)?.focus();
      for (const [selector, top, left] of scrollPositions) within(current, selector)?.scrollTo(left, top);
    }

    _attachPartListeners() {}
  };
