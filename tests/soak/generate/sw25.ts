import { cellsOf } from "../../../src/engine/boards/common/paint";
import { HEX_LAYOUTS } from "../../../src/engine/boards/common/setup";
import { newLayout } from "../../../src/engine/boards/editing/presets";
import { painted } from "../../../src/engine/boards/editing/terrain-brush";
import { hexBoardOf } from "../../../src/engine/boards/hex/board";
import { validate } from "../../../src/engine/rules/validate";
import {
  ATTACKS,
  DAMAGE_KINDS,
  DECLARED_WITH,
  ELEMENTS,
  FEATS,
  RESISTANCES,
  SHAPES,
  WEAKNESSES,
} from "../../../src/engine/rulesets/sw25/abilities";
import { DEFAULT_RULES, PRONE, STATES } from "../../../src/engine/rulesets/sw25/rules";
import { BARS, STATUS_ENDS } from "../../../src/engine/core/unit";
import { strikeAbility, weaponAbility } from "../../../src/engine/rulesets/sw25/special/weapons";
import { LORE_STATS, STATS } from "../../../src/engine/rulesets/sw25/stats";
import { DEFENCES, MODIFIABLE } from "../../../src/engine/rulesets/sw25/unit";
import type { Random } from "../random";
import { abilityOf, effectOf, formulaOf, named, plainAbility, sound } from "./abilities";
import { battleOf, felled, rosterOf, unitOf, ownStatus, withOwnStatus } from "./units";

const EFFECTS = [
  "damage",
  "heal",
  "revive",
  "setStatus",
  "clearStatus",
  "modifier",
  "forcedMove",
  "zone",
  "reminder",
  "dispel",
  "lowerPool",
];
const STATUSES = [...STATES, ...DEFAULT_RULES.statuses.map(({ id }) => id)];
const WORDS = { attributes: DAMAGE_KINDS, statuses: [...STATUSES, PRONE], stats: MODIFIABLE, power: "magic" };

function powerOf(random: Random) {
  let result = random.int(0, 3);
  const row = Array.from({ length: 10 }, () => (result += random.int(0, 1))).join(" ");
  return { power: 10, row, critical: random.int(8, 13), element: random.pick(["", ...ELEMENTS]) };
}

function abilityFor(random: Random) {
  const timing = random.pick(["main", "main", "main", "minor", "declared", "always"]);
  const type =
    timing === "declared" || timing === "always" ? "modifier" : random.pick([...EFFECTS, "damage", "revive"]);
  const attack = timing === "main" ? random.pick([...ATTACKS, "spell", "none"]) : "none";
  const types = [type, ...random.some([random.pick(EFFECTS)], 0.3)];
  return abilityOf(random, {
    ...{ timing, attack, range: random.pick(["self", "close", "metres", "metres", "metres", "sight"]) },
    ...{ max: random.pick([6, 10, 30]), selective: random.chance(0.3), against: random.pick(["", ...DEFENCES]) },
    effects: types.map((each) =>
      effectOf(random, WORDS, each, timing === "declared" && { on: random.pick(["self", "target"]) }),
    ),
    traits: {
      ...{
        ...powerOf(random),
        rated: random.chance(0.4),
        shape: random.pick(SHAPES),
        radius: random.pick([2, 3, 6]),
      },
      ...{ resistance: random.pick(RESISTANCES), declaredWith: random.pick(DECLARED_WITH) },
    },
  });
}

function armsOf(random: Random, monster: boolean) {
  if (monster) return [strikeAbility("", "", formulaOf(random, WORDS))];
  return [0, random.pick([10, 20])].map((range) =>
    weaponAbility({
      ...{ ...powerOf(random), img: "", range, accuracy: random.int(0, 2), damage: random.int(-1, 4) },
      ...{ gun: !!range && random.chance(0.3), ammunition: range && random.pick([0, 2]), used: 0, costs: [] },
    }),
  );
}

function fighterAt(random: Random, id: string, side: string, place: string, rest) {
  const stats = { ...random.record(STATS, () => random.int(0, 4)), movement: random.int(2, 12) };
  if (rest.monster)
    Object.assign(
      stats,
      random.record([...LORE_STATS, "initiative"], () => random.int(5, 11)),
    );
  const unit = unitOf(random, { id, side, place, stats, ...(rest.part && { hp: random.int(2, 9) }) });
  const feats = random.some(FEATS, 0.12).map((feat) => {
    return abilityOf(random, { timing: feat === "guard" ? "minor" : "always", traits: { feat } });
  });
  const abilities = random.times(rest.part ? 0 : 1, rest.part ? 1 : 3, () =>
    sound(
      random,
      () => abilityFor(random),
      (each) => validate({ ruleset: "sw25", rules: DEFAULT_RULES }, each, unit),
    ),
  );
  return {
    ...{ ...unit, species: id, core: false, weakness: null, carrier: false },
    ...{ abilities: named(id.replace("/", ""), [...armsOf(random, rest.monster), ...feats, ...abilities]), ...rest },
  };
}

export function sw25Battle(random: Random) {
  const size = { columns: random.int(4, 7), rows: random.int(4, 6) };
  const coats = [{ blocksLine: true }, { blocksMove: true }, { blocksLine: true, blocksMove: true }];
  const bare = newLayout("hex", { ruleset: "sw25", ...size, hexLayout: random.pick(HEX_LAYOUTS) });
  const layout = coats.reduce((each, paint) => painted(each, random.some(cellsOf(size), 0.05), paint), bare);
  const board = hexBoardOf(layout);
  const free = new Set(board.places.flatMap(({ id, blocksMove }) => (blocksMove ? [] : id)));
  const take = (among: string[]) => random.sample(among).find((id) => free.delete(id));

  const units = rosterOf(random, 2, 3).flatMap(({ id, side }) => {
    const monster = random.chance(side === "enemy" ? 0.8 : 0.1);
    const weakness = monster ? { to: random.pick(WEAKNESSES), amount: 2 } : null;
    const whole = { monster, weakness, species: random.pick(["orc", `kind of ${id}`]) };
    const places = [take([...free])];
    if (!places[0]) return [];
    const length = id === "enemy0" && monster && random.chance(0.8) ? random.int(3, 4) : 1;
    for (let next; places.length < length && (next = take(board.neighbours(places.at(-1))));) places.push(next);
    const parts = places.map((place, index) => {
      const part = places.length > 1 && { part: `part${index}`, core: !index && random.chance() };
      return fighterAt(random, index ? `${id}/part${index}` : id, side, place, { ...whole, ...part });
    });
    parts[0].statuses = random.some(["concealed", PRONE], 0.12);
    for (const part of parts.slice(1)) part.statuses = parts[0].statuses.filter((status) => status === "concealed");
    // A monster that has lost its middle has to close up.
    if (parts.length > 2 && random.chance(0.55)) parts[1] = { ...felled(parts[1]), statuses: [] };
    const stable =
      id === "party0" && random.chance(0.4) && (random.chance() ? places[0] : take(board.neighbours(places[0])));
    const mount = stable
      ? [fighterAt(random, "horse", side, stable, { monster: true, carrier: true, hidden: false })]
      : [];
    return [...parts.map((part) => ({ ...part, hidden: parts[0].hidden })), ...mount];
  });
  // A casualty lies under an ally who can raise them.
  const medic = random.chance(0.5) && random.pick(units.filter(({ part, carrier }) => !part && !carrier));
  if (medic) {
    units.push(felled(fighterAt(random, "casualty", medic.side, medic.place, { monster: false })));
    random.pick(units.filter((unit) => unit !== medic && !unit.part && unit.id !== "casualty")).statuses =
      random.sample(STATUSES, 1);
    const cures = ["revive", "clearStatus"].map((type) => plainAbility(random, WORDS, type, { timing: "minor" }));
    medic.abilities.push(...named(medic.id, cures, "c"));
  }
  const rulings = random.record(["fixedValues", "healingWakes", "mountingTakesMain"], () => random.chance());
  const statuses = [...DEFAULT_RULES.statuses, ownStatus(random, MODIFIABLE, BARS, STATUS_ENDS)];
  return battleOf(layout, { ...DEFAULT_RULES, ...rulings, statuses }, withOwnStatus(random, units));
}
