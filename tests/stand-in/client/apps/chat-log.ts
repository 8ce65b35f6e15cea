import { escapeHTML } from "../../common/objects.ts";
import { Hooks } from "../hooks.ts";
import { host, track } from "../host.ts";
import { SidebarTab, sidebarPart } from "./sidebar.ts";

export class ChatLog extends SidebarTab {
  static tabName = "chat";
  static PARTS = {
    log: sidebarPart("chat/log", `<div class="chat-scroll"><ol class="chat-log"></ol></div>`),
    input: sidebarPart(
      "chat/input",
      `<textarea id="chat-message" aria-label="Chat" placeholder="Enter message"></textarea>`,
    ),
  };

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
    this.element.querySelector("#chat-message").addEventListener("keydown", (event) => this.#onKey(event));
    await Promise.all(game.messages.map((message) => this.postOne(message)));
  }

  /** v13 hands over the text as it was typed, and v14's editor a paragraph of HTML. */
  #onKey(event) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const typed = event.target.value.trim();
    event.target.value = "";
    const html = `<p>${escapeHTML(typed).replaceAll("\n", "<br>")}</p>`;
    if (typed) track(this.processMessage(game.release.generation >= 14 ? html : typed));
  }

  /** Core's own commands are left out, so whatever no hook takes is said. */
  async processMessage(message, { speaker = ChatMessage.getSpeaker() } = {}) {
    const content = message.trim();
    if (Hooks.call("chatMessage", this, content, { user: game.user.id, speaker }) === false) return;
    return CONFIG.ChatMessage.documentClass.create({ speaker, content });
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
