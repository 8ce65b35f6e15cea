import * as v from "valibot";
import { latestOrdered } from "../../../engine/core/undo";
import { tokenOf, type UnitId } from "../../../engine/core/unit";
import { unitsOn } from "../../../engine/referee/round-units";
import { MAX_ROUND_BOARDS, type Rounds } from "../../../engine/referee/rounds";
import { SYSTEM } from "../../host/system";
import { combatViewOf } from "../../state/fight/combat-view";
import { sceneOf } from "../../state/fight/read";
import { logOf } from "../../state/fight/record";
import { roundsOf } from "../../state/fight/rounds";
import { hasVision } from "../../state/fight/viewer";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "jinkei.sightedAtRounds": string;
  }
}

/** A user's id and that of a round's first action, then the tokens that were in sight. The latest is last. */
const Sightings = v.fallback(
  v.pipe(v.string(), v.parseJson(), v.array(v.tuple([v.string(), v.array(v.string())]))),
  [],
);

const remembered = () => new Map(v.parse(Sightings, game.settings.get(SYSTEM, "sightedAtRounds")));

/** The units that vision hid from this user as a round began. If this browser was not watching, that is all of them. */
export function unseenAtRound(board: Rounds["past"][number]): UnitId[] {
  if (!board.vision) return [];
  const seen = remembered().get(game.user.id + board.opening.action) ?? [];
  return unitsOn(board).flatMap(({ id }) => (seen.includes(tokenOf(id)) ? [] : id));
}

/** Vision settles after the tokens have moved, so it is noted again until somebody next acts or moves. */
function noteSightings(combat: Combat.Stored): void {
  const [rounds, view, log] = [roundsOf(combat), combatViewOf(combat), logOf(combat)];
  const board = rounds.ok && rounds.value.past.at(-1);
  if (!board || !view.ok) return;
  const { action } = board.opening;
  const { units } = view.value.battle;
  const ofLatestCommand = log.slice(log.findIndex((each) => each === latestOrdered(log)));
  const hasMoved = unitsOn(board).some(({ id, place }) => units[id] && units[id].place !== place);
  if (hasMoved || !ofLatestCommand.some(({ id }) => id === action)) return;
  const sightings = remembered().set(game.user.id + action, [...new Set(Object.keys(units).map(tokenOf))]);
  const json = JSON.stringify([...sightings].slice(-MAX_ROUND_BOARDS));
  if (json !== game.settings.get(SYSTEM, "sightedAtRounds")) void game.settings.set(SYSTEM, "sightedAtRounds", json);
}

export function registerRoundSightings(): void {
  game.settings.register(SYSTEM, "sightedAtRounds", { scope: "client", config: false, type: String, default: "" });
  Hooks.on("jinkei.battleChanged", () => {
    const { scene } = canvas;
    if (game.user.isGM || !canvas.ready || !scene || !hasVision(scene)) return;
    for (const combat of game.combats) if (sceneOf(combat) === scene) noteSightings(combat);
  });
}
