import { logOf } from "../battle/record";
import { drawCard } from "../chat/card";
import { ActionMessageModel } from "../chat/model";

export class JinkeiMessage extends ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector(".message-content");
    if (this.system instanceof ActionMessageModel && this.isContentVisible && content)
      await drawCard(this.system, content);
    return html;
  }
}

/** A player may undo only the latest action, so its card changes when another follows or is taken back. */
export function refreshUndoButtons(combat: Combat): void {
  if (game.user.isGM) return;
  // The types leave the chat log empty.
  const chat = ui.chat as unknown as { updateMessage(message: ChatMessage): Promise<void> } | undefined;
  for (const action of logOf(combat).slice(-2)) {
    const message = action.command.by.user === game.user.id && !action.dice.length && game.messages.get(action.id);
    if (message) void chat?.updateMessage(message);
  }
}
