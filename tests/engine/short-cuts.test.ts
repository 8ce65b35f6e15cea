import { expect, test } from "vitest";
import { newLayout } from "../../src/engine/boards/editing/presets";
import { painted } from "../../src/engine/boards/editing/terrain-brush";
import { hexBoardOf } from "../../src/engine/boards/hex/board";
import { CoverMap } from "../../src/engine/boards/hex/cover-map";
import { linesBetween } from "../../src/engine/boards/hex/lines";
import { Sight } from "../../src/engine/boards/hex/sight";
import { boardOf } from "../../src/engine/boards/mixed/build";
import { aboutTarget, options, previewer } from "../../src/engine/referee/options";
import { alwaysOn, alwaysOnWithConditions } from "../../src/engine/rules/always-on";
import { inRange, placesWithin, squaresByArc, squaresIn } from "../../src/engine/rulesets/mecha/board";
import { planMove } from "../../src/engine/rulesets/mecha/movement";
import { arcOf } from "../../src/engine/rulesets/mecha/squares";
import { FACINGS } from "../../src/engine/rulesets/mecha/unit";
import { rulesetOf } from "../../src/engine/rulesets/registry";
import { battleOn, HERO } from "../../tools/bench/battles";
import { GRIDS } from "../../tools/bench/boards";
import { overlaysOf } from "../../tools/bench/overlays";
import { withPassives } from "../../tools/bench/passives";
import { moveOf } from "../cases/adapter";
import { chance, hexField, times } from "./threats/fields";

const SIDE = 20;
const essentials = ({ refusals: [refusal], shot, summary }) => ({
  refusal,
  summary,
  metres: shot?.metres,
  by: shot?.modifier,
});

test.each(Object.keys(GRIDS))("a glance says what the whole plan does: %s", (name) => {
  const battle = battleOn(GRIDS[name](SIDE), 1);
  const targets = Object.values(battle.units).filter((_, at) => at % 4 === 0);
  targets[1].place = null;
  targets[2].statuses = ["dead"];
  const verdicts = new Set();
  // The second is not up, so more is wrong than the target.
  for (const unit of [HERO, "x99"]) {
    for (const ability of ["melee", "ranged", "blast", ...(name === "mecha" ? ["move", "charge:melee"] : [])]) {
      const preview = previewer(battle, { type: "use", unit, ability });
      for (const { id, place } of targets) {
        const mark = ["blast", "move"].includes(ability) ? { centre: place ?? battle.units.a1.place } : { target: id };
        const order = { type: "use", unit, ability, ...mark };
        const seen = essentials(preview(mark));
        expect(seen).toEqual(essentials(aboutTarget(battle, order)));
        verdicts.add(seen.refusal?.key);
      }
    }
  }
  expect(verdicts).toContain(undefined);
  expect(verdicts.size).toBeGreaterThan(2);
});

test.each(Object.keys(GRIDS))("each overlay of the benchmark finds something: %s", (name) => {
  const layout = GRIDS[name](SIDE);
  for (const overlay of Object.values(overlaysOf(layout))) expect(overlay(battleOn(layout, 2))).toBeGreaterThan(0);
});

test("a machine's reach and range are what its single moves and shots allow", () => {
  for (const battle of times(4, (seed) => battleOn(GRIDS.mecha(SIDE), seed))) {
    const ids = times(SIDE ** 2, (n) => `a:${n % SIDE},${Math.floor(n / SIDE)}`);
    const legal = (to) => !planMove(battle, { type: "move", unit: HERO, to }).refusals.length;
    expect(options(battle, HERO).moves[0].places).toEqual(ids.filter(legal));
    const { place } = battle.units[HERO];
    expect(placesWithin(battle, [2, 5], place)).toEqual(ids.filter((to) => inRange(battle, [2, 5], place, to)));
  }
});

test("a line longer than one leap is blocked by what it meets step by step", () => {
  const { upTo } = chance(1);
  const bare = newLayout("hex", { ruleset: "sw25", columns: 5, rows: 5, hexLayout: "oddRows" });
  const long = { ...bare, maps: [{ ...bare.maps[0], columns: 600, rows: 3 }] };
  const board = hexBoardOf(
    painted(
      long,
      [255, 256, 510].map((x, y) => ({ x, y })),
      { blocksLine: true },
    ),
  );
  const shade = CoverMap.on(board, []);
  const verdicts = times(300, () => {
    const [from, to] = times(2, (end) => board.places[600 * upTo(2) + upTo(end ? 599 : 2)].hex);
    const blocked = linesBetween(from, to).every((line) => line.some((hex) => board.at(hex)?.blocksLine));
    expect(shade.hides(from, to)).toBe(blocked);
    expect(shade.hiddenFrom(from, [board.at(to)], () => true).length).toBe(Number(blocked));
    return blocked;
  });
  expect(new Set(verdicts).size).toBe(2);
});

test("the cover of a whole board, and what covers each hex, are what its single lines say", () => {
  const verdicts = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const luck = chance(seed);
    const board = hexBoardOf(hexField(luck, 14, 2 * (seed % 4)));
    const figures = times(1 + seed, (n) => ({ id: `x${n}`, place: luck.pick(board.places).id, foe: true }));
    const sight = new Sight(board, figures, luck.pick(board.places).id);
    const ids = board.places.map(({ id }) => id);
    expect(sight.unseen(), `seed ${seed}`).toEqual(ids.filter((id) => !sight.to(id).visible));
    for (const id of ids) {
      const { visible, lines } = sight.to(id);
      expect(sight.coverFor(id)).toEqual(visible ? null : lines[0].blocker);
      verdicts.add(visible);
    }
  }
  expect(verdicts.size).toBe(2);
});

test.each(["square", "hex, bare", "mecha"])("a square has one id, and no other spelling: %s", (name) => {
  const battle = battleOn(GRIDS[name](12), 1);
  const board = rulesetOf(battle).board(battle);
  for (const place of board.places) expect(board.place(place.id)).toBe(place);
  const map = battle.layout.maps[0].id;
  const keys = ["", ",", "1", "1,", ",1", "01,1", "1,01", "-1,1", "1,1,1", "1.0,1", "1, 1", "12,0", "0,12", "１,1"];
  const ids = [...keys.map((key) => `${map}:${key}`), "", map, "1,1", `${map}x:1,1`, `${map}::1,1`, `${map};1,1`];
  expect(ids.filter((id) => board.place(id))).toEqual([]);
});

test("a route is the same whatever was asked of the board before it", () => {
  const board = boardOf(GRIDS["block, many walls"](SIDE));
  const { pick } = chance(3);
  const costs = times(200, () => {
    const [from, to] = times(2, () => pick(board.places).id);
    const query = moveOf(from, pick([15, 60, 999]));
    // From its second route on, a reach searches everywhere instead of towards a goal.
    const flooded = board.reach(query);
    flooded.route(from);
    const route = board.reach(query).route(to);
    expect(route).toEqual(flooded.route(to));
    return route?.cost;
  });
  expect(costs).toContain(undefined);
  expect(costs.filter(Boolean).length).toBeGreaterThan(50);
});

test("a long list of abilities has the always-on effects that each of them has alone", () => {
  const unit = withPassives(battleOn(GRIDS.square(SIDE), 1)).units[HERO];
  const passives = unit.abilities.filter(({ timing }) => timing === "always");
  for (const { effects } of passives.slice(0, 4)) effects.push({ ...effects[0] }, { ...effects[0], type: "immunity" });
  const wanted = [{ type: "immunity" }, ...passives.map(({ effects: [{ type, stat }] }) => ({ type, stat }))];
  for (const find of [(self, { type, stat }) => alwaysOn(self, type, stat), alwaysOnWithConditions]) {
    const oneByOne = wanted.map((each) => passives.flatMap((one) => find({ ...unit, abilities: [one] }, each)));
    expect(wanted.map((each) => find(unit, each))).toEqual(oneByOne);
    expect(oneByOne.flat().length).toBeGreaterThan(4);
  }
});

test("a machine's arcs over the whole board are those of its single squares", () => {
  const board = squaresIn(battleOn(GRIDS.mecha(12), 1));
  for (const centre of board.places.filter((_, at) => at % 5 === 0)) {
    for (const facing of FACINGS) {
      const plain = { front: [], side: [], rear: [] };
      for (const square of board.places) plain[arcOf(centre, facing, square)].push(square.id);
      expect(squaresByArc(board, centre, facing)).toEqual(plain);
    }
  }
});
