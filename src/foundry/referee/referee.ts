import { sideViewer } from "../../engine/analysis/side-view";
import { text } from "../../engine/basics/text";
import { decide } from "../../engine/referee/decide";
import { rollDie } from "../host/rolls";
import { isDormant, wake } from "../state/fight/in-use";
import { readFight } from "../state/fight/read";
import { doneCommandsIn } from "../state/fight/record";
import { viewerOf } from "../state/fight/viewer";
import { changesIn, commit, updateAfter } from "./commit";
import { finishWrites, untilCleared } from "./finish";
import { currentUpdateOf } from "./last-valid";
import { refusal, type CommandRequest, type Reply } from "./messages";
import { isReferee } from "./seat";
import { unwritten, warn } from "./warnings";

/** Carries out one command. Null if this page has stopped being the referee, and so the next one must answer. */
export async function referee(request: CommandRequest, sender: User): Promise<Reply | null> {
  const { id, order, force, inPart, asSide, after, privacy, pacing, outOfSight } = request;
  if (!isReferee()) return null;
  const combat = game.combats.get(request.combat);
  if (!combat) return refusal(text("JINKEI.relay.noCombat"));
  if (isDormant(combat)) await wake(combat);
  const earlier = await catchUp(combat);
  if (!earlier?.ok) return earlier;
  if (doneCommandsIn(combat).includes(id) || game.messages.has(id)) return { ok: true };
  if (game.paused && !sender.isGM) return refusal(text("JINKEI.relay.paused"));
  if (inPart && !sender.isGM) return refusal(text("JINKEI.refusal.gmOnly"));

  const read = readFight(combat);
  if (!read.ok) return refusal(read.reason);
  const fight = read.value;
  const viewer = viewerOf(sender, fight.scene, fight.battle, outOfSight);
  const side = asSide && sender.isGM ? fight.battle.units[String(order.unit)]?.side : undefined;
  const by = side === undefined ? viewer : { ...sideViewer(fight.battle, side), user: viewer.user };
  const decision = decide(fight.battle, { id, by, order, force, after, privacy, pacing }, rollDie);
  if (!decision.ok) return decision;

  const before = currentUpdateOf(combat);
  const committed = await commit(combat, updateAfter(fight, id, decision.events), order.type === "undo" ? -1 : 1);
  if (!isReferee()) return null;
  if (!committed) return refusal(text(game.combats.has(combat.id) ? "JINKEI.relay.vetoed" : "JINKEI.relay.noCombat"));
  const reply = await finishWrites(combat, inPart ? undefined : before);
  if (!reply?.ok) return reply;
  return {
    ok: true,
    warnings: [...unwritten(fight, changesIn(decision.events, "skipped")), ...(reply.warnings ?? [])],
  };
}

export async function catchUp(combat: Combat.Stored): Promise<Reply | null> {
  await untilCleared();
  const reply = await finishWrites(combat);
  await untilCleared();
  if (reply?.ok) warn(reply.warnings);
  return reply;
}
