import type { CardRow, Viewer } from "../../../engine/core/battle";
import { redactCard, type Card } from "../../../engine/core/card";
import { undoRefusal } from "../../../engine/core/undo";
import { APPLIED_AS, APPLY_ICONS, applyLabel } from "../../../engine/rules/apply-roll";
import { tokenOf, type UnitId } from "../../../engine/core/unit";
import { say } from "../../host/language";
import { onPress } from "../../host/press";
import { renderHtml } from "../../host/templates";
import { unseenOnCard } from "../../referee/cards/sightings";
import { isSpeakerUnseen, setSender } from "../../referee/cards/speaker";
import { combatViewOf } from "../../state/fight/combat-view";
import { withCurrentLetters } from "../../state/fight/copies";
import { isDormant } from "../../state/fight/in-use";
import type { ActionMessageModel } from "../../state/fight/message-model";
import { outsideRecordOf, outsideUndoRefusal } from "../../state/fight/outside-record";
import { logOf } from "../../state/fight/record";
import { sidesOf } from "../../state/fight/sides";
import { actorOf, viewerOver } from "../../state/fight/viewer";
import { send, sendBack } from "../orders/send";
import { sendOutside } from "../orders/send-outside";
import { renderAwaited } from "./awaited";
import { lineContext, sayOn } from "./rows";

/** Outside a fight, a unit is seen by the token that was targeted, or else by the speaker's. */
function unseenOutside(message: ChatMessage, card: Card): UnitId[] {
  const tokens = outsideRecordOf(message)?.tokens ?? {};
  return Object.keys(card.cast).filter((unit) => {
    const target = tokens[tokenOf(unit)];
    if (!target) return isSpeakerUnseen(message);
    return unseenOnCard(card.id, game.scenes.get(target.scene), [target.token]).length > 0;
  });
}

/** A unit's id names its token, or outside a fight it is its actor's uuid. */
export function viewerOfCard(model: ActionMessageModel, card: Card): Viewer {
  const scene = game.scenes.get(model.scene);
  const combat = game.combats.get(model.combat);
  const actors = Object.keys(card.cast).map((id) => {
    const found = model.scene ? actorOf(scene, id) : fromUuidSync(tokenOf(id), { strict: false });
    return [id, found instanceof Actor ? found : null] as const;
  });
  const viewer = viewerOver(game.user, actors);
  if (viewer.gm) return viewer;
  const view = combat && !isDormant(combat) ? combatViewOf(combat) : null;
  const learned = view?.ok ? view.value.viewer.observes : [];
  const units = Object.keys(card.cast);
  const unseen = model.scene ? unseenOnCard(card.id, scene, units) : unseenOutside(model.parent, card);
  return {
    ...viewer,
    unseen,
    observes: [...viewer.observes, ...learned],
    sides: sidesOf(game.user, scene ?? game.scenes.get(model.parent.speaker.scene ?? "")),
  };
}

/** A reminder's roll can be applied by the GM, or by whoever commands its user. */
function applyButtons({ appliesTo, unit }: CardRow, viewer: Viewer) {
  const mayApply = !!appliesTo?.length && (viewer.gm || viewer.owns.includes(unit ?? ""));
  return mayApply ? APPLIED_AS.map((as) => ({ as, icon: APPLY_ICONS[as], label: say(applyLabel(as)) })) : [];
}

/** A stored card as this page's user may read it. */
export function readAs(model: ActionMessageModel, fullCard: Card, alsoUnseen: UnitId[] = []) {
  const reader = viewerOfCard(model, fullCard);
  const viewer = { ...reader, unseen: [...reader.unseen, ...alsoUnseen] };
  const cast = withCurrentLetters(fullCard.cast, game.scenes.get(model.scene));
  const card = redactCard({ ...fullCard, cast }, viewer, !model.scene);
  return { viewer, card, sayOnCard: sayOn(card) };
}

/** Draws a card for this page's user, and for nobody else. */
export async function drawCard(model: ActionMessageModel, content: Element): Promise<void> {
  const stored = model.read();
  if (!stored.ok) return content.replaceChildren(say(stored.reason));
  // Of a turn's moves, each is redacted by itself. The latest that can be read heads the card and takes its buttons.
  const parts = [stored.value, ...model.readMoves()].map((each) => readAs(model, each));
  const head = parts.findLast(({ card }) => card.lines.length) ?? readAs(model, stored.value);
  const { viewer, card, sayOnCard } = head;
  const earlier = parts.slice(0, Math.max(0, parts.indexOf(head)));
  const { unit } = stored.value;
  if (unit) setSender(content.parentElement, card.cast[unit]?.name ?? model.parent.author?.name ?? "");

  const combat = game.combats.get(model.combat);
  const log = logOf(combat);
  const action = model.undone ? undefined : log.find((each) => each.id === card.id);
  const undoesOutside = !!outsideRecordOf(model.parent)?.changes.length && !outsideUndoRefusal(card.id, game.user);
  content.innerHTML = await renderHtml("play/card", {
    title: sayOnCard(card.title),
    img: card.img,
    undone: model.undone,
    amended: card.amended,
    overruled: [...earlier, head].flatMap((part) => part.card.overruled.map(part.sayOnCard)),
    lines: [
      ...earlier.flatMap((part) => part.card.lines.map((line) => lineContext(line, 0, part.sayOnCard, false))),
      ...card.lines.map((line, index) => ({
        ...lineContext(line, index, sayOnCard, viewer.gm && !!action),
        applies: action ? applyButtons(line, viewer) : [],
      })),
    ],
    canUndo: undoesOutside || (!!action && !undoRefusal(log, action.id, viewer)),
  });
  const outsideUndo = undoesOutside && content.querySelector("[data-press=undo]");
  if (outsideUndo) onPress(outsideUndo, () => sendOutside({ type: "undo", card: card.id }));
  if (!combat || !action) return;

  const source = { action: action.id, viewer, say: sayOnCard };
  const prompts = await renderAwaited(card.prompts, source);
  content.querySelector(".jk-prompts")?.append(prompts);
  for (const button of content.querySelectorAll("[data-press=undo]")) {
    onPress(button, () => sendBack(combat, { type: "undo", action: action.id }));
  }
  for (const button of content.querySelectorAll<HTMLElement>("[data-apply]")) {
    const key = card.lines[Number(button.dataset.line)]?.key;
    onPress(button, () => send(combat, { type: "applyRoll", action: action.id, key, as: button.dataset.apply }));
  }
  for (const button of content.querySelectorAll<HTMLElement>("[data-amend]")) {
    const line = card.lines[Number(button.dataset.amend)];
    if (line) onPress(button, async () => (await import("./amend")).amendLine(combat, action, line, sayOnCard));
  }
}
