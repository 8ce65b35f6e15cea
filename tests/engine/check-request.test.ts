import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { askingRefusal, rollAnswer } from "../../src/engine/referee/check-answer";
import { checksOf, withoutComparison } from "../../src/engine/referee/check-commands";
import { Asking } from "../../src/engine/referee/check-request";
import { sumStat } from "../../src/engine/rulesets/sw25/class-terms";
import { packageStat, trainingStats } from "../../src/engine/rulesets/sw25/classes";
import * as angelfall from "./angelfall/cast";
import { say } from "./core/words";
import { forced } from "./dice/rolling";
import * as dq from "./dq/fight";
import * as dxsrs from "./dxsrs/fight";
import { underWay } from "./mecha/hangar";
import { battleWith } from "./sw25/fight";
import { boost, hero, monster } from "./sw25/units";

const training = trainingStats({
  classes: [{ name: "スカウト", level: 2 }],
  bonuses: { dex: 3, agi: 0, str: 0, vit: 0, int: 1, mnd: 0 },
  packages: [
    { name: "スカウト観察", value: 3 },
    { name: "レンジャー観察", value: 5 },
  ],
  powers: [],
});

/** In each, "a" has 3 in the stat, or 50 in mecha combat. */
const GAMES = {
  sw25: ["willpower", battleWith([hero("a", "B2", { stats: { willpower: 3, ...training } }), monster("m", "C4")])],
  dxsrs: ["will", dxsrs.fight({ a: dxsrs.pc("A1", { stats: { will: 3 } }), b: dxsrs.npc("C3") }).battle],
  angelfall: ["will", angelfall.battleOf([angelfall.character("a", "party-front", { will: 3 })])],
  dq: ["attack", new dq.Fight([dq.unit("a", "party-front", { stats: { attack: 3 } })]).battle],
  mecha: ["sensor", underWay({ a: "B2", x: "B6" })],
};
GAMES.angelfall[1].rules.criticals = true;

const answerer = (game, unit = "a") => ({ battle: GAMES[game][1], unit, names: () => new Map([["edge", "4"]]) });

function answer(game, asked, faces, unit = "a") {
  const asking = v.parse(Asking, { stats: asked.command ? [] : [GAMES[game][0]], ...asked });
  return rollAnswer("id", asking, { ...answerer(game, unit), dice: forced(faces).dice }).value;
}

describe.each(["sw25", "dxsrs", "angelfall", "dq"])("under %s", (game) => {
  test("a total that meets the target passes, and the modifier counts", () => {
    expect(answer(game, { target: 10 }, [3, 4])).toMatchObject({ score: 10, passed: true });
    expect(answer(game, { target: 10, modifier: -1 }, [3, 4])).toMatchObject({ score: 9, passed: false });
    expect(answer(game, {}, [3, 4])).toMatchObject({ score: 10, passed: null });
  });

  test("criticals and fumbles follow the game", () => {
    const hasThem = game !== "dq";
    expect(answer(game, { target: 99 }, [6, 6]).passed).toBe(hasThem);
    expect(answer(game, { target: 1 }, [1, 1]).passed).toBe(!hasThem);
  });
});

test("in mecha combat the modifier moves the target number, and the target is a grade", () => {
  expect(answer("mecha", {}, [50])).toMatchObject({ passed: true, score: 1 });
  expect(answer("mecha", { modifier: -10 }, [50]).passed).toBe(false);
  expect(answer("mecha", { target: 3 }, [30]).passed).toBe(true);
  expect(answer("mecha", { target: 3 }, [31]).passed).toBe(false);
  expect(answer("mecha", { target: 0 }, [51]).passed).toBe(false);
});

test.each(Object.keys(GAMES))("every check of %s can be rolled, and no row depends on the target", (game) => {
  const stats = checksOf(GAMES[game][1], "a");
  expect(stats).toContain(GAMES[game][0]);
  for (const stat of stats) {
    const [easy, hard] = [-50, 77].map((target) => answer(game, { stats: [stat], target }, [3, 4]));
    expect(hard.passed, stat).toBe(false);
    expect(hard.card).toEqual(easy.card);
  }
});

test("a Sword World character rolls its best package, and the dice alone with none", () => {
  const stats = [packageStat("スカウト観察"), packageStat("レンジャー観察")];
  expect(answer("sw25", { stats }, [3, 4]).score).toBe(12);
  expect(answer("sw25", { stats: [sumStat("スカウト", "器用B")] }, [3, 4]).score).toBe(12);
  expect(answer("sw25", { stats: [sumStat("セージ", "器用B")], modifier: 1 }, [3, 4]).score).toBe(8);
});

test("what modifies every check is in the answer's breakdown", () => {
  const battle = battleWith([hero("a", "B2", { stats: { willpower: 3 }, abilities: [boost("checks", "-2")] })]);
  const asking = v.parse(Asking, { stats: ["willpower"], modifier: 1 });
  const { card } = rollAnswer("id", asking, { battle, unit: "a", dice: () => 4 }).value;
  expect(card.lines[0].sum.terms.map(({ value }) => value)).toEqual([8, 3, 1, -2]);
});

describe("a typed command", () => {
  test.each([
    ["sw25", "2d+{edge}", 11, [3, 4], true],
    ["sw25", "２ｄ＋｛edge｝", 12, [3, 4], false],
    ["sw25", "2d+{edge}", 99, [6, 6], true],
    ["dxsrs", "2D6+{edge}[11,3]", 99, [5, 6], true],
    ["mecha", "1D100<=", 40, [40], true],
    ["mecha", "1D100<=?+{edge}", 40, [45], false],
    ["mecha", "1D100<={edge}*10", null, [40], true],
    ["dq", "2D6", null, [3, 4], null],
  ])("under %s, %s against %s showing %j gives %s", (game, command, target, faces, passed) => {
    expect(answer(game, { command, target }, faces).passed).toBe(passed);
  });

  test("keeps its target out of its row", () => {
    expect(JSON.stringify(answer("sw25", { command: "2d+1≧77 罠", secret: true }, [3, 4]).card)).not.toMatch(/77|fail/);
    expect(withoutComparison("2d+{a=b}＞＝７７")).toBe("2d+{a=b}");
  });
});

test.each([
  [{}, "a", "either a check or a command"],
  [{ command: "2d+{luck}" }, "a", "{luck} is not defined"],
  [{ command: "2d>=7", target: 9 }, "a", "a target of its own"],
  [{ command: "2d", modifier: 1 }, "a", "into the command"],
  [{ command: "10DX" }, "a", "cannot be rolled"],
  [{ command: "3B6", target: 4 }, "a", "pass or fail"],
  [{ stats: ["initiative"] }, "m", "m cannot roll"],
])("%j is refused before it is asked", (asked, unit, cause) => {
  expect(say(askingRefusal(v.parse(Asking, asked), answerer("sw25", unit)))).toContain(cause);
});
