import type { CardRow, Viewer } from "../../../engine/core/battle";
import { redactCard, type Card } from "../../../engine/core/card";
import { tokenOf } from "../../../engine/core/unit";
import { firstWord } from "../../../engine/dice/palette";
import { hasComparison, withoutComparison } from "../../../engine/referee/check-commands";
import type { CheckAnswer, CheckRequest, Member } from "../../../engine/referee/check-request";
import { t } from "../../host/language";
import { unseenOnCard } from "../../referee/cards/sightings";
import { playersOwning } from "../../state/fight/check-card";
import { actorAt } from "../../state/fight/sheet-changes";
import { isConcealed, sidesOf } from "../../state/fight/sides";
import { actorOf, viewerOver } from "../../state/fight/viewer";
import { checkName } from "./offers";

export interface MemberView {
  actor: string;
  name: string;
  mayRoll: boolean;
  retries: number;
  answered: boolean;
  /** Null until it has answered, and when a roll mode keeps the answer from this user. */
  card: Card | null;
  score: number | null;
  passed: boolean | null;
}

/** The party is known to everyone, wherever it stands. Anyone else must be in sight. */
function isSeen(card: string, member: Member): boolean {
  const actor = actorAt(member.actor);
  if (game.user.isGM || actor?.isOwner) return true;
  const scene = game.scenes.get(member.scene);
  const token = scene?.tokens.get(member.token);
  if (member.hidden || (token && ((token.hidden && !member.answer) || isConcealed(token)))) return false;
  if (!member.token || (actor && playersOwning(actor).length)) return true;
  return !unseenOnCard(card, scene, [member.token]).length;
}

/** Whether the one who rolled is seen has been settled, so only those whom its terms name are in doubt. */
function redacted(id: string, { card, scene: sceneId }: CheckAnswer, { name }: Member): Card {
  const scene = game.scenes.get(sceneId);
  const units = Object.keys(card.cast);
  const actors = units.map((unit) => [unit, sceneId ? actorOf(scene, unit) : actorAt(tokenOf(unit))] as const);
  const others = game.user.isGM ? [] : units.filter((unit) => unit !== card.unit);
  const viewer: Viewer = {
    ...viewerOver(game.user, actors),
    unseen: others.length ? unseenOnCard(id, scene, others) : [],
    sides: others.length ? sidesOf(game.user, scene) : [],
  };
  return redactCard({ ...card, cast: { ...card.cast, [card.unit ?? ""]: { name, hidden: false } } }, viewer, true);
}

const hasSum = ({ sum }: CardRow) => !!sum;

function memberView(id: string, member: Member, knowsTarget: boolean): MemberView {
  const { actor, name, answer, retries } = member;
  const owns = !!actorAt(actor)?.isOwner;
  const mayRead = answer && (game.user.isGM || answer.privacy === "public" || (owns && answer.privacy !== "blind"));
  const card = mayRead ? redacted(id, answer, member) : null;
  return {
    actor,
    name,
    retries,
    card,
    answered: !!answer,
    mayRoll: owns && !answer,
    score: (card?.lines.some(hasSum) ? answer?.score : null) ?? null,
    // Who passed would give the target away.
    passed: (card && knowsTarget ? answer?.passed : null) ?? null,
  };
}

/** A request as this page's user may know it. Its card and the script API show nothing else. */
export function checkViewOf(id: string, { asking, ruleset, members }: CheckRequest) {
  const { stats, modifier, target } = asking;
  const secret = asking.secret && (target !== null || hasComparison(asking.command));
  const knowsTarget = game.user.isGM || !secret;
  const command = firstWord(asking.command);
  const names = stats.map((stat) => checkName(ruleset, stat)).join(t("JINKEI.checks.or"));
  return {
    title: asking.title || asking.command.slice(command.length).trim(),
    check: names || (knowsTarget ? command : withoutComparison(command)),
    modifier,
    secret,
    target: knowsTarget ? target : null,
    members: members.filter((member) => isSeen(id, member)).map((member) => memberView(id, member, knowsTarget)),
  };
}
