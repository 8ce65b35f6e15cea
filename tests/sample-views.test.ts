import { expect, it } from "vitest";
import { sampleAdventure } from "../packs/battles/adventure";
import { farCorner } from "../src/engine/boards/common/geometry";
import { boundsOf } from "../src/engine/boards/registry";
import { legendBox } from "../src/foundry/ui/board-picture/picture";

const HEIGHT = 768;
/** Of a proposal's strip, on a bar whose slots have two lines of words, over the hotbar. */
const STRIP_TOP = 492;

it.each(sampleAdventure("en").scenes)(
  "$name opens with its board and legend above the turn bar and the proposal",
  (scene) => {
    const { layout } = scene.flags.jinkei;
    const onScreen = (y: number) => HEIGHT / 2 + (y - scene.initial.y) * scene.initial.scale;
    const board = boundsOf(layout);
    const foot = farCorner(legendBox(layout, scene) ?? board).y;
    expect(foot).toBeLessThanOrEqual(scene.height);
    expect(onScreen(board.y)).toBeGreaterThan(0);
    expect(onScreen(foot)).toBeLessThan(STRIP_TOP);
  },
);
