import { same } from "../../../engine/basics/change";
import type { Board, Place, Point } from "../../../engine/boards/common/board";
import { fanOut } from "../../../engine/boards/common/fan";
import type { PlaceId } from "../../../engine/boards/common/layout";
import { BOARDS } from "../../../engine/boards/registry";
import { rulesetOf } from "../../../engine/rulesets/registry";
import { seenWith } from "../../../engine/referee/token-positions";
import { arrange } from "../../state/fight/arrange";
import { centreOf, cornerAt, placeOfToken, placeTokens } from "../../state/fight/places";
import { readFight, sceneOf } from "../../state/fight/read";
import { playersOn, presenceOfToken } from "../../state/fight/sides";
import { send } from "../orders/send";
import { boardOn, standingOn, type Standing } from "./standing";

/** The same place, unless it is gone and its kind of board says where those in it go. */
function successorOf(id: PlaceId | null, before: Board, after: Board): PlaceId | null {
  const { kind } = after.layout;
  if (id === null || after.place(id) || before.layout.kind !== kind) return id;
  return BOARDS[kind].successor?.(id, before.layout, after.layout) ?? id;
}

/** The place that a token is to be in, and its spot there if it can keep the one that it had. */
function destinationOf(token: TokenDocument, before: Standing, board: Board): { place?: Place; centre?: Point } {
  const stood = before.tokens.get(token.id);
  // The referee may have moved it while the change was on its way.
  const stayed = stood && stood.written === token.flags.jinkei?.at?.place;
  const place = stayed && before.board && board.place(successorOf(stood.place, before.board, board));
  if (!stood || !place) return { place: board.place(placeOfToken(token, board)), centre: centreOf(token) };
  const was = before.board?.place(place.id);
  const alike = was && place.id === stood.place && same(was.shape, place.shape);
  if (!alike || before.gridSize !== token.parent?.grid.size) return { place };
  const x = stood.centre.x + place.centre.x - was.centre.x;
  const y = stood.centre.y + place.centre.y - was.centre.y;
  return { place, centre: { x, y } };
}

function updatesFor(scene: Scene, before: Standing, board: Board) {
  const players = playersOn(scene);
  const moves = scene.tokens.contents.map((token) => {
    return { token, id: token.id ?? "", ...presenceOfToken(token), ...destinationOf(token, before, board) };
  });
  return [...Map.groupBy(moves, ({ place }) => place)].flatMap(([place, crowd]) => {
    if (!place) return [];
    return crowd.flatMap((move) => {
      const { token } = move;
      const sharing = seenWith(move, crowd, players);
      const fits = sharing.every(({ centre }) => centre && board.placeAt(centre)?.id === place.id);
      const spot = fits ? move.centre : fanOut(place, sharing.length, scene.grid.size)[sharing.indexOf(move)];
      const corner = cornerAt(token, spot ?? place.centre);
      const there = corner.x === token._source.x && corner.y === token._source.y;
      if (there && placeOfToken(token, board) === place.id) return [];
      return [{ _id: token.id, ...corner, flags: { jinkei: { at: { place: place.id, ...corner } } } }];
    });
  });
}

async function carry(scene: Scene, before: Standing): Promise<void> {
  const board = boardOn(scene);
  if (!board) return;
  const updates = updatesFor(scene, before, board);
  if (!updates.length && !BOARDS[board.layout.kind].planned) return;
  await placeTokens(scene, updates, false);
  // In a fight, the rule set has its own idea of where each unit stands in its place.
  for (const combat of game.combats.filter((each) => sceneOf(each) === scene && each.started)) {
    const fight = readFight(combat);
    if (!fight.ok) continue;
    const { battle } = fight.value;
    await arrange(scene, battle);
    const order = rulesetOf(battle).refit?.(battle);
    if (order) await send(combat, order);
  }
}

const queues = new WeakMap<Scene, Promise<unknown>>();

/** Between a change and its carrying the tokens are astray, so the next change must not look at them until then. */
function inOrder(scene: Scene, job: () => Promise<void>): Promise<void> {
  const done = (queues.get(scene) ?? Promise.resolve()).then(job);
  queues.set(scene, Promise.allSettled([done]));
  return done;
}

/** Runs a change that may move a board's places on the canvas, and brings the tokens in each place along. */
export function carryingTokens(scene: Scene, change: () => Promise<void>): Promise<void> {
  return inOrder(scene, () => {
    const before = standingOn(scene);
    // A change that fails may have been stored in part.
    return change().finally(() => carry(scene, before));
  });
}

/** The same, for a change that Foundry has already made. */
export const carryTokens = (scene: Scene, before: Standing): Promise<void> =>
  inOrder(scene, () => carry(scene, before));
