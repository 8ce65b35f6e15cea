import { same } from "../../engine/battle/change";
import { anyBoardOf } from "../../engine/boards/any-board";
import { fanOut } from "../../engine/boards/fan";
import type { PlaceId } from "../../engine/boards/layout";
import type { Board } from "../../engine/boards/places";
import { rowsBoardOf } from "../../engine/boards/rows-board";
import { rulesetOf } from "../../engine/rulesets/registry";
import { arrange, cornerAt, ours, placeOfToken } from "../battle/places";
import { readFight, sceneOf } from "../battle/read";
import { liesOnGrid } from "../board/hexes";
import { originOf, readLayout } from "../board/store";
import { send } from "../play/send";

function boardOn(scene: Scene): Board | undefined {
  const read = readLayout(scene);
  // Off its grid, a hex board says nothing of where the tokens stand.
  if (!read?.ok || read.value.maps.some((map) => map.kind === "hex" && !liesOnGrid(scene, map))) return undefined;
  return anyBoardOf(read.value);
}

/** Those in a row that is taken away go to their side's reserve, and not to whichever row slides under them. */
function successorOf(id: PlaceId | null, before: Board, after: Board): PlaceId | null {
  if (after.place(id) || before.layout.kind !== "rows" || after.layout.kind !== "rows") return id;
  const side = rowsBoardOf(before.layout).place(id)?.row.side;
  return rowsBoardOf(after.layout).places.find(({ row }) => row.look === "reserve" && row.side === side)?.id ?? id;
}

/** Runs a change that may move a board's places on the canvas, and brings the tokens in each place along. */
export async function carryingTokens(scene: Scene, change: () => Promise<void>): Promise<void> {
  const before = boardOn(scene);
  const stood = new Map(scene.tokens.map((token) => [token, before ? placeOfToken(token, before) : null]));
  const origin = originOf(scene);
  await change();
  const after = boardOn(scene);
  const crowds = Map.groupBy(stood.keys(), (token) => {
    const id = stood.get(token) ?? null;
    return before && after ? successorOf(id, before, after) : id;
  });
  const updates = [...crowds].flatMap(([id, tokens]) => {
    const place = after?.place(id);
    const was = before?.place(id);
    const unmoved = same([place?.centre, place?.shape, originOf(scene)], [was?.centre, was?.shape, origin]);
    if (!place || (unmoved && tokens.every((token) => stood.get(token) === id))) return [];
    // The hidden take no room from the seen, or the gap would give them away.
    const ordered = tokens.toSorted((a, b) => Number(a.hidden) - Number(b.hidden));
    return ordered.map((token, index) => {
      const count = ordered.filter((other) => token.hidden || !other.hidden).length;
      const corner = cornerAt(token, fanOut(place, count, scene.grid.size)[index] ?? place.centre);
      return { _id: token.id, ...corner, flags: { jinkei: { at: { place: place.id, ...corner } } } };
    });
  });
  if (updates.length) await scene.updateEmbeddedDocuments("Token", updates, { ...ours(), animate: false });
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
