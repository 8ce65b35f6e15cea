import { cellsOf } from "../../../src/engine/boards/common/paint";
import { newLayout, rowsLayout } from "../../../src/engine/boards/editing/presets";
import { painted } from "../../../src/engine/boards/editing/terrain-brush";
import { BARS, STATUS_ENDS } from "../../../src/engine/core/unit";
import { ABILITY_STANDINGS } from "../../../src/engine/core/trigger-part";
import { validate } from "../../../src/engine/rules/validate";
import { gameOf } from "../../../src/engine/rules/game";
import { POSTS, ROWS } from "../../../src/engine/rulesets/mecha/board";
import { DEFAULT_RULES } from "../../../src/engine/rulesets/mecha/rules";
import type { Random } from "../random";
import { abilityOf, effectOf, formulaOf, named, sound } from "./abilities";
import { battleOf, rosterOf, unitOf, ownStatus, withOwnStatus } from "./units";
import * as machine from "../../../src/engine/rulesets/mecha/unit";

/** Only weapons deal damage. */
const equipmentEffects = () =>
  gameOf({ ruleset: "mecha" }).effects.flatMap(({ type }) => (type === "damage" ? [] : type));

const { BODIES, CHECKS, FACINGS, MODIFIABLE, POLICIES, PRONE, SPECIALS } = machine;
const WORDS = { attributes: [""], statuses: [PRONE], stats: MODIFIABLE, power: "armour" };

function weaponOf(random: Random, melee: boolean) {
  const min = melee ? 0 : random.pick([0, 0, 1, 2]);
  return machine.weaponAbility({
    ...{ img: "", hit: random.int(30, 90), damage: `${formulaOf(random, WORDS)}+${random.int(0, 12)}`, used: 0 },
    ...{ min, max: min + (melee ? random.int(0, 1) : random.int(1, 8)), ammunition: melee ? 0 : random.int(0, 4) },
    ...{ melee, shooting: !melee, missile: !melee && random.chance(0.4), guided: !melee && random.chance(0.2) },
    ...{ handHeld: random.chance(0.35), topples: random.chance(0.2) },
    standing: random.chance(0.3) ? random.pick(ABILITY_STANDINGS) : "default",
  });
}

const equipmentOf = (random: Random) =>
  abilityOf(random, {
    timing: random.chance(0.85) ? "action" : "always",
    ...{ range: random.pick(["self", "metres", "sight"]), max: 3, check: random.pick(["", "", random.pick(CHECKS)]) },
    effects: random.times(1, 2, () => effectOf(random, WORDS, random.pick(equipmentEffects()))),
    traits: random.chance(0.25) ? { smoke: random.int(1, 2), radius: random.int(0, 1) } : {},
  });

function machineAt(random: Random, id: string, side: string, place: string) {
  const stats = {
    ...random.record(CHECKS, () => random.int(30, 90)),
    ...{ accuracy: random.int(0, 10), actions: random.int(2, 4), movement: random.int(1, 4) },
    ...{ mobility: random.int(0, 20), armour: random.int(0, 6), reliability: random.int(5, 20) },
  };
  const unit = unitOf(random, { id, side, place, stats, hp: random.int(8, 45) });
  const weapons = [weaponOf(random, true), ...random.times(1, 2, () => weaponOf(random, false))];
  const equipment = random.times(0, 2, () =>
    sound(
      random,
      () => equipmentOf(random),
      (each) => validate({ ruleset: "mecha", rules: DEFAULT_RULES }, each, unit),
    ),
  );
  const abilities = named(id, [...weapons, ...equipment]);
  const shield = random.chance(0.4) ? { name: "Shield", armour: random.int(0, 5) } : null;
  return {
    ...{ ...unit, abilities, facing: random.pick(FACINGS), body: random.pick([...BODIES, "humanoid", "humanoid"]) },
    ...{ mustMove: random.chance(), piloted: random.chance(0.97), leads: random.chance(0.3), level: random.int(-1, 5) },
    ...{ specials: random.some(SPECIALS, 0.85), inHand: abilities.find(({ traits }) => traits.handHeld)?.id ?? "" },
    ...{ shield, shieldLeft: shield ? random.int(1, 20) : 0, policy: random.pick(POLICIES), quiet: false },
    statuses: random.some(["concealed", PRONE], 0.1),
  };
}

export function mechaBattle(random: Random, kind: string) {
  const size = { columns: random.int(2, 7), rows: random.int(2, 7) };
  const squares = [{ smoke: true }, { chaff: true }].reduce(
    (layout, paint) => painted(layout, random.some(cellsOf(size), 0.1), paint),
    newLayout("facing", { ruleset: "mecha", ...size }),
  );
  const square = () => `a:${random.int(0, size.columns - 1)},${random.int(0, size.rows - 1)}`;
  // Machines must share a square to grapple.
  const scrum = square();
  const placeFor = (side: string) =>
    kind === "rows" ? `a:${side}-${random.pick([...POSTS, "forward"])}` : random.chance(0.4) ? scrum : square();
  const statuses = [ownStatus(random, MODIFIABLE, BARS, STATUS_ENDS)];
  const rules = {
    ...{ ...DEFAULT_RULES, gradeBase: random.int(0, 1), gradeStep: random.pick([5, 10, 20]) },
    ...{ missilePenalty: random.pick([0, 30]), backupsAdvance: random.chance(0.7) },
  };
  const units = rosterOf(random, 2, 3).map(({ id, side }) => machineAt(random, id, side, placeFor(side)));
  return battleOf(
    kind === "rows" ? rowsLayout("mecha", ROWS) : squares,
    { ...rules, statuses },
    withOwnStatus(random, units),
  );
}
