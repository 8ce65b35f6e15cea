import { RULESET_OUTLINES } from "../../../engine/rulesets/outlines";
import { ownCardOf } from "../../state/adapter/adapter";
import { isDormant, loadRulesetsInUse, rulesetOfFight, wake } from "../../state/fight/in-use";
import { ActionMessageModel, messageOf } from "../../state/fight/message-model";
import { outsideRecordOf, standingCards } from "../../state/fight/outside-record";
import { logOf } from "../../state/fight/record";
import { drawCard } from "../action-card/card";
import { isRolling } from "../action-card/dice-so-nice";
import { addApplyButton } from "../by-hand/apply-button";

/** The cards that this page has drawn, with what each showed last. */
const drawn = new WeakMap<ChatMessage, Element>();

export class JinkeiMessage extends ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    await loadRulesetsInUse();
    const html = await super.renderHTML(options);
    const content = html.querySelector(".message-content");
    const own = ownCardOf(this);
    if (!own && !isRolling(this)) await addApplyButton(this, html);
    const { system } = this;
    const draw = system instanceof ActionMessageModel ? (into: Element) => drawCard(system, into) : own?.draw;
    if (!draw || !this.isContentVisible || !content) return html;
    if (system instanceof ActionMessageModel) discloseOnSight(this, game.combats.get(system.combat), html);
    const before = drawn.get(this);
    drawn.set(this, content);
    if (this.system.check) await (await import("../check-request/card")).drawCheckCard(this, content);
    else if (isRolling(this)) {
      // Dice So Nice hides a card only for its first roll, so ours stays as it was until the dice land.
      content.replaceChildren(...(before?.cloneNode(true).childNodes ?? []));
      content.toggleAttribute("inert", true);
    } else await draw(content);
    return html;
  }
}

/** What a player has learned in a dormant fight takes its rule set to tell, so that waits until a card of it is on screen. */
function discloseOnSight(message: ChatMessage, combat: Combat | undefined, html: HTMLElement): void {
  if (game.user.isGM || !combat || !isDormant(combat)) return;
  if (!RULESET_OUTLINES.get(rulesetOfFight(combat))?.discloses) return;
  const observer = new IntersectionObserver(async (entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    await wake(combat);
    if (!isDormant(combat)) redraw(message.id ?? "");
  });
  observer.observe(html);
}

export function redraw(id: string): void {
  // The types leave the chat log empty.
  const chat = ui.chat as unknown as { updateMessage(message: ChatMessage): Promise<void> } | undefined;
  const message = messageOf(id);
  // Core would post a message that is not in the log, even one that this user may not see.
  if (message?.visible && drawn.has(message)) void chat?.updateMessage(message);
}

/** A player may undo only the latest action, so its card changes when another follows or is taken back. */
export function refreshUndoButtons(combat: Combat): void {
  if (game.user.isGM) return;
  const log = logOf(combat);
  const [previous] = log.filter(({ command }) => !command.follows).slice(-2);
  for (const action of log.slice(previous && log.indexOf(previous))) {
    if (action.command.by.user === game.user.id && !action.dice.length) redraw(action.id);
  }
}

/** The same for what a player did outside a fight. */
export function registerOutsideUndo(): void {
  const refresh = (changed: ChatMessage) => {
    if (game.user.isGM || !(changed.system instanceof ActionMessageModel)) return;
    for (const card of standingCards().slice(-2)) {
      const record = card === changed ? null : outsideRecordOf(card);
      if (record?.user === game.user.id && !record.dice.length) redraw(card.id ?? "");
    }
  };
  Hooks.on("createChatMessage", refresh);
  Hooks.on("updateChatMessage", refresh);
}

/** A deleted Combat's cards can no longer be answered, amended or undone. */
export function removeButtons(combat: Combat): void {
  for (const { id } of logOf(combat)) redraw(id);
}
