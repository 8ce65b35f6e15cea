import { host, track } from "../host.ts";
import { SidebarTab, sidebarPart } from "./sidebar.ts";

export class ChatLog extends SidebarTab {
  static tabName = "chat";
  static PARTS = { log: sidebarPart("chat/log", `<div class="chat-scroll"><ol class="chat-log"></ol></div>`) };

  #queue = Promise.resolve();

  #item(id) {
    return this.element.querySelector(`.chat-log > [data-message-id="${id}"]`);
  }

  #inTurn(step) {
    this.#queue = this.#queue.then(step).catch((error) => console.error(error));
    return track(this.#queue);
  }

  async _onRender() {
    if (host.switches.lightChat) this.element.querySelector(".chat-log").classList.add("themed", "theme-light");
    // The log is laid out only while its tab is shown.
    new ResizeObserver(() => this.scrollBottom()).observe(this.element.querySelector(".chat-log"));
    await Promise.all(game.messages.map((message) => this.postOne(message)));
  }

  postOne(message) {
    return this.updateMessage(message);
  }

  updateMessage(message) {
    return this.#inTurn(async () => {
      if (!message.visible || !game.messages.has(message.id)) return this.#item(message.id)?.remove();
      const html = await message.renderHTML();
      if (host.switches.renderChatTwice) await message.renderHTML();
      const prior = this.#item(message.id);
      if (prior) prior.replaceWith(html);
      else this.element.querySelector(".chat-log").append(html);
    });
  }

  deleteMessage(id) {
    return this.#inTurn(() => this.#item(id)?.remove());
  }

  scrollBottom() {
    const scroller = this.element.querySelector(".chat-scroll");
    scroller.scrollTop = scroller.scrollHeight;
  }
}
