import { describe, expect, test } from "vitest";
import { BLANK_ABILITY, BLANK_EFFECT } from "../../../src/engine/core/ability";
import { newAction } from "../../../src/engine/core/act";
import { redactCard } from "../../../src/engine/core/card";
import { UnattendedAct } from "../../../src/engine/core/unattended";
import { shippedRule } from "../../../src/engine/core/unit";
import { emptyBattle } from "../../../src/engine/referee/empty-battle";
import { endingNotes } from "../../../src/engine/referee/options";
import { gameOf } from "../../../src/engine/rules/game";
import { restRule } from "../../../src/engine/rules/rest-rules";
import { takeRest } from "../../../src/engine/rules/rests";
import { useOutsideFight } from "../../../src/engine/rules/use-outside";
import * as angel from "../angelfall/cast";
import * as angelfall from "../angelfall/fight";
import { GM, player, say } from "../core/driver";
import * as dq from "../dq/fight";
import * as dx from "../dxsrs/fight";
import * as mecha from "../mecha/fight";
import * as sw from "../sw25/fight";
import * as swUnits from "../sw25/units";

const GAMES = {
  dxsrs: ["major", () => dx.fight({ a: dx.pc("A1"), b: dx.pc("B1"), x: dx.npc("C1") })],
  angelfall: [
    "major",
    () => angelfall.fight(["a", "b", "x"].map((id) => angel.character(id, id === "x" ? "enemyFront" : "partyFront"))),
  ],
  sw25: ["main", () => new sw.Fight([swUnits.hero("a", "A3"), swUnits.hero("b", "B3"), swUnits.monster("x", "H3")])],
  mecha: ["action", () => mecha.fight({ a: "A1", b: "B1", x: "F1" })],
  dq: [
    "action",
    () => new dq.Fight(["a", "b", "x"].map((id) => dq.unit(id, id === "x" ? "enemy-front" : "party-front"))).acting(),
  ],
};

const pools = (hp, mp = 10) => [
  { id: "hp", name: "", value: hp, max: 30 },
  { id: "mp", name: "", value: mp, max: 10 },
];
const timer = (rounds, fields = {}) => ({
  source: "Ward",
  stat: "evasion",
  amount: 1,
  status: "",
  until: "rounds",
  rounds,
  ...fields,
});
const VENOM = shippedRule("venom", "combat", { name: "Venom", damage: "2", timed: true });

/** What each game's unit needs to attack with. */
const ARMS = {
  dxsrs: { abilities: [dx.sword] },
  angelfall: { abilities: [{ ...angel.weapon("sword", "melee", "2d6+9"), bonus: "9" }] },
  sw25: { abilities: [swUnits.weapon("sword")] },
  mecha: { abilities: [mecha.weapon("sword")], inHand: "sword" },
  dq: { weapons: [dq.weapon("sword")] },
};

describe.each(Object.entries(GAMES))("%s", (id, [timing, fight]) => {
  const cure = {
    ...BLANK_ABILITY,
    id: "cure",
    name: "Cure",
    timing,
    range: "sight",
    per: "scene",
    uses: 2,
    costs: [{ pool: "mp", formula: "3", raise: false }],
    effects: [{ ...BLANK_EFFECT, type: "heal", pool: "hp", formula: "5" }],
  };

  /** Nobody stands anywhere, and no fight has begun. */
  function outside(edits = {}) {
    const { battle } = fight();
    const units = Object.values(battle.units).map((unit) => [
      unit.id,
      { ...unit, place: null, pools: pools(10), abilities: [cure], ...edits[unit.id] },
    ]);
    const rules = { ...battle.rules, statuses: [...battle.rules.statuses, VENOM] };
    return { ...emptyBattle(battle.ruleset, rules), units: Object.fromEntries(units) };
  }
  const actOn = (battle, by = GM) => new UnattendedAct(battle, newAction({ id: "", by, order: { type: "" } }), () => 3);
  function use(targets, { by, ...edits } = {}) {
    const act = actOn(outside(edits), by);
    useOutsideFight(act, { unit: "a", ability: "cure", targets });
    return act;
  }
  function rest(rule, edits) {
    const act = actOn(outside(edits));
    takeRest(act, restRule("rest", rule));
    return act.unit("a");
  }
  const values = (unit) => unit.pools.map(({ value }) => value);

  test("a player's cure is paid for, and heals an ally whose numbers they do not read", () => {
    const act = use(["b"], { by: player("a") });
    expect([values(act.unit("a")), values(act.unit("b")), act.unit("a").abilities[0].used]).toEqual([
      [10, 7],
      [15, 10],
      1,
    ]);
    const card = redactCard(act.finish(), player("a")).lines.map(({ text }) => say(text, (id) => id));
    expect(card.join()).not.toContain("15");
  });

  test("an attack waits for no answer, and one that takes the last HP fells its target", () => {
    const battle = outside({ a: ARMS[id], x: { pools: pools(1), stats: {} } });
    const outcomes = [1, 2, 3, 4, 5, 6].map((face) => {
      const act = new UnattendedAct(battle, newAction({ id: "", by: GM, order: { type: "" } }), () => face);
      useOutsideFight(act, { unit: "a", ability: "sword", targets: ["x"] });
      return gameOf(battle).statuses.suffers(act.battle, act.unit("x")) || values(act.unit("x"))[0] > 0;
    });
    expect(outcomes).toContain(false);
  });

  test("what is always on cannot be used, and so cannot count twice", () => {
    const effects = [{ ...BLANK_EFFECT, type: "modifier", stat: gameOf(outside()).abilities.stats[0], formula: "1" }];
    const passive = { ...cure, timing: "always", per: "unlimited", costs: [], effects };
    expect(() => use([], { a: { abilities: [passive] } })).toThrow("refusal.always");
  });

  test("a push moves nobody", () => {
    const effects = [{ ...BLANK_EFFECT, type: "forcedMove", direction: "away", formula: "2" }];
    expect(use(["x"], { a: { abilities: [{ ...cure, effects }] } }).unit("x").place).toBeNull();
  });

  test("a cure takes more targets for its price, with part of it from a stone", () => {
    const options = [{ type: "targets", multipliesCost: true }];
    const stone = { ...BLANK_ABILITY, id: "stone", name: "Stone", timing: "always", per: "refill", uses: 5 };
    const abilities = [
      { ...cure, options },
      { ...stone, options: [{ type: "payment", pool: "mp" }] },
    ];
    const act = actOn(outside({ a: { abilities } }), player("a"));
    useOutsideFight(act, { unit: "a", ability: "cure", targets: ["a", "b", "x"], options: { "stone:0": 4 } });
    expect(act.units.map(values)).toEqual([
      [15, 5],
      [15, 10],
      [15, 10],
    ]);
    expect(act.unit("a").abilities.map(({ used }) => used)).toEqual([1, 4]);
    expect(() => use(["a", "b", "x"], { a: { abilities, pools: pools(10, 8) } })).toThrow("cost.short");
  });

  test("with no target it lands on its user", () => {
    expect(values(use([]).unit("a"))).toEqual([15, 7]);
  });

  test("it is refused to another player, for want of MP, for too many targets, and to the fallen", () => {
    expect(() => use(["b"], { by: player("b") })).toThrow("notYours");
    expect(() => use(["b"], { a: { pools: pools(10, 2) } })).toThrow("cost.short");
    expect(() => use(["a", "b"])).toThrow("tooMany");
    expect(() => use(["b"], { a: { statuses: ["down"] } })).toThrow(/fallen|refusal/);
  });

  test("a rest gives a share of the maximum, rounded up, and no more than the maximum", () => {
    expect(values(rest({ hp: 25, mp: 50 }, { a: { pools: pools(10, 8) } }))).toEqual([18, 10]);
  });

  test("time counts effects down, and leaves those that last for the scene", () => {
    const scene = timer(undefined, { until: "scene" });
    const lingering = [timer(2), timer(5), timer(undefined, { until: "round" }), scene];
    expect(rest({ rounds: 2 }, { a: { lingering } }).lingering).toEqual([timer(3), scene]);
    expect(rest({ rounds: 2, endsScene: true }, { a: { lingering } }).lingering).toEqual([timer(3)]);
  });

  test("a status hurts only for the rounds that it has left", () => {
    const after = rest({ rounds: 60 }, { a: { statuses: ["venom"], lingering: [timer(3, { status: "venom" })] } });
    expect([values(after)[0], after.statuses, after.lingering]).toEqual([4, [], []]);
  });

  test("what has rounds left outlasts the fight, as its dialog says", () => {
    const table = fight();
    const lasting = [timer(2), timer(3, { source: "Fang", stat: "", status: "venom" })];
    table.edit("rules/statuses", [...table.battle.rules.statuses, VENOM]).edit("units/a/statuses", ["venom"]);
    table.edit("units/a/lingering", [...lasting, timer(undefined, { until: "round" })]);
    expect(endingNotes(table.battle).map((note) => say(note, (id) => id))).toEqual([
      "a: Ward goes on (rounds left: 2)",
      "a: Fang goes on (rounds left: 3)",
    ]);
    expect(table.send({ type: "end" }).unit("a")).toMatchObject({ lingering: lasting, statuses: ["venom"] });
  });
});
