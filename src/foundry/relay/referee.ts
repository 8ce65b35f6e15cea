import { apply } from "../../engine/battle/apply";
import type { BattleEvent } from "../../engine/battle/battle";
import { merged, type Change } from "../../engine/battle/change";
import { decide } from "../../engine/decide";
import { rulesetOf } from "../../engine/rulesets/registry";
import { text, type Text } from "../../engine/text";
import { readFight, type Fight } from "../battle/read";
import { logOf, pendingOf, RECORD_VERSION, recordOf, type BattleRecord, type Pending } from "../battle/record";
import { viewerOf } from "../battle/viewer";
import { writeChanges } from "../battle/write";
import { postCard, strikeCard } from "../chat/post";
import { rollDie } from "../chat/rolls";
import { notify, t } from "../language";
import { migrateWorld } from "../migration/runner";
import { refusal, type Reply, type Request } from "./messages";
import { reportUnwritten } from "./report";
import { isReferee } from "./seat";

const REMEMBERED_COMMANDS = 100;

let queue: Promise<unknown> = Promise.resolve();

/** One job at a time. A failure is told to the GM, and does not hold up the next. */
export function inTurn(job: () => Promise<Reply>): Promise<Reply> {
  const result = queue.then(job).catch((error: unknown) => {
    const reason = text("JINKEI.relay.failed", { cause: error instanceof Error ? error.message : String(error) });
    console.error(error);
    notify("error", t(reason.key, reason.values));
    return refusal(reason);
  });
  queue = result;
  return result;
}

export function referee(request: Request, sender: User): Promise<Reply> {
  return inTurn(async () => {
    if (!isReferee()) return refusal(text("JINKEI.relay.changedHands"));
    if (game.paused && !sender.isGM) return refusal(text("JINKEI.relay.paused"));
    const combat = game.combats.get(request.combat);
    if (!combat) return refusal(text("JINKEI.relay.noCombat"));
    const unfinished = await finishWrites(combat);
    if (unfinished) return refusal(unfinished);

    const fight = readFight(combat);
    if (!fight.ok) return refusal(fight.reason);
    const record = recordOf(combat);
    const done = record?.ok ? record.value.done : [];
    const { id, order, force, after, privacy, outOfSight } = request;
    if (done.includes(id) || game.messages.has(id)) return { ok: true };

    const { scene, battle } = fight.value;
    const by = viewerOf(sender, scene, battle, outOfSight);
    const decision = decide(battle, { id, by, order, force, after, privacy }, rollDie);
    if (!decision.ok) return decision;
    if (!(await commit(fight.value, decision.events, [...done, id]))) return refusal(text("JINKEI.relay.vetoed"));
    reportUnwritten(fight.value, changesIn(decision.events, "skipped"));
    await finishWrites(combat);
    return { ok: true };
  });
}

const changesIn = (events: BattleEvent[], type: "changed" | "skipped"): Change[] =>
  events.flatMap((event) => (event.type === type ? [event.change] : []));

const actionsIn = (events: BattleEvent[], type: "recorded" | "undone"): string[] => [
  ...new Set(events.flatMap((event) => (event.type === type ? [event.action.id] : []))),
];

/** Foundry has no transaction across documents. This one update is the command: all else follows from it. */
async function commit({ combat, scene, battle }: Fight, events: BattleEvent[], done: string[]): Promise<boolean> {
  const next = apply(battle, events);
  const version = RECORD_VERSION;
  const record: BattleRecord = {
    version,
    ruleset: next.ruleset,
    state: next.state,
    log: next.log,
    done: done.slice(-REMEMBERED_COMMANDS),
  };
  const pending: Pending = {
    version,
    changes: merged(changesIn(events, "changed")).filter(({ path }) => path[0] !== "state"),
    cards: actionsIn(events, "recorded"),
    undone: actionsIn(events, "undone"),
  };
  const { round, active } = rulesetOf(next).overview(next);
  const turn = combat.turns.findIndex((combatant) => combatant.tokenId === active);
  const system = { record: JSON.stringify(record), pending: JSON.stringify(pending) };
  // Foundry refuses to link a Combat to a scene that lacks one of its combatants.
  const link = combat.combatants.some(({ sceneId }) => !!sceneId && sceneId !== scene.id) ? {} : { scene: scene.id };
  return !!(await combat.update({ ...link, round, turn: turn < 0 ? null : turn, system }));
}

/** Applies a Combat's pending writes and clears them. Gives the reason if they cannot even be read. */
async function finishWrites(combat: Combat.Stored): Promise<Text | null> {
  const pending = pendingOf(combat);
  if (!pending) return null;
  if (!pending.ok) return pending.reason;
  const fight = readFight(combat);
  if (!fight.ok) return fight.reason;

  const { changes, cards, undone } = pending.value;
  reportUnwritten(fight.value, await writeChanges(fight.value, changes));
  for (const id of undone) await strikeCard(id);
  for (const action of logOf(combat)) if (cards.includes(action.id)) await postCard(action, fight.value);
  await combat.update({ system: { pending: "" } });
  return null;
}

/** A new referee finishes whatever the last one left behind. */
export function recover(): void {
  void inTurn(async () => {
    await migrateWorld();
    for (const combat of game.combats.contents) {
      const reason = await finishWrites(combat);
      if (reason) notify("error", t(reason.key, reason.values));
    }
    return { ok: true };
  });
}
