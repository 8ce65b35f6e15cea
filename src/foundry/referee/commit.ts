import { merged, type Change } from "../../engine/basics/change";
import { apply } from "../../engine/core/apply";
import type { BattleEvent } from "../../engine/core/battle";
import type { BattleRecord, Pending } from "../../engine/referee/record";
import { roundsAfter } from "../../engine/referee/rounds";
import { storeFight } from "../../engine/referee/store-fight";
import { withRounds } from "../../engine/referee/store-rounds";
import { REMEMBERED_COMMANDS } from "../../engine/referee/stored-fight";
import { rulesetOf } from "../../engine/rulesets/registry";
import { changedPieces } from "../../engine/stored/pieces";
import { storeDeflated, VERSION } from "../../engine/stored/version";
import type { Fight } from "../state/fight/read";
import { doneCommandsIn, holds, latestCommandIn, piecesIn, recordOf, storedFightIn } from "../state/fight/record";
import { audienceOf, roundsOf } from "../state/fight/rounds";
import { withStamp } from "../state/fight/stamp";
import { attempt } from "../state/fight/write";
import { announceTurn, coreTurnsOf } from "./core-turns";
import { lastValid, rememberValid, type CombatUpdate } from "./last-valid";
import { isReferee, thisPage } from "./seat";

export const changesIn = (events: BattleEvent[], type: "changed" | "skipped"): Change[] =>
  events.flatMap((event) => (event.type === type ? [event.change] : []));

const actionsIn = (events: BattleEvent[], type: "recorded" | "undone"): string[] => [
  ...new Set(events.flatMap((event) => (event.type === type ? [event.action.id] : []))),
];

export const pendingText = (changes: Change[], cards: string[] = [], undone: string[] = []): string =>
  storeDeflated({ changes, cards, undone } satisfies Omit<Pending, "version">);

export function updateAfter({ combat, scene, battle }: Fight, id: string, events: BattleEvent[]): CombatUpdate {
  const next = apply(battle, events);
  const record: BattleRecord = {
    version: VERSION,
    ruleset: next.ruleset,
    state: next.state,
    log: next.log,
    done: [...doneCommandsIn(combat), id].slice(-REMEMBERED_COMMANDS),
  };
  const changes = merged(changesIn(events, "changed")).filter(({ path }) => path[0] !== "state");
  const pending = pendingText(changes, actionsIn(events, "recorded"), actionsIn(events, "undone"));
  const { round, turn, order } = coreTurnsOf(combat, rulesetOf(next).overview(next));
  // Foundry refuses to link a Combat to a scene that lacks one of its combatants.
  const link = combat.combatants.some(({ sceneId }) => !!sceneId && sceneId !== scene.id) ? {} : { scene: scene.id };
  const earlier = recordOf(combat);
  const stored = storeFight(record, earlier?.ok ? { stored: storedFightIn(combat), record: earlier.value } : undefined);
  // Rounds that cannot be read are left as they are, and must not stop the fight.
  const rounds = roundsOf(combat, id);
  if (rounds.ok) {
    const kept = roundsAfter(rounds.value, { before: battle, events, after: next }, audienceOf(scene));
    stored.pieces = withRounds(stored.pieces, kept, rounds.value);
  }
  return { ...link, round, turn, system: { ...stored, pending, order } };
}

/** Each former referee can spoil one try. */
const MOST_MENDS = 3;

/** False if the update was refused, or had nothing to change. */
async function send(combat: Combat.Stored, update: CombatUpdate, options: object): Promise<boolean> {
  const pieces = changedPieces(piecesIn(combat), update.system.pieces);
  const changes = structuredClone({ ...update, system: { ...update.system, pieces } });
  const stamped = withStamp(options, { page: thisPage(), base: latestCommandIn(combat) });
  let updated = false;
  await attempt(async () => {
    updated = !!(await combat.update(changes, stamped));
  });
  return updated;
}

/** Foundry has no transaction across documents. This one update is the command: all else follows from it. */
export async function commit(combat: Combat.Stored, update: CombatUpdate, direction: 1 | -1 = 1): Promise<boolean> {
  const { round, turn, system } = update;
  const turning = announceTurn(combat, { round, turn, order: system.order }, direction);
  if (!(await send(combat, update, turning))) return holds(combat, system);
  // A former referee's commit may have come in beside this one, and left pieces of its own.
  for (let mends = 0; mends < MOST_MENDS && !holds(combat, system) && isReferee(); mends++) {
    await send(combat, update, { turnEvents: false });
  }
  return true;
}

export async function clearPending(combat: Combat.Stored): Promise<void> {
  const options = withStamp({ render: false }, { page: thisPage(), base: latestCommandIn(combat), clearing: true });
  await attempt(() => combat.update({ system: { pending: "" } }, options));
}

/**
 * Restores the fight that a former referee's stale update replaced. By then that page knows it is not the
 * referee, and has stopped writing.
 */
export async function restoreOverwritten(combat: Combat.Stored): Promise<void> {
  const known = lastValid.get(combat);
  if (!known?.overwritten || !isReferee()) return;
  // With nothing to put back, no update is heard.
  if ((await commit(combat, known.update)) && lastValid.get(combat) === known) rememberValid(combat);
}
