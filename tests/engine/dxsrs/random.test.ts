import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { stateSchema } from "../../../src/engine/rulesets/dxsrs/state";
import { RandomPlayer } from "../battle/random-player";
import { blockMap, cellMap, layoutOf, path, squareMap } from "../boards/sketch";
import { ability, effect, Fight, gun, hurt, npc, pc, profile, RANKS, sword, thing, weapon } from "./fight";

const SEEDS = Number(process.env.JINKEI_SEEDS ?? 2);
const far = { range: "metres", max: 30 } as const;
const once = { ...far, per: "round", costs: [{ pool: "mp", formula: "1", raise: false }] } as const;
const status = (id: string) => effect("setStatus", { status: id });

const KITS = [
  [
    ability("bomb", { ...far, attack: "rc", area: "area" }, hurt("3d6+10", "fire")),
    ability("dash", { ...once, timing: "minor" }, effect("move", { formula: "20" })),
    ability("rise", { ...once, timing: "down" }, effect("revive", { formula: "2d6" })),
    ability("again", { ...once, timing: "check" }, effect("reroll")),
    ability("soar", { ...once, timing: "auto", range: "self" }, status("flying")),
  ],
  [
    ability("storm", { ...far, attack: "rc", area: "scene", selective: true, count: 2 }, hurt(5), status("poison")),
    ability("haste", { ...once, timing: "initiative", per: "scene" }, effect("extraTurn")),
    ability("ward", { ...once, timing: "damage" }, effect("negate")),
    ability("mend", { ...once, timing: "cleanup" }, effect("heal", { formula: "2d6" }), effect("clearStatus")),
    ability("boost", { timing: "always" }, effect("move", { formula: "40", form: "high" })),
  ],
  [
    weapon("knife", "thrown", { max: 10, ammunition: 3 }),
    ability("net", { ...far, attack: "special", check: "will", against: "will" }, status("staggered")),
    ability("twice", { ...once, timing: "minor", range: "self" }, effect("extraAttack")),
    ability("hush", { ...once, timing: "declared", per: "scene" }, effect("negate")),
    ability("fate", { ...once, timing: "check" }, effect("setDie", { formula: "6" })),
    ability("cheer", { ...once, timing: "setup" }, effect("modifier", { stat: "initiative", formula: "1d6" })),
  ],
];

const rooms = (rest = {}) =>
  blockMap(
    `
    +-+-+-+-+
    o. .D. .|
    + + +f+ +
    |. nf.~.|
    +-+-+-+-+`,
    rest,
  );
const cells = cellMap({ P: {}, Q: {}, R: {}, Sky: { kind: "aerial" } });
const paths = [path("P", "Q"), path("Q", "R"), path("R", "P", "oneWay"), path("Q", "Sky", "aerial")];
const hut = rooms({ name: "Hut", x: 200, y: 0, size: 100 });

/** Each with where three PCs, four NPCs and an object begin. */
const BOARDS = {
  square: [layoutOf(squareMap(4, 3)), "A1,A1,A2,C1,C2,C2,B2,B1"],
  sugoroku: [layoutOf(cells, { paths }), "P,P,Sky,Q,R,R,Q,Q"],
  block: [layoutOf(rooms()), "A1,B1,B1,B1,A2,C1,D1,B2"],
  ranks: [
    layoutOf(RANKS),
    "Party Front,Party Middle,Party Front,Enemy Front,Enemy Front,Enemy Middle,Enemy Middle,Enemy Rear",
  ],
  mixed: [
    layoutOf([cells, hut, squareMap(4, 2)], { paths: [...paths, path("P", "s:0,0")] }),
    "P,A1,A2,Hut A1,Hut C1,Q,B2,A2",
  ],
} as const;

function battleOn([layout, places]: (typeof BOARDS)[keyof typeof BOARDS]) {
  const at = places.split(",");
  const standing = { react: "ask", cover: "ask" } as const;
  const characters = at.slice(0, -1).map((place, index) => {
    const rest = { abilities: [sword, gun, ...KITS[index % 3]], standing, hidden: index === 6 };
    return [`u${index}`, (index < 3 ? pc : npc)(place, rest)];
  });
  const crate = thing(at.at(-1), { durability: 8, armour: 2, blocksMove: true, sheltersBehind: true, becomes: "junk" });
  const remains = { junk: profile({ durability: 8 }) };
  return new Fight({ ...Object.fromEntries(characters), crate }, { layout, remains }).battle;
}

describe("random fights", () => {
  it.each(Object.keys(BOARDS))("keep every promise on the %s board", (kind) => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { table, tally } = new RandomPlayer(battleOn(BOARDS[kind]), seed).play(200, ({ state, units }) => {
        expect(v.is(stateSchema, state)).toBe(true);
        const pools = Object.values(units).flatMap((unit) => unit.pools);
        expect(pools.filter(({ value, max }) => value < 0 || value > max)).toEqual([]);
      });
      expect(Object.keys(tally)).toEqual(expect.arrayContaining(["use", "answer", "JINKEI.line.damage"]));
      expect(table.overview().round).toBeGreaterThan(1);
    }
  });
});
