import { describe, expect, it } from "vitest";
import { threatsTo } from "../../../src/engine/analysis/threats";
import { cellsOf } from "../../../src/engine/boards/common/paint";
import { DEFAULT_BOARD_RULES, PASSAGES } from "../../../src/engine/boards/metric/board";
import { boardOf } from "../../../src/engine/boards/mixed/build";
import { planUse } from "../../../src/engine/referee/options";
import { weapon as range } from "../../cases/adapter";
import { blockMap, edge, layoutOf, play, squareMap } from "../boards/sketch";
import { GM, player } from "../core/driver";
import { ability, effect, fight, Fight, hurt, npc, pc, sword, thing, weapon } from "../dxsrs/fight";
import { chance, DX_BOARDS, SMOKE, times } from "./fields";
import { after, claimed, listed, movesOf, placesOf, struck } from "./oracle";

const open = (board) => board.places.filter(({ filled }) => !filled).map(({ id }) => id);

/** What `shot` and `area` say that an attack can cover, asked of each centre in turn. */
function coveredBy(board, { from, range, blast }) {
  const covered = from.flatMap((stand) =>
    board.places
      .filter(({ id }) => board.shot(stand, id, range).modifier === 0)
      .flatMap(({ id }) => board.area({ ...blast, centre: id, ignoresArmour: false }).covered.map(({ place }) => place))
      .filter((id) => !range.apart || board.place(id).engagement !== board.place(stand).engagement),
  );
  return open(board).filter((id) => covered.includes(id));
}

describe.each(Object.keys(DX_BOARDS))("on a %s board", (kind) => {
  it("an attack from several places reaches what single shots reach", () => {
    for (let seed = 0; seed < 150; seed++) {
      const luck = chance(seed);
      const { pick, odds, upTo } = luck;
      const board = boardOf(DX_BOARDS[kind](luck, true));
      const from = times(1 + upTo(2), () => pick(board.places).id);
      const max = pick([0, 5, 10, 22, 40, 70, Infinity]);
      const flags = { apart: odds(0.5), sightOnly: odds(0.2), renegade: odds(0.3), overhead: odds(0.3) };
      const query = { ...range(odds(0.4) ? upTo(Math.min(max, 30)) : 0, max), ...flags, passage: pick(PASSAGES) };
      const expected = open(board).filter((to) => from.some((id) => board.shot(id, to, query).modifier === 0));
      expect(board.exposedTo([{ from, range: query, blast: null }]), `seed ${seed}`).toEqual(expected);
    }
  });

  it("an area covers exactly what it would from one centre or another", () => {
    for (let seed = 0; seed < 60; seed++) {
      const luck = chance(seed);
      const layout = DX_BOARDS[kind](luck, seed % 4 > 0);
      const board = boardOf(layout, { ...DEFAULT_BOARD_RULES, sceneMetres: luck.pick([0, 20]) });
      const from = [...new Set(times(1 + luck.upTo(2), () => luck.pick(open(board))))];
      const attack = {
        from,
        range: { ...range(luck.pick([0, 0, 10]), luck.pick([0, 10, 20])), apart: luck.odds(0.5) },
      };
      const blast = { kind: luck.pick(["small", "area", "scene"]), passage: "shot", renegade: luck.odds(0.5) };
      expect(board.exposedTo([{ ...attack, blast }]), `seed ${seed}`).toEqual(coveredBy(board, { ...attack, blast }));
    }
  });

  it("an enemy threatens what it can really move and attack", () => {
    for (let seed = 0; seed < 8; seed++) {
      const luck = chance(seed);
      const { pick, odds, upTo } = luck;
      const layout = DX_BOARDS[kind](luck, true);
      const abilities = [
        odds(0.5) ? sword : ability("jab", { timing: pick(["minor", "move"]), attack: "melee" }, hurt(1)),
        weapon("gun", pick(["shot", "thrown"]), {
          min: pick([0, 0, 10]),
          max: pick([10, 25]),
          ammunition: 1,
          used: +odds(0.2),
        }),
        ...(odds(0.3) ? [ability("dash", { timing: "always" }, effect("move", { form: "high", formula: "40" }))] : []),
      ];
      const statuses = odds(0.4) ? [pick(["bound", "pressure", "flying"])] : [];
      const x = npc("", { abilities, statuses, stats: { movement: upTo(14), initiative: 99 } });
      const table = new Fight({ x, y: npc(""), z: npc(""), a: pc(""), b: pc("") }, { layout });
      for (const unit of Object.values(table.battle.units)) {
        const own = placesOf(table.battle).filter(
          ({ filled, aerial, rank }) => !filled && !aerial && (rank?.side ?? unit.side) === unit.side,
        );
        unit.place = (
          kind === "ranks" && unit.id !== "x"
            ? own.find(({ rank }) => !rank.row)
            : pick(own.filter(({ rank }) => rank?.row !== 2))
        ).id;
      }
      if (kind !== "ranks" && odds(0.3)) table.battle.units.a.place = table.battle.units.x.place;
      const { battle } = table.send({ type: "start" }).next();
      const moves = ["normal", "crawl", "high"].flatMap((form) => movesOf(battle, "x", { form }));
      const expected = struck(
        [battle, ...after(battle, moves)],
        "x",
        { ...battle.units.a, id: "dummy" },
        {
          abilities: abilities.map(({ id }) => id),
          counts: ({ shot }) => shot.modifier === 0,
          where: ({ filled, rank }) => !filled && rank?.side !== "enemy",
        },
      );
      expect(claimed(battle, "x"), `seed ${seed}`).toEqual(expected);
    }
  });
});

const PIT = { ...SMOKE, id: "pit", blocksMove: true, blocksSight: false };

/** One block, strewn with absolute walls, pillars and pits, so that many lines graze a corner. */
function hall({ odds, pick }, side, rest = {}) {
  const cells = cellsOf({ columns: side, rows: side });
  const edges = cells.flatMap(({ x, y }) =>
    ["east", "south"].filter(() => odds(0.15)).map((way) => edge(x, y, way, { strength: "absolute" })),
  );
  const squares = cells.filter(() => odds(0.12)).map((cell) => ({ ...cell, kind: pick(["filled", "pit"]), height: 0 }));
  return blockMap("+ +\n .\n+ +", { columns: side, rows: side, edges, squares, ...rest });
}

it.each(["alone", "in a square map"])("a blast in a hall %s stops at the same corners for the threat view", (where) => {
  for (let seed = 0; seed < 20; seed++) {
    const luck = chance(seed);
    const maps =
      where === "alone"
        ? hall(luck, 9)
        : [squareMap(6, 6), hall(luck, 6, { x: 200, y: 400, size: 100, openRoof: true })];
    const board = boardOf(layoutOf(maps, { squareKinds: [PIT] }));
    // The same board is asked again and again, as it keeps what it has found.
    for (const kind of ["area", "scene", "area", "scene", "area"]) {
      const attack = {
        from: [luck.pick(open(board))],
        range: { ...range(0, luck.pick([0, 5, 20])), apart: false },
        blast: { kind, passage: "shot", renegade: false },
      };
      expect(board.exposedTo([attack]), `seed ${seed}`).toEqual(coveredBy(board, attack));
    }
  }
});

it("a blast from many centres in a large hall fills each nook that one of them sees", () => {
  for (let seed = 0; seed < 2; seed++) {
    const luck = chance(seed);
    const board = boardOf(layoutOf(hall(luck, 14), { squareKinds: [PIT] }));
    for (let asked = 0; asked < 4; asked++) {
      const attack = {
        from: Array.from({ length: 6 }, () => luck.pick(open(board))),
        range: { ...range(0, 10), apart: false },
        blast: { kind: "area", passage: "shot", renegade: false },
      };
      expect(board.exposedTo([attack]), `seed ${seed}`).toEqual(coveredBy(board, attack));
    }
  }
});

it("an enemy's blast threatens what it can really move and cover, and nothing round an absolute wall", () => {
  for (let seed = 0; seed < 6; seed++) {
    const luck = chance(seed);
    const area = seed % 2 ? "area" : "scene";
    const bomb = ability("bomb", { attack: luck.pick(["rc", "shot"]), range: "metres", max: 5, area }, hurt(1));
    const layout = layoutOf(hall(luck, 7), { squareKinds: [PIT] });
    const table = new Fight(
      { x: npc("", { abilities: [bomb], stats: { movement: 2, initiative: 99 } }), a: pc("") },
      { layout },
    );
    const places = open(boardOf(layout));
    for (const unit of Object.values(table.battle.units)) unit.place = luck.pick(places);
    const { battle } = table.send({ type: "start" }).next();
    const moves = ["normal", "crawl"].flatMap((form) => movesOf(battle, "x", { form }));
    const covered = [battle, ...after(battle, moves)]
      .flatMap((moved) =>
        placesOf(battle).map(({ id }) => planUse(moved, { type: "use", unit: "x", ability: "bomb", centre: id })),
      )
      .flatMap((plan) => (plan.refusals.length || plan.shot.modifier ? [] : plan.covered.map(({ place }) => place)));
    expect(claimed(battle, "x"), `seed ${seed}`).toEqual(places.filter((id) => covered.includes(id)).sort());
  }
});

it("an area over a large block is still weakened by a wall, but not stopped by a pillar", () => {
  const clutter = { edges: [edge(1, 0, "east")], squares: [{ x: 0, y: 2, kind: "filled", height: 0 }] };
  const { damage } = play(blockMap("+ +\n .\n+ +", { columns: 12, rows: 12, ...clutter })).blast("A1", "area");
  expect([damage.B1, damage.L1, damage.L12, damage.A12]).toEqual([20, 15, 20, 20]);
});

const CORRIDOR = layoutOf(blockMap("+ + + + + + + +\n . . . . . . .\n+ + + + + + + +"));
const names = (table, viewer, ...rest) =>
  listed(threatsTo(table.battle, viewer, "party", ...rest))
    .map(({ place, enemies }) => `${table.placeName(place)}:${enemies}`)
    .sort()
    .join(" ");
const brute = (at: string, rest = {}) => npc(at, { abilities: [sword], stats: { movement: 5 }, ...rest });

it("counts each enemy, whoever's turn it is and whatever it has spent", () => {
  const claw = ability("claw", { attack: "melee", per: "round", used: 1 }, hurt(1));
  const table = fight(
    { a: pc("A1"), x: brute("D1", { abilities: [claw] }), y: brute("G1"), z: brute("C1", { hp: 0 }) },
    { layout: CORRIDOR },
  );
  expect(names(table, GM)).toBe("B1:x C1:x D1:x E1:x,y F1:x,y G1:y");
  expect(listed(threatsTo(table.battle, GM, "party")).filter(({ count, enemies }) => count !== enemies.length)).toEqual(
    [],
  );
});

it("keeps a melee area to where its user can stand, and a shot's area from where they must", () => {
  const sweep = (attack) => ability("sweep", { attack, range: "metres", max: 5, area: "scene" }, hurt(1));
  const threats = (rest) => names(fight({ a: pc("A1"), x: brute("G1", rest) }, { layout: CORRIDOR }), GM);
  expect(threats({ abilities: [sweep("melee")] })).toBe("E1:x F1:x G1:x");
  expect(threats({ abilities: [sweep("shot")], statuses: ["bound"] })).toBe("C1:x D1:x E1:x F1:x");
});

it("does not take an enemy on through the blocking object that it has come up to", () => {
  const table = fight({ a: pc("A1"), x: brute("E1"), o: thing("D1", { blocksMove: true }) }, { layout: CORRIDOR });
  expect(names(table.next().move("x", "D1"), GM)).toBe("D1:x E1:x");
});

it("is the same for a player wherever a hidden unit stands, on either side", () => {
  for (const at of ["B1", "C1", "F1"]) {
    const table = fight(
      { a: pc("A1"), x: brute("D1"), b: pc(at, { hidden: true }), y: brute(at, { hidden: true }) },
      { layout: CORRIDOR },
    );
    expect(names(table, player("a"))).toBe("B1:x C1:x D1:x E1:x F1:x");
    expect(names(table, GM)).toContain("y");
  }
});

it("can keep to the enemies that a player observes", () => {
  const table = fight({ a: pc("A1"), x: brute("D1"), y: brute("G1") }, { layout: CORRIDOR });
  expect(names(table, { ...player("a"), observes: ["a", "y"] }, true)).toBe("E1:y F1:y G1:y");
});
