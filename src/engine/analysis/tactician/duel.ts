import { dealsDamage } from "../../core/ability";
import { Refused, type Act } from "../../core/act";
import type { Battle } from "../../core/battle";
import type { Observations } from "../../core/branches";
import { Enumerator, type Effort } from "../../core/enumerator";
import { forEachSample } from "../../core/sampler";
import { poolOf, type Lingering, type Unit } from "../../core/unit";
import { TooManyDice } from "../../dice/distribution";
import { formulaRollsDice } from "../../dice/formula";
import { gameOf } from "../../rules/game";
import type { Build } from "./builds";
import type { Tool } from "./tools";

/*
 * What a tool does to a build, by the rules' own steps and every fall of the dice, with nobody else on the board.
 */

/** A proposal may wait for dozens of duels. One with more ways to go than this is sampled instead. */
const ROUGH: Effort = { runs: 1000, runsATarget: 1000, negligible: 0.005 };
const SAMPLES = 120;

/** A status or a modifier that it leaves behind. */
export interface Rider {
  chance: number;
  isOnUser: boolean;
  /** A status that ends by its own rule has no duration here. */
  left: Omit<Lingering, "until"> & Partial<Pick<Lingering, "until">>;
  /** Its bearer can do nothing. */
  disables: boolean;
}

export interface Outcome {
  /** Each amount after armour, with its chance. */
  damage: [amount: number, chance: number][];
  mean: number;
  healed: number;
  /** That it is put out of the fight with HP left. */
  ends: number;
  riders: Rider[];
}

const hpOf = (unit: Unit | undefined): number => (unit && poolOf(unit, "hp")?.value) ?? 0;

function leftOn(before: Unit, after: Unit): Rider["left"][] {
  if (after.lingering === before.lingering && after.statuses === before.statuses) return [];
  const timed = after.lingering.filter((each) => !before.lingering.includes(each) && (each.stat || each.status));
  const untimed = after.statuses.filter((status) => !timed.some((each) => each.status === status));
  return [...timed, ...untimed.map((status) => ({ source: "", stat: "", amount: 0, status }))];
}

type Staged = Battle & { units: Record<"user" | "target", Unit> };

function stagedFor(tool: Tool, { unit }: Build, onUser: Lingering[], onTarget: Lingering[]): Staged {
  const isPatient = tool.ability.effects.some(({ type }) => type === "heal") && !dealsDamage(tool.ability);
  const pools = unit.pools.map((pool) => (isPatient && pool.id === "hp" ? { ...pool, value: 1 } : pool));
  const user = { ...tool.owner.unit, lingering: onUser };
  return { ...tool.owner.arena, units: { user, target: { ...unit, id: "target", pools, lingering: onTarget } } };
}

/** A way of playing the duel again and again, which shows each end with its chance. */
type Runs = (
  play: (act: Act) => void,
  visit: (end: { battle: Battle; observed: Observations }, chance: number) => void,
) => void;

function outcomeOf(tool: Tool, battle: Staged, forEachRun: Runs): Outcome {
  const { attack, lifecycle } = gameOf<Battle>(battle);
  const start = battle.units;
  // A rolled cost would only multiply the branches.
  const ability = { ...tool.ability, costs: tool.ability.costs.filter(({ formula }) => !formulaRollsDice(formula)) };
  const order = { type: "use", unit: "user", ...tool.fields } as const;
  const use = { key: "use", user: "user", ability, order, triggered: { targets: ["target"], concerns: [] } };
  const damage = new Map<number, number>();
  const riders = new Map<string, Rider>();
  const outcome = { mean: 0, healed: 0, ends: 0 };
  const play = (act: Act) => {
    if (tool.fields.with) act.step(() => attack.spend(act, use));
    attack.playTriggered(act, use);
  };
  forEachRun(play, ({ battle: after, observed }, chance) => {
    const { user = start.user, target = start.target } = after.units;
    const dealt = observed.find(({ unit }) => unit === "target")?.damage ?? 0;
    if (dealt) damage.set(dealt, (damage.get(dealt) ?? 0) + chance);
    outcome.mean += chance * dealt;
    outcome.healed += chance * Math.max(0, hpOf(target) - hpOf(start.target));
    if (dealt >= hpOf(start.target)) return;
    if (lifecycle.stillFights(battle, start.target) && !lifecycle.stillFights(after, target)) {
      outcome.ends += chance;
      return;
    }
    for (const [before, bearer] of [
      [start.user, user],
      [start.target, target],
    ] as const) {
      for (const left of leftOn(before, bearer)) {
        const key = `${bearer.id} ${left.status} ${left.stat} ${left.until} ${Math.sign(left.amount)}`;
        const disables = !!left.status && lifecycle.isAble(battle, before) && !lifecycle.isAble(after, bearer);
        const rider = riders.get(key) ?? { chance: 0, isOnUser: bearer === user, left, disables };
        riders.set(key, { ...rider, chance: rider.chance + chance });
      }
    }
  });
  return { ...outcome, damage: [...damage], riders: [...riders.values()] };
}

function exactOrSampled(tool: Tool, battle: Staged): Outcome {
  try {
    const act = new Enumerator<Battle>(battle, undefined, ROUGH);
    return outcomeOf(tool, battle, (play, visit) => act.forEachBranch(() => play(act), visit));
  } catch (error) {
    if (!(error instanceof TooManyDice)) throw error;
    return outcomeOf(tool, battle, (play, visit) => forEachSample<Battle>(battle, SAMPLES, play, visit));
  }
}

const NOTHING: Outcome = { damage: [], mean: 0, healed: 0, ends: 0, riders: [] };

/** The outcome with these modifiers on its user and on its target. */
export function duelWith(tool: Tool, target: Build, onUser: Lingering[], onTarget: Lingering[]): Outcome {
  try {
    return exactOrSampled(tool, stagedFor(tool, target, onUser, onTarget));
  } catch (error) {
    if (error instanceof Refused) return NOTHING;
    throw error;
  }
}

const known = new WeakMap<Tool, WeakMap<Build, Map<number, Outcome>>>();

/** The outcome with `edge` added to the user's check. */
export function duel(tool: Tool, target: Build, edge = 0): Outcome {
  if (tool.landsAs) return duel(tool.landsAs, target, edge);
  let byTarget = known.get(tool);
  if (!byTarget) known.set(tool, (byTarget = new WeakMap()));
  let byEdge = byTarget.get(target);
  if (!byEdge) byTarget.set(target, (byEdge = new Map()));
  let outcome = byEdge.get(edge);
  if (outcome) return outcome;
  const bonus: Lingering = { source: "", stat: "checks", amount: edge, status: "", until: "scene" };
  byEdge.set(edge, (outcome = duelWith(tool, target, edge ? [bonus] : [], [])));
  return outcome;
}

/** The chance that an outcome fells someone with so much HP. */
export function chanceToFell({ damage, ends }: Outcome, hp: number): number {
  let chance = ends;
  for (const [amount, share] of damage) if (amount >= hp) chance += share;
  return Math.min(1, chance);
}
