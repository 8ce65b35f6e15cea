import { added } from "../../basics/sum";
import { CONCEALED, isDead, modifiersOf, poolOf, type StatusRule } from "../../core/unit";
import { atExtreme } from "../../rules/formulas";
import { chanceToFell, duel, type Outcome, type Rider } from "./duel";
import type { Figure, Situation } from "./situation";
import { shiftOf } from "./strength";
import { drainOf, type Tool } from "./tools";

/*
 * Everything is worth so many HP that the enemy will not deal, or that the unit's own side will.
 */

/** How many more turns a unit is taken to have. */
const HORIZON = 3;
/** What taking nearly all of someone's HP is worth, beside felling them. */
const WOUNDED = 0.75;
/** What spending all that is left of a resource costs, in turns of its owner. */
const THRIFT = 0.25;
/** How many blows a unit takes in a round. */
const BLOWS = 0.8;
/** Nobody is healed who has more than this share of their HP. */
export const HEALTHY = 0.7;
const REVIVED = 0.55;
/** Hurting a friend is worse than its numbers. */
const OWN_GOAL = 3;
/** Only the reckless take more than this chance of felling a friend, and this is how much worse it is to the rest. */
const SLIGHT = 0.15;
const UNTHINKABLE = 20;

export const lifeOf = (figure: Figure): number => HORIZON * figure.strength.power;

/** What losing so much HP costs a unit's side. */
export const lossOf = (figure: Figure, damage: number): number =>
  lifeOf(figure) * WOUNDED * Math.min(1, damage / figure.hp);

/** Infinity for what it cannot afford. */
export const priceOf = (user: Figure, tool: Tool): number => THRIFT * user.strength.power * drainOf(tool, user.unit);

function woundWorth({ style }: Situation, target: Figure, outcome: Outcome): number {
  const { hp, maxHp } = target;
  const fells = chanceToFell(outcome, hp);
  let wounds = 0;
  let through = 0;
  for (const [amount, chance] of outcome.damage) {
    if (amount < hp) wounds += chance * amount;
    through += chance * Math.min(amount, maxHp);
  }
  const focused = fells + (WOUNDED * wounds) / hp;
  const even = outcome.ends + (WOUNDED * through) / maxHp;
  return lifeOf(target) * (style.focus * focused + (1 - style.focus) * even);
}

/** What ends with the round hardly tells on one whose turn is over. */
const AFTER_ACTING = 0.1;
const TURNS_OF_DURATION = { action: 0, main: 0, nextMain: 1, round: 0.8, rounds: 1, scene: HORIZON };
const TURNS_OF_ENDING = { cleanup: 0.6, minor: 0.5, major: 1.5, combat: 2.5 };

function turnsOf(
  { battle, hints }: Situation,
  bearer: Figure,
  { until, rounds }: Rider["left"],
  rule?: StatusRule,
): number {
  const endsWithRound = until ? until === "round" : rule?.ends === "cleanup";
  if (endsWithRound && !hints.isYetToAct(battle, bearer.unit)) return AFTER_ACTING;
  const turns =
    until === "rounds" ? (rounds ?? 1) : until ? TURNS_OF_DURATION[until] : rule && TURNS_OF_ENDING[rule.ends];
  const isFrail = rule && (rule.endsOnDamage || rule.endsByAlly || rule.check);
  return Math.min(HORIZON, turns ?? 1) * (isFrail ? 0.6 : 1);
}

/** What one round of a modifier is worth to its bearer. */
function modifierWorth(bearer: Figure, modifier: { stat: string; amount: number }): number {
  const { dealt, taken } = shiftOf(bearer.build, bearer.rival, modifier);
  return dealt - Math.sign(taken) * lossOf(bearer, BLOWS * Math.abs(taken));
}

/** What one round of a bad status costs its bearer. */
function statusCost({ battle, unit, foes, friends, terrain }: Situation, bearer: Figure, rule: StatusRule): number {
  const { power, weapon } = bearer.strength;
  if (rule.bars.includes("major")) return power;
  const isInReach = ({ at, isStanding }: Figure) =>
    isStanding && terrain.distance(at, bearer.at) <= (weapon?.range ?? Infinity);
  const isRooted = rule.bars.includes("move") && !(bearer.unit.side === unit.side ? foes : friends).some(isInReach);
  const isGagged = (rule.bars.includes("ability") || !!rule.barredTags) && !weapon?.ability.weapon;
  const lost = 0.6 * Number(isRooted) + 0.5 * Number(isGagged) + 0.2 * Number(rule.bars.includes("reaction"));
  const formula = { formula: rule.damage, unit: bearer.unit, source: "" };
  const ends = rule.damage
    ? (["lowest", "highest"] as const).flatMap((face) => atExtreme(formula, battle.rules, face))
    : [];
  const modifiers = modifiersOf(rule).map((modifier) => modifierWorth(bearer, modifier));
  return power * lost + lossOf(bearer, added(ends.map(({ value }) => value)) / 2) - added(modifiers);
}

/** What it would be worth to a unit to be rid of a bad status. */
export function cureWorth(situation: Situation, bearer: Figure, status: string): number {
  const rule = situation.battle.rules.statuses.find(({ id }) => id === status);
  if (!rule || !bearer.unit.statuses.includes(status)) return 0;
  const left = bearer.unit.lingering.find((each) => each.status === status);
  const turns = left
    ? turnsOf(situation, bearer, left, rule)
    : rule.ends === "cleanup"
      ? TURNS_OF_ENDING.cleanup
      : TURNS_OF_ENDING.combat;
  return turns * statusCost(situation, bearer, rule);
}

const isHelpless = ({ battle }: Situation, { unit }: Figure): boolean =>
  battle.rules.statuses.some(({ id, bars }) => unit.statuses.includes(id) && bars.includes("major"));

/** What a status or a modifier is worth to its bearer. One who has it already gains and loses nothing. */
function riderWorth(situation: Situation, bearer: Figure, { left, disables }: Rider): number {
  const { statuses, lingering } = bearer.unit;
  if (!left.status) {
    if (lingering.some(({ source, stat }) => source === left.source && stat === left.stat)) return 0;
    const turns = turnsOf(situation, bearer, left);
    return turns && turns * modifierWorth(bearer, left);
  }
  // One who can do nothing, such as a sleeper, has nothing more to lose.
  if (statuses.includes(left.status) || isHelpless(situation, bearer)) return 0;
  const rule = situation.battle.rules.statuses.find(({ id }) => id === left.status);
  if (disables) return -bearer.strength.power * turnsOf(situation, bearer, left, rule) * (rule ? 0.6 : 1);
  if (rule) return -turnsOf(situation, bearer, left, rule) * statusCost(situation, bearer, rule);
  return left.status === CONCEALED ? bearer.strength.power / 2 : 0;
}

function ridersWorth(situation: Situation, bearer: Figure, { riders }: Outcome, isOnUser: boolean): number {
  let worth = 0;
  for (const rider of riders)
    if (rider.isOnUser === isOnUser) worth += rider.chance * riderWorth(situation, bearer, rider);
  return worth;
}

function careWorth(situation: Situation, tool: Tool, target: Figure, { healed }: Outcome): number {
  const { hp, maxHp } = target;
  const mended = hp > HEALTHY * maxHp ? 0 : Math.min(healed, maxHp - hp);
  let worth = (lifeOf(target) * WOUNDED * mended) / (hp + mended);
  for (const effect of tool.ability.effects) {
    if (effect.type !== "clearStatus") continue;
    for (const status of effect.status ? [effect.status] : target.unit.statuses)
      worth += cureWorth(situation, target, status);
  }
  // Healing that keeps pace with the enemy's damage must not go on for ever.
  return worth * (0.3 + 0.7 * situation.patience);
}

/** What a tool's landing on one unit is worth to the deciding unit's side. */
export function worthOn(situation: Situation, tool: Tool, target: Figure, edge = 0): number {
  const isFriend = target.unit.side === situation.unit.side;
  const weight = isFriend ? situation.style.care * (tool.helps ? 1 : OWN_GOAL) : -1;
  if (!target.isStanding) {
    const isOutOfHp = (poolOf(target.unit, "hp")?.value ?? 1) <= 0;
    return tool.revives && isOutOfHp && !isDead(target.unit) ? weight * REVIVED * lifeOf(target) : 0;
  }
  const outcome = duel(tool, target.build, edge);
  const riders =
    outcome.riders.length && ridersWorth(situation, target, outcome, false) * (1 - chanceToFell(outcome, target.hp));
  const care = tool.helps ? careWorth(situation, tool, target, outcome) : 0;
  const isBetrayal = isFriend && situation.style.care >= 1 && chanceToFell(outcome, target.hp) > SLIGHT;
  return weight * (care + riders - woundWorth(situation, target, outcome) * (isBetrayal ? UNTHINKABLE : 1));
}

/** What a use does to its own user, such as a feat that leaves them open. */
export function worthToUser(situation: Situation, tool: Tool, target: Figure): number {
  const outcome = duel(tool, target.build);
  return outcome.riders.length && ridersWorth(situation, situation.self, outcome, true);
}

/** What a use adds to its user's own attack in this turn, which is worth `attack`: more of them, or a sharper one. */
export function attacksGained({ self, hints }: Situation, tool: Tool, attack: number): number {
  const { power } = self.strength;
  const further = added(tool.ability.effects.map(hints.furtherAttacks));
  const sharpening = duel(tool, self.build).riders.map(({ left, chance }) => {
    const isNew = !self.unit.lingering.some(({ source }) => source === left.source);
    return left.stat && left.until === "main" && isNew ? chance * shiftOf(self.build, self.rival, left).dealt : 0;
  });
  // A further attack needs someone in reach now. A further turn can find someone.
  const furtherWorth = tool.ability.timing === "minor" ? attack : power;
  return further * furtherWorth + (attack * added(sharpening)) / power;
}
