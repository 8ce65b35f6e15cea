import { escapeHTML, mapValues } from "../../common/objects.ts";
import { cleanHTML, element } from "../dom.ts";

const LIFETIME = 5000;

/** Markup in a message is rendered. Only the values given as `format` are escaped. */
export class Notifications {
  notify(message, type = "info", { localize, format, permanent, escape = true, clean = true } = {}) {
    let text = String(message instanceof Error ? message.message : message);
    if (format) text = game.i18n.format(text, escape ? mapValues(format, escapeHTML) : format);
    else if (localize) text = game.i18n.localize(text);
    const item = element(`<li class="notification ${type}"><p>${clean ? cleanHTML(text) : text}</p></li>`);
    const remove = () => item.remove();
    item.addEventListener("click", remove);
    document.getElementById("notifications").prepend(item);
    if (!permanent) setTimeout(remove, LIFETIME);
    return { message: text, type, element: item, remove };
  }
  info(message, options) {
    return this.notify(message, "info", options);
  }
  success(message, options) {
    return this.notify(message, "success", options);
  }
  warn(message, options) {
    return this.notify(message, "warning", options);
  }
  error(message, options) {
    return this.notify(message, "error", options);
  }
  remove(notification) {
    notification.remove();
  }
  clear() {
    document.getElementById("notifications").replaceChildren();
  }
}

/** `data-tooltip` is a translation key or markup; `data-tooltip-text` is plain text. */
export function showTooltips() {
  const tooltip = document.getElementById("tooltip");
  document.addEventListener("pointerdown", () => (tooltip.hidden = true));
  document.addEventListener("pointerover", (event) => {
    const target = event.target.closest("[data-tooltip], [data-tooltip-text]");
    tooltip.hidden = !target;
    if (!target) return;
    const { tooltip: markup, tooltipText = markup ? null : target.ariaLabel } = target.dataset;
    if (markup && !tooltipText) tooltip.innerHTML = cleanHTML(game.i18n.localize(markup));
    else tooltip.textContent = tooltipText;
    const { left, width, top, bottom } = target.getBoundingClientRect();
    const x = Math.max(4, Math.min(left + (width - tooltip.offsetWidth) / 2, innerWidth - tooltip.offsetWidth - 4));
    const y = bottom + tooltip.offsetHeight + 8 < innerHeight ? bottom + 4 : top - tooltip.offsetHeight - 4;
    tooltip.style.translate = `${x}px ${y}px`;
  });
}
