import { text } from "../../engine/basics/text";
import { newAction, Refused } from "../../engine/core/act";
import type { Action, Command } from "../../engine/core/battle";
import { sees } from "../../engine/core/redact";
import { UnattendedAct } from "../../engine/core/unattended";
import { tokenOf } from "../../engine/core/unit";
import { rollDie } from "../host/rolls";
import { adapterOf } from "../state/adapter/adapter";
import type { Bearer } from "../state/fight/bearers";
import { publicName } from "../state/fight/copies";
import type { OutsideRecord } from "../state/fight/outside-record";
import { actorAt, nameOfActor } from "../state/fight/sheet-changes";
import { sheetChangesOf } from "../state/fight/sheet-writes";
import { sideOf } from "../state/fight/sides";
import { readGathering } from "../state/fight/solo-battle";
import { viewerOver } from "../state/fight/viewer";
import { updatesOf } from "../state/fight/write";
import { speakerOf } from "./cards/speaker";

/** Something that has been decided, and is yet to be posted and written. */
export interface Decided extends Pick<OutsideRecord, "changes" | "tokens"> {
  action: Action;
  speaker?: ChatMessage.SpeakerData;
}

export const noUnit = () => new Refused(text("JINKEI.refusal.noUnit"), false);

function spokenToken(actor: Actor): TokenDocument | undefined {
  const { scene, token } = speakerOf(actor);
  return game.scenes.get(scene ?? "")?.tokens.get(token ?? "");
}

/** One who takes part in something outside a fight. An actor is stood for by the token that it would speak as. */
export function memberOf({ actor, token = spokenToken(actor) }: Bearer) {
  const side = token ? sideOf(token) : adapterOf(actor)?.reader.isCharacter?.(actor) ? "party" : "enemy";
  return { actor, token, side, hidden: !!token?.hidden, name: token ? publicName(token) : nameOfActor(actor) };
}

type Member = ReturnType<typeof memberOf>;

/** Tokens that are linked to one actor are one unit. */
export const distinct = (members: Member[]): Member[] => [
  ...new Map(members.map((each) => [each.actor.uuid, each])).values(),
];

/** An act on a battle of just these, whose units have their actors' uuids as ids. Throws `Refused`. */
export function actAmong(
  members: Member[],
  command: Omit<Command, "by">,
  sender: User,
  sides: string[],
): UnattendedAct {
  const battle = readGathering(members);
  if (!battle) throw new Refused(text("JINKEI.rests.refusal.otherRuleset"), false);
  const units = Object.values(battle.units);
  const actors = units.map(({ id }) => [id, actorAt(tokenOf(id))] as const);
  const by = { ...viewerOver(sender, actors), sides };
  if (!units.every((unit) => sees(by, unit))) throw noUnit();
  return new UnattendedAct(battle, newAction({ ...command, by }), rollDie);
}

/** The `speaking` actor is seen by the card's speaker, and every other by its token. */
export function decidedAmong(members: Member[], action: Action, speaking?: Actor): Decided {
  const changes = members.flatMap((each) => sheetChangesOf(each.actor, updatesOf(each.actor, action.changes)));
  const tokens = members.flatMap(({ actor: { uuid }, token }) =>
    token && uuid !== speaking?.uuid ? [[uuid, { scene: token.parent?.id, token: token.id }]] : [],
  );
  return { action, changes, tokens: Object.fromEntries(tokens) };
}
