import { expect, it } from "vitest";
import { newLayout } from "../../../src/engine/boards/editing/presets";
import { painted } from "../../../src/engine/boards/editing/terrain-brush";
import { hexBoardOf } from "../../../src/engine/boards/hex/board";
import { areaOf, whyIllegal } from "../../../src/engine/boards/hex/pierce";
import { planUse } from "../../../src/engine/referee/options";
import { FACINGS, PRONE } from "../../../src/engine/rulesets/mecha/unit";
import { fight } from "../angelfall/fight";
import { chance, hexField, times } from "./fields";
import { after, claimed, movesOf, placesOf, struck } from "./oracle";
import * as angel from "../angelfall/cast";
import * as dq from "../dq/fight";
import * as mecha from "../mecha/hangar";
import * as sw from "../sw25/units";

const idsOf = (list) => list.map(({ id }) => id);
const ours = ({ row }) => (row?.side ?? "party") === "party";

function hexBattle(luck, abilities, layout = hexField(luck, 8, 6)) {
  const { pick, odds, upTo } = luck;
  const free = placesOf(sw.battleOf(layout, [])).filter(({ blocksMove }) => !blocksMove);
  const spot = () => free.splice(upTo(free.length - 1), 1)[0].id;
  const feats = ["hawkEye", "shadowStep", "moveAndShoot"].filter(() => odds(0.25)).map((id) => sw.feat(id));
  const x = sw.monster("x", spot(), { abilities: [...abilities, ...feats], stats: { movement: pick([0, 6, 9]) } });
  return sw.battleOf(layout, [x, ...times(4, (n) => sw.hero(`a${n}`, spot()))], { side: "enemy" });
}

it("a Sword World enemy threatens what it can really move and attack", () => {
  for (let seed = 0; seed < 10; seed++) {
    const luck = chance(seed);
    const range = luck.pick([9, 15, 30]);
    const abilities = [
      sw.weapon("sword"),
      seed % 2
        ? sw.weapon("bow", { range, ammunition: 1, used: +luck.odds(0.2) })
        : sw.spell("dart", {}, { max: range }),
    ];
    const battle = hexBattle(luck, abilities);
    const expected = struck([battle, ...after(battle, movesOf(battle, "x"))], "x", sw.hero("dummy", null), {
      abilities: idsOf(abilities),
      where: ({ blocksMove }) => !blocksMove,
    });
    expect(claimed(battle, "x"), `seed ${seed}`).toEqual(expected);
  }
});

it("a burst threatens what it covers from any hex that it can be aimed at", () => {
  for (let seed = 0; seed < 4; seed++) {
    const battle = hexBattle(chance(seed), [
      sw.spell("blast", { shape: "burst", radius: 6 }, seed % 4 ? { max: 9 } : { range: "self" }),
    ]);
    const covered = [battle, ...after(battle, movesOf(battle, "x"))]
      .flatMap((moved) =>
        idsOf(placesOf(battle)).map((centre) => planUse(moved, { type: "use", unit: "x", ability: "blast", centre })),
      )
      .flatMap((plan) => (plan.refusals.length ? [] : plan.covered.map(({ place }) => place)));
    const expected = placesOf(battle).filter(({ id, blocksMove }) => !blocksMove && covered.includes(id));
    expect(claimed(battle, "x"), `seed ${seed}`).toEqual(idsOf(expected).sort());
  }
});

/** Every route that the rule allows, of up to so many hexes. */
function legalRoutes(board, thrust) {
  const routes = [[]];
  for (const route of routes) {
    const longer = board.neighbours(route.at(-1) ?? thrust.from).map((id) => [...route, id]);
    // A 貫通 that stops short is not legal yet, but may be carried on.
    routes.push(
      ...longer.filter((each) => [undefined, "JINKEI.hex.route.short"].includes(whyIllegal(board, thrust, each)?.key)),
    );
  }
  return routes.filter((route) => !whyIllegal(board, thrust, route));
}

it.each(["pierce", "charge"])("a %s threatens where it could make someone its sure target", (kind) => {
  // On board 26 a line of sight runs off the ragged edge, where no route can follow it.
  for (const seed of [0, 1, 2, 3, 26]) {
    const luck = chance(seed);
    const patch = () => times(7, () => ({ x: luck.upTo(6), y: luck.upTo(6) }));
    const flooded = painted(hexField(luck, 7, 3), patch(), { blocksMove: true });
    const steps = luck.pick([2, 3, 4]);
    const thrust = sw.spell("thrust", { shape: kind }, { max: 3 * steps, attack: "melee" });
    const battle = hexBattle(luck, [thrust], painted(flooded, patch(), { blocksLine: true }));
    const board = hexBoardOf(battle.layout);
    const expected = new Set();
    for (const moved of [battle, ...after(battle, movesOf(battle, "x"))]) {
      const shape = { from: moved.units.x.place, steps, kind };
      for (const via of legalRoutes(board, shape)) {
        for (const place of areaOf(board, shape, via).filter(
          (id) => !expected.has(id) && !board.place(id).blocksMove,
        )) {
          const staged = { ...moved, units: { ...moved.units, dummy: sw.hero("dummy", place) } };
          const plan = planUse(staged, { type: "use", unit: "x", ability: "thrust", target: "dummy", via });
          if (!plan.refusals.length) expected.add(place);
        }
      }
    }

    expect(claimed(battle, "x"), `seed ${seed}`).toEqual([...expected].sort());
  }
});

it("a status that bars abilities leaves a Sword World enemy only its weapons", () => {
  const battle = hexBattle(chance(1), [sw.spell("dart")]);
  const silence = { ...battle.rules.statuses[0], id: "silence", bars: ["ability"] };
  const x = { ...battle.units.x, statuses: ["silence"] };
  const silenced = { ...battle, rules: { ...battle.rules, statuses: [silence] }, units: { ...battle.units, x } };
  expect(claimed(battle, "x")).not.toEqual([]);
  expect(claimed(silenced, "x")).toEqual(struck([silenced], "x", sw.hero("dummy", null), { abilities: ["dart"] }));
  expect(claimed(silenced, "x")).toEqual([]);
});

it("a part of a monster moves with the whole", () => {
  const parts = [
    sw.monster("x", "a:3,4", { part: "head", stats: { movement: 6 } }),
    sw.monster("x/tail", "a:4,4", { part: "tail" }),
  ];
  const battle = sw.battleOf(hexField(chance(3), 9, 6), [...parts, sw.hero("a", "a:7,4")], { side: "enemy" });
  const rest = { abilities: ["bite"], where: ({ blocksMove }) => !blocksMove };
  const moved = [battle, ...after(battle, movesOf(battle, "x"))];
  for (const id of ["x", "x/tail"])
    expect(claimed(battle, id)).toEqual(struck(moved, id, sw.hero("dummy", null), rest));
});

it.each(["facing", "abstract"])("a machine on the %s board threatens what its action points really reach", (kind) => {
  for (let seed = 0; seed < 24; seed++) {
    const { pick, odds, upTo } = chance(seed);
    const actions = 1 + upTo(2);
    const movement = upTo(2);
    const min = pick([0, 0, 2]);
    const fields = {
      min,
      max: min + upTo(2),
      guided: odds(0.2),
      handHeld: odds(0.3),
      melee: seed % 3 === 0,
      ammunition: 1,
      used: +odds(0.1),
    };
    const build = {
      abilities: [mecha.weapon("gun", fields)],
      stats: { actions, movement },
      facing: pick(FACINGS),
      posture: { points: actions, movement },
      statuses: odds(0.2) ? [PRONE] : [],
      specials: odds(0.4) ? ["backstep", "charge"] : ["charge"],
    };
    const battle =
      kind === "facing"
        ? mecha.underWay(
            { x: [pick(["B2", "C4"]), build], a: "A6" },
            newLayout("facing", { ruleset: "mecha", columns: 6, rows: 6 }),
          )
        : mecha.underWay({ x: [pick(["forward", "backup"]), build], y: "forward", a: "forward" });
    const deeds = ["left", "right", "lock", "stand", "backstep", "swap"].map((type) => ({
      type,
      unit: "x",
      weapon: "gun",
    }));
    const battles = [battle];
    for (const each of battles) {
      if (each.state.postures.x.points > 1) battles.push(...after(each, [...deeds, ...movesOf(each, "x")]));
    }
    const expected = struck(
      battles,
      "x",
      { ...battle.units.a, id: "dummy" },
      { abilities: ["gun", "charge:gun"], where: ours },
    );
    expect(claimed(battle, "x"), `seed ${seed}`).toEqual(expected);
  }
});

it("an Angelfall enemy threatens what it can really move and attack", () => {
  for (let seed = 0; seed < 60; seed++) {
    const { pick, odds } = chance(seed);
    const strike = { attack: pick(["melee", "shooting", "special"]), traits: { reach: pick(["usual", "1", "2"]) } };
    const x = angel.character("x", pick(["enemyFront", "enemyBack"]), {
      fights: odds(0.9),
      statuses: odds(0.3) ? ["angelfallPinned"] : [],
    });
    x.abilities = [angel.skill("strike", pick(["major", "minor"]), [{ formula: "1" }], strike)];
    const { battle } = fight([x, angel.character("y", "enemyFront"), angel.character("a", "partyFront")]);
    const moves = ["minor", "major"].flatMap((slot) => movesOf(battle, "x", { slot }));
    const expected = struck(
      [battle, ...after(battle, moves)],
      "x",
      { ...battle.units.a, id: "dummy" },
      { abilities: ["strike"], where: ours },
    );
    expect(claimed(battle, "x"), `seed ${seed}`).toEqual(expected);
  }
});

it("an enemy in a formation threatens what it can really attack after its side has rearranged", () => {
  for (let seed = 0; seed < 40; seed++) {
    const { pick, odds } = chance(seed);
    const cost = {
      costs: [{ pool: "mp", formula: pick(["1", "99"]), raise: false }],
      attack: pick(["melee", "ranged", "far"]),
    };
    const x = dq.unit("x", pick(["enemy-front", "enemy-back", "enemy-standby"]), {
      weapons: [dq.weapon("arm", { ranged: odds(0.3) })],
      statuses: odds(0.3) ? ["flying"] : [],
      abilities: [dq.ability("art", pick(["spell", "skill", "item"]), [dq.damage("1")], cost)],
    });
    const table = new dq.Fight([x, dq.unit("y", "enemy-front"), dq.unit("a", "party-front")], { outdoors: odds(0.5) });
    const { battle } = table.send({ type: "start" }).initiative(1, 6);
    const formed = [battle, ...after(battle, movesOf(battle, "x"))].flatMap((each) => after(each, [{ type: "next" }]));
    const expected = struck(
      formed,
      "x",
      { ...battle.units.a, id: "dummy" },
      { abilities: ["arm", "unarmed", "art"], where: ours },
    );
    expect(claimed(battle, "x"), `seed ${seed}`).toEqual(expected);
  }
});
