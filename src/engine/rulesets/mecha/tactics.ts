import { added } from "../../basics/sum";
import { text } from "../../basics/text";
import type { PlaceId } from "../../boards/common/layout";
import { dealsDamage, type Ability } from "../../core/ability";
import { unitsOf, type Order, type Prompt } from "../../core/battle";
import { barRefusal, statOf } from "../../rules/stats";
import type { Appraiser, Approach, Edge, Manoeuvre, Readiness, TacticHints } from "../../rules/tactics";
import { kindOf, weaponFor } from "./abilities";
import { actionRefusal, costOf, hasOpeningShot, rangeOf, travelRefusal } from "./actions";
import { approach as approachOf, arcFrom, inRange, isAbstract, squareAt, squaresIn } from "./board";
import { LOCK_BONUS, PER_LEVEL, SALVO_PENALTY } from "./check";
import { mayCircle, reachOf } from "./routes";
import { chargeWith, runUp } from "./special/charge";
import { loadOf, SALVO, targetsOf } from "./special/salvo";
import { ahead, apart, ARC_BONUS, turned } from "./squares";
import { mustYetMove, postureOf, type MechaBattle } from "./state";
import { damageOf, isAble, isStowed, knowsSpecial, levelOf, PRONE, weaponsOf, type Machine } from "./unit";

/** What 回避運動 and a shield save of the harm to come, which counts only one attack of each enemy. */
const EVASION = 0.2;
const SHIELD = 0.7;
/** What is left of a salvo's worth when it empties every weapon. */
const LAST_SHOTS = 0.65;
/** A machine that has moved is open to 機会攻撃. */
const MOVE_OPENING = 0.1;

function approaches(battle: MechaBattle, unit: Machine): Approach[] {
  if (actionRefusal(battle, unit) || travelRefusal(battle, unit, 1)) return [];
  const straight = { kind: "move", places: reachOf(battle, unit), points: 1, opening: MOVE_OPENING };
  const { points, movement } = postureOf(battle, unit.id);
  const board = squaresIn(battle);
  const from = squareAt(battle, unit.place);
  if (!board || !from || points < 2) return [straight];
  const behind = board.places.filter((to) => apart(from, to) <= movement && ahead(from, unit.facing, to) < 0);
  const afterTurning = (to: PlaceId): Order[] => {
    const way = ahead(from, turned(unit.facing, 1), board.place(to) ?? from) >= 0 ? "right" : "left";
    return [
      { type: way, unit: unit.id },
      { type: "move", unit: unit.id, to },
    ];
  };
  return [straight, { ...straight, kind: "turn", places: behind.map(({ id }) => id), points: 2, orders: afterTurning }];
}

function ready(battle: MechaBattle, unit: Machine, ability: Ability, approach: Approach | null): Readiness | null {
  const weapon = weaponFor(unit, ability);
  if (battle.state.stage === "opening") return weapon && !approach ? { orders: [], times: 1 } : null;
  const { points, locked } = postureOf(battle, unit.id);
  const isCharge = kindOf(ability) === "charge";
  if (barRefusal(battle, unit, "major") || (isCharge && approach)) return null;
  const swap = weapon && isStowed(unit, weapon) ? [{ type: "swap", unit: unit.id, weapon: weapon.id }] : [];
  const isGuided = !!ability.traits.guided;
  const lock = isGuided && !locked ? [{ type: "lock", unit: unit.id }] : [];
  // An aircraft keeps a point for the move that it must make.
  const left = points - (approach?.points ?? Number(mustYetMove(battle, unit) && !isCharge)) - swap.length;
  const cost = isCharge ? costOf("charge") : 1 + Number(isGuided);
  const times = (left + Number(isGuided && locked)) / cost;
  return times >= 1 && left > 0 ? { orders: [...swap, ...lock], times } : null;
}

function edge(battle: MechaBattle, unit: Machine, ability: Ability): Edge<Machine> {
  const weapon = weaponFor(unit, ability);
  if (!weapon) {
    const range = [
      ability.min,
      ability.range === "metres" ? ability.max : ability.range === "sight" ? Infinity : 0,
    ] as const;
    return (from, target) => (inRange(battle, range, from, target.place) ? 0 : null);
  }
  const range = rangeOf(battle, unit, weapon);
  const isLocked = postureOf(battle, unit.id).locked || !!weapon.traits.guided;
  const own = PER_LEVEL * levelOf(unit) + (isLocked ? LOCK_BONUS : 0);
  const withArc = (from: PlaceId | null, target: Machine) =>
    own + ARC_BONUS[arcFrom(battle, from, target)] - postureOf(battle, target.id).evasion;
  if (kindOf(ability) === "charge") {
    return (_from, target) => {
      const { places, refusal } = runUp(battle, unit, weapon, target);
      return refusal ? null : withArc(approachOf(places, target.place), target);
    };
  }
  const isOpening = battle.state.stage === "opening";
  return (from, target) => (isOpening || inRange(battle, range, from, target.place) ? withArc(from, target) : null);
}

/** Each shot goes to a random target. */
function salvoWorth(battle: MechaBattle, unit: Machine, { strike }: Appraiser<Machine>): number {
  const { load } = loadOf(battle, unit);
  const own = PER_LEVEL * levelOf(unit) - SALVO_PENALTY;
  const worths = [...new Set(load)].map((weapon) => {
    const targets = targetsOf(battle, unit, weapon);
    const edgeOn = (target: Machine) =>
      own + ARC_BONUS[arcFrom(battle, unit.place, target)] - postureOf(battle, target.id).evasion;
    const shots = load.filter((each) => each === weapon).length;
    return (shots * added(targets.map((target) => strike(weapon.id, target, edgeOn(target))))) / targets.length;
  });
  const isLeftUnarmed = weaponsOf(unit).every((weapon) => weapon.per !== "unlimited" && load.includes(weapon));
  return added(worths) * (isLeftUnarmed ? LAST_SHOTS : 1);
}

function manoeuvres(battle: MechaBattle, unit: Machine, appraiser: Appraiser<Machine>): Manoeuvre[] {
  const { points, evasion, shielded, locked } = postureOf(battle, unit.id);
  if (battle.state.stage !== "running" || !points) return [];
  const { best, risk, foes, turnOf } = appraiser;
  const power = turnOf(unit);
  const action = (type: string, gain: number, reason: string, fields = {}): Manoeuvre => ({
    order: { type, unit: unit.id, ...fields },
    gain,
    reason: text(reason),
  });
  if (unit.statuses.includes(PRONE) && (!best || mustYetMove(battle, unit))) {
    return [action("stand", power, "JINKEI.tactician.reason.stand")];
  }
  if (mustYetMove(battle, unit) && (points === 1 || !best)) {
    const to = mayCircle(battle, unit) ? unit.place : reachOf(battle, unit)[0];
    return [action("move", best ? power * 10 : power / 4, "JINKEI.tactician.reason.keepFlying", { to })];
  }
  const canSalvo = knowsSpecial(unit, "salvo") && points >= costOf("salvo") && !mustYetMove(battle, unit);
  const salvo = canSalvo ? salvoWorth(battle, unit, appraiser) - costOf("salvo") * best : 0;
  const isArmed = weaponsOf(unit).some(({ per, uses, used }) => per === "unlimited" || used < uses);
  // One that has failed is not tried again at once.
  const isEvading =
    evasion > 0 ||
    battle.log.slice(-2).some(({ command: { order } }) => order.type === "evade" && order.unit === unit.id);
  return [
    action("use", salvo, "JINKEI.tactician.reason.salvo", { ability: SALVO.id }),
    action("evade", isEvading ? 0 : EVASION * risk - best, "JINKEI.tactician.reason.evade"),
    action("shield", shielded || unit.shieldLeft <= 0 ? 0 : SHIELD * risk - best, "JINKEI.tactician.reason.brace"),
    action("radar", foes.length ? 0 : power / 4, "JINKEI.tactician.reason.search"),
    action("lock", locked || best || !isArmed ? 0 : power / 100, "JINKEI.tactician.reason.lock"),
  ];
}

/** Points that are left after a machine's own turn are good for nothing else, so it takes the best break that it has. */
function answer(battle: MechaBattle, { id, choices, deciders }: Prompt, { strike }: Appraiser<Machine>) {
  const unit = battle.units[deciders[0] ?? ""];
  if (!id.startsWith("break:") || !unit) return undefined;
  if (battle.state.active === unit.id) return "pass";
  const rated = choices.flatMap((choice) => {
    const weapon = weaponsOf(unit).find((each) => choice.id.split(":")[1] === each.id);
    const target = unitsOf(battle).find((each) => choice.id.split(":")[2] === each.id);
    if (!weapon || !target) return [];
    // A shot at a missile names whom the missile is aimed at. Any weapon that hits will do for that.
    const worth = target.side === unit.side ? Number(weapon.traits.hit) / 100 : strike(weapon.id, target, 0);
    return { id: choice.id, worth };
  });
  return rated.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth)[0]?.id ?? "pass";
}

export const tactics: Partial<TacticHints<MechaBattle>> = {
  upNow: (battle, side) =>
    unitsOf(battle).filter(
      (unit) => unit.side === side && isAble(unit) && (battle.state.active === unit.id || hasOpeningShot(battle, unit)),
    ),
  isYetToAct: ({ state }, { id }) => !state.acted.includes(id),
  approaches,
  ready,
  edge,
  meetsShield: (battle, ability, from, target) =>
    postureOf(battle, target.id).shielded && dealsDamage(ability) && arcFrom(battle, from, target) === "front",
  bestEdge: ARC_BONUS.rear + LOCK_BONUS,
  stride: (battle, unit) => (isAbstract(battle) ? 1 : statOf(unit, "movement", battle.rules).total),
  range: (_battle, { range, max }) => (range === "sight" ? Infinity : range === "metres" ? max : 0),
  radius: (_battle, ability) => (ability.weapon || ability.area === "single" ? null : 1),
  builtIn({ rules }, unit) {
    if (!knowsSpecial(unit, "charge")) return [];
    const bonus = `1d10*${Math.max(0, statOf(unit, "movement", rules).total)}`;
    return weaponsOf(unit).flatMap((weapon) => {
      const effects = weapon.effects.map((effect) => ({ ...effect, formula: `${damageOf(weapon)}+${bonus}` }));
      return weapon.traits.melee ? { ...chargeWith(weapon), effects } : [];
    });
  },
  manoeuvres,
  answer,
  atRest: { facing: "north", level: 0, inHand: "", shieldLeft: 0, quiet: false },
};
